"""Positions are a cache: they are rebuilt from a table's stored deals and moves."""

from collections import OrderedDict

from cosmopolis_app.atlas.world import WORLD
from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.match import Match
from cosmopolis_app.store.models import Table
from cosmopolis_app.store.transaction import Transaction

_KEPT = 512


def moves_made(match: Match) -> int:
    return sum(len(played.moves) for played in match.rounds)


def undealt(table: Table) -> Match:
    options = {name: tuple(value) for name, value in table.options.items()}
    return Match(GAMES[table.game], len(table.seats), table.length, options, WORLD)


class Replays:
    def __init__(self) -> None:
        self._matches: OrderedDict[str, tuple[Table, Match]] = OrderedDict()

    def remember(self, table: Table, match: Match) -> None:
        """Only for a table that has been committed."""
        self._matches[table.id] = table, match
        self._matches.move_to_end(table.id)
        if len(self._matches) > _KEPT:
            self._matches.popitem(last=False)

    def latest(self, table_id: str) -> tuple[Table, Match] | None:
        """As this worker last read or wrote it. Nothing changes the row afterwards."""
        return self._matches.get(table_id)

    def clear(self) -> None:
        self._matches.clear()

    def match(self, store: Transaction, table: Table) -> Match:
        match = kept[1] if (kept := self.latest(table.id)) else undealt(table)
        known = moves_made(match)
        if (len(match.rounds), known) == (table.deals, table.moves):
            return match
        decks = [
            tuple((down, up) for down, up in deal.deck) for deal in store.deals(table.id, len(match.rounds))
        ]
        for stored in store.moves(table.id, known):
            if stored.round == len(match.rounds):
                match = match.deal(decks.pop(0))
            match = match.play(read_move(stored.entry))
        return match.deal(decks[0]) if decks else match
