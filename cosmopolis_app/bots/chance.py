"""The `random` bot, for any game."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from random import Random

from cosmopolis_app.bots.reasoning import BY_CHANCE, WAIT, Advice
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import View

_FREE_MOVES = 0.2  # the chance of one more move that it doesn't have to make
Picker = Callable[[View, Iterable[Event], Random], Move | None]


@cache
def _kinds_at(game: str, step: str) -> tuple[str, ...]:
    return tuple(
        do for do, kind in GAMES[game].kinds.items() if kind.step == step and do not in ("ready", "bell")
    )


def at_random(
    view: View,
    history: Iterable[Event],
    rng: Random,
    due: Iterable[str] = (),
    pickers: Mapping[str, Picker] = {},
) -> Advice:
    """Picks a kind of move, then a move of that kind, or else one kind could outnumber all others.

    Off turn it owes a move of one of the kinds that are `due`. `pickers` are for kinds too big to list.
    """
    if view.on_turn:
        kinds = list(_kinds_at(view.game, view.step))
    else:
        kinds = list(_kinds_at(view.game, "") if rng.random() < _FREE_MOVES else due)
    while kinds:
        do = kinds.pop(int(rng.random() * len(kinds)))
        if do in pickers:
            if move := pickers[do](view, history, rng):
                return Advice(move, BY_CHANCE)
        elif moves := GAMES[view.game].legal_moves(view, do):
            return Advice(rng.choice(moves), BY_CHANCE)
    return WAIT
