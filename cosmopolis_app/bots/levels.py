"""The levels, and the one way in which a bot is asked for its move."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from cosmopolis_app.bots import chance, fish, rummy
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import View

# A bot gets its seat's view and the events that the seat has seen. None means that it would wait.
Bot = Callable[[View, Iterable[Event], Random], Move | None]

BOTS: Mapping[str, Mapping[str, Bot]] = {
    "random": {"fish": chance.at_random, "rummy": chance.at_random},
    "easy": {"fish": fish.easy, "rummy": rummy.easy},
    "medium": {"fish": fish.medium, "rummy": rummy.medium},
}
LEVELS = tuple(BOTS)


def next_move(match: Match, seat: int, level: str, rng: Random) -> Move | None:
    view = match.view(seat)
    if view.step == "over":
        return None
    move = BOTS[level][view.game](view, match.history(seat), rng)
    if move is None and seat not in view.ready:
        return Move(seat, "ready")
    return move


def off_turn_moves(match: Match, levels: Mapping[int, str], rng: Random) -> Iterator[tuple[Move, Match]]:
    """Each bot that is off turn moves until it would wait. Yields every move with the match after it."""
    moved = True
    while moved:  # a later bot's offer may give an earlier one something to answer
        moved = False
        for seat, level in levels.items():
            while match.position.turn != seat and (move := next_move(match, seat, level, rng)):
                match = match.play(move)
                moved = moved or move.do == "offer"
                yield move, match
