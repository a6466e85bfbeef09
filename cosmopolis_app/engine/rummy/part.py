"""What a position of Rummy has besides the cards."""

from typing import NamedTuple

from cosmopolis_app.engine.position import Outcome, Position
from cosmopolis_app.engine.view import View


class Offer(NamedTuple):
    seat: int
    whom: int
    city: str = ""
    region: str = ""
    answer: str = ""  # the city with which it was accepted


class RummyPart(NamedTuple):
    caller: int | None = None
    turns_left: int = 0  # after a call
    offers: tuple[Offer, ...] = ()  # in the order of the offering seats


RummyPosition = Position[RummyPart]
RummyView = View[RummyPart]
RummyOutcome = Outcome[RummyPart]
