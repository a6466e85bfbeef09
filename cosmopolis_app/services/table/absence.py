"""What happened at a table while a player was away from it."""

from cosmopolis_app.engine.moves import Event
from cosmopolis_app.language.events import worth_telling
from cosmopolis_app.services.core.table_cache import TableSnapshot


def missed_events(snapshot: TableSnapshot, seat: int, viewer: int | None) -> list[Event]:
    """As the viewer may know them."""
    match, (rounds, events) = snapshot.match, snapshot.row.seats[seat].seen or (1, 0)
    left_in, *later = match.rounds[rounds - 1 :]
    missed = (*left_in.events[events:], *(event for played in later for event in played.events))
    return worth_telling(filter(None, (match.rules.witnessed(event, viewer) for event in missed)))
