"""No pupils, no play: a class pauses by itself when most of it has gone."""

import pytest

from cosmopolis_app.services import visits
from cosmopolis_app.services.assignments import giving
from cosmopolis_app.services.classes import joining, pupils
from cosmopolis_app.services.learning import beginning
from cosmopolis_app.services.lessons import rounds
from tests.services.learning import sit
from tests.services.school import Teacher
from tests.services.world import Visitor, World

HOUR = 3600


def moves(teacher):
    return sum(table.row.moves for table in teacher.snapshot.tables.values())


def stand_ins(teacher):
    return {seat.pupil_id for glance in teacher.visible.glances for seat in glance.seats if seat.stand_in}


def close(children):
    for child in children:
        child.close()


def sleep(world, seconds):
    """As the teacher's laptop does, with every page left open."""
    visits.beat(world.backend)
    world.now += seconds
    visits.beat(world.backend)


def test_a_console_alone_plays_nothing_and_the_round_goes_on_where_it_was(world):
    teacher = Teacher(world, 5)
    teacher.deal(ready=True)
    left, made = teacher.lesson.timer.left, moves(teacher)
    close([*teacher.children, teacher])
    teacher.enter()
    world.wait(90)
    assert (teacher.lesson.paused, teacher.lesson.waiting_for, moves(teacher)) == (True, 5, made)
    assert teacher.refusal(rounds.carry_on) == "no_pupils"
    first, second, third, *_ = teacher.children
    first.enter(), second.enter()
    assert (first.table, first.visible.lesson.waiting_for, teacher.projector().lesson.waiting_for) == (
        None,
        3,
        3,
    )
    third.enter()
    assert (teacher.lesson.paused, teacher.lesson.timer.left, stand_ins(teacher)) == (False, left, set())


def test_a_move_that_is_on_its_way_as_the_class_vanishes_is_refused_with_the_reason(world):
    teacher = Teacher(world, 3)
    teacher.deal()
    click = teacher.children[0].click("ready")
    close(teacher.children[1:])
    assert teacher.children[0].refusal(*click) == "waiting_for_class"


def test_one_pupil_at_home_is_dealt_nothing_but_can_practise(world):
    teacher = Teacher(world, 4, auto_next=True)
    teacher.deal()
    teacher.finish_round()
    close([*teacher.children, teacher])
    at_home = teacher.children[0].enter()
    world.wait(90)
    lesson = at_home.visible.lesson
    assert (lesson.round, lesson.stage, lesson.waiting_for) == (1, "between", 3)
    assert Visitor(world, "/learn", at_home.cookie).do(beginning.practise, [], False).question
    teacher.enter().deal()  # the teacher's word is enough
    assert (teacher.lesson.round, teacher.lesson.paused) == (2, False)


def test_a_class_does_not_dwindle_round_by_round(tmp_path):
    world = World(tmp_path)
    teacher = Teacher(world, 7, auto_next=True)
    teacher.deal()
    close(teacher.children[4:])
    teacher.finish_round()
    world.wait(31)
    assert teacher.lesson.round == 2
    teacher.children[3].close()
    assert not teacher.lesson.paused  # most of the table is still there
    teacher.finish_round()
    world.wait(60)
    assert (teacher.lesson.round, teacher.lesson.waiting_for) == (2, 4)


@pytest.mark.parametrize("paused", [False, True])
def test_after_11_hours_no_stand_in_starts_while_a_pupil_is_being_asked_who_they_are(world, paused):
    teacher = Teacher(world, 4)
    teacher.deal(ready=True)
    made, (*quick, slow) = moves(teacher), teacher.children
    teacher.do(rounds.pause, paused)
    sleep(world, 11 * HOUR)
    teacher.do(rounds.pause, False)
    for child in quick:
        world.wait(22)
        child.do(joining.still_me, child.id)
    world.wait(40)
    assert (teacher.lesson.waiting_for, moves(teacher), stand_ins(teacher)) == (1, made, set())
    teacher.do(rounds.carry_on)
    world.wait(21)
    assert (teacher.lesson.paused, stand_ins(teacher)) == (False, {slow.id})


def test_nor_does_one_start_when_a_single_device_asks_in_mid_round(tmp_path):
    teacher = Teacher(world := World(tmp_path), 1)
    sleep(world, 10 * HOUR - 10)
    teacher.children += [teacher.child().enter() for _ in range(3)]
    teacher.deal(ready=True)
    world.wait(10)
    teacher.child().enter()  # any change to the class finds it out
    world.wait(25)
    assert (teacher.lesson.waiting_for, stand_ins(teacher)) == (1, set())
    teacher.children[0].do(joining.still_me, teacher.children[0].id)
    assert not teacher.lesson.paused


def test_pupils_who_have_finished_may_close_their_lids(tmp_path):
    world = World(tmp_path)
    teacher = Teacher(world, 5)
    teacher.do(giving.start_test)
    *done, last = teacher.children
    for child in done:
        sit(child, 6)
        child.close()
    assert not teacher.lesson.paused
    last.close()
    left = teacher.lesson.timer.left
    world.wait(200)
    assert (bool(teacher.lesson.test), last.enter().visible.lesson.timer.left) == (True, left)


def test_nobody_waits_for_those_who_were_absent_at_the_deal_or_are_removed(tmp_path):
    teacher = Teacher(world := World(tmp_path), 9)
    close(teacher.children[4:])
    world.wait(21)
    teacher.deal()
    for child in teacher.children[:3]:
        teacher.do(pupils.set_removed, child.id, True)
    assert not teacher.lesson.paused


def test_with_nothing_running_nobody_is_waited_for(tmp_path):
    teacher = Teacher(World(tmp_path), 3)
    teacher.deal()
    teacher.finish_round()
    close(teacher.children)
    assert not teacher.lesson.paused


def test_the_teacher_can_pause_before_the_first_deal(world):
    teacher = Teacher(world, 1)
    teacher.do(rounds.pause, True)
    assert teacher.children[0].visible.lesson.paused
    assert teacher.refusal(rounds.next_round, teacher.visible.moment) == "resume_first"
