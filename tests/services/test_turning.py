"""A person in Fish gets five seconds to turn cards between their turns, whoever the others are."""

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.services import playing
from cosmopolis_app.services.core.timing import Timing
from tests.services.world import World


def ask(visitor):
    return GAMES["fish"].legal_moves(visitor.table.view, "ask")[0]


def quick_lap(folder, **settings):
    """Seats 1 and 2 have had their turns in no time, and seat 0 has asked."""
    world = World(folder, timing=Timing())
    host, first, second = world.game("fish", ready=True, **settings)
    first.take_turn()
    second.take_turn()
    host.move(ask(host))
    return world, host, first


def asks_by(visitor):
    return [e for e in visitor.table.history if e.kind in ("caught", "missed") and e.seat == 0]


def test_the_move_before_waits_and_is_then_made_by_itself(tmp_path):
    world, host, first = quick_lap(tmp_path, clock=15)
    assert (host.table.held_for, first.table.may_skip) == (1, True)
    world.wait(4.5)
    assert not asks_by(first)
    first.move(Move(1, "face", city=first.table.view.hand[0].back))
    world.wait(0.5)
    assert len(asks_by(first)) == 1
    assert host.table.held_for is None


def test_a_waiting_move_survives_a_restart_and_cannot_be_changed_or_doubled(tmp_path):
    world, host, first = quick_lap(tmp_path)
    host.move(ask(host))
    assert host.refusal(*host.click("draw")) == "too_late"
    world.start()
    host.enter(), first.enter()
    world.wait(5)
    assert len(asks_by(first)) == 1


def test_the_wait_can_be_skipped_and_ends_when_its_player_goes(tmp_path):
    for name in "ab":
        (tmp_path / name).mkdir()
        _, host, first = quick_lap(tmp_path / name)
        first.do(playing.skip_wait, first.table.decisions.own) if name == "a" else first.close()
        assert len(asks_by(host)) == 1


def seconds_between_turns(folder, timing, skip=False):
    folder.mkdir()
    world = World(folder, timing=timing)
    (person,) = world.game("fish", people=1, bots=2, ready=True)
    while not person.table.view.on_turn:
        world.wait(0.5)
    person.take_turn()
    ended = world.now
    assert person.table.may_skip
    if skip:
        person.do(playing.skip_wait, person.table.decisions.own)
    while not person.table.view.on_turn:
        world.wait(0.5)
    return world.now - ended


def test_the_quickest_bots_leave_five_seconds_and_the_usual_ones_hurry_when_asked(tmp_path):
    assert seconds_between_turns(tmp_path / "a", Timing(bot=0)) >= 5
    assert seconds_between_turns(tmp_path / "b", Timing()) >= 5
    assert seconds_between_turns(tmp_path / "c", Timing(), skip=True) <= 3


def test_nobody_waits_in_rummy_where_cards_can_always_be_turned(tmp_path):
    host, first, second = World(tmp_path, timing=Timing()).game("rummy", ready=True)
    for visitor in (first, second, host):
        visitor.take_turn()
    assert first.table.view.on_turn
