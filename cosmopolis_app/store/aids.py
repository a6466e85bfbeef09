"""What a host or a teacher can switch on. None of it changes a game's rules or its scores for cards."""

from typing import Literal, NamedTuple

Explorer = bool | Literal["scored"]  # off, for fun, or with a point for each right pin
SCORED = "scored"


class Aids(NamedTuple):
    beginner: bool = True  # shows a card that would make a pair if it were turned
    explorer: Explorer = False  # players pin the cities that they lay down
    hints: bool = True
    harder: bool = False  # cards show no map and no country
