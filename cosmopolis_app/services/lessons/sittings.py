"""The papers of a check or a test: who may sit one, its clock, and the sitting of a whole class."""

from collections.abc import Collection, Iterable
from math import inf

from cosmopolis_app.learning import checks
from cosmopolis_app.learning.marking import mark
from cosmopolis_app.learning.questions import Question
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.models import Check, Paper, SchoolClass
from cosmopolis_app.store.people import Pupil

CHECK = "check-"  # how the id begins under which a pupil's paper is announced
DRAFT, OPEN, CLOSED = "draft", "open", "closed"  # while it is open, whoever has not sat it may


def length_of(check: Check) -> int:
    return len(check.asked) or checks.QUESTIONS


def numbered(every: Iterable[Check]) -> dict[str, int]:
    """By id. Checks are counted apart from tests."""
    every = list(every)
    kinds = ([check for check in every if bool(check.asked) == is_test] for is_test in (False, True))
    return {check.id: n for kind in kinds for n, check in enumerate(kind, 1)}


def deadline(check: Check, paper: Paper, pupil: Pupil) -> float:
    if paper.clock_from is None:
        return -inf
    return paper.clock_from + (check.seconds or inf) * (2 if pupil.double_time else 1)


def may_begin(paper: Paper | None) -> bool:
    """For a paper that is not being sat."""
    return paper is None or not paper.given or (paper.clock_from is None and not paper.handed_in)


def open_question(paper: Paper) -> Question | None:
    return Question(*paper.questions[len(paper.given)]) if len(paper.given) < len(paper.questions) else None


def answers_on(paper: Paper) -> list[checks.Answer]:
    return [
        checks.Answer(kind, city, given)
        for (kind, city, *_), given in zip(paper.questions, paper.given, strict=False)
    ]


def hand_out(work: Work, check: Check, pupil_id: str, now: float) -> Paper:
    """Starts the pupil's own clock."""
    store, deck, rng = work.store.learning, deck_with(work.store.tables, check.deck), work.backend.rng
    if (paper := store.paper(check.id, pupil_id)) is None:
        had = [c for each in store.papers_of(pupil_id) for _, c, *_ in each.questions[: len(each.given) + 1]]
        questions = checks.paper_for(deck, check.asked, rng) if check.asked else checks.paper(deck, had, rng)
        work.store.add(paper := Paper(check_id=check.id, pupil_id=pupil_id, questions=questions, given=[]))
    paper.clock_from, paper.handed_in = now, False
    return paper


def hand_in(paper: Paper) -> None:
    paper.clock_from, paper.handed_in = None, True


def take_answer(
    work: Work, school_class: SchoolClass, check_id: str | None, pupil: Pupil, number: int, choice: int
) -> None:
    """`number` counts questions from 1, so that a second tap, or a second tab, changes nothing."""
    check = work.store.learning.check(check_id)
    paper = check and work.store.learning.paper(check.id, pupil.id)
    if paper and number <= len(paper.given):
        return
    if not check or not paper or work.now > deadline(check, paper, pupil):
        raise Refusal("check_over")
    if (question := open_question(paper)) and number == len(paper.given) + 1:
        paper.given = [*paper.given, mark(deck_with(work.store.tables, check.deck), question, choice).given]
        if not open_question(paper):
            hand_in(paper)
        if check.id == school_class.check_id:
            work.announce(school_class.id, CHECK + pupil.id)
            if paper.handed_in:
                work.store.classes.wake(school_class.id, work.now)  # this may have been the last one


def shift_clocks(work: Work, check: Check, seconds: float) -> None:
    check.clock_from += seconds
    for paper in work.store.learning.papers(check.id).values():
        if paper.clock_from is not None:
            paper.clock_from += seconds


def follow_check(
    work: Work,
    school_class: SchoolClass,
    check: Check,
    at_devices: Collection[str],
    present: Collection[str],
    now: float,
) -> float | None:
    """Hands papers out, and ends the class's sitting when nobody has more to do. Returns when to look."""
    papers, halted_at = work.store.learning.papers(check.id), school_class.halted_at
    now = now if halted_at is None else halted_at
    begun = {pupil for pupil, paper in papers.items() if paper.handed_in or paper.clock_from is not None}
    for pupil_id in sorted(set(at_devices) - begun):
        papers[pupil_id] = hand_out(work, check, pupil_id, now)
    # A pupil whose link has dropped is waited for, as long as their time lasts.
    ends = []
    for pupil in work.store.people.pupils(school_class.id):
        if (paper := papers.get(pupil.id)) and paper.clock_from is not None:
            if open_question(paper) and (end := deadline(check, paper, pupil)) > now:
                ends += [] if pupil.removed else [end]
            else:
                hand_in(paper)
    if not ends and not set(present) - begun - set(at_devices):  # who wait for their turn at a device
        close_check(work, school_class, check)
    return min((end for end in ends if end < inf and halted_at is None), default=None)


def close_check(work: Work, school_class: SchoolClass, check: Check) -> None:
    """One that nobody began is undone, so that a slip of the teacher's leaves no first check of zeros."""
    school_class.check_id, papers = None, work.store.learning.papers(check.id).values()
    for paper in papers:
        if paper.clock_from is not None:
            hand_in(paper)
    if not any(paper.given for paper in papers):
        if check.asked:
            check.stage = DRAFT
        else:
            work.store.delete(check)
