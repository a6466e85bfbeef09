"""What a host or a teacher can switch on. None of it changes a game's rules or its scores for cards."""

from dataclasses import dataclass
from enum import StrEnum


class Explorer(StrEnum):
    """Whether players pin the cities that they lay down."""

    OFF = "off"
    FUN = "fun"
    SCORED = "scored"  # with a point for each right pin


@dataclass(frozen=True)
class Aids:
    beginner: bool = True  # shows a card that would make a pair if it were turned
    explorer: Explorer = Explorer.OFF
    hints: bool = True
    harder: bool = False  # cards show no map and no country

    @property
    def pins(self) -> bool:
        return self.explorer != Explorer.OFF
