"""Keeps a check in step with who is there and with its clock."""

from collections.abc import Collection

from cosmopolis_app.learning import checks
from cosmopolis_app.learning.questions import Question
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.models import Check, Paper, Pupil, SchoolClass

CHECK = "check-"  # how the id begins under which a pupil's paper is announced


def deadline(check: Check, pupil: Pupil | None = None) -> float:
    return check.clock_from + checks.SECONDS * (2 if pupil and pupil.double_time else 1)


def open_question(paper: Paper) -> Question | None:
    return Question(*paper.questions[len(paper.given)]) if len(paper.given) < len(paper.questions) else None


def answers_on(paper: Paper) -> list[checks.Answer]:
    return [
        checks.Answer(kind, city, given)
        for (kind, city, *_), given in zip(paper.questions, paper.given, strict=False)
    ]


def follow_check(
    work: Work, school_class: SchoolClass, check: Check, present: Collection[str], now: float
) -> float | None:
    """Hands papers out, and ends the check when nobody has more to do. Returns when next to look."""
    store, papers = work.store.learning, work.store.learning.papers(check.id)
    for pupil_id in sorted(set(present) - papers.keys()):
        had = [
            city
            for paper in store.papers_of(pupil_id)
            for _, city, *_ in paper.questions[: len(paper.given) + 1]
        ]
        papers[pupil_id] = Paper(
            check_id=check.id,
            pupil_id=pupil_id,
            questions=checks.paper(deck_with(work.store.tables, check.deck), had, work.backend.rng),
            given=[],
        )
        work.store.add(papers[pupil_id])
    if school_class.halted_at is not None:
        return None
    # A pupil whose link has dropped is waited for, as long as their time lasts.
    working = [
        pupil
        for pupil in work.store.classes.pupils(school_class.id)
        if pupil.id in papers and not pupil.removed and open_question(papers[pupil.id])
    ]
    ends = [end for pupil in working if (end := deadline(check, pupil)) > now]
    if not ends:
        close_check(work, school_class, check)
    return min(ends, default=None)


def close_check(work: Work, school_class: SchoolClass, check: Check) -> None:
    """One that nobody began is forgotten, so that a slip of the teacher's leaves no first check of zeros."""
    school_class.check_id = None
    if not any(paper.given for paper in work.store.learning.papers(check.id).values()):
        work.store.delete(check)
