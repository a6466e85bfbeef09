"""The `random` bot, for any game."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import TURN_MOVES, Event, Move
from cosmopolis_app.engine.view import View

_FIDGETS = 0.2  # the chance of one more move that it doesn't have to make
_ANSWERS = ("accept", "decline")


def at_random(view: View, history: Iterable[Event], rng: Random) -> Move | None:
    """Picks a kind of move, then a move of that kind: offers would otherwise outnumber all else."""
    rules = GAMES[view.game]
    if view.on_turn:
        kinds = [do for do in rules.kinds if do in TURN_MOVES]
    elif rng.random() < _FIDGETS:
        kinds = [do for do in rules.kinds if do != "ready"]
    else:
        kinds = list(_ANSWERS)
    rng.shuffle(kinds)
    for do in kinds:
        if moves := rules.legal_moves(view, do):
            return rng.choice(moves)
    return None
