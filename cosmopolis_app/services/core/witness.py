"""What one viewer has followed of the latest round. It is added to, so a move costs only its own events."""

from typing import NamedTuple

from cosmopolis_app.engine.decisions import Decisions
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.language.events import Log


class Witness(NamedTuple):
    decisions: Decisions
    rounds: int  # that had been dealt
    history: tuple[Event, ...] = ()
    log: Log = Log()
    last_move: Move | None = None  # of their own
    free_moves: int = 0  # that they have made
    moves: int = 0  # and events, of the round, that have been taken in
    events: int = 0


def follow(earlier: Witness | None, table_id: str, match: Match, seat: int | None) -> Witness:
    """`earlier` is of the same viewer, at an earlier moment of the same game."""
    rules, played = match.rules, match.rounds[-1]
    if earlier is None or earlier.rounds != len(match.rounds):
        earlier = Witness(Decisions(rules, f"{table_id[:8]}.{len(match.rounds)}"), len(match.rounds))
    decisions, rounds, history, log, last_move, free_moves, moves, events = earlier
    if moves == len(played.moves):
        return earlier
    for move in played.moves[moves:] if seat is not None else ():
        decisions = decisions.after(move, seat or 0)
        if move.seat == seat:
            last_move, free_moves = move, free_moves + rules.is_free(move)
    news = tuple([seen for event in played.events[events:] if (seen := rules.witnessed(event, seat))])
    return Witness(
        decisions,
        rounds,
        history + news,
        log.after(news),
        last_move,
        free_moves,
        len(played.moves),
        len(played.events),
    )
