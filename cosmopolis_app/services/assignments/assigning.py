"""The teacher sets homework and tests, and looks after them."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from cosmopolis_app.learning import checks, goals
from cosmopolis_app.learning.questions import KINDS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.limits import refuse_another_task
from cosmopolis_app.services.core.work import Work, is_double_tap, new_id, use_case
from cosmopolis_app.services.lessons import sittings
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.people.access import as_owner, as_teacher, pupil_of
from cosmopolis_app.services.people.names import read_name
from cosmopolis_app.services.progress.reports import check_of, new_check
from cosmopolis_app.store.models import Check, Homework, SchoolClass

LONGEST_NAME = 60
MOST_MINUTES = 90  # for a test
_YEAR = 366 * 24 * 3600


def task_of(work: Work, school_class: SchoolClass, task_id: str) -> Homework | Check:
    homework = work.store.term.homework(task_id) if task_id.isalnum() else None
    return (
        homework
        if homework and homework.class_id == school_class.id
        else check_of(work, school_class, task_id)
    )


def _cities(work: Work, school_class: SchoolClass, chosen: list[str]) -> list[str]:
    """With none chosen, all that the class's deck has to learn."""
    focus = deck_with(work.store.tables, school_class.deck).focus
    if not set(chosen) <= set(focus):
        raise Refusal("no_such_city")
    return [city for city in focus if city in chosen or not chosen]


def _in_range(number: int, least: int, most: int, reason: str) -> int:
    if not least <= number <= most:
        raise Refusal(reason, least=least, most=most)
    return number


def _set_day(work: Work, homework: Homework, day: str, zone: str) -> None:
    """It is due at the midnight which ends that day."""
    try:
        due = date.fromisoformat(day)
        deadline = datetime.combine(due + timedelta(days=1), time(), ZoneInfo(zone)).timestamp()
    except (ValueError, OverflowError, OSError, ZoneInfoNotFoundError):
        raise Refusal("no_such_day") from None
    if not work.now < deadline < work.now + _YEAR:
        raise Refusal("no_such_day")
    homework.day, homework.zone, homework.deadline = due.isoformat(), zone, deadline


@use_case
def set_homework(
    work: Work,
    actor: Actor,
    name: str,
    cities: list[str],
    goal: str,
    amount: int,
    day: str,
    zone: str,
) -> str:
    school_class = as_teacher(work, actor)
    name, cities = read_name(name, LONGEST_NAME), _cities(work, school_class, cities)
    earlier = work.store.term.all_homework(school_class.id)
    for other in earlier:
        if other.name == name and is_double_tap(other.created_at, work.now):
            return other.id
    refuse_another_task(earlier)
    if goal not in goals.GOALS:
        raise Refusal("no_such_setting")
    most = len(cities) if goal == goals.PLACING else goals.MOST_MINUTES
    homework = Homework(
        id=new_id(),
        class_id=school_class.id,
        name=name,
        deck=school_class.deck,
        cities=cities,
        goal=goal,
        amount=1 if goal == goals.RACING else _in_range(amount, 1, most, "goal_range"),
        created_at=work.now,
    )
    _set_day(work, homework, day, zone)
    work.store.add(homework)
    save_class(work, school_class)
    return homework.id


@use_case
def set_test(
    work: Work,
    actor: Actor,
    name: str,
    cities: list[str],
    kinds: list[str],
    length: int,
    minutes: int,
) -> str:
    """With 0 minutes it has no clock. Nobody sees it until it is started or opened."""
    school_class = as_teacher(work, actor)
    name, earlier = read_name(name, LONGEST_NAME), work.store.learning.checks(school_class.id)
    if earlier and earlier[-1].name == name and is_double_tap(earlier[-1].clock_from, work.now):
        return earlier[-1].id
    if not kinds or not set(kinds) <= set(KINDS):
        raise Refusal("no_kinds")
    asked = checks.plan_test(
        deck_with(work.store.tables, school_class.deck),
        _cities(work, school_class, cities),
        sorted(set(kinds)),
        _in_range(length, checks.SHORTEST_TEST, checks.LONGEST_TEST, "test_length"),
        work.backend.rng,
    )
    seconds = 60 * _in_range(minutes, 0, MOST_MINUTES, "test_minutes") or None
    check = new_check(work, school_class, name=name, asked=asked, seconds=seconds, stage=sittings.DRAFT)
    save_class(work, school_class)
    return check.id


@use_case
def change_task(work: Work, actor: Actor, task_id: str, name: str, day: str) -> None:
    """`day` is for a homework."""
    school_class = as_teacher(work, actor)
    task = task_of(work, school_class, task_id)
    task.name = read_name(name, LONGEST_NAME)
    if isinstance(task, Homework) and day != task.day:
        _set_day(work, task, day, task.zone)
    save_class(work, school_class)


@use_case
def delete_homework(work: Work, actor: Actor, homework_id: str) -> None:
    school_class = as_owner(work, actor)
    if isinstance(task := task_of(work, school_class, homework_id), Homework):
        work.store.delete(task)
        work.after_commit.append(work.backend.database.forget)


@use_case
def set_open(work: Work, actor: Actor, check_id: str, is_open: bool) -> None:
    """To those who have not sat it. Whoever has begun can finish."""
    check = check_of(work, as_teacher(work, actor), check_id)
    check.stage = sittings.OPEN if is_open else sittings.CLOSED


@use_case
def release(work: Work, actor: Actor, check_id: str, released: bool) -> None:
    check_of(work, as_teacher(work, actor), check_id).released = released


@use_case
def let_finish(work: Work, actor: Actor, check_id: str, pupil_id: str) -> None:
    """Their answers stay, and their clock starts afresh when they go on."""
    school_class = as_teacher(work, actor)
    check, pupil = check_of(work, school_class, check_id), pupil_of(work, school_class, pupil_id)
    if (paper := work.store.learning.paper(check.id, pupil.id)) and sittings.open_question(paper):
        paper.clock_from, paper.handed_in = None, False
        save_class(work, school_class)


@use_case
def excuse(work: Work, actor: Actor, task_id: str, pupil_id: str, excused: bool) -> None:
    school_class = as_teacher(work, actor)
    task, pupil = task_of(work, school_class, task_id), pupil_of(work, school_class, pupil_id)
    pupil.excused_from = [each for each in pupil.excused_from if each != task.id] + [task.id] * excused
