"""What a teacher reads: all that is set, and one assignment's answers."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.checks import Reply
from cosmopolis_app.learning.goals import Tally
from cosmopolis_app.services.answers.efforts import efforts_at
from cosmopolis_app.services.assignments.assigning import assignment_of
from cosmopolis_app.services.assignments.marks import marks_in
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, brief, query
from cosmopolis_app.services.people.access import as_teacher, taught_from
from cosmopolis_app.services.progress.markbook import Markbook, all_set, book_of
from cosmopolis_app.store.asking import Assignment, Homework
from cosmopolis_app.store.desks import Course


class Overview(NamedTuple):
    book: Markbook  # without tournaments
    deck: Deck
    courses: Sequence[Course]  # that are running
    is_owner: bool
    other_classes: Mapping[str, str]  # to which a pupil can be moved: their names, by code


class Responses(NamedTuple):
    """By pupil."""

    deck: Deck
    tallies: Mapping[str, Mapping[str, Tally]]  # in homework
    replies: Mapping[str, list[Reply]]  # in the go at a test that counts


@brief
@query
def overview(work: Work, actor: Actor, latest: int = 0) -> Overview:
    school_class, taught = as_teacher(work, actor), taught_from(work, actor)
    owned = work.store.classes.among([id for id in taught if taught[id] and id != school_class.id])
    return Overview(
        book_of(work, school_class, all_set(work, school_class, latest)),
        deck_with(work.store.tables, school_class.deck),
        [each for each in work.store.desks.courses(class_id=school_class.id) if each.due_at is not None],
        taught[school_class.id],
        {each.code: each.name for each in owned if each.archived_at is None},
    )


@query
def responses(work: Work, actor: Actor, assignment_id: str) -> Responses:
    assignment = assignment_of(work, school_class := as_teacher(work, actor), assignment_id, Assignment)
    deck = deck_with(work.store.tables, assignment.deck)
    pupils = [
        pupil for pupil in work.store.people.pupils(school_class.id) if pupil.left_at or not pupil.removed
    ]
    if isinstance(assignment, Homework):
        efforts = efforts_at(work, [assignment], [pupil.id for pupil in pupils])
        return Responses(deck, {pupil.id: efforts[assignment.id, pupil.id].tallies for pupil in pupils}, {})
    marks = marks_in(work, school_class, [assignment], pupils)[assignment.id]
    replies = work.store.asking.replies({mark.attempt_id for mark in marks.values()})
    return Responses(deck, {}, {id: replies[mark.attempt_id] for id, mark in marks.items()})
