"""The tables that a worker has in memory. They are rebuilt from the stored deals and moves."""

from collections import OrderedDict
from collections.abc import Collection, Hashable
from functools import cached_property
from itertools import zip_longest
from threading import Lock
from typing import Any

from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.pins import Pins
from cosmopolis_app.engine.view import View
from cosmopolis_app.learning.explorer import on_the_table
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.witness import Witness, follow
from cosmopolis_app.store.aids import Explorer
from cosmopolis_app.store.table_queries import TableQueries
from cosmopolis_app.store.tables import Table

_KEPT = 1024


class TableSnapshot:
    """All of a table at one version, secrets included. Nothing changes it, so any thread may read it."""

    def __init__(self, row: Table, match: Match, earlier: "TableSnapshot | None", delay: float) -> None:
        self.row, self.match = row, match
        same_rounds = earlier and len(earlier.scores) == sum(played.over for played in match.rounds)
        self.scores: list[list[int]] = earlier.scores if earlier and same_rounds else match.scores
        self.delay = delay  # the worker's own, as it stood when the table's clock last took it into account
        self.shared: dict[Hashable, Any] = {}  # what one page has worked out from it, for the others
        self._witnesses: dict[int | None, Witness] = earlier._witnesses.copy() if earlier else {}
        self._followed: dict[int | None, Witness] = {}  # those that are up to date

    @cached_property
    def public(self) -> View:
        return self.match.view(None)

    @cached_property
    def pins(self) -> Pins:
        return pins_of(self.row)

    @cached_property
    def on_show(self) -> set[str]:
        """The cities that anyone can see."""
        return on_the_table(self.public)

    @cached_property
    def has_bots(self) -> bool:
        return any(seat.bot_level or seat.stand_in for seat in self.row.seats)

    def witness(self, seat: int | None) -> Witness:
        if (found := self._followed.get(seat)) is None:
            found = follow(self._witnesses.get(seat), self.row.id, self.match, seat)
            self._witnesses[seat] = self._followed[seat] = found
        return found


def pins_of(table: Table) -> Pins:
    rounds = zip_longest(*(seat.pins for seat in table.seats), fillvalue={})
    return Pins(table.aids.explorer == Explorer.SCORED, list(rounds))


def undealt(store: TableQueries, table: Table) -> Match:
    options = {name: tuple(value) for name, value in table.options.items()}
    return Match(GAMES[table.game], len(table.seats), table.length, options, deck_with(store, table.deck))


def replayed(store: TableQueries, table: Table, earlier: Match | None = None) -> Match:
    match = earlier or undealt(store, table)
    known = sum(len(played.moves) for played in match.rounds)
    if (len(match.rounds), known) == (table.deals, table.moves):
        return match
    deals = store.deals(table.id, len(match.rounds)) if table.deals > len(match.rounds) else ()
    stacks = [tuple(map(tuple, deal.deck)) for deal in deals]
    for stored in store.moves(table.id, known):
        if stored.round == len(match.rounds):
            match = match.deal(stacks.pop(0))
        match = match.play(read_move(stored.entry))
    return match.deal(stacks[0]) if stacks else match


def _is_at_the_same_stage(one: Table, other: Table) -> bool:
    return all(
        getattr(one, name) == getattr(other, name) for name in ("seating", "deals", "finished", "paused_at")
    )


class TableCache:
    def __init__(self) -> None:
        self._tables: OrderedDict[str, TableSnapshot] = OrderedDict()
        self._lock = Lock()

    def latest(self, table_id: str) -> TableSnapshot | None:
        return self._tables.get(table_id)

    def keep(self, table: TableSnapshot) -> None:
        """Only one that has been committed."""
        with self._lock:
            kept = self._tables.pop(table.row.id, table)
            self._tables[table.row.id] = kept if kept.row.version > table.row.version else table
            if len(self._tables) > _KEPT:
                self._tables.popitem(last=False)

    def clear(self) -> None:
        with self._lock:
            self._tables.clear()

    def read(
        self, store: TableQueries, table_ids: Collection[str], delay: float, is_reading: bool
    ) -> dict[str, TableSnapshot]:
        """Those that exist, as the transaction sees them. Of a game it reads only the moves that are new.

        A reader may get one that has moved on since, rather than wait for its whole game to be replayed.
        """
        versions, found = store.versions(table_ids), {each: self.latest(each) for each in table_ids}
        stale = [each for each, n in versions.items() if not (kept := found[each]) or kept.row.version != n]
        for row in store.rows(stale) if stale else ():
            kept = found[row.id]
            if kept and (kept.row.moves > row.moves or kept.row.deals > row.deals):  # a reader lags behind
                if is_reading and _is_at_the_same_stage(kept.row, row):
                    continue
                kept = None
            owed_from = kept.delay if kept and kept.row.moment == row.moment else delay
            found[row.id] = TableSnapshot(row, replayed(store, row, kept and kept.match), kept, owed_from)
        return {each: table for each, table in found.items() if table and each in versions}
