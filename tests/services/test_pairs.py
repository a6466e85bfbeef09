"""Two pupils at one device."""

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.assignments import giving, own_work
from cosmopolis_app.services.classes import joining, pupils
from cosmopolis_app.services.learning import learners
from cosmopolis_app.services.lessons import rounds
from cosmopolis_app.services.progress import markbook
from cosmopolis_app.web.table.quests import shown_quest
from tests.services.learning import doing, sit
from tests.services.school import Teacher
from tests.services.world import Visitor


@pytest.fixture
def teacher(world):
    """Ana and Bo share the first device."""
    teacher = Teacher(world)
    teacher.slips = teacher.add_list("Ana Abel\nBo Berg\nCy Cole\nDi Dunn")
    teacher.children = [teacher.child().sign_in(teacher.slips[n].code) for n in (0, 2, 3)]
    teacher.children[0].do(joining.pair_up, teacher.slips[1].code)
    teacher.ana, teacher.bo, *_ = teacher.snapshot.pupils
    return teacher


def holder(child):
    return Visitor(child.world, f"/c/{child.code}", child.cookie).do(learners.holder)


def test_a_pair_plays_one_seat_pins_in_turn_into_their_own_passports_and_both_get_the_result(teacher):
    pair, pinned = teacher.children[0], {"Ana": set(), "Bo": set()}
    teacher.deal(ready=True)
    assert sorted(player.name for player in pair.table.players) == ["Ana & Bo", "Cy", "Di"]
    while len(pinned["Bo"]) < 1:
        for child in teacher.children:
            child.take_turn()
            while (quest := pair.table.quest) and quest.pins:
                name = shown_quest(language_for(), pair.table).say[0].value
                pinned[name].add(pair.pin())
    pair.do(joining.still_me, teacher.bo)
    assert (pair.visible.name, pair.visible.partner, pair.table.view.seat is None) == ("Bo", "Ana", False)
    for id, name in ((teacher.ana, "Ana"), (teacher.bo, "Bo")):
        states = teacher.passport_of(id)
        assert {city for city, state in states.items() if state == "learning"} == pinned[name] != set()
    teacher.finish_round()
    standings = teacher.snapshot.standings
    assert (len(standings), standings[teacher.ana].total) == (4, standings[teacher.bo].total)
    teacher.deal()
    assert "Bo & Ana" in [player.name for player in pair.table.players]


def test_the_second_pupil_sits_the_same_check_with_a_clock_of_their_own(teacher):
    pair, world = teacher.children[0], teacher.world
    teacher.do(giving.start_test)
    for child in teacher.children:
        sit(child, 9)
    world.wait(200)
    assert teacher.lesson.test
    pair.do(joining.still_me, teacher.bo)
    assert (doing(pair).attempt.answered, doing(pair).ends_at - world.now) == (0, 180)
    sit(pair, 4)
    world.wait(1)
    (column,) = teacher.do(markbook.markbook).columns
    assert (column.scores, teacher.lesson.test) == ([9, 4, 9, 9], None)
    assert [each.mark[:2] for each in pair.do(own_work.own_work)[1]] == [("done", None)]


def test_only_a_declared_pair_switches_with_a_tap_and_only_on_that_day(teacher):
    pair, cy, _ = teacher.children
    stranger, earlier = Teacher(teacher.world).add_list("Ed Eden")[0].code, cy.id
    assert cy.refusal(joining.still_me, teacher.ana) == "type_your_code"
    assert cy.refusal(joining.pair_up, stranger) == "not_a_classmate"
    assert cy.sign_in(teacher.slips[3].code).refusal(joining.still_me, earlier) == "type_your_code"
    pair.do(joining.still_me, teacher.bo)
    assert holder(pair).partner == (teacher.ana, "Ana")
    teacher.world.now += 11 * 3600
    assert pair.refusal(joining.still_me, teacher.ana) == "type_your_code"


def test_not_you_forgets_the_pupil_and_their_partner(teacher):
    pair = teacher.children[0]
    pair.do(joining.still_me, "")
    for pupil in (teacher.ana, teacher.bo):
        pair.do(joining.still_me, pupil)
        assert (holder(pair).id, holder(pair).partner, pair.refusal(joining.own_code)) == (
            "",
            None,
            "say_who_first",
        )


@pytest.mark.parametrize(
    ("stays", "minutes", "shown"), [(True, 110, True), (True, 130, False), (False, 25, False)]
)
def test_a_code_is_shown_only_in_the_lesson_in_which_it_was_typed(teacher, stays, minutes, shown):
    cy = teacher.children[1]
    if not stays:
        cy.close()
    teacher.world.run_for(minutes / 60 / 24)
    cy.enter().do(joining.still_me, cy.id)
    assert shown or cy.refusal(joining.own_code) == "code_not_shown"
    assert (cy if shown else cy.sign_in(teacher.slips[2].code)).do(joining.own_code) == teacher.slips[2].code


@pytest.mark.parametrize("how", ["removed", "deleted", "moved", "elsewhere"])
def test_when_one_of_a_pair_goes_in_mid_round_the_other_plays_on(teacher, how):
    pair = teacher.children[0]
    teacher.deal(ready=True)
    hand = pair.table.view.hand
    {
        "removed": lambda: teacher.do(pupils.set_removed, teacher.ana, True),
        "deleted": lambda: teacher.do(pupils.delete_pupil, teacher.ana),
        "moved": lambda: teacher.do(pupils.move_to_new_device, teacher.ana, False),
        "elsewhere": lambda: teacher.child().sign_in(teacher.slips[0].code),
    }[how]()
    table = pair.table
    assert (pair.visible.name, pair.visible.partner, table.view.hand) == ("Bo", "", hand)
    assert table.players[table.view.seat][1:4] == (None, False, None)
    for child in teacher.children * 2:
        child.take_turn()
    teacher.press(rounds.finish_now, True)
    teacher.finish_round()
    assert pair.visible.standing.place
