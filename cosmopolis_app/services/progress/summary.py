"""All that the Progress page shows of a class."""

from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Any, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.checks import Gain
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, query, slow
from cosmopolis_app.services.people.access import as_teacher, taught_from
from cosmopolis_app.services.progress.markbook import Markbook, book_of, whole_book
from cosmopolis_app.services.progress.needs import Need, needing_help
from cosmopolis_app.services.progress.reports import Report, report_from
from cosmopolis_app.services.progress.reteaching import Results, decks_of
from cosmopolis_app.store.asking import Homework, Test
from cosmopolis_app.store.desks import Course
from cosmopolis_app.store.models import SchoolClass

_MOST_COMPARED, _MIX_UPS = 12, 60


class Compared(NamedTuple):
    """One class's run through a unit."""

    code: str
    name: str
    start: str
    means: Mapping[str, float]  # per cent, by step
    gain: Gain | None


class Progress(NamedTuple):
    book: Markbook
    deck: Deck  # that is looked at
    decks: Mapping[str, Deck]
    is_current: bool  # it is the class's deck now
    is_archived: bool
    results: Results
    mix_ups: Sequence[Any]
    needs: list[Need]
    report: Report
    practice_regions: list[str]
    course: Course | None
    compared: list[Compared]  # on that course's unit, if another class has had it


def _compared(work: Work, school_class: SchoolClass, course: Course, book: Markbook | None) -> Compared:
    own = [each for each in work.store.asking.set_by(course.id) if isinstance(each, Homework | Test)]
    steps = {each.id: each.step for each in own}
    book = book or book_of(work, school_class, own)
    book = book._replace(columns=[each for each in book.columns if each.of.id in steps])
    # Until homework is due, only those who have finished have a mark.
    marked = (c for c in book.columns if c.scores and not (isinstance(c.of, Homework) and c.date > work.now))
    means = {steps[each.of.id]: 100 * fmean(each.scores) / each.out_of for each in marked}
    gain = report_from(work, school_class, book, replies=False).gain
    return Compared(school_class.code, school_class.name, course.start, means, gain)


def _on_one_unit(work: Work, actor: Actor, course: Course, book: Markbook) -> list[Compared]:
    """Only classes that the caller teaches, this one first."""
    classes = {each.id: each for each in work.store.classes.among(taught_from(work, actor))}
    others = work.store.desks.courses(unit_id=course.unit_id)
    others = [each for each in others if each.class_id in classes and each.given and each is not course]
    return [
        _compared(work, classes[each.class_id], each, book if each is course else None)
        for each in ([course, *others[1 - _MOST_COMPARED :]] if others else ())
    ]


@slow
@query
def progress(work: Work, actor: Actor, deck_id: str = "", picked: str = "") -> Progress:
    """`picked` is the ids of two checks, with a comma between them."""
    school_class, store = as_teacher(work, actor), work.store
    decks, current = decks_of(work, school_class), deck_with(store.tables, school_class.deck)
    results, book = store.asking.results_by("city", class_id=school_class.id), whole_book(work, school_class)
    answered = [each for each in decks.values() if not results.keys().isdisjoint(each.focus)]
    deck = decks.get(deck_id) or (current if current in answered or not answered else answered[-1])
    begun = [each for each in store.desks.courses(class_id=school_class.id) if each.given]
    course = next((c for c in reversed(begun) if deck_with(store.tables, c.deck).id == deck.id), None)
    return Progress(
        book,
        deck,
        decks,
        deck is current,
        school_class.archived_at is not None,
        results,
        store.asking.mix_ups(school_class.id, deck.focus, _MIX_UPS),
        needing_help(work, school_class, book),
        report_from(work, school_class, book, deck.id, picked.split(","), replies=False),
        school_class.practice_regions,
        course,
        _on_one_unit(work, actor, course, book) if course else [],
    )
