"""A unit's course through a class: its dates, its holidays, and the work that appears on each day."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple
from zoneinfo import ZoneInfo

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.units import CheckStep, HomeworkStep, Step, TestStep, fitted
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import assigning
from cosmopolis_app.services.assignments.assigning import today_in
from cosmopolis_app.services.classes.decks import turn_to_deck
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.limits import refuse_another_task
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.lessons.saving import save_assignments
from cosmopolis_app.services.lessons.sittings import yet_to_sit
from cosmopolis_app.services.people.access import as_teacher, taught_from
from cosmopolis_app.services.people.names import read_name
from cosmopolis_app.store.asking import Assignment, Homework, Test
from cosmopolis_app.store.desks import Course, Holiday, Unit
from cosmopolis_app.store.models import SchoolClass

MOST_WEEKS, _MOST_HOLIDAYS = 12, 20


class Coming(NamedTuple):
    day: date
    step: Step


def made_from(deck: Deck, step: Step, rng: Random) -> Homework | Test:
    """It refuses a step that could not be set."""
    if isinstance(step, HomeworkStep):
        return assigning.new_homework(deck, step.name, step.places, step.goal, step.amount)
    if isinstance(step, TestStep):
        return assigning.new_test(deck, step.name, step.places, step.ways, step.questions, step.minutes, rng)
    return assigning.new_check(read_name(step.name, assigning.LONGEST_NAME))


def date_of(course: Course, day: int) -> date:
    found = (start := date.fromisoformat(course.start)) + timedelta(days=day - 1)
    for first, weeks in sorted(course.holidays):
        if first <= found and start < first + timedelta(weeks=weeks):
            found += timedelta(weeks=weeks)
    return found


def _left(course: Course) -> list[Coming]:
    """The earliest first. A check comes before the day's other work, which would spoil it."""
    steps = (each for each in course.steps if each.id not in course.given)
    ordered = sorted(steps, key=lambda each: (each.day, not isinstance(each, CheckStep)))
    return [Coming(date_of(course, each.day), each) for each in ordered]


def coming(course: Course) -> list[Coming]:
    return _left(course) if course.due_at is not None else []


def _give(work: Work, school_class: SchoolClass, course: Course, step: Step) -> None:
    """Homework that the server was too late to set has its full time, or nobody could have done it."""
    deck, today = deck_with(work.store.tables, course.deck), today_in(work, course.zone)
    made = made_from(deck, fitted(deck, step), work.backend.rng)
    if any(each.name == made.name for each in work.store.asking.assignments(school_class.id, Assignment)):
        made.name = f"{made.name} · {course.name}"[: assigning.LONGEST_NAME]  # another unit's "Week 1"
    made.deck, made.course_id, made.step = course.deck, course.id, step.id
    if isinstance(made, Homework) and isinstance(step, HomeworkStep):
        due = date_of(course, step.day + step.days)
        assigning.set_day(made, max(due, today + timedelta(days=step.days)), course.zone)
    assigning.add_assignment(work, school_class, made)
    if isinstance(made, Test) and isinstance(step, TestStep) and step.at_home:
        for handout in yet_to_sit(work, made).values():
            handout.opened, made.held_at = True, work.now


def keep_up(work: Work, course: Course) -> None:
    """Ends every change to a course that is running. With its first work, the class takes up its deck."""
    school_class = work.store.classes.get(course.class_id)
    assert school_class
    for day, step in _left(course):
        if day <= today_in(work, course.zone):
            if not course.given:
                with suppress(Refusal):  # it is in the middle of a race
                    turn_to_deck(work, school_class, course.deck)
            _give(work, school_class, course, step)
            course.given = [*course.given, step.id]
    days = (datetime.combine(day, time(), ZoneInfo(course.zone)).timestamp() for day, _ in _left(course))
    course.due_at = min(days, default=None)
    save_assignments(work, school_class)


@use_case
def move_course_on(work: Work, course_id: str) -> None:
    if (course := work.store.desks.course(course_id)) and (course.due_at or work.now + 1) <= work.now:
        keep_up(work, course)


def courses_of(work: Work, actor: Actor, unit: Unit) -> Iterator[Course]:
    """In the classes that the caller teaches."""
    taught = taught_from(work, actor)
    return (each for each in work.store.desks.courses(unit_id=unit.id) if each.class_id in taught)


def start(work: Work, actor: Actor, unit: Unit, code: str, day: str, zone: str) -> None:
    """One that has yet to begin gets the new start."""
    school_class = as_teacher(work, Actor(actor.browser, code))
    first = assigning.within_a_year(work, day, zone).isoformat()
    running = [each for each in work.store.desks.courses(class_id=school_class.id) if each.due_at is not None]
    course = next((each for each in running if each.unit_id == unit.id), None)
    if course and course.given:
        if course.start != first:
            raise Refusal("unit_under_way", name=school_class.name or school_class.code)
        return
    others = [step for each in running if each is not course for _, step in coming(each)]
    for kind in (Homework, Test):
        planned = [s for s in (*others, *unit.steps) if isinstance(s, HomeworkStep) == (kind is Homework)]
        refuse_another_task([*work.store.asking.assignments(school_class.id, kind), *planned[1:]])
    course = course or Course(id=new_id(), class_id=school_class.id, unit_id=unit.id, created_at=work.now)
    course.name, course.deck, course.steps, course.start, course.zone = (
        unit.name,
        unit.deck,
        unit.steps,
        first,
        zone,
    )
    work.store.add(course)
    keep_up(work, course)


def _own(work: Work, actor: Actor, course_id: str) -> Course:
    course = work.store.desks.course(course_id)
    if course is None or course.class_id not in taught_from(work, actor):
        raise Refusal("no_such_unit")
    school_class = work.store.classes.get(course.class_id)
    as_teacher(work, Actor(actor.browser, school_class.code if school_class else ""))
    return course


def _shift(work: Work, course: Course, holidays: list[Holiday]) -> None:
    """Homework that is out moves too, unless it is past its day. None moves to a day that is over."""
    steps = {each.id: each.day + each.days for each in course.steps if isinstance(each, HomeworkStep)}
    before = {id: date_of(course, day) for id, day in steps.items()}
    course.holidays = holidays
    for each in work.store.asking.set_by(course.id):
        if isinstance(each, Homework) and each.deadline > work.now and each.step in steps:
            day = date.fromisoformat(each.day) + (date_of(course, steps[each.step]) - before[each.step])
            assigning.set_day(each, max(day, today_in(work, course.zone)), course.zone)
    if course.due_at is not None:
        keep_up(work, course)
    elif school_class := work.store.classes.get(course.class_id):
        save_assignments(work, school_class)


@use_case
def add_holiday(work: Work, actor: Actor, course_ids: list[str], day: str, weeks: int) -> None:
    if not course_ids:
        raise Refusal("no_class_chosen")
    if not 1 <= weeks <= MOST_WEEKS:
        raise Refusal("holiday_length", most=MOST_WEEKS)
    for course in (_own(work, actor, each) for each in course_ids):
        first = assigning.read_day(day)
        if not -7 * weeks < (first - today_in(work, course.zone)).days < 2 * 366:
            raise Refusal("holiday_over")
        if (holiday := Holiday(first, weeks)) not in course.holidays:
            overlaps = any(
                -7 * weeks < (first - each.first).days < 7 * each.weeks for each in course.holidays
            )
            if overlaps or len(course.holidays) >= _MOST_HOLIDAYS:
                raise Refusal("holiday_twice")
            _shift(work, course, sorted([*course.holidays, holiday]))


@use_case
def drop_holiday(work: Work, actor: Actor, course_id: str, day: str) -> None:
    course = _own(work, actor, course_id)
    _shift(work, course, [each for each in course.holidays if each.first.isoformat() != day])


def halt(work: Work, course: Course) -> None:
    """What has appeared stays, with its marks."""
    course.due_at = None
    if school_class := work.store.classes.get(course.class_id):
        save_assignments(work, school_class)
    if not course.given:
        work.store.delete(course)


@use_case
def stop(work: Work, actor: Actor, course_id: str) -> None:
    halt(work, _own(work, actor, course_id))
