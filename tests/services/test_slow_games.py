"""A family that makes a move a day, and shares its devices."""

from random import Random

import pytest

from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.services import playing
from cosmopolis_app.services.rooms import devices, hosting, visiting
from cosmopolis_app.services.rooms.visible import room_snapshot, visible_room
from cosmopolis_app.services.table.absence import missed_events
from cosmopolis_app.services.table.clocks import DAY
from tests.services.world import Visitor


def stored(visitor):
    return room_snapshot(visitor.world.backend, visitor.visit.venue_id).table


def home(visitor):
    return visiting.games_in_progress(visitor.world.backend, visitor.actor)


def slow(world, game="fish", **settings):
    everyone = world.game(game, **{"clock": 3 * DAY, "rounds": 1, "deck": "europe"} | settings)
    for visitor in everyone:
        visitor.close()
    return everyone


def drop_in(visitor, pins=True):
    """Does all that the page asks, and leaves."""
    visitor.enter()
    if visitor.visible.behind:
        visitor.do(playing.ready_for_next_round, visitor.table.moment)
    if (view := visitor.table.view).step == "arrange" and view.seat not in view.ready:
        visitor.move("ready")
        visitor.world.wait(2)
    while (view := visitor.table.view).on_turn:
        visitor.move(BOTS["medium"][view.game](view, (), Random(0)))
    while pins and visitor.table.quest and visitor.table.quest.pins:
        visitor.pin()
    visitor.close()


def play_on(everyone, until, **how):
    """Each day, only whoever is on turn comes, or whoever will be first. Returns the number of days."""
    days = 0
    while not until():
        position = stored(everyone[0]).match.position
        everyone[0].world.run_for(1)
        drop_in(everyone[(position.dealer + 1) % 3 if position.turn is None else position.turn], **how)
        days += 1
    return days


@pytest.mark.parametrize("game", ["fish", "rummy"])
def test_a_game_takes_a_day_a_turn_and_none_for_arranging_or_scoreboards(world, game):
    everyone = slow(world, game, rounds=2, explorer="scored")
    days = play_on(everyone, lambda: stored(everyone[0]).row.finished)
    match = stored(everyone[0]).match
    assert days == sum(sum(played.position.turns) for played in match.rounds)
    assert not any(
        move.by for played in match.rounds for move in played.moves if match.rules.is_turn_step(move)
    )


def test_whoever_is_there_when_the_first_player_is_ready_has_two_minutes_to_arrange(world):
    host, first, third = world.game("fish", clock=DAY)
    first.move("ready")
    third.close()
    world.wait(110)
    assert (host.table.view.ready, round(host.table.countdown.left)) == ({1, 2}, 10)
    world.wait(15)
    assert first.table.view.on_turn


def test_a_scoreboard_waits_for_each_player_while_the_next_round_goes_on(world):
    everyone = slow(world, rounds=2)
    play_on(everyone, lambda: stored(everyone[0]).row.deals == 2)
    host = everyone[0]
    assert home(host)[0].why
    table = host.enter().table
    assert (host.visible.behind, table.is_over, len(table.scores), bool(table.journey)) == (
        True,
        True,
        1,
        True,
    )
    host.do(playing.ready_for_next_round, table.moment)
    assert (host.visible.behind, host.table.view.step) == (False, "arrange")


def test_an_absent_players_scored_pins_wait_as_long_as_a_turn(world):
    everyone = slow(world, explorer="scored")
    play_on(everyone, lambda: stored(everyone[0]).match.finished, pins=False)
    ended, owing = world.now, [each for each in everyone if home(each)[0].why == "pins"]
    assert len(owing) > 1 and {home(each)[0].ends_at for each in owing} == {ended + 3 * DAY}
    world.run_for(2.9)
    drop_in(owing[0])
    assert not stored(owing[0]).row.finished
    world.run_for(0.2)
    pins = stored(owing[0]).pins
    results = [set(pins.of(0, everyone.index(each)).values()) for each in owing[:2]]
    assert (stored(owing[0]).row.finished, results) == (True, [{"right"}, {"passed"}])


@pytest.mark.parametrize("onward", [hosting.rematch, hosting.back_to_lobby])
def test_a_rematch_takes_the_result_from_nobody(world, onward):
    everyone = slow(world)
    play_on(everyone, lambda: stored(everyone[0]).row.finished)
    granny = next(each for each in everyone[1:] if home(each))
    host, seat = everyone[0].enter(), everyone.index(granny)
    ended, scores = host.table.id, host.table.scores
    host.do(onward, ended)
    assert not host.visible.behind and home(granny)[0].why
    world.start()
    table = granny.enter().table
    assert (table.id, table.scores, table.view.seat, granny.visible.behind) == (ended, scores, seat, True)
    granny.do(playing.ready_for_next_round, table.moment)
    assert not granny.visible.behind and (granny.table is None or granny.table.id != ended)


def test_a_host_is_replaced_only_after_missing_a_turn(world):
    _, granny, third = everyone = slow(world, "rummy")
    for visitor in (granny, third):
        world.run_for(2.9)
        drop_in(visitor)
    granny.enter()
    world.run_for(2.9)
    world.wait(130)
    assert not granny.visible.is_host
    world.run_for(0.2)
    granny.close(), granny.enter()
    world.wait(130)
    assert [each.visible.is_host for each in everyone] == [False, True, False]


def test_the_home_page_lists_a_lobby_and_an_offer_that_waits(world):
    host, granny, _ = everyone = world.room(game="rummy", clock=3 * DAY)
    assert [(game.round, game.why, len(game.others)) for game in home(granny)] == [(0, "", 2)]
    host.do(hosting.start)
    for visitor in everyone:
        visitor.move("ready")
    assert (home(host)[0].why, home(granny)[0].ends_at) == ("", world.now + 3 * DAY)
    host.move(Move(0, "offer", whom=2, city=host.table.view.hand[0].front, region="africa"))
    assert home(everyone[2])[0].why == "answer"


def test_a_device_that_was_shared_stays_covered_when_one_of_two_moves_to_a_phone(world):
    (tablet,) = world.room(1, bots=1)
    tablet.do(devices.add_companion, 1)
    tablet.do(hosting.start)
    mover = next(guest for guest in tablet.visible.seated if guest.at_your_device)
    phone = Visitor(world, tablet.code)
    devices.follow_seat_link(world.backend, phone.actor, tablet.do(devices.seat_key, mover.id))
    assert (tablet.visible.own_seats, tablet.table.view.seat) == ((0,), None)
    snapshot = room_snapshot(world.backend, tablet.visit.venue_id)
    assert [visible_room(snapshot, tablet.visit, holder).table.view.seat for holder in (0, 2)] == [0, None]
    assert phone.enter().table.view.seat == 2


def test_a_device_that_leaves_and_comes_back_keeps_no_unseen_player_and_no_name(world):
    host, tablet, leaver = world.room()
    tablet.do(devices.add_companion, 1)
    tablet.do(visiting.rename, "Mo", next(g.id for g in tablet.visible.seated if g.at_your_device))
    leaver.do(visiting.rename, "Gran")
    host.do(hosting.start)
    for visitor in (tablet, leaver):
        visitor.do(visiting.leave, visitor.tab)
    assert host.refusal(visiting.rename, "Gran") == "name_taken"  # her seat is still at the table
    host.do(hosting.back_to_lobby, host.table.id)
    tablet.enter().do(devices.add_companion, 1)
    tablet.do(visiting.rename, "Mo", next(g.id for g in tablet.visible.seated if g.at_your_device))
    host.do(visiting.rename, "Gran")
    assert len(room_snapshot(world.backend, host.visit.venue_id).room.members) == 4
    assert [guest.name for guest in leaver.enter().visible.seated if guest.is_you] == ["Gran 2"]


@pytest.mark.parametrize("bots", [0, 1])
@pytest.mark.parametrize("second_is_ready", [False, True])
def test_a_first_player_who_never_comes_costs_the_table_one_turns_days(world, bots, second_is_ready):
    host, first, second = everyone = slow(world, "rummy", bots=bots)
    assert [(home(each)[0].why, home(each)[0].ends_at) for each in everyone] == [
        ("", 0),
        ("arrange", world.now + 3 * DAY),
        ("", 0),
    ]
    if second_is_ready:
        second.enter().move("ready")
        second.close()
    world.run_for(3.01)
    world.wait(20)
    assert (stored(host).match.position.turn, home(first)[0].why, home(second)[0].why) == (2, "", "turn")
    assert [(seat.stand_in, seat.missed) for seat in stored(host).row.seats[:2]] == [
        (None, False),
        (None, True),
    ]


@pytest.mark.parametrize("is_ready", [False, True])
def test_the_second_player_has_all_her_days_when_the_first_asks_for_the_stand_in(world, is_ready):
    host, first, second = slow(world, "rummy")
    world.run_for(2.9)
    host.enter(), first.enter()
    if is_ready:
        first.move("ready")
        world.wait(5)
    first.do(playing.ask_for_stand_in, True)
    host.move("ready")
    world.wait(20)
    world.run_for(2.9)
    world.wait(20)
    assert home(second)[0].why == ("turn" if is_ready else "arrange")
    assert stored(host).match.position.turns[2] == 0


def test_the_pins_of_a_player_who_asks_for_the_stand_in_wait_while_anyone_elses_do(world):
    everyone = slow(world, explorer="scored")
    play_on(everyone, lambda: stored(everyone[0]).match.finished, pins=False)
    resting, *others = (each for each in everyone if home(each)[0].why == "pins")
    resting.enter().do(playing.ask_for_stand_in, True)
    resting.close()
    world.run_for(1)
    assert (home(resting)[0].why, home(resting)[0].ends_at) == ("pins", 0)
    for visitor in others:
        drop_in(visitor)
    assert stored(resting).row.finished


def test_a_reload_is_no_absence(world):
    host, *_ = everyone = world.game("fish", clock=DAY, ready=True)
    everyone[1].take_turn()
    host.second_tab()  # a new page may come before the old one has gone
    assert missed_events(stored(host), 0, 0) == []
