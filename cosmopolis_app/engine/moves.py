"""Moves, their kinds, and the events that they cause."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cosmopolis_app.engine.cards import Card

NOBODY = -1
BOT, STAND_IN = "bot", "stand-in"


class MoveKind(NamedTuple):
    """A kind of move."""

    keys: Mapping[str, type]  # that it has in a record, besides `do`; a list is one of cities
    step: str = ""  # of its maker's turn, at which it is made; none if it is no part of a turn


# What every game of the family has. A game lists PLAY itself, among the moves of a turn.
ARRANGING: Mapping[str, MoveKind] = {
    "ready": MoveKind({"seat": int}),
    "face": MoveKind({"seat": int, "city": str}),
    "sort": MoveKind({"seat": int, "cities": list}),
    "bell": MoveKind({}),
}
PLAY = MoveKind({"seat": int, "cities": list}, "choose")


class Move(NamedTuple):
    seat: int
    do: str
    whom: int = NOBODY
    city: str = ""
    region: str = ""
    cities: tuple[str, ...] = ()
    by: str = ""  # BOT or STAND_IN, if no person made it
    more: tuple[tuple[str, int | str], ...] = ()  # keys that only its game has, with their values

    def entry(self) -> dict[str, Any]:
        """The move as a record lists it."""
        entry: dict[str, Any] = {"seat": self.seat, "do": self.do} if self.seat != NOBODY else {"do": self.do}
        if self.whom != NOBODY:
            entry["whom"] = self.whom
        if self.city:
            entry["city"] = self.city
        if self.region:
            entry["region"] = self.region
        if self.cities or self.do == "sort":  # even an empty hand may be sorted
            entry["cities"] = list(self.cities)
        entry.update(self.more)
        return {**entry, "by": self.by} if self.by else entry


class Event(NamedTuple):
    """Something that happened."""

    kind: str
    seat: int = NOBODY
    whom: int = NOBODY
    cities: tuple[str, ...] = ()
    region: str = ""
    stand_in: bool = False
    cards: tuple[Card, ...] = ()  # those that it moved or showed; `Rules.witnessed` hides their unseen sides
