"""What a homework or a test is worth to each pupil. Every page and file gets its marks from here."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime, time
from enum import StrEnum
from functools import lru_cache
from math import inf
from typing import Any, NamedTuple
from zoneinfo import ZoneInfo

from cosmopolis_app.learning.goals import Effort
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.answers.efforts import efforts_at
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.asking import Assignment, Attempt, Handout, Homework, Test
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Pupil


class State(StrEnum):
    DONE = "done"
    UNFINISHED = "unfinished"
    CUT_OFF = "cut off"  # in a test that they can still be given to finish
    TYPED = "typed"
    # The rest have no score.
    NOT_DUE = "not due"
    NOT_SAT = "not sat"
    SITTING = "sitting"
    ABSENT = "absent"
    EXCUSED = "excused"
    NOT_IN_CLASS = "not in class"
    LEFT = "left"  # for another class, before it was due


class Mark(NamedTuple):
    state: State
    score: float | None = None
    part: float = 0  # so far: per cent of a goal, questions answered, or rounds played
    late: bool = False
    is_open: bool = False  # they may begin the test by themselves
    earlier: tuple[int, ...] = ()  # scores, before a resit
    sat: str = ""  # see Where
    sat_at: float = 0
    attempt_id: str = ""
    later: tuple[int, ...] = ()  # of unfinished resits that don't count
    is_resitting: bool = False


def out_of(assignment: Assignment) -> int:
    return 100 if isinstance(assignment, Homework) else assignment.amount


def _fuller(go: Attempt) -> tuple[Any, ...]:
    return go.go, go.answered, -go.started_at, go.score, go.id


def counted(attempts: Iterable[Attempt], questions: int) -> Attempt | None:
    """The latest go that is not running. Of two that a merge has left, the fuller, earlier or better.

    A resit that was left unfinished counts only if it is better, since the bell may have cut it short.
    """
    stopped, found = (each for each in attempts if each.since is None), None
    for go in sorted(stopped, key=_fuller):
        if not found or found.go == go.go or go.answered == questions or go.score > found.score:
            found = go
    return found


@lru_cache(maxsize=1024)
def _start_of(day: str, zone: str) -> float:
    return datetime.combine(date.fromisoformat(day), time(), ZoneInfo(zone)).timestamp()


def _for_homework(homework: Homework, joined_at: float, effort: Effort | None, now: float) -> Mark:
    if joined_at > homework.created_at and joined_at >= _start_of(homework.day, homework.zone):
        return Mark(State.NOT_IN_CLASS)
    _, progress, worked_at = effort or Effort()
    late = worked_at is not None and worked_at >= homework.deadline
    if progress >= homework.amount:
        return Mark(State.DONE, 100, 100, late)
    part = min(half_up(100 * progress / homework.amount), 99)
    if now < homework.deadline:
        return Mark(State.NOT_DUE, None, part)
    return Mark(State.UNFINISHED, part, part, late)


def _for_test(
    test: Test, joined_at: float, handout: Handout | None, attempts: Sequence[Attempt], is_on: bool
) -> Mark:
    is_open = bool(handout and handout.opened)
    if go := counted(attempts, test.amount):
        is_done = go.answered == test.amount
        state = State.DONE if is_done else State.CUT_OFF if go.ended_at is None else State.UNFINISHED
        stopped = {each.go: each.score for each in sorted(attempts, key=_fuller) if each.since is None}
        earlier = tuple(score for number, score in stopped.items() if number < go.go)
        later = tuple(score for number, score in stopped.items() if number > go.go)
        mark = Mark(state, go.score, go.answered, False, is_open, earlier, go.sat, go.started_at, go.id)
        return mark._replace(later=later, is_resitting=any(each.since is not None for each in attempts))
    if attempts:
        return Mark(State.SITTING, None, attempts[0].answered)
    if is_open or is_on:
        return Mark(State.NOT_SAT, is_open=is_open)
    if handout and handout.absent:
        return Mark(State.ABSENT)
    return Mark(State.NOT_IN_CLASS if joined_at > (test.held_at or inf) else State.NOT_SAT)


def marks_in(
    work: Work, school_class: SchoolClass, every: Sequence[Assignment], pupils: Sequence[Pupil]
) -> dict[str, dict[str, Mark]]:
    """By assignment, and then by pupil. Plain rows stand in for handouts and attempts, for speed."""
    store, ids, joined = work.store.asking, [each.id for each in every], {p.id: p.joined_at for p in pupils}
    handouts: dict[tuple[str, str], Any] = {(row[0], row[1]): row for row in store.handout_rows(ids, joined)}
    efforts = efforts_at(
        work, [each for each in every if isinstance(each, Homework)], list(joined), whole=False
    )
    attempts: dict[tuple[str, str], list[Any]] = {}
    for row in store.attempt_rows(ids, joined):
        attempts.setdefault((row[0], row[1]), []).append(row)

    left = {pupil.id: pupil.left_at for pupil in pupils if pupil.left_at}
    now = school_class.archived_at or work.now  # nothing falls due once pupils can't do it

    def mark(assignment: Assignment, key: tuple[str, str]) -> Mark:
        handout, joined_at = handouts.get(key), joined[key[1]]
        if handout and handout.excused:
            return Mark(State.EXCUSED)
        if isinstance(assignment, Test):
            found = _for_test(
                assignment, joined_at, handout, attempts.get(key, ()), school_class.subject == key[0]
            )
        else:
            assert isinstance(assignment, Homework)
            found = _for_homework(assignment, joined_at, efforts.get(key), min(now, left.get(key[1], now)))
        if key[1] in left and (
            found.state in (State.NOT_DUE, State.NOT_SAT) or assignment.created_at > left[key[1]]
        ):
            found = Mark(State.LEFT)
        if handout and handout.typed is not None:
            found = found._replace(late=False, earlier=(), sat_at=found.sat_at or assignment.created_at)
            return found._replace(state=State.TYPED, score=half_up(handout.typed, 2))
        return found

    return {each.id: {id: mark(each, (each.id, id)) for id in joined} for each in every}
