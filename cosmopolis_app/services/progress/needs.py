"""Who may need help."""

from typing import NamedTuple

from cosmopolis_app.services.assignments.marks import State
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.progress.markbook import Column, Enrolled, Markbook
from cosmopolis_app.store.asking import Homework, Test
from cosmopolis_app.store.models import SchoolClass

LATELY = 3  # pieces of homework
_A_MONTH, _ENOUGH = 30 * 24 * 3600, 20  # seconds, and answers


class Need(NamedTuple):
    pupil: Enrolled
    weak: list[Column]
    answers: tuple[int, int] | None  # right and given in the last month, if under half were right


def needing_help(work: Work, school_class: SchoolClass, book: Markbook) -> list[Need]:
    """By the latest homework that is past its day, the latest test, and a month's answers.

    A check is too short to tell. Those with the most reasons come first.
    """
    now, needs = school_class.archived_at or work.now, list[Need]()
    homework = [each for each in book.columns if isinstance(each.of, Homework) and each.date < now][-LATELY:]
    tests = [each for each in book.columns if isinstance(each.of, Test) and each.is_graded][-1:]
    scores = work.store.asking.scores_since(school_class.id, now - _A_MONTH)
    for pupil in (each for each in book.pupils if each.id not in book.left):
        weak = [each for each in homework if each.marks[pupil.id].state == State.UNFINISHED]
        weak += [c for c in tests if (score := c.marks[pupil.id].score) is not None and 2 * score < c.out_of]
        right, given = scores.get(pupil.id, (0, 0))
        needs.append(Need(pupil, weak, (right, given) if given >= _ENOUGH and 2 * right < given else None))
    reasons = {each.pupil.id: len(each.weak) + bool(each.answers) for each in needs}
    return sorted(
        (each for each in needs if reasons[each.pupil.id]), key=lambda each: -reasons[each.pupil.id]
    )
