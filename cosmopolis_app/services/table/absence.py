"""What happened at a table while a player was away from it."""

from cosmopolis_app.engine.moves import Event
from cosmopolis_app.language.events import worth_telling
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.table import clocks


def missed_events(snapshot: TableSnapshot, seat: int, viewer: int | None) -> list[Event]:
    """In its latest round, as the viewer may know them."""
    match, (rounds, events) = snapshot.match, snapshot.row.seats[seat].seen or (1, 0)
    if rounds > len(match.rounds):
        return []
    missed = match.rounds[-1].events[events if rounds == len(match.rounds) else 0 :]
    return worth_telling(filter(None, (match.rules.witnessed(event, viewer) for event in missed)))


def looking_back(snapshot: TableSnapshot, seat: int) -> TableSnapshot | None:
    """The table at its last scoreboard, if a slow game has been dealt again before the seat saw that."""
    rounds = clocks.rounds_ended(snapshot.row)
    if (
        not clocks.is_slow(snapshot.row.turn_seconds)
        or not snapshot.row.seats[seat].rounds_seen < rounds < snapshot.row.deals
    ):
        return None
    row, match = snapshot.row.copy(), snapshot.match._replace(rounds=snapshot.match.rounds[:rounds])
    row.deals, row.moment, row.held_move = rounds, clocks.scoreboard_moment(row, rounds), {}
    for each in row.seats:
        each.pins = each.pins[:rounds]
    return TableSnapshot(row, match, None, snapshot.delay)
