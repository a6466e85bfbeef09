import json

import pytest

from cosmopolis_app.services import playing, visits
from cosmopolis_app.services.rooms import hosting, visiting
from cosmopolis_app.services.schedule import tick
from cosmopolis_app.services.table import timeouts


def stand_ins(visitor):
    return [player.stand_in for player in visitor.table.players]


def test_bots_take_their_time(world):
    (ana,) = world.game("rummy", 1, bots=2, ready=True)
    world.wait(1)
    assert ana.table.view.turn == 1
    world.wait(1.5)
    assert (ana.table.view.turns, ana.table.view.step) == ((0, 0, 0), "choose")
    world.wait(0.5)
    assert [event.seat for event in ana.table.history if event.kind != "ready"] == [1]


def test_bots_wait_once_a_lap_for_a_player_who_is_making_an_offer(world):
    (ana,) = world.game("rummy", 1, bots=2, ready=True)
    world.wait(1)
    for _ in range(2):
        ana.do(playing.hold_bots, "sheet")
        world.wait(9.5)
    assert (ana.table.view.turns, ana.table.view.step) == ((0, 0, 0), "choose")
    world.wait(3)
    assert ana.table.view.turns[1] == 1


def test_bots_wait_a_little_for_a_player_who_has_picked_a_card(world):
    (ana,) = world.game("fish", 1, bots=2, ready=True)
    world.wait(2)
    before = ana.table.history
    ana.do(playing.hold_bots, "card")
    world.wait(3.5)
    assert ana.table.history == before
    world.wait(0.5)
    assert ana.table.history != before


def test_the_clock_covers_arranging(world):
    ana, *_ = world.game("fish", clock=15)
    ana.move("ready")
    world.wait(14.5)
    assert ana.table.view.step == "arrange"
    world.wait(2)
    assert (ana.table.view.turn, stand_ins(ana)) == (1, [None] * 3)


@pytest.mark.parametrize("game", ["fish", "rummy"])
def test_when_the_clock_runs_out_a_stand_in_finishes_that_one_turn(world, game):
    ana, bo, _ = world.game(game, ready=True, clock=15)
    world.wait(14.5)
    bo.move("draw")
    world.wait(0.5)
    assert stand_ins(ana) == [None, "turn", None]
    world.wait(3)
    table = ana.table
    assert (table.view.turn, stand_ins(ana), table.history[-1].stand_in) == (2, [None] * 3, True)
    assert table.countdown.left > 12


def test_turning_cards_does_not_wind_the_clock_back(world):
    _, bo, _ = world.game("rummy", ready=True, clock=15)
    world.wait(10)
    bo.move(f"face {bo.table.view.hand[0].back}")
    assert bo.table.countdown.left == 5


def test_after_20_seconds_away_a_stand_in_plays_until_they_are_back(world):
    ana, bo, cy = world.game("rummy", ready=True, clock=120)
    bo.close()
    world.wait(19.5)
    assert stand_ins(ana) == [None] * 3
    for _ in range(2):
        world.wait(5)
        cy.take_turn()
        ana.take_turn()
    assert (ana.table.view.turns, stand_ins(ana)) == ((2, 2, 2), [None, "away", None])
    bo.enter()
    world.wait(30)
    assert (bo.table.view.on_turn, stand_ins(ana)) == (True, [None] * 3)


def test_one_tab_of_two_closing_is_not_being_away_but_only_watching_is(world):
    ana, bo, _ = world.game("fish")
    second = bo.second_tab()
    bo.second_tab(public=True)
    bo.close()
    assert not ana.table.players[1].away
    second.close()
    assert ana.table.players[1].away


def test_without_a_clock_the_table_waits_until_the_others_call_the_stand_in(world):
    ana, bo, _ = world.game("rummy", ready=True)
    watcher, moment = world.visitor(ana.code), ana.table.moment
    bo.close()
    assert ana.refusal(playing.call_stand_in, moment, 1) == "not_waiting"
    world.wait(300)
    assert (ana.table.view.turn, ana.table.players[1].overdue) == (1, True)
    assert watcher.refusal(playing.call_stand_in, moment, 1) == "not_seated"
    assert ana.refusal(playing.call_stand_in, moment, 2) == "not_waiting"
    ana.do(playing.call_stand_in, moment, 1)
    world.wait(4)
    assert (ana.table.view.turn, stand_ins(ana)) == (2, [None, "away", None])


def test_for_a_slow_player_who_is_here_the_called_stand_in_plays_one_turn(world):
    ana, *_ = world.game("rummy", ready=True)
    announced = []
    world.backend.bus.listen(announced.append)
    world.wait(19.5)
    assert not announced
    world.wait(0.5)
    assert announced
    ana.do(playing.call_stand_in, ana.table.moment, 1)
    world.wait(4)
    assert (ana.table.view.turn, stand_ins(ana)) == (2, [None] * 3)


def test_the_scoreboard_waits_for_everyone_but_not_for_ever(world):
    everyone = ana, bo, _ = world.game("fish", clock=15, rounds=2)
    world.play_round(everyone)
    for player in (ana, bo):
        player.do(playing.ready_for_next_round, player.table.moment)
    world.wait(29.5)
    assert ana.table.view.step == "over"
    world.wait(5)
    assert (ana.table.view.step, ana.table.view.ready, stand_ins(ana)) == ("arrange", set(), [None] * 3)


def test_with_no_player_left_the_room_pauses_and_uses_up_no_clock(world):
    ana, bo = world.game("fish", 2, bots=1, ready=True, clock=30)
    watcher = world.visitor(ana.code)
    world.wait(11)
    left = ana.table.countdown.left
    ana.close()
    bo.close()
    world.wait(200)
    assert (watcher.table.paused, watcher.table.view.turns) == (True, (0, 0, 0))
    ana.enter()
    world.wait(5)
    assert (ana.table.countdown.left, stand_ins(ana)) == (left - 5, [None] * 3)


@pytest.mark.parametrize("outage", ["restart", "another worker", "sleep"])
def test_an_outage_uses_up_no_clock(world, outage):
    everyone = world.game("fish", ready=True, clock=15)
    world.wait(6)
    world.now += 3600
    if outage == "sleep":
        visits.beat(world.backend)
    else:
        world.start(alone=outage == "restart")
        world.wait(30)
        for player in everyone:
            player.enter()
    world.wait(1)
    host = everyone[0]
    assert (host.table.countdown.left, stand_ins(host), host.visible.is_host) == (8, [None] * 3, True)


def test_a_host_who_is_gone_for_two_minutes_is_replaced_by_a_player(world):
    host, watcher, player = world.room(3)
    watcher.do(visiting.watch_instead)
    host.close()
    world.wait(119.5)
    assert not player.visible.is_host
    world.wait(0.5)
    assert (player.visible.is_host, host.enter().visible.is_host) == (True, False)


def test_time_in_an_empty_room_does_not_count_against_its_host(world):
    (host,) = world.room(1)
    host.close()
    world.wait(130)
    guest = world.visitor(host.code)
    world.wait(60)
    assert not guest.visible.is_host


def test_someone_who_leaves_is_replaced_at_once_and_can_come_back(world):
    ana, bo, _ = world.game("fish")
    ana.do(visiting.leave, ana.tab)
    assert (bo.visible.is_host, stand_ins(bo)) == (True, ["away", None, None])
    assert (ana.enter().table.view.seat, stand_ins(bo)) == (0, [None] * 3)


def test_a_game_that_the_host_ended_stays_ended(world):
    (ana,) = world.game("fish", 1, bots=2, clock=15)
    ana.do(hosting.back_to_lobby, ana.table.id)
    moves = [line for line in world.dump() if "moves" in line]
    world.wait(60)
    assert (ana.table, [line for line in world.dump() if "moves" in line]) == (None, moves)


def test_a_room_whose_pages_were_only_left_open_pauses_after_a_lap_until_someone_plays(world):
    ana, bo = world.game("fish", 2, bots=1, ready=True, clock=15, rounds=1)
    world.wait(600)
    assert (ana.table.paused, ana.table.view.turns) == (True, (1, 1, 1))
    world.visitor(ana.code, public=True)
    assert ana.table.paused
    bo.take_turn()
    assert not ana.table.paused
    world.wait(600)
    assert ana.table.paused
    ana.do(playing.still_here)
    assert (ana.table.paused, ana.table.countdown.left) == (False, 15)


def test_a_table_of_slow_players_finishes_by_itself_and_its_record_says_who_moved(world):
    ana, _ = world.game("fish", 2, bots=1, clock=15, rounds=1)
    while not ana.table.finished:
        world.wait(30)
        ana.do(playing.still_here)
    moves = json.loads(ana.do(playing.download_record, ana.table.id)[1])["rounds"][0]["moves"]
    assert {(move["seat"], move["by"]) for move in moves} == {(0, "stand-in"), (1, "stand-in"), (2, "bot")}


def test_of_two_workers_that_think_at_once_only_one_moves_the_bot(world, monkeypatch):
    (ana,) = world.game("rummy", 1, bots=2, ready=True)
    world.wait(2.5)
    first, think = world.backend, timeouts.think
    world.start(alone=False)

    def overtaken(cue, rng):
        monkeypatch.setattr(timeouts, "think", think)
        tick(world.backend)
        return think(cue, rng)

    monkeypatch.setattr(timeouts, "think", overtaken)
    world.now += 0.5
    tick(first)
    assert [event.seat for event in ana.table.history if event.kind != "ready"] == [1]
