"""A pupil's own work: their homework, the tests that they may sit, and their corrections."""

from collections.abc import Sequence
from math import inf
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.goals import Effort
from cosmopolis_app.learning.policies import Exam
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.efforts import efforts_at
from cosmopolis_app.services.assignments.assigning import assignment_of
from cosmopolis_app.services.assignments.marks import Mark, State, counted, marks_in
from cosmopolis_app.services.core.actor import CONSOLE, Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, query
from cosmopolis_app.services.lessons.sittings import allowed, running_tests
from cosmopolis_app.services.people.access import as_pupil, has_proved
from cosmopolis_app.store.asking import Assignment, Homework, Test, Where
from cosmopolis_app.store.models import Activity, SchoolClass
from cosmopolis_app.store.people import Pupil


class Own(NamedTuple):
    assignment: Homework | Test
    mark: Mark  # with a test's score only once its corrections are out
    progress: float = 0  # toward a homework's goal
    needs_code: bool = False  # typed afresh, to begin a test
    seconds: float = inf  # for that


class Corrections(NamedTuple):
    deck: Deck
    replies: list[Reply]


def where_now(work: Work, actor: Actor, school_class: SchoolClass) -> Where | None:
    """Where the pupil would begin a test. Outside a lesson, they must just have typed their code.

    An open console alone is no lesson, since teachers work in the evening. Half of the class must be there.
    """
    if actor.in_lesson and work.store.upkeep.pages_open(school_class.id, CONSOLE):
        here = [
            each.away_since is None for each in work.store.people.pupils(school_class.id) if not each.removed
        ]
        if sum(here) >= max(len(here) / 2, 2):
            return Where.LESSON
    return Where.HOME if has_proved(work, actor, work.backend.timing.fresh) else None


def _marked(work: Work, school_class: SchoolClass, pupil: Pupil, every: Sequence[Assignment]) -> list[Mark]:
    return [marks[pupil.id] for marks in marks_in(work, school_class, every, [pupil]).values()]


def own_homework(work: Work, school_class: SchoolClass, pupil: Pupil, every: Sequence[Homework]) -> list[Own]:
    efforts = efforts_at(work, every, [pupil.id], whole=False)
    return [
        Own(each, mark, efforts.get((each.id, pupil.id), Effort()).progress)
        for each, mark in zip(every, _marked(work, school_class, pupil, every), strict=True)
        if mark.state not in (State.EXCUSED, State.NOT_IN_CLASS)
    ]


@query
def own_work(work: Work, actor: Actor) -> tuple[str, list[Own]]:
    """With the id of the pupil whose it is."""
    school_class, pupil = free_pupil(work, actor)
    homework = work.store.asking.assignments(school_class.id, Homework)
    tests = work.store.asking.assignments(school_class.id, Test)
    needs_code = where_now(work, actor, school_class) is None
    found = own_homework(work, school_class, pupil, sorted(homework, key=lambda each: each.deadline))
    for test, mark in zip(tests, _marked(work, school_class, pupil, tests), strict=True):
        if mark.is_open or mark.score is not None:
            is_told = test.released or mark.state == State.TYPED
            told = mark if is_told else mark._replace(score=None, earlier=(), later=())
            found.append(Own(test, told, 0, needs_code, allowed(test, pupil)))
    return pupil.id, found


def corrected(work: Work, actor: Actor, test_id: str) -> tuple[Test, list[Reply]]:
    """With a blank for each question that they did not reach."""
    school_class, pupil = free_pupil(work, actor)
    test = assignment_of(work, school_class, test_id, Test)
    attempt = counted(work.store.asking.attempts(assignment_id=test.id, person_id=pupil.id), test.amount)
    if not (test.released and attempt and attempt.ended_at is not None and isinstance(attempt.policy, Exam)):
        raise Refusal("not_released")
    blanks = [Reply(each.kind, each.city) for each in attempt.policy.questions[attempt.answered :]]
    return test, work.store.asking.replies([attempt.id])[attempt.id] + blanks


@query
def corrections(work: Work, actor: Actor, test_id: str) -> Corrections:
    test, replies = corrected(work, actor, test_id)
    return Corrections(deck_with(work.store.tables, test.deck), replies)


def is_in_test(work: Work, school_class: SchoolClass, pupil: Pupil) -> bool:
    """Their own, or that of the class around them."""
    is_around = (
        school_class.activity == Activity.TEST and pupil.away_since is None and not school_class.waiting_for
    )
    return is_around or bool(running_tests(work, class_id=school_class.id, person_id=pupil.id))


def free_pupil(work: Work, actor: Actor) -> tuple[SchoolClass, Pupil]:
    """For whatever shows where cities are, which is closed during a test."""
    school_class, pupil = as_pupil(work, actor)
    if is_in_test(work, school_class, pupil):
        raise Refusal("in_a_test")
    return school_class, pupil
