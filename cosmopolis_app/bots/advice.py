"""Hints: what a bot would do in a seat, and why."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.bots.levels import THINKERS
from cosmopolis_app.bots.reasoning import Advice
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.reasons import Reason

__all__ = ["Advice", "Reason", "advise"]


def advise(view: View, history: Iterable[Event], level: str, rng: Random) -> Advice:
    """The move that `next_move` makes with the same generator. `history` is what the seat has witnessed."""
    if view.step == "over":
        return Advice(None, Reason("over"))
    if view.seat is None:
        return Advice(None, Reason("content"))
    advice = THINKERS[level][view.game](view, history, rng)
    if advice.move is None and view.seat not in view.ready:
        return advice._replace(move=Move(view.seat, "ready"))
    return advice
