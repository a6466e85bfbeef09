"""What happens after a result, or while nobody is playing, does not rewrite it."""

import pytest

from cosmopolis_app.services.classes import joining, pupils
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import history
from tests.services.school import Teacher


def places(teacher):
    return {each.name: each.place for each in teacher.do(history.standings_of, 1)}


def finished(world, children=5):
    teacher = Teacher(world, children, rounds=2, explorer="off")
    for _ in range(2):
        teacher.play_round()
    return teacher, sorted(teacher.children, key=lambda child: child.visible.standing.place)


@pytest.mark.parametrize(("one", "other"), [(0, 4), (3, 1), (1, 2)])
def test_after_any_merges_a_child_has_the_better_place_and_nobody_else_moves(world, one, other):
    teacher, ranked = finished(world)
    wanted = {child.id: child.visible.standing.place for child in ranked}
    teacher.add_list("Ana Ruiz")
    (listed,) = teacher.visible.entries.keys() - wanted.keys()

    def merge(kept, double):
        teacher.do(pupils.merge, kept, double)
        wanted[kept] = min(wanted.pop(double), wanted.get(kept, 99))
        assert {id: entry.place for id, entry in teacher.visible.entries.items() if entry.place} == wanted

    score = ranked[min(one, other)].visible.standing.score
    merge(ranked[one].id, ranked[other].id)
    assert ranked[one].visible.standing.score == score
    merge(listed, min(wanted, key=wanted.get))
    assert places(teacher)["Ana Ruiz"] == 1
    merge(*sorted(wanted.keys() - {listed})[:2])


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_merge_with_a_removed_entry_keeps_the_child_in_the_class(world, order):
    teacher = Teacher(world, 2)
    ids = [child.id for child in teacher.children]
    teacher.do(pupils.set_removed, ids[0], True)
    teacher.do(pupils.merge, *(ids[n] for n in order))
    assert [child.visible.removed for child in teacher.children] == [False, False]


def test_a_pupil_who_was_out_of_the_class_at_the_end_is_told_what_she_scored(world):
    teacher = Teacher(world, 4, rounds=2, explorer="off")
    teacher.play_round()
    child = max(teacher.children, key=lambda child: child.visible.standing.score)
    score = child.visible.standing.score
    teacher.do(pupils.set_removed, child.id, True)
    teacher.press(rounds.finish_now, True)
    before = places(teacher)
    teacher.do(pupils.set_removed, child.id, False)
    (past,) = child.do(history.own_history)
    assert (past.own.score, past.own.place, places(teacher)) == (score, 0, before)
    assert score > 0 and past.own not in past.podium


def turns(teacher):
    return [sum(glance.view.turns) for glance in teacher.visible.glances]


def test_a_class_that_walks_out_and_leaves_its_pages_open_pauses_within_a_lap(world):
    teacher = Teacher(world, 8, auto_next=True, rounds=3)
    teacher.play_round()
    standings = {id: entry.score for id, entry in teacher.visible.entries.items()}
    world.wait(1200)
    assert (teacher.lesson.round, teacher.lesson.paused) == (2, True)
    stopped = teacher.lesson.waiting_for
    assert stopped in (5, 6)  # one table may be a few seconds ahead of the other
    assert turns(teacher) == [2, 2]
    assert {id: entry.score for id, entry in teacher.visible.entries.items()} == standings
    assert teacher.lesson.timer.left > 260

    idle = [child for child in teacher.children if child.visible.idle]
    for child in idle:
        child.do(joining.still_here)
    assert (len(idle), teacher.lesson.paused) == (stopped, False)
    world.wait(25)
    assert turns(teacher).count(2) == stopped - 4  # those whose time ran out have it again


def test_half_of_a_class_may_daydream_and_nobody_need_press_ready(world):
    teacher = Teacher(world, 4)
    teacher.deal()
    while teacher.lesson.stage == "playing":
        assert not teacher.lesson.paused
        for child in teacher.children[:2]:
            child.take_turn()
        world.wait(5)


def test_the_teacher_can_carry_on_without_those_who_have_stopped(world):
    teacher = Teacher(world, 4)
    teacher.deal(ready=True)
    keen = teacher.children[0]
    while not teacher.lesson.paused:
        keen.take_turn()
        world.wait(5)
    teacher.do(rounds.carry_on)
    while teacher.lesson.stage == "playing":
        assert not teacher.lesson.paused
        keen.take_turn()
        world.wait(5)


def test_the_last_table_is_not_played_out_when_the_others_have_finished_and_all_have_left(world):
    teacher = Teacher(world, 12, minutes=0)
    teacher.deal(ready=True)
    last = set(teacher.tables()[0])
    others = [child for child in teacher.children if child.id not in last]
    while len(teacher.lesson.unfinished) > 1:
        for child in others:
            child.take_turn()
    world.wait(900)
    assert (teacher.lesson.paused, turns(teacher)[0]) == (True, 3)
