"""What a teacher reads: all that is set, one assignment's answers, and one pupil's passport."""

from collections.abc import Mapping
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.goals import Tally
from cosmopolis_app.learning.memory import passport
from cosmopolis_app.services.answers.efforts import efforts_at
from cosmopolis_app.services.answers.passports import memories_of
from cosmopolis_app.services.assignments.assigning import assignment_of
from cosmopolis_app.services.assignments.marks import marks_in
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with, names_of
from cosmopolis_app.services.core.work import Work, brief, query
from cosmopolis_app.services.people.access import as_teacher, at_class, pupil_of
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.services.progress.markbook import Markbook, all_set, book_of
from cosmopolis_app.store.asking import Assignment, Homework


class Overview(NamedTuple):
    book: Markbook  # without tournaments
    class_id: str
    deck: Deck
    own_decks: Mapping[str, str]
    is_owner: bool
    now: float


class Responses(NamedTuple):
    """By pupil."""

    deck: Deck
    tallies: Mapping[str, Mapping[str, Tally]]  # in homework
    replies: Mapping[str, list[Reply]]  # in the go at a test that counts


class PupilsPassport(NamedTuple):
    id: str
    name: str
    states: dict[str, str]


@brief
@query
def overview(work: Work, actor: Actor, latest: int = 0) -> Overview:
    school_class = as_teacher(work, actor)
    return Overview(
        book_of(work, school_class, all_set(work, school_class, latest)),
        school_class.id,
        deck_with(work.store.tables, school_class.deck),
        names_of(work.store.decks.of_class(school_class.id)),
        at_class(work, actor)[1].is_owner,
        work.now,
    )


@query
def responses(work: Work, actor: Actor, assignment_id: str) -> Responses:
    assignment = assignment_of(work, school_class := as_teacher(work, actor), assignment_id, Assignment)
    deck = deck_with(work.store.tables, assignment.deck)
    pupils = [pupil for pupil in work.store.people.pupils(school_class.id) if not pupil.removed]
    if isinstance(assignment, Homework):
        efforts = efforts_at(work, [assignment], [pupil.id for pupil in pupils])
        return Responses(deck, {pupil.id: efforts[assignment.id, pupil.id].tallies for pupil in pupils}, {})
    marks = marks_in(work, school_class, [assignment], pupils)[assignment.id]
    replies = work.store.asking.replies({mark.attempt_id for mark in marks.values()})
    return Responses(deck, {}, {id: replies[mark.attempt_id] for id, mark in marks.items()})


@query
def passport_of(work: Work, actor: Actor, pupil_id: str) -> PupilsPassport:
    pupil = pupil_of(work, as_teacher(work, actor), pupil_id)
    learner = work.store.people.learner(pupil.id)
    states = passport(memories_of(work, pupil.id), learner.met if learner else ())
    return PupilsPassport(pupil.id, full_name(pupil), states)
