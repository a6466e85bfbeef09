"""What one visitor may know of a room. Their page is made from this, and from nothing else."""

from collections.abc import Collection
from typing import NamedTuple

from pydantic import SkipValidation

from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.position import Options
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.presence import PUBLIC, Visit
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.core.work import Backend, Work, query
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.rooms.hosting import options_of, why_not_start
from cosmopolis_app.services.table.aids import Aids
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.services.table.visible import VisibleTable, visible_table
from cosmopolis_app.store.models import Member, Room, Table


class Guest(NamedTuple):
    id: str
    name: str
    bot_level: str | None
    is_host: bool
    is_you: bool
    away: bool
    wants_rematch: bool


class VisibleRoom(NamedTuple):
    code: str
    public: bool
    locked: bool
    you: Guest
    host_name: str
    is_host: bool
    game: str
    rounds: int | None
    options: Options
    turn_seconds: int | None
    aids: Aids
    chairs: int
    seated: tuple[Guest, ...]
    watching: tuple[Guest, ...]
    removed: tuple[Guest, ...]
    why_not_start: Refusal | None
    last_table_id: str | None
    table: VisibleTable | None


class RoomSnapshot(NamedTuple):
    """All of a room, secrets included: read once, then narrowed to what each visitor may see."""

    room: Room
    connected: frozenset[str]
    table: Table | None
    match: Match | None
    timing: Timing
    now: float
    after_move: bool = False  # nothing but the table has changed since the snapshot before


@query
def room_snapshot(work: Work, room_id: str) -> RoomSnapshot:
    room = work.store.room(room_id)
    assert room, "a room lasts while anyone is in it"
    connected = frozenset(tab.who for tab in work.store.presences(room_id))
    table = members.table_of(work, room)
    return RoomSnapshot(
        room, connected, table and table.row, table and table.match, work.backend.timing, work.now
    )


def only_moved(earlier: RoomSnapshot, changed: Collection[str]) -> bool:
    return earlier.table is not None and set(changed) == {earlier.table.id}


def after_own_move(backend: Backend, earlier: RoomSnapshot) -> RoomSnapshot | None:
    """If no other worker can have moved the table, nothing need be read."""
    assert earlier.table
    latest = None if backend.database.shared else backend.replays.latest(earlier.table.id)
    return latest and earlier._replace(table=latest[0], match=latest[1], now=backend.clock(), after_move=True)


@query
def after_move(work: Work, earlier: SkipValidation[RoomSnapshot]) -> RoomSnapshot:
    """Reads the table again, and not the room."""
    assert earlier.table
    table = LiveTable.open(work, earlier.table.id)
    return earlier._replace(table=table.row, match=table.match, now=work.now, after_move=True)


def seat_in(snapshot: RoomSnapshot, visit: Visit) -> int | None:
    seats = snapshot.table.seats if snapshot.table and visit.view != PUBLIC else ()
    return next((seat.number for seat in seats if seat.person_id == visit.who), None)


def table_in(snapshot: RoomSnapshot, visit: Visit) -> VisibleTable | None:
    """For a visitor who is known to be let in."""
    if not (snapshot.table and snapshot.match):
        return None
    viewer = None if visit.view == PUBLIC else visit.who
    return visible_table(snapshot.table, snapshot.match, viewer, snapshot.timing, snapshot.now)._replace(
        aids=Aids(**snapshot.room.aids)
    )


def visible_room(snapshot: RoomSnapshot, visit: Visit) -> VisibleRoom:
    room = snapshot.room
    you, host = members.member_of(room, visit.who), members.member_of(room, room.host_id)
    if you is None or you.removed:
        raise Refusal("removed")

    def guest(m: Member) -> Guest:
        away = m.chair is not None and m.away_since is not None
        return Guest(m.id, m.name, m.bot_level, m is host, m is you, away, m.wants_rematch)

    public = visit.view == PUBLIC
    is_host = you is host and not public
    unseated = [m for m in room.members if m.chair is None and not m.removed]
    return VisibleRoom(
        code=room.code,
        public=public,
        locked=room.locked,
        you=guest(you),
        host_name=host.name if host else "",
        is_host=is_host,
        game=room.game,
        rounds=room.rounds,
        options=options_of(room),
        turn_seconds=room.turn_seconds,
        aids=Aids(**room.aids),
        chairs=members.most_chairs(room),
        seated=tuple(map(guest, members.seated(room))),
        watching=tuple(guest(m) for m in unseated if m.person_id in snapshot.connected),
        removed=tuple(guest(m) for m in room.members if m.removed and is_host),
        why_not_start=why_not_start(room),
        last_table_id=room.last_table_id,
        table=table_in(snapshot, visit),
    )
