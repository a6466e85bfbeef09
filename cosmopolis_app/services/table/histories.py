"""What each viewer has witnessed of a round, kept so that a move costs only its own events."""

from functools import lru_cache

from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event

History = tuple[Event, ...]


@lru_cache(maxsize=4096)
def _kept(table_id: str, seat: int | None) -> list[tuple[History, History]]:
    """One pair: all events so far, and what the seat saw of them. It is replaced whole, for any thread."""
    return [((), ())]


def history_of(table_id: str, match: Match, seat: int | None) -> History:
    events, kept = match.rounds[-1].events, _kept(table_id, seat)
    known, seen = kept[0]
    if events[: len(known)] != known:  # another round, or a replay that has been wound back
        known, seen = (), ()
    seen += tuple(filter(None, (match.rules.witnessed(event, seat) for event in events[len(known) :])))
    kept[0] = events, seen
    return seen
