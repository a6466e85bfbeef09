"""What a position of Fish has besides hands, sets and piles."""

from typing import NamedTuple

from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.position import Outcome, Position
from cosmopolis_app.engine.view import View


class FishPart(NamedTuple):
    drawn: Card | None = None  # until its front is chosen
    must_discard: bool = False
    idle_turns: int = 0  # "draw and discard" turns in a row


FishPosition = Position[FishPart]
FishView = View[FishPart]
FishOutcome = Outcome[FishPart]
