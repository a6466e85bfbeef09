"""The teacher sets homework and tests, and has the last word on each mark."""

import re
from datetime import date, datetime, time, timedelta
from random import Random
from typing import TypeVar
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning import checks, goals
from cosmopolis_app.learning.questions import WAYS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.recording import stop_clock
from cosmopolis_app.services.assignments.marks import out_of
from cosmopolis_app.services.assignments.titles import title_for
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.limits import refuse_another_task
from cosmopolis_app.services.core.work import Work, is_double_tap, new_id, use_case
from cosmopolis_app.services.lessons.saving import save_assignments
from cosmopolis_app.services.lessons.sittings import running_tests
from cosmopolis_app.services.lessons.stages import turn_to
from cosmopolis_app.services.people.access import as_owner, as_teacher, pupil_of
from cosmopolis_app.services.people.names import read_name
from cosmopolis_app.store.asking import Assignment, ClassRace, Homework, Test, Where
from cosmopolis_app.store.models import SchoolClass

LONGEST_NAME = 60
MOST_MINUTES = 90  # for a test
Kind = TypeVar("Kind", bound=Assignment)
_YEAR = 366  # days


def assignment_of(work: Work, school_class: SchoolClass, assignment_id: str, kind: type[Kind]) -> Kind:
    found = work.store.asking.assignment(assignment_id, kind)
    if found is None or found.class_id != school_class.id or isinstance(found, ClassRace):
        raise Refusal("no_such_task")
    return found


def _cities(deck: Deck, chosen: list[str]) -> list[str]:
    """With none chosen, all that the deck has to learn."""
    if not set(chosen) <= set(deck.focus):
        raise Refusal("no_such_city")
    return [city for city in deck.focus if city in chosen or not chosen]


def _in_range(number: int, least: int, most: int, reason: str) -> int:
    if not least <= number <= most:
        raise Refusal(reason, least=least, most=most)
    return number


def read_day(day: str) -> date:
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise Refusal("no_such_day") from None


def today_in(work: Work, zone: str) -> date:
    try:
        return datetime.fromtimestamp(work.now, ZoneInfo(zone)).date()
    except (ValueError, OSError, ZoneInfoNotFoundError):
        raise Refusal("no_such_day") from None


def set_day(homework: Homework, day: date, zone: str) -> None:
    """It is due at the midnight which ends that day."""
    homework.day, homework.zone = day.isoformat(), zone
    homework.deadline = datetime.combine(day + timedelta(days=1), time(), ZoneInfo(zone)).timestamp()


def within_a_year(work: Work, day: str, zone: str) -> date:
    if not 0 <= ((wanted := read_day(day)) - today_in(work, zone)).days < _YEAR:
        raise Refusal("no_such_day")
    return wanted


def add_assignment(work: Work, school_class: SchoolClass, made: Homework | Test) -> str:
    """Returns its id, or that of its twin from a double tap."""
    every = work.store.asking.assignments(school_class.id, Assignment)
    earlier = [each for each in every if type(each) is type(made)]
    if not made.course_id:  # which was counted when it was set, and has nobody to tap twice
        if made.name and any(
            e.name == made.name and is_double_tap(e.created_at, work.now) for e in earlier[-1:]
        ):
            return earlier[-1].id
        refuse_another_task(earlier)
    made.id, made.class_id, made.deck = new_id(), school_class.id, made.deck or school_class.deck
    is_check = isinstance(made, Test) and not made.asked
    made.number = 1 + max((each.number for each in earlier), default=0) if is_check else 0
    if isinstance(made, Homework):
        made.after = work.store.asking.latest_answer()
    made.title = title_for(made.name or f"Check {made.number}", [each.title for each in every])
    # They are ordered by their dates, and the clock may have been set back.
    made.created_at = max([work.now, *(each.created_at + 0.001 for each in earlier)])
    work.store.add(made)
    save_assignments(work, school_class)
    return made.id


def new_homework(deck: Deck, name: str, cities: list[str], goal: str, amount: int) -> Homework:
    """An `amount` of 0 is the usual one."""
    homework = Homework(
        name=read_name(name, LONGEST_NAME), cities=_cities(deck, cities), goal=goal, deck=deck.key
    )
    if goal not in goals.GOALS:
        raise Refusal("no_such_setting")
    most = goals.MOST_MINUTES if goal == goals.PRACTISING else len(homework.cities)
    amount = most if goal == goals.RACING else amount or min(goals.USUAL_AMOUNT, most)
    homework.amount = _in_range(amount, 1, most, "goal_range")
    return homework


def new_test(
    deck: Deck, name: str, cities: list[str], ways: list[str], length: int, minutes: int, rng: Random
) -> Test:
    """With 0 minutes it has no clock."""
    name = read_name(name, LONGEST_NAME)
    if not ways or not set(ways) <= WAYS.keys():
        raise Refusal("no_kinds")
    asked = checks.plan_test(
        deck,
        _cities(deck, cities),
        [WAYS[way] for way in sorted(set(ways))],
        _in_range(length, checks.SHORTEST_TEST, checks.LONGEST_TEST, "test_length"),
        rng,
    )
    seconds = 60 * _in_range(minutes, 0, MOST_MINUTES, "test_minutes") or None
    return Test(name=name, asked=asked, amount=length, seconds=seconds, deck=deck.key)


def new_check(name: str = "") -> Test:
    return Test(name=name, amount=checks.QUESTIONS, seconds=checks.SECONDS)


@use_case
def set_homework(
    work: Work, actor: Actor, name: str, cities: list[str], goal: str, amount: int, day: str, zone: str
) -> str:
    school_class = as_teacher(work, actor)
    homework = new_homework(deck_with(work.store.tables, school_class.deck), name, cities, goal, amount)
    set_day(homework, within_a_year(work, day, zone), zone)
    return add_assignment(work, school_class, homework)


@use_case
def set_test(
    work: Work, actor: Actor, name: str, cities: list[str], ways: list[str], length: int, minutes: int
) -> str:
    """Nobody sees it until it is started or opened."""
    deck = deck_with(work.store.tables, (school_class := as_teacher(work, actor)).deck)
    return add_assignment(
        work, school_class, new_test(deck, name, cities, ways, length, minutes, work.backend.rng)
    )


@use_case
def change(work: Work, actor: Actor, assignment_id: str, name: str, day: str) -> None:
    """`day` is for a homework."""
    assignment = assignment_of(work, school_class := as_teacher(work, actor), assignment_id, Assignment)
    assignment.name = read_name(name, LONGEST_NAME)
    if isinstance(assignment, Homework) and day != assignment.day:
        set_day(assignment, within_a_year(work, day, assignment.zone), assignment.zone)
    save_assignments(work, school_class)


@use_case
def delete(work: Work, actor: Actor, assignment_id: str) -> None:
    """With all its marks, whether it is being sat or not."""
    assignment = assignment_of(work, school_class := as_owner(work, actor), assignment_id, Assignment)
    if assignment.id == school_class.subject:
        turn_to(work, school_class, None)
    work.store.delete(assignment)
    work.after_commit.append(work.backend.database.forget)
    save_assignments(work, school_class)


@use_case
def excuse(work: Work, actor: Actor, assignment_id: str, pupil_id: str, excused: bool) -> None:
    """A test that they are sitting stops, and keeps its time."""
    assignment = assignment_of(work, school_class := as_teacher(work, actor), assignment_id, Assignment)
    handout = work.store.asking.handout(assignment.id, pupil_of(work, school_class, pupil_id).id)
    handout.excused, handout.opened = excused, handout.opened and not excused
    for attempt in running_tests(work, assignment_id=assignment.id, person_id=pupil_id) if excused else ():
        stop_clock(attempt, (attempt.sat == Where.CLASS and school_class.halted_at) or work.now)
    save_assignments(work, school_class)


@use_case
def type_mark(work: Work, actor: Actor, assignment_id: str, pupil_id: str, typed: str) -> None:
    """In place of the one that is worked out. With nothing typed, that one is back."""
    assignment = assignment_of(work, school_class := as_teacher(work, actor), assignment_id, Assignment)
    handout = work.store.asking.handout(assignment.id, pupil_of(work, school_class, pupil_id).id)
    number, most = re.sub("[,\N{ARABIC DECIMAL SEPARATOR}]", ".", typed.strip()), out_of(assignment)
    if number and not (re.fullmatch(r"\d{1,3}(\.\d{1,2})?", number) and float(number) <= most):
        raise Refusal("mark_range", most=most)
    if handout.typed != (mark := float(number) if number else None):
        handout.typed, handout.excused, handout.opened = mark, False, False
        save_assignments(work, school_class)
