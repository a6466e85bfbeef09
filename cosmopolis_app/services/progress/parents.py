"""What goes home: a page for each pupil's parents, and all that is stored about a pupil."""

import unicodedata
from typing import Any, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.memory import KNOWN, passport
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.passports import memories_of
from cosmopolis_app.services.classes.pupils import entries_of
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, query, slow, use_case
from cosmopolis_app.services.people.access import as_teacher, pupil_of
from cosmopolis_app.services.progress.markbook import Enrolled, Markbook, all_set, book_of
from cosmopolis_app.services.progress.reteaching import decks_of, hardest
from cosmopolis_app.store.asking import Assignment
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Pupil

LONGEST_COMMENT, _MOST_LINES = 500, 6  # which a page has room for


class Portrait(NamedTuple):
    pupil: Enrolled
    states: dict[str, str]  # of their passport
    hardest: list[str]
    comment: str


class Portraits(NamedTuple):
    book: Markbook
    deck: Deck
    comment: str  # for all
    is_archived: bool
    now: float
    pupils: list[Portrait]


@slow
@query
def portraits(work: Work, actor: Actor, deck_id: str = "", pupil_id: str = "") -> Portraits:
    """Of one pupil, or of all who are in the class."""
    school_class, store = as_teacher(work, actor), work.store
    deck = decks_of(work, school_class).get(deck_id) or deck_with(store.tables, school_class.deck)
    book, found = book_of(work, school_class, all_set(work, school_class)), list[Portrait]()
    for each in book.pupils:
        if each.id == pupil_id or not (pupil_id or each.id in book.left):
            learner, results = store.people.learner(each.id), store.asking.results_by("city", id=each.id)
            states = passport(memories_of(work, each.id), learner.met if learner else ())
            left = {city: result for city, result in results.items() if states.get(city) != KNOWN}
            found.append(
                Portrait(each, states, hardest(deck, left), pupil_of(work, school_class, each.id).comment)
            )
    if pupil_id and not found:
        raise Refusal("no_such_pupil")
    is_archived = school_class.archived_at is not None
    return Portraits(
        book, deck, school_class.comment, is_archived, school_class.archived_at or work.now, found
    )


@use_case
def comment(work: Work, actor: Actor, pupil_id: str, typed: str) -> None:
    """With no pupil, it is for all."""
    school_class = as_teacher(work, actor)
    lines = (
        line.replace("\0", "").rstrip() for line in unicodedata.normalize("NFC", typed).strip().splitlines()
    )
    if len(text := "\n".join(lines)) > LONGEST_COMMENT or text.count("\n") >= _MOST_LINES:
        raise Refusal("long_comment", most=LONGEST_COMMENT, lines=_MOST_LINES)
    (pupil_of(work, school_class, pupil_id) if pupil_id else school_class).comment = text


def stored_in(work: Work, school_class: SchoolClass, pupil: Pupil) -> dict[str, Any]:
    """With the names of the work to which its rows refer."""
    work_set = {
        each.id: each.title or each.kind
        for each in work.store.asking.assignments(school_class.id, Assignment)
    }
    return {
        "class": school_class.name or school_class.code,
        "assignments": work_set,
        **work.store.stored_about(pupil.id),
    }


@slow
@query
def all_about(work: Work, actor: Actor, pupil_id: str) -> list[dict[str, Any]]:
    """For each class that they have been in, this one first."""
    return [stored_in(work, *each) for each in entries_of(work, actor, pupil_id)]
