"""What a teacher reads of a unit: all that is set, one task's answers, and one pupil's passport."""

from collections.abc import Mapping
from typing import NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.learning import goals
from cosmopolis_app.learning.checks import Answer
from cosmopolis_app.learning.memory import passport
from cosmopolis_app.services.answers.passports import memories_of
from cosmopolis_app.services.assignments.assigning import task_of
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with, names_of
from cosmopolis_app.services.core.work import Work, brief, query
from cosmopolis_app.services.lessons import sittings
from cosmopolis_app.services.people.access import as_teacher, at_class, pupil_of
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.services.progress.markbook import Markbook, Marker
from cosmopolis_app.store.models import Check, Homework


class Unit(NamedTuple):
    book: Markbook  # without tournaments
    tasks: Mapping[str, Homework | Check]
    deck: Deck
    own_decks: Mapping[str, str]
    is_owner: bool
    now: float


class TaskResults(NamedTuple):
    deck: Deck
    tried: Mapping[str, goals.Tried]  # by pupil
    answers: Mapping[str, list[Answer]]  # in a check


class PupilsPassport(NamedTuple):
    id: str
    name: str
    states: dict[str, str]


@brief
@query
def unit(work: Work, actor: Actor, latest: int = 0) -> Unit:
    """With only so many of the `latest` homework, and of the checks, if that is not 0."""
    school_class, store = as_teacher(work, actor), work.store
    marker, checks = Marker(work, school_class), store.learning.checks(school_class.id)
    numbers, homework = sittings.numbered(checks), store.term.all_homework(school_class.id)[-latest:]
    columns = [
        *marker.homework(homework),
        *(marker.check(each, numbers[each.id]) for each in checks[-latest:]),
    ]
    return Unit(
        marker.book(columns),
        {each.id: each for each in (*homework, *checks)},
        deck_with(store.tables, school_class.deck),
        names_of(store.decks.of_class(school_class.id)),
        at_class(work, actor)[1].is_owner,
        work.now,
    )


@query
def task_results(work: Work, actor: Actor, task_id: str) -> TaskResults:
    task = task_of(work, as_teacher(work, actor), task_id)
    deck = deck_with(work.store.tables, task.deck)
    if isinstance(task, Homework):
        return TaskResults(
            deck, {each.pupil_id: each.cities for each in work.store.term.efforts(task.id)}, {}
        )
    answers = {id: sittings.answers_on(paper) for id, paper in work.store.learning.papers(task.id).items()}
    tried = {
        id: goals.added_up([{answer.city: [answer.right, 1, 0]} for answer in each])
        for id, each in answers.items()
    }
    return TaskResults(deck, tried, answers)


@query
def passport_of(work: Work, actor: Actor, pupil_id: str) -> PupilsPassport:
    pupil = pupil_of(work, as_teacher(work, actor), pupil_id)
    learner = work.store.learning.learner(pupil.id)
    states = passport(memories_of(work, pupil.id), learner.met if learner else ())
    return PupilsPassport(pupil.id, full_name(pupil), states)
