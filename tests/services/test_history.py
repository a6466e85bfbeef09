"""The past stands: nothing that happens later changes a finished tournament."""

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.classes import joining, pupils, teaching
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import history, results
from cosmopolis_app.store.models import FinalPlace, Placing
from cosmopolis_app.web.lessons.wall import projector_fields
from tests.services.school import Teacher


@pytest.fixture
def teacher(world):
    teacher = Teacher(world, 6, rounds=1)
    teacher.play_round()
    assert teacher.lesson.stage == "podium"
    return teacher


def places(teacher):
    return {row.id: row.standing and row.standing[1:] for row in teacher.do(results.results, 1).pupils}


def test_removing_the_winner_or_adding_a_pupil_changes_nothing(teacher):
    before, wall = places(teacher), teacher.projector().podium
    teacher.do(pupils.set_removed, next(iter(teacher.snapshot.standings)), True)
    late = teacher.child().enter()
    assert teacher.refusal(pupils.excuse, late.id, 1, True) == "tournament_over"
    teacher.do(teaching.choose, "rounds", 5)
    assert (places(teacher), teacher.projector().podium, teacher.lesson.stage) == (before, wall, "podium")


def test_those_who_are_deleted_leave_gaps(teacher):
    before = places(teacher)
    for pupil in list(teacher.snapshot.standings)[:5]:
        teacher.do(pupils.delete_pupil, pupil)
        del before[pupil]
        assert places(teacher) == before
        shown = projector_fields(language_for(), teacher.snapshot, teacher.projector())["show"]
        assert {row.place for row in shown.podium} <= {"1st", "2nd", "3rd"}


def test_a_double_hands_its_place_to_a_pupil_who_was_listed_later(teacher):
    before, double = places(teacher), teacher.children[0].id
    teacher.add_list("Zoë Müller")
    (zoe,) = teacher.snapshot.pupils.keys() - before.keys()
    teacher.do(pupils.merge, double, zoe)
    before[zoe] = before.pop(double)
    assert places(teacher) == before


def test_two_halves_of_one_child_are_added_up_and_nobody_else_moves(world):
    teacher = Teacher(world, 4, rounds=2)
    teacher.play_round()
    first = teacher.children.pop()
    first.close()
    world.wait(21)
    teacher.children.append(second := teacher.child().enter())
    teacher.play_round()
    before, ids = places(teacher), (first.id, second.id)
    teacher.do(pupils.merge, *ids)
    after = places(teacher)
    place, total = after.pop(ids[0])
    assert total.share == sum(before[each][1].share for each in ids)
    assert all(
        (own < place) == (other > total) for own, other in after.values() if other != total and own != place
    )
    assert after == {pupil: each for pupil, each in before.items() if pupil not in ids}


def test_a_poor_round_under_a_second_name_does_not_put_a_child_behind_their_own_old_entry(teacher):
    winner, late = next(iter(teacher.snapshot.standings)), teacher.child().enter().id
    with teacher.world.backend.database.transaction() as store:
        number = {"tournament_id": teacher.snapshot.tournament.id, "pupil_id": late}
        store.add(Placing(round=0, scores=[0, 1, 1], **number), FinalPlace(place=7, **number))
        for placing in store.classes.placings(pupil_id=winner):
            placing.scores, placing.seat = [99, 0, 0], 0
    teacher.do(pupils.merge, late, winner)
    assert places(teacher)[late][0] == 1


def test_teacher_and_pupil_still_see_it_during_the_next(teacher):
    child = teacher.children[0]
    own, wall, everyone = (
        child.visible.standing,
        teacher.projector().podium,
        teacher.do(history.standings_of, 1),
    )
    teacher.press(rounds.new_tournament)
    teacher.deal()
    (past,) = child.do(history.own_history)
    assert (past.number, past.rounds, past.own, past.podium[:3]) == (1, 1, own, wall)
    assert (teacher.do(history.standings_of, 1), len(everyone), own in everyone) == (everyone, 6, True)
    assert past.podium == [each for each in everyone if each.place <= 3]
    child.do(joining.still_me, "")
    assert child.refusal(history.own_history) == "say_who_first"
