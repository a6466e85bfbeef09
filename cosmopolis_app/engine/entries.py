"""Reads a move from outside: from a record, the database or a page."""

from collections.abc import Mapping
from typing import Any

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import BOT, NOBODY, STAND_IN, Move
from cosmopolis_app.merging import merged
from cosmopolis_app.refusal import Refusal

# Of all games, so that another game's move is told from one that doesn't exist.
KEYS: Mapping[str, Mapping[str, type]] = merged(
    {do: kind.keys for do, kind in rules.kinds.items()} for rules in GAMES.values()
)


def read_move(entry: object) -> Move:
    """Keys that its kind doesn't have are ignored."""
    if not isinstance(entry, dict) or not isinstance(entry.get("do"), str) or entry["do"] not in KEYS:
        raise Refusal("unknown_move")
    fields: dict[str, Any] = {"seat": NOBODY, "more": ()}
    for key, wanted in KEYS[entry["do"]].items():
        value: Any = entry.get(key)
        if type(value) is not wanted or (wanted is list and not all(isinstance(city, str) for city in value)):
            raise Refusal("malformed_move", key=key)
        if key in Move._fields:
            fields[key] = tuple(value) if wanted is list else value
        else:
            fields["more"] += ((key, value),)
    by = entry.get("by")
    return Move(do=entry["do"], by=by if by in (BOT, STAND_IN) else "", **fields)
