"""Names the decision that a click answers, so that a late or repeated click can be told from a fresh one.

A name changes only with what its own seat has done or been offered. Another player's move therefore voids
no click, and the name tells its holder nothing that is hidden.
"""

from typing import NamedTuple

from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import TURN_MOVES, Move


class Decisions(NamedTuple):
    own: str  # for steps of a turn, and for arranging
    offering: str  # for making or withdrawing an offer
    answering: tuple[str, ...]  # for answering an offer, by the seat that made it

    def answered_by(self, move: Move) -> str:
        if move.do in ("accept", "decline") and 0 <= move.whom < len(self.answering):
            return self.answering[move.whom]
        return self.offering if move.do in ("offer", "withdraw") else self.own


def decisions(table_id: str, match: Match, seat: int) -> Decisions:
    this_round = f"{table_id[:8]}.{len(match.rounds)}"
    steps, got = 0, [0] * match.players  # its own offers stand in its own place
    for move in match.rounds[-1].moves:
        if move.do == "offer":
            got[move.seat] += seat in (move.seat, move.whom)
        elif move.seat == seat and move.do in TURN_MOVES:
            steps += 1
    made, got[seat] = got[seat], 0
    return Decisions(
        own=f"{this_round}.{steps}",
        offering=f"{this_round}.{steps}.{made}",
        answering=tuple([f"{this_round}/{offers}" for offers in got]),
    )
