"""The levels, and the one way in which a bot is asked for its move."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from cosmopolis_app.bots import chance
from cosmopolis_app.bots.fish import hard as hard_fish
from cosmopolis_app.bots.fish import simple as fish
from cosmopolis_app.bots.reasoning import Advice
from cosmopolis_app.bots.rummy import hard as hard_rummy
from cosmopolis_app.bots.rummy import simple as rummy
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import View

# A bot gets its seat's view and the events that the seat has seen. None means that it would wait.
Bot = Callable[[View, Iterable[Event], Random], Move | None]
Thinker = Callable[[View, Iterable[Event], Random], Advice]

THINKERS: Mapping[str, Mapping[str, Thinker]] = {
    "random": {"fish": chance.at_random, "rummy": chance.at_random},
    "easy": {"fish": fish.easy, "rummy": rummy.easy},
    "medium": {"fish": fish.medium, "rummy": rummy.medium},
    "hard": {"fish": hard_fish.hard, "rummy": hard_rummy.hard},
}
LEVELS = tuple(THINKERS)


def _move_only(think: Thinker) -> Bot:
    return lambda view, history, rng: think(view, history, rng).move


BOTS: Mapping[str, Mapping[str, Bot]] = {
    level: {game: _move_only(think) for game, think in games.items()} for level, games in THINKERS.items()
}


def next_move(match: Match, seat: int, level: str | Bot, rng: Random) -> Move | None:
    """`level` may also be a bot that is no level, such as a sparring partner."""
    view = match.view(seat)
    if view.step == "over":
        return None
    bot = BOTS[level][view.game] if isinstance(level, str) else level
    move = bot(view, match.history(seat), rng)
    if move is None and seat not in view.ready:
        return Move(seat, "ready")
    return move


def off_turn_moves(
    match: Match, levels: Mapping[int, str | Bot], rng: Random
) -> Iterator[tuple[Move, Match]]:
    """Each bot that is off turn moves until it would wait. Yields every move with the match after it.

    Whoever plays next goes last: they arrange for the table as the others leave it, and no seat is favoured.
    """
    again = True
    while again:
        again, turn, players = False, match.position.turn, match.players
        last = match.position.dealer if turn is None else turn
        for seat in [(last - back) % players for back in range(players)]:
            while seat in levels and match.position.turn != seat:
                if not (move := next_move(match, seat, levels[seat], rng)):
                    break
                match = match.play(move)
                # An offer, or the start of the turns, may give an earlier bot something to do.
                again = again or move.do == "offer" or match.position.turn != turn
                yield move, match
