"""Moves, the events that they cause, and the refusal of one that breaks a rule."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from cosmopolis_app.engine.cards import Card
from cosmopolis_app.refusal import Refusal

# The keys that each kind of move has in a record, besides `do`.
KEYS: Mapping[str, tuple[str, ...]] = {
    "ready": ("seat",),
    "face": ("seat", "city"),
    "sort": ("seat", "cities"),
    "bell": (),
    "ask": ("seat", "whom", "region"),
    "play": ("seat", "cities"),
    "draw": ("seat",),
    "keep": ("seat", "city"),
    "discard": ("seat", "city"),
    "call": ("seat",),
    "offer": ("seat", "whom", "city", "region"),
    "accept": ("seat", "whom", "city"),
    "decline": ("seat", "whom"),
    "withdraw": ("seat",),
}
TURN_MOVES = frozenset({"ask", "play", "draw", "keep", "discard", "call"})
NOBODY = -1
BOT, STAND_IN = "bot", "stand-in"


class Move(NamedTuple):
    seat: int
    do: str
    whom: int = NOBODY
    city: str = ""
    region: str = ""
    cities: tuple[str, ...] = ()
    by: str = ""  # BOT or STAND_IN, if no person made it

    def entry(self) -> dict[str, Any]:
        """The move as a record lists it."""
        entry: dict[str, Any] = {"seat": self.seat, "do": self.do} if self.seat != NOBODY else {"do": self.do}
        for key in KEYS[self.do]:
            entry[key] = list(self.cities) if key == "cities" else getattr(self, key)
        return {**entry, "by": self.by} if self.by else entry


class Event(NamedTuple):
    """Something that happened. In the steps of a trade, `seat` is always the one who made the offer."""

    kind: str
    seat: int = NOBODY
    whom: int = NOBODY
    cities: tuple[str, ...] = ()
    region: str = ""
    stand_in: bool = False
    cards: tuple[Card, ...] = ()  # those that it moved or showed; `view.witnessed` hides their unseen sides


def _well_typed(key: str, value: object) -> bool:
    if key == "cities":
        return isinstance(value, list) and all(isinstance(city, str) for city in value)
    return type(value) is (int if key in ("seat", "whom") else str)


def read_move(entry: object) -> Move:
    """Reads a move from outside. Keys that its kind doesn't have are ignored."""
    if not isinstance(entry, dict) or not isinstance(entry.get("do"), str) or entry["do"] not in KEYS:
        raise Refusal("unknown_move")
    fields: dict[str, Any] = {"seat": NOBODY}
    for key in KEYS[entry["do"]]:
        if not _well_typed(key, entry.get(key)):
            raise Refusal("malformed_move", key=key)
        fields[key] = tuple(entry[key]) if key == "cities" else entry[key]
    by = entry.get("by")
    return Move(do=entry["do"], by=by if by in (BOT, STAND_IN) else "", **fields)
