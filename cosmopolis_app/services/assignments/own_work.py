"""A pupil's own work: homework, checks and tests that they have yet to sit, and their corrections."""

from typing import NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.learning import goals
from cosmopolis_app.learning.checks import Answer
from cosmopolis_app.learning.questions import Question
from cosmopolis_app.learning.race import begun
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments.assigning import task_of
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, new_id, query, use_case
from cosmopolis_app.services.learning.learners import free_learner, is_checking, own_sitting
from cosmopolis_app.services.learning.practice import sit_down
from cosmopolis_app.services.lessons import sittings
from cosmopolis_app.services.people.access import as_pupil
from cosmopolis_app.services.progress.reports import check_of
from cosmopolis_app.store.models import Check, Homework, Paper, SchoolClass
from cosmopolis_app.store.people import Pupil

TO_SIT, HANDED_IN, CORRECTED = "to sit", "handed in", "corrected"


class OwnHomework(NamedTuple):
    homework: Homework
    progress: float
    done: bool
    overdue: bool


class OwnCheck(NamedTuple):
    id: str
    name: str
    number: int
    length: int
    seconds: int | None
    state: str
    score: int | None  # once it is corrected
    answered: int = 0


class OwnPaper(NamedTuple):
    check: OwnCheck
    deck: Deck
    number: int
    question: Question
    ends_at: float  # infinite without a clock


class Tasks(NamedTuple):
    homework: list[OwnHomework]
    checks: list[OwnCheck]
    paper: OwnPaper | None  # that they are sitting now
    now: float


class Corrections(NamedTuple):
    deck: Deck
    answers: list[Answer]  # `given` is empty for a question that they did not reach


def _own_check(check: Check, number: int, paper: Paper | None, pupil: Pupil) -> OwnCheck | None:
    if not sittings.may_begin(paper):
        state = CORRECTED if check.released else HANDED_IN
    elif (paper and paper.given) or (check.stage == sittings.OPEN and check.id not in pupil.excused_from):
        state = TO_SIT
    else:
        return None
    score = sum(each.right for each in sittings.answers_on(paper)) if paper and state == CORRECTED else None
    seconds = check.seconds and check.seconds * (1 + pupil.double_time)
    answered = len(paper.given) if paper else 0
    return OwnCheck(check.id, check.name, number, sittings.length_of(check), seconds, state, score, answered)


def _checks(work: Work, school_class: SchoolClass, pupil: Pupil) -> dict[str, OwnCheck]:
    """All but one that the class is sitting."""
    every = work.store.learning.checks(school_class.id)
    numbers, papers = (
        sittings.numbered(every),
        {p.check_id: p for p in work.store.learning.papers_of(pupil.id)},
    )
    own = (
        _own_check(c, numbers[c.id], papers.get(c.id), pupil) for c in every if c.id != school_class.check_id
    )
    return {each.id: each for each in own if each}


@query
def tasks(work: Work, actor: Actor) -> Tasks:
    school_class, pupil = as_pupil(work, actor)
    if sitting := own_sitting(work, school_class, pupil.id):
        check, paper = sitting
        if question := sittings.open_question(paper):
            number = sittings.numbered(work.store.learning.checks(school_class.id))[check.id]
            own = OwnCheck(check.id, check.name, number, len(paper.questions), check.seconds, TO_SIT, None)
            deck, ends_at = deck_with(work.store.tables, check.deck), sittings.deadline(check, paper, pupil)
            return Tasks([], [], OwnPaper(own, deck, len(paper.given) + 1, question, ends_at), work.now)
    efforts, homework = {each.homework_id: each for each in work.store.term.efforts_of(pupil.id)}, []
    for each in work.store.term.all_homework(school_class.id):
        effort = efforts.get(each.id)
        if each.id not in pupil.excused_from:
            progress, done = (effort.progress, effort.done_at is not None) if effort else (0, False)
            homework.append(OwnHomework(each, progress, done, not done and work.now > each.deadline))
    return Tasks(homework, list(_checks(work, school_class, pupil).values()), None, work.now)


@use_case
def begin_homework(work: Work, actor: Actor, homework_id: str) -> None:
    learner, school_class = free_learner(work, actor)
    homework = school_class and task_of(work, school_class, homework_id)
    if not isinstance(homework, Homework):
        raise Refusal("no_such_task")
    if homework.goal == goals.RACING:
        learner.deck, learner.sitting = homework.deck, {}
        learner.race = begun(new_id(), homework.cities, work.backend.rng)._asdict()
    else:
        effort = work.store.term.effort(homework.id, learner.id)
        goal = "" if effort and effort.done_at else homework.id
        sit_down(work, learner, homework.deck, cities=homework.cities, homework=goal)


@use_case
def begin_paper(work: Work, actor: Actor, check_id: str) -> None:
    school_class, pupil = as_pupil(work, actor)
    if is_checking(school_class):
        raise Refusal("check_running")
    if not own_sitting(work, school_class, pupil.id):
        own = _checks(work, school_class, pupil).get(check_id)
        if not own or own.state != TO_SIT:
            raise Refusal("check_closed")
        sittings.hand_out(work, check_of(work, school_class, check_id), pupil.id, work.now)


@use_case
def answer(work: Work, actor: Actor, check_id: str, number: int, choice: int) -> None:
    school_class, pupil = as_pupil(work, actor)
    if check_of(work, school_class, check_id).id == school_class.check_id:
        raise Refusal("check_running")
    sittings.take_answer(work, school_class, check_id, pupil, number, choice)


def _corrections(work: Work, actor: Actor, check_id: str) -> Corrections:
    free_learner(work, actor)
    school_class, pupil = as_pupil(work, actor)
    own, check = _checks(work, school_class, pupil).get(check_id), check_of(work, school_class, check_id)
    if not own or own.state != CORRECTED or not (paper := work.store.learning.paper(check.id, pupil.id)):
        raise Refusal("not_released")
    blanks = [Answer(kind, city, "") for kind, city, *_ in paper.questions[len(paper.given) :]]
    return Corrections(deck_with(work.store.tables, check.deck), sittings.answers_on(paper) + blanks)


@use_case
def corrections(work: Work, actor: Actor, check_id: str) -> Corrections:
    return _corrections(work, actor, check_id)


@use_case
def practise_misses(work: Work, actor: Actor, check_id: str) -> None:
    answers = _corrections(work, actor, check_id).answers
    learner, school_class = free_learner(work, actor)
    if school_class and (missed := sorted({each.city for each in answers if not each.right})):
        sit_down(work, learner, check_of(work, school_class, check_id).deck, cities=missed)
