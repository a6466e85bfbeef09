"""Names the decision that a click answers, so that a late or repeated click can be told from a fresh one.

A name changes only with what its own seat has done or been offered. Another player's move therefore voids
no click, and the name tells its holder nothing that is hidden.
"""

from collections.abc import Mapping
from typing import NamedTuple

from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.rules import OWN_TURN, Rules


class Decisions(NamedTuple):
    """One seat's, in one round."""

    rules: Rules
    round: str
    counts: Mapping[str, int] = {}  # how often each topic has been reopened

    @property
    def own(self) -> str:
        """For steps of a turn, and for arranging."""
        return self._on(OWN_TURN)

    def answered_by(self, move: Move) -> str:
        return self._on(self.rules.topic(move))

    def _on(self, topic: str) -> str:
        return f"{self.round}.{count}" if (count := self.counts.get(topic)) else self.round

    def after(self, move: Move, seat: int) -> "Decisions":
        topics = [topic for whose, topic in self.rules.reopens(move) if whose == seat]
        if not topics:
            return self
        return Decisions(
            self.rules, self.round, {**self.counts, **{t: self.counts.get(t, 0) + 1 for t in topics}}
        )


def decisions(table_id: str, match: Match, seat: int) -> Decisions:
    found = Decisions(match.rules, f"{table_id[:8]}.{len(match.rounds)}")
    for move in match.rounds[-1].moves:
        found = found.after(move, seat)
    return found
