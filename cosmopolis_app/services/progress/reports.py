"""What a class has gained between its checks."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.checks import Gain, Reply, gain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, query, slow
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.progress.markbook import Column, Markbook, book_of
from cosmopolis_app.store.asking import Test
from cosmopolis_app.store.models import SchoolClass


class PupilReport(NamedTuple):
    id: str
    school_id: str
    name: str
    marks: list[Mark]  # for each check
    compared: list[int]  # the checks on the report's deck, or the two that the teacher has picked

    @property
    def _finished(self) -> list[Mark]:
        return [self.marks[n] for n in self.compared if self.marks[n].state in (State.DONE, State.TYPED)]

    @property
    def ends(self) -> tuple[float, float] | None:
        """Their scores in the latest check that they finished, and in the first that they sat before it."""
        *earlier, after = self._finished or [Mark(State.ABSENT)]
        before = min(
            (each for each in earlier if each.sat_at <= after.sat_at), key=lambda e: e.sat_at, default=None
        )
        return before and (before.score or 0, after.score or 0)

    @property
    def is_out_of_order(self) -> bool:
        return any(each.sat_at > self._finished[-1].sat_at for each in self._finished)

    @property
    def cut_short(self) -> bool:
        return any(self.marks[n].state in (State.UNFINISHED, State.CUT_OFF) for n in self.compared)


class Report(NamedTuple):
    """It lists all checks, but compares and adds up only those on one deck."""

    code: str
    name: str
    columns: list[Column]  # of its checks
    pupils: list[PupilReport]
    decks: list[Deck]  # of each check
    deck: Deck  # the version that was checked last
    compared: list[int]  # the checks on that deck, or two of them
    picked: bool  # by the teacher
    latest: list[Reply]  # from each pupil's latest check, or a catch-up for two would stand for the class

    @property
    def checks(self) -> list[Test]:
        return [column.of for column in self.columns if isinstance(column.of, Test)]

    @property
    def gain(self) -> Gain | None:
        return gain([ends for pupil in self.pupils if (ends := pupil.ends)])


def report_on(work: Work, school_class: SchoolClass, deck_id: str = "", picked: Sequence[str] = ()) -> Report:
    every = [each for each in work.store.asking.assignments(school_class.id, Test) if not each.asked]
    return report_from(work, school_class, book_of(work, school_class, every), deck_id, picked)


def report_from(
    work: Work,
    school_class: SchoolClass,
    book: Markbook,
    deck_id: str = "",
    picked: Sequence[str] = (),
    *,
    replies: bool = True,
) -> Report:
    """On that deck, or else on the deck of the latest check that has marks. Other tests are no part of it."""
    every = {c.of.id: c.of for c in book.columns if isinstance(c.of, Test) and not c.of.asked}
    columns = [column for column in book.columns if column.of.id in every and column.scores]
    current = deck_with(work.store.tables, school_class.deck)
    decks = [deck_with(work.store.tables, every[column.of.id].deck) for column in columns]
    deck = ([each for each in decks if each.id == deck_id] or decks or [current])[-1]
    compared = [n for n, each in enumerate(decks) if each.id == deck.id]
    two = [n for each in dict.fromkeys(picked) for n in compared if columns[n].of.id == each]
    compared = sorted(two) if len(two) == 2 else compared
    pupils = [
        PupilReport(*each, [column.marks[each.id] for column in columns], compared) for each in book.pupils
    ]
    latest = [
        max((p.marks[n] for n in compared), key=lambda m: (m.part > 0, m.sat_at)) for p in pupils if compared
    ]
    given = work.store.asking.replies({mark.attempt_id for mark in latest if replies}).values()
    return Report(
        school_class.code,
        school_class.name,
        columns,
        pupils,
        decks,
        deck,
        compared,
        len(two) == 2,
        sorted(reply for each in given for reply in each if reply.city in deck.cities),
    )


@slow
@query
def report(work: Work, actor: Actor, deck_id: str = "", picked: str = "") -> Report:
    """`picked` is the ids of two checks, with a comma between them."""
    found = report_on(work, as_teacher(work, actor), deck_id, picked.split(","))
    if not found.checks:
        raise Refusal("no_check")
    return found
