"""Several people at one device, seats that change their device, and slow games."""

import pytest

from cosmopolis_app.engine.moves import Move
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.rooms import devices, hosting, visiting
from cosmopolis_app.services.rooms.passing import ANSWER, ARRANGE, TURN, next_call
from cosmopolis_app.services.rooms.visible import room_snapshot, visible_room
from cosmopolis_app.services.schedule import tick
from cosmopolis_app.services.table.absence import missed_events
from cosmopolis_app.services.table.clocks import DAY
from tests.browser.scenes import pass_turn


def snapshot(visitor):
    return room_snapshot(visitor.world.backend, visitor.visit.venue_id)


def as_seat(visitor, seat):
    return visible_room(snapshot(visitor), visitor.visit, seat).table


def move_at(visitor, move):
    table = as_seat(visitor, move.seat)
    visitor.do(playing.make_move, move.entry(), table.decisions.answered_by(move), table.claim)


def family(world, game="rummy", others=0):
    """Three at the host's device, in seats 0 to 2."""
    (host,) = world.room(1, game=game, rounds=2)
    for seen in (1, 1, 2):  # one of them is a double tap
        host.do(devices.add_companion, seen)
    guests = [world.visitor(host.code) for _ in range(others)]
    host.do(hosting.start)
    return host, *guests


def follow(world, owner, cookie, member=""):
    code = devices.follow_seat_link(
        world.backend, Actor(digest(cookie)), f"/s/{owner.do(devices.seat_key, member)}"
    )
    return type(owner)(world, code, cookie).enter()


def days_pass(world, days):
    world.now += days * DAY
    world.backend.beat_at = world.now  # the server has been running all the while
    with world.backend.database.transaction() as store:
        for worker in store.workers():
            worker.beat_at = world.now
    world.wait(10)


def test_a_shared_device_sees_no_hand_but_its_holder_s_and_none_of_another_device(world):
    host, guest = family(world, others=1)
    assert (host.visible.own_seats, host.table.view.seat, host.table.view.hand) == ((0, 1, 2), None, ())
    assert [as_seat(host, seat).view.seat for seat in range(4)] == [0, 1, 2, None]
    assert as_seat(guest, 1).view.seat == 3
    assert not any(player.away for player in guest.table.players)
    host.close()
    assert [player.away for player in guest.table.players] == [True, True, True, False]


def test_a_move_from_a_shared_device_is_never_put_down_to_the_wrong_seat(world):
    host, guest = family(world, others=1)
    decision, stale = as_seat(host, 1).decisions.own, as_seat(host, 1).claim._replace(seating="old")
    assert host.refusal(playing.make_move, {"do": "ready"}, decision) == "not_seated"
    assert host.refusal(playing.make_move, {"do": "ready"}, decision, stale._replace(seat=3)) == "not_seated"
    host.do(playing.make_move, {"do": "ready"}, decision, stale)
    assert guest.table.view.ready == {1}


def test_the_device_goes_round_for_arranging_and_to_an_offer_before_a_turn(world):
    (host,) = family(world)

    def call(put_off=None):
        return next_call(snapshot(host).table, (0, 1, 2), put_off or {})

    for seat in (1, 2, 0):
        assert call() == (seat, ARRANGE)
        move_at(host, Move(seat, "ready"))
    move_at(host, Move(0, "offer", 2, as_seat(host, 0).view.hand[0].front, "africa"))
    assert call() == (2, ANSWER)
    match = snapshot(host).table.match
    assert call({2: match.rules.questions(match.position, 2)}) == (1, TURN)


def test_only_their_own_device_renames_or_drops_a_companion_who_leaves_with_it(world):
    host, guest = world.room(2)
    guest.do(devices.add_companion, 1)
    child = guest.visible.seated[2]
    assert host.refusal(visiting.rename, "Mo", child.id) == "no_such_member"
    assert host.refusal(devices.seat_key, child.id) == host.refusal(devices.drop_companion, child.id)
    guest.do(visiting.rename, "Mo", child.id)
    assert [each.name for each in host.visible.seated[1:]] == [guest.visible.you.name, "Mo"]
    guest.do(visiting.leave, guest.tab)
    assert len(host.visible.seated) == 1


def test_a_seat_s_link_moves_the_hand_and_the_hosting_there_and_back(world):
    host, *_ = world.game("fish")
    hand, claim, key = host.table.view.hand, host.table.claim, host.do(devices.seat_key, "")
    host.do(hosting.lock, True)
    phone = follow(world, host, "phone")
    assert (phone.table.view.hand, phone.visible.is_host) == (hand, True)
    with pytest.raises(Refusal, match="seat_moved"):
        as_seat(host, 0)
    assert host.refusal(playing.make_move, {"do": "ready"}, phone.table.decisions.own, claim) == "room_locked"
    devices.follow_seat_link(world.backend, host.actor, key.lower())
    assert host.enter().table.view.hand == hand
    for wrong in ("", key[:-1]):
        with pytest.raises(Refusal, match="no_such_seat_link"):
            devices.follow_seat_link(world.backend, Actor(digest("phone")), wrong)


def test_seats_leave_a_shared_device_and_join_one(world):
    host, guest = family(world, others=1)
    child = follow(world, host, "child", host.visible.seated[2].id)
    assert (host.visible.own_seats, child.visible.own_seats) == ((0, 1), (2,))
    parent = follow(world, host, "parent")
    assert (host.visible.own_seats, parent.visible.own_seats, parent.visible.is_host) == ((1,), (0,), True)
    assert follow(world, guest, "child").visible.own_seats == (2, 3)


def test_the_host_reseats_only_an_absent_player_to_a_watcher_and_everyone_is_told(world):
    host, lost, other = world.game("fish")
    hand, old_key, seat = lost.table.view.hand, lost.do(devices.seat_key, ""), lost.visible.you.id
    new = world.visitor(host.code)
    assert host.refusal(devices.reseat, seat, new.visible.you.id) == "seat_in_use"
    lost.close()
    assert other.refusal(devices.reseat, seat, new.visible.you.id) == "host_only"
    for player in (host, other):
        assert host.refusal(devices.reseat, seat, player.visible.you.id) == "not_a_watcher"
    host.do(devices.reseat, seat, new.visible.you.id)
    assert new.table.view.hand == hand
    assert [bool(each.reseated_at) for each in other.visible.seated] == [False, True, False]
    with pytest.raises(Refusal, match="no_such_seat_link"):
        devices.follow_seat_link(world.backend, Actor(digest("finder")), old_key)


def slow_game(world, **settings):
    return world.game("rummy", ready=True, rounds=1, clock=3 * DAY, explorer="off", **settings)


def test_a_slow_game_has_nobody_away_and_costs_nothing_until_the_agreed_days_are_over(world):
    everyone = host, granny, _ = slow_game(world)
    granny.do(visiting.leave, granny.tab)
    for visitor in everyone:
        visitor.close()
    before = world.dump()
    for _ in range(50):
        world.now += 0.01
        tick(world.backend)
    assert world.dump() == before
    version = snapshot(host).table.row.version
    days_pass(world, 2.9)
    assert snapshot(host).table.row.version == version
    table = host.enter().table
    assert (table.view.turn, table.paused, table.countdown) == (1, False, None)
    assert not any(player.away or player.stand_in or player.overdue for player in table.players)
    host.close()
    days_pass(world, 0.1)
    assert (snapshot(host).table.match.position.turn, host.enter().table.players[1].stand_in) == (2, None)


def test_days_on_which_the_server_is_off_do_not_count(world):
    host, *_ = slow_game(world)
    world.now += 5 * DAY
    world.start()
    world.wait(10)
    assert host.enter().table.view.turn == 1


def test_a_player_may_ask_for_a_stand_in_until_they_take_the_seat_back(world):
    host, granny, third = slow_game(world)
    granny.do(playing.ask_for_stand_in, True)
    granny.close()
    world.wait(10)
    assert (host.table.view.turn, granny.enter().table.players[1].stand_in) == (2, "asked")
    granny.do(playing.ask_for_stand_in, False)
    pass_turn(third)
    pass_turn(host)
    world.wait(10)
    assert host.table.view.turn == 1
    assert world.game("fish")[0].refusal(playing.ask_for_stand_in, True) == "not_a_slow_game"


def test_the_home_page_lists_the_games_that_wait_and_the_table_what_was_missed(world):
    host, granny, third = slow_game(world)

    def waits():
        return [game.why for game in visiting.games_in_progress(world.backend, granny.actor)]

    assert waits() == ["turn"]
    pass_turn(granny)
    granny.close()
    pass_turn(third)
    assert waits() == [""]
    pass_turn(host)
    assert waits() == ["turn"]
    missed = missed_events(snapshot(host).table, 1, 1)
    assert [(event.kind, event.seat) for event in missed] == [("discarded", 2), ("discarded", 0)]
    assert {card.back for event in missed for card in event.cards} == {""}
    while not snapshot(host).table.row.finished:
        days_pass(world, 3)
    assert waits() == ["result"]
    granny.enter().close()
    assert waits() == []


def test_no_move_is_held_back_for_someone_who_has_passed_the_device_on(world):
    world.backend.timing = world.backend.timing._replace(turning=5)
    (host,) = family(world, "fish")
    for seat in range(3):
        move_at(host, Move(seat, "ready"))
    for seat in (1, 2, 0):
        move_at(host, Move(seat, "draw"))
        city = as_seat(host, seat).view.part.drawn.front
        move_at(host, Move(seat, "keep", city=city))
        move_at(host, Move(seat, "discard", city=city))
    assert host.table.view.turns == (1, 1, 1)
