"""Units: their days, their holidays and their files. A World begins on Monday 12 January 1970."""

import json

import pytest

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.learning.units import FEWEST_WEEKS, MOST_WEEKS, planned
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import giving, own_work
from cosmopolis_app.services.classes import decks
from cosmopolis_app.services.desk import courses, units
from cosmopolis_app.services.desk.unit_file import UnitFile, read_unit, write_unit
from cosmopolis_app.services.progress import glance, markbook, summary
from cosmopolis_app.syllabus.drafts import from_list
from tests.services.learning import sit
from tests.services.school import Teacher

ENGLISH = language_for()


@pytest.fixture
def two(world):
    a = Teacher(world, 2, name="5a")
    b = Teacher(world, 2, cookie=a.cookie, name="5b")
    unit = a.desk.do(units.plan, ENGLISH, "europe", 4)
    a.desk.do(units.set_for, unit, {a.code: "1970-01-12", b.code: "1970-01-14"}, "UTC")
    return a, b, unit


def work_of(teacher):
    columns = sorted(teacher.do(markbook.markbook).columns, key=lambda each: each.of.created_at)
    return {each.of.name: getattr(each.of, "day", None) for each in columns}


def course_of(teacher):
    return next(
        c for c in teacher.desk.do(glance.glance).classes if c.school_class.code == teacher.code
    ).courses[-1]


def days_pass(world, days):
    for _ in range(days):
        world.run_for(1)


def test_work_appears_in_each_class_when_its_day_comes(world, two):
    a, b, _ = two
    assert (work_of(a), work_of(b)) == ({"Before": None, "Week 1": "1970-01-18"}, {})
    assert (a.lesson.deck.id, b.lesson.deck.id) == ("europe", "world")
    assert [each.assignment.name for each in a.children[0].do(own_work.own_work)[1]] == ["Week 1"]
    days_pass(world, 7)
    assert (work_of(a)["Week 2"], work_of(b)) == ("1970-01-25", {"Before": None, "Week 1": "1970-01-20"})
    days_pass(world, 30)
    assert (
        set(work_of(a))
        == set(work_of(b))
        == {"Before", "Week 1", "Week 2", "Revision", "Final test", "After"}
    )
    assert course_of(a).due_at is None


def test_a_day_begins_in_the_teachers_time_zone(world):
    teacher = Teacher(world)
    unit = teacher.desk.do(units.plan, ENGLISH, "europe", 2)
    teacher.desk.do(units.set_for, unit, {teacher.code: "1970-01-13"}, "Asia/Tokyo")  # it is 22:46 there
    world.run_for(1 / 24)
    assert not work_of(teacher)
    world.run_for(1 / 24)
    assert "Week 1" in work_of(teacher)


def test_a_holiday_shifts_what_is_to_come_and_what_is_out_and_can_be_taken_back(world, two):
    a, b, _ = two
    for _ in range(2):
        a.desk.do(courses.add_holiday, [course_of(a).id], "1970-01-17", 2)
    assert a.desk.refusal(courses.add_holiday, [course_of(a).id], "1970-01-24", 1) == "holiday_twice"
    days_pass(world, 9)
    assert (work_of(a), work_of(b)["Week 2"]) == ({"Before": None, "Week 1": "1970-02-01"}, "1970-01-27")
    a.desk.do(courses.drop_holiday, course_of(a).id, "1970-01-17")
    assert work_of(a) == {"Before": None, "Week 1": "1970-01-21", "Week 2": "1970-01-27"}


def test_homework_that_came_late_because_the_server_was_off_gives_nobody_a_zero(world, two):
    _, b, _ = two
    world.now += 12 * 24 * 3600
    world.start()
    world.wait(1)
    assert work_of(b) == {"Before": None, "Week 1": "1970-01-30", "Week 2": "1970-01-30"}
    assert not any(each.scores for each in b.do(markbook.markbook).columns)


def test_a_change_reaches_only_what_has_yet_to_appear(world, two):
    a, b, unit = two
    week = a.desk.do(glance.unit_glance, unit).unit.steps[1]
    a.desk.do(units.save_step, unit, week.id, {"name": "Rivers", "days": 2})
    quiz = {"kind": "test", "name": "Quiz", "day": 2, "questions": 6, "at_home": True}
    for _ in range(2):
        a.desk.do(units.save_step, unit, "", quiz)
    assert a.desk.refusal(units.save_step, unit, "", quiz | {"day": 0}) == "unit_day"
    days_pass(world, 2)
    assert (work_of(a), work_of(b)) == (
        {"Before": None, "Week 1": "1970-01-18", "Quiz": None},
        {"Before": None, "Rivers": "1970-01-16"},
    )
    assert all(
        mark.is_open
        for c in a.do(markbook.markbook).columns
        if c.title == "Quiz"
        for mark in c.marks.values()
    )
    a.desk.do(units.delete, unit)
    days_pass(world, 30)
    assert len(work_of(a)) == 3


def test_it_is_set_once_and_can_be_used_again_when_it_is_over(world, two):
    a, b, unit = two
    a.desk.do(units.set_for, unit, {a.code: "1970-01-12", b.code: "1970-01-19"}, "UTC")
    assert (len(work_of(a)), course_of(b).start) == (2, "1970-01-19")
    assert a.desk.refusal(units.set_for, unit, {a.code: "1970-01-13"}, "UTC") == "unit_under_way"
    assert a.desk.refusal(units.set_for, unit, {b.code: "1970-01-11"}, "UTC") == "no_such_day"
    world.run_for(354)
    a.desk.do(units.set_for, unit, {a.code: "1971-01-01"}, "UTC")
    assert "Week 1 · Capitals of Europe" in [each.title for each in a.do(markbook.markbook).columns]


def test_its_checks_give_the_gain_and_classes_are_compared(world):
    a = Teacher(world, 2, name="5a")
    b = Teacher(world, 2, cookie=a.cookie, name="5b")
    unit = a.desk.do(units.plan, ENGLISH, "europe", 2)
    after = a.desk.do(glance.unit_glance, unit).unit.steps[-1]
    a.desk.do(units.save_step, unit, after.id, {"day": 1})
    a.desk.do(units.set_for, unit, dict.fromkeys((a.code, b.code), "1970-01-12"), "UTC")
    for teacher, scores in ((a, (3, 9)), (b, (6, 6))):
        before, after = (each.of.id for each in teacher.do(markbook.markbook).columns if each.of.number)
        teacher.do(giving.start_test, before)
        teacher.do(giving.end_test)  # a slip, which must not cost the unit its check
        for check, score in zip((before, after), scores, strict=True):
            teacher.do(giving.start_test, check)
            for child in teacher.children:
                sit(child, score)
            world.wait(1)
    compared = b.do(summary.progress).compared
    assert [(each.name, [*each.means.values()], each.gain.mean) for each in compared] == [
        ("5b", [50, 50], 0),
        ("5a", [25, 75], 6),
    ]


def test_its_file_takes_her_deck_along_and_nothing_of_her_pupils(world):
    teacher, other = Teacher(world, name="Class 5b"), Teacher(world)
    slips = teacher.add_list("Zoë Müller")
    deck = teacher.do(decks.add_decks, lambda: from_list(ENGLISH, b"Week 3\nDanube\nPoland\nParis\nAlps"))
    teacher.desk.do(
        units.set_for,
        unit := teacher.desk.do(units.plan, ENGLISH, deck, 3),
        {teacher.code: "1970-01-12"},
        "UTC",
    )
    file = write_unit(teacher.desk.do(units.as_file, unit))
    assert not [each for each in ("Müller", "Class 5b", teacher.code, slips[0].code, "1970") if each in file]
    other.desk.do(
        units.set_for, copy := other.desk.do(units.add_file, file.encode()), {other.code: "1970-01-12"}, "UTC"
    )
    assert (work_of(other), other.lesson.deck.focus) == (work_of(teacher), teacher.lesson.deck.focus)
    assert json.loads(write_unit(other.desk.do(units.as_file, copy)))["steps"] == json.loads(file)["steps"]


@pytest.mark.parametrize("deck", [*units.EXAMPLES, "country-mc", "country-ke"])
def test_every_plan_can_be_set_in_every_language_and_covers_its_deck(deck):
    for language, weeks in zip(
        [*languages().values()] * 3, range(FEWEST_WEEKS, MOST_WEEKS + 1), strict=False
    ):
        steps = planned(language, DECKS[deck], weeks)
        assert list(read_unit(write_unit(UnitFile("A", DECKS[deck], steps)).encode()).steps) == steps
        assert {id for each in steps for id in getattr(each, "places", ())} == set(DECKS[deck].focus)


GOOD = {"format": "cosmopolis-unit/1", "name": "A", "deck": "europe"}
STEP = {"kind": "homework", "name": "B", "day": 1}


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "not JSON (see line 1"),
        ("[" * 100_000, 'lacks "format"'),
        ({"format": "cosmopolis-deck/1"}, 'lacks "format": "cosmopolis-unit/1"'),
        (GOOD, 'Check its "steps"'),
        (GOOD | {"steps": [STEP] * 101}, "1 to 100 steps"),
        (GOOD | {"steps": [STEP], "name": " "}, 'Check its "name"'),
        (GOOD | {"steps": [STEP], "deck": "moon"}, "the deck “moon”"),
        (GOOD | {"steps": [STEP], "deck": {}}, "deck cannot be used"),
        (GOOD | {"steps": [STEP, STEP | {"day": "Monday"}]}, 'step 2 of this unit, "day"'),
        (GOOD | {"steps": [STEP | {"kind": "essay"}]}, 'step 1 of this unit, "kind"'),
        (GOOD | {"steps": [STEP | {"due": 3}]}, 'step 1 of this unit, "due"'),
        (GOOD | {"steps": [STEP | {"places": ["tokyo"]}]}, "Step 1 of this unit cannot be set."),
        (GOOD | {"steps": [STEP | {"kind": "test", "questions": 2}]}, "A test has 6 to 60 questions."),
    ],
    ids=lambda each: str(each)[-30:],
)
def test_a_bad_file_gets_a_message_that_names_its_fault(content, words):
    with pytest.raises(Refusal) as refused:
        read_unit((content if isinstance(content, str) else json.dumps(content)).encode())
    assert words in explain(ENGLISH, refused.value)


def test_a_unit_fits_a_mixed_list_and_follows_its_changes(world):
    teacher = Teacher(world, 2)
    listed = "Köln, Danube, Poland, Alps, Rhine, Paris, Berlin, Wien, Prague, Baltic Sea".encode()
    deck = teacher.do(decks.add_decks, lambda: from_list(ENGLISH, listed))
    unit = teacher.desk.do(units.plan, ENGLISH, deck, 6)
    teacher.desk.do(units.set_for, unit, {teacher.code: "1970-01-12"}, "UTC")
    shorter = from_list(ENGLISH, b"Madrid, Paris, Berlin, Wien, Danube")[0]
    teacher.do(decks.change_deck, deck, lambda _: shorter)
    passed_on = read_unit(write_unit(teacher.desk.do(units.as_file, unit)).encode())
    assert set(passed_on.deck.focus) == set(shorter.deck.focus)
    days_pass(world, 40)
    assert {each.name for each in passed_on.steps} <= set(work_of(teacher))
    weekly = [each.places for each in passed_on.steps if each.name.startswith("Week")]
    assert all(weekly) and {place for each in weekly for place in each} == set(shorter.deck.focus)


def test_the_same_name_from_a_second_unit_says_which_unit_it_is(two):
    a, _, _ = two
    a.desk.do(units.set_for, a.desk.do(units.plan, ENGLISH, "africa", 2), {a.code: "1970-01-12"}, "UTC")
    assert {"Week 1", "Week 1 · Capitals of Africa"} < set(work_of(a))
