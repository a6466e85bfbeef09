"""What every level answers with: a move, and the reason that decided it."""

from typing import NamedTuple

from cosmopolis_app.engine.moves import Move
from cosmopolis_app.language.reasons import Reason


class Advice(NamedTuple):
    move: Move | None  # None to wait
    reason: Reason


WAIT = Advice(None, Reason("content"))
BY_CHANCE = Reason("chance")
