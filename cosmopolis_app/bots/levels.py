"""The levels, and the one way in which a bot is asked for its move."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from random import Random

from cosmopolis_app.bots.games import GAME_BOTS
from cosmopolis_app.bots.reasoning import Thinker
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import View

# A bot gets its seat's view and the events that the seat has seen. None means that it would wait.
Bot = Callable[[View, Iterable[Event], Random], Move | None]

LEVELS = ("random", "easy", "medium", "hard")
THINKERS: Mapping[str, Mapping[str, Thinker]] = {
    level: {game: getattr(bots, level) for game, bots in GAME_BOTS.items()} for level in LEVELS
}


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
                # A decision put to another seat, or the start of the turns, may give an earlier bot work.
                puts = any(whose != seat for whose, _ in match.rules.reopens(move))
                again = again or puts or match.position.turn != turn
                yield move, match


# The share of its cities that a bot of each level places rightly.
PINNING: dict[str, float] = dict(zip(LEVELS, (0.1, 0.3, 0.6, 0.9), strict=True))
