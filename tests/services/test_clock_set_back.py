"""The computer's clock is set back an hour, while the server runs or while it is down."""

from random import Random

import pytest

from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.services import playing, visits
from cosmopolis_app.services.assignments import giving
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.learning import beginning
from cosmopolis_app.services.progress import reports
from cosmopolis_app.services.rooms import visiting
from tests.services.learning import doing, sit
from tests.services.school import Teacher
from tests.services.world import Visitor, World


@pytest.fixture
def world(tmp_path):
    return World(tmp_path, timing=Timing())


@pytest.fixture(params=["running", "down"])
def set_back(request, world):
    def set_back(*visitors):
        visits.beat(world.backend)
        world.now -= 3600
        if request.param == "running":
            visits.beat(world.backend)
        else:
            world.start()
            for visitor in visitors:
                visitor.enter()

    return set_back


def test_a_move_that_waits_for_the_next_players_cards_goes_through(world, set_back):
    host, first, second = world.game("fish", ready=True)
    for player in (first, second, host):
        while (view := player.table.view).on_turn and player.table.held_for is None:
            player.move(BOTS["easy"]["fish"](view, (), Random(0)))
    assert host.table.held_for == 1
    set_back(first, second, host)
    world.wait(4)
    assert host.table.held_for == 1
    world.wait(1.5)
    assert first.table.view.on_turn


def test_bots_that_wait_for_a_player_move_on(world, set_back):
    (host,) = world.game("rummy", 1, bots=2)
    set_back(host)
    host.move("ready")
    world.wait(2)
    host.do(playing.hold_bots, "sheet")
    set_back(host)
    world.wait(35)
    assert host.table.view.on_turn


def test_the_bell_and_the_turn_clock_stay_where_they_were(world, set_back):
    teacher = Teacher(world, 3)
    teacher.deal(ready=True)
    world.wait(10)
    child = next(child for child in teacher.children if child.table.view.on_turn)
    before = teacher.lesson.timer.left, child.table.countdown.left
    set_back(teacher, *teacher.children)
    assert (teacher.lesson.timer.left, child.table.countdown.left) == before


def test_checks_keep_their_time_and_their_order(world, set_back):
    teacher = Teacher(world, 1)
    for score in (3, 8):
        teacher.do(giving.start_test)
        world.wait(10)
        set_back(teacher, *teacher.children)
        assert teacher.lesson.timer.left == 170
        sit(teacher.children[0], score)
        world.wait(1)
    assert teacher.do(reports.report).gain.mean == 5


def test_a_sitting_lasts_two_minutes_at_most_and_a_new_room_or_class_is_new(world, set_back):
    learner = Visitor(world, "/learn")
    learner.do(beginning.practise, [], False)
    made = {make(world.backend, learner.actor) for make in (visiting.make_room, teaching.make_class)}
    set_back()
    assert doing(learner).ends_at - world.now == 120
    assert not made & {
        make(world.backend, learner.actor) for make in (visiting.make_room, teaching.make_class)
    }


def test_a_host_who_had_gone_is_still_replaced(world, set_back):
    host, player = world.room(2)
    host.close()
    set_back(player)
    world.wait(121)
    assert player.visible.is_host
