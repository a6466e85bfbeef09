"""A pupil's practice and races count toward each homework that has those cities, wherever they were begun."""

from collections.abc import Collection, Iterator

from cosmopolis_app.learning import goals
from cosmopolis_app.learning.questions import SPOT, Question
from cosmopolis_app.learning.race import LONGEST_TRY
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.models import Effort, Homework, SchoolClass


def _efforts(
    work: Work, school_class: SchoolClass | None, pupil_id: str, city: str
) -> Iterator[tuple[Homework, Effort]]:
    for homework in work.store.term.undone(school_class.id, pupil_id) if school_class else ():
        if city in homework.cities:
            if (effort := work.store.term.effort(homework.id, pupil_id)) is None:
                work.store.add(
                    effort := Effort(homework_id=homework.id, pupil_id=pupil_id, cities={}, progress=0)
                )
            yield homework, effort


def note_answer(
    work: Work, school_class: SchoolClass | None, pupil_id: str, question: Question, right: bool, since: float
) -> None:
    """`since` is when the pupil last did something. A page that is left open earns next to no time."""
    for homework, effort in _efforts(work, school_class, pupil_id, question.city):
        effort.cities = goals.with_answer(effort.cities, question.city, right, question.kind == SPOT)
        if homework.goal == goals.PLACING:
            effort.progress = len(goals.placed(effort.cities))
        elif homework.goal == goals.PRACTISING:
            effort.progress += min(max(work.now - since, 0), LONGEST_TRY) / 60
        if effort.progress >= homework.amount:
            effort.done_at = work.now


def note_race(work: Work, school_class: SchoolClass | None, pupil_id: str, cities: Collection[str]) -> None:
    for homework in work.store.term.undone(school_class.id, pupil_id) if school_class else ():
        effort = work.store.term.effort(homework.id, pupil_id)
        if effort and homework.goal == goals.RACING and set(homework.cities) <= set(cities):
            effort.progress, effort.done_at = 1, work.now
