"""What one visitor may know of a room. Their page is made from this, and from nothing else."""

from collections.abc import Mapping
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.position import Options
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.guesses import Guesses, guesses_in
from cosmopolis_app.services.core.actor import PUBLIC, Visit
from cosmopolis_app.services.core.decks import deck_with, names_of
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.core.work import Work, query
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.rooms.hosting import options_of, why_not_start
from cosmopolis_app.services.table.absence import looking_back
from cosmopolis_app.services.table.clocks import is_slow
from cosmopolis_app.services.table.visible import Vantage, VisibleTable, visible_table
from cosmopolis_app.store.aids import Aids
from cosmopolis_app.store.models import Daily, Room
from cosmopolis_app.store.people import Member


class Guest(NamedTuple):
    id: str
    name: str
    bot_level: str | None
    is_host: bool
    is_you: bool
    away: bool
    wants_rematch: bool
    at_your_device: bool = False  # and not you
    gone: bool = False  # they have a seat in this game, and no page of theirs is open
    reseated_at: float | None = None


class VisibleRoom(NamedTuple):
    code: str
    public: bool
    locked: bool
    you: Guest
    host_name: str
    is_host: bool
    game: str
    deck: Deck
    own_decks: Mapping[str, str]  # the host's names for them, by id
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
    own_seats: tuple[int, ...] = ()  # at the table, of all at the visitor's device
    stored: TableSnapshot | None = None  # from which the table was made. Its secrets are not for the page.
    shared: bool = False  # the visitor's device is, or has been in this game
    behind: bool = False  # the table is a result that they have yet to see, and the room has moved on
    spare: tuple[Guest, ...] = ()  # who are here, and could be given a seat in this game
    daily: Daily | None = None
    has_company: bool = False  # another person's page is open


class RoomSnapshot(NamedTuple):
    """All of a room, secrets included: read once, then narrowed to what each visitor may see."""

    room: Room
    deck: Deck
    own_decks: Mapping[str, str]
    connected: frozenset[str]
    tables: Mapping[str, TableSnapshot]  # its one table, if it has one
    timing: Timing
    now: float
    unseen: Mapping[str, TableSnapshot]  # earlier games whose results someone has yet to see
    guesses: Guesses | None

    @property
    def version(self) -> int:
        return self.room.version

    @property
    def table(self) -> TableSnapshot | None:
        return next(iter(self.tables.values()), None)


@query
def room_snapshot(work: Work, room_id: str) -> RoomSnapshot:
    room = work.store.room(room_id)
    assert room, "a room lasts while anyone is in it"
    connected = frozenset(tab.who for tab in work.store.presences(room_id))
    tables = work.tables([room.table_id] if room.table_id else [])
    browser = "" if room.table_id else work.store.people.browser_of(room.host_id)
    own = names_of(work.store.decks.of_browser(browser)) if browser else {}
    unseen = work.tables({m.unseen_table_id for m in room.members if m.unseen_table_id})
    deck = deck_with(work.store.tables, room.deck)
    guesses = room.guessing and guesses_in(work, room.guessing, deck)
    return RoomSnapshot(room, deck, own, connected, tables, work.backend.timing, work.now, unseen, guesses)


def _table_for(snapshot: RoomSnapshot, you: Member) -> tuple[TableSnapshot | None, list[int]]:
    """What the visitor's device is shown, and its seats there. A result that it has not seen comes first."""
    room, table = snapshot.room, snapshot.table
    if behind := [m for m in members.at_device(room, you) if m.unseen_table_id in snapshot.unseen]:
        earlier = behind[0].unseen_table_id or ""
        return snapshot.unseen[earlier], [m.unseen_seat for m in behind if m.unseen_table_id == earlier]
    own = [seat.number for seat in members.seats_at_device(room, table.row, you)] if table else []
    return (looking_back(table, own[0]) if table and own else None) or table, own


def visible_room(snapshot: RoomSnapshot, visit: Visit, holder: int | None = None) -> VisibleRoom:
    """A shared device is shown the `holder`'s view, or else a spectator's, until the round is over."""
    room = snapshot.room
    you, host = members.member_of(room, visit.who), members.member_of(room, room.host_id)
    if you is None or you.removed:
        raise Refusal("removed" if you else "seat_moved")
    public, current, slow = visit.view == PUBLIC, snapshot.table, is_slow(room.turn_seconds)
    table, own = (current, []) if public else _table_for(snapshot, you)
    shared = bool(own[1:] or (table and own and table.row.seats[own[0]].shared))
    covered = shared and table and not table.row.moment.endswith("over")
    seat = holder if holder in own else None if covered else next(iter(own), None)
    playing = {each.person_id for each in current.row.seats if each.person_id} if current else set()

    def guest(m: Member) -> Guest:
        away = m.chair is not None and m.away_since is not None and not slow
        more = m.beside == visit.who, m.person_id in playing and m.away_since is not None, m.reseated_at
        return Guest(m.id, m.name, m.bot_level, m is host, m is you, away, m.wants_rematch, *more)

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
        deck=snapshot.deck,
        own_decks=snapshot.own_decks if is_host else {},
        rounds=room.rounds,
        options=options_of(room),
        turn_seconds=room.turn_seconds,
        aids=room.aids,
        chairs=members.most_chairs(room),
        seated=tuple(map(guest, members.seated(room))),
        watching=tuple(guest(m) for m in unseated if m.person_id in snapshot.connected),
        removed=tuple(guest(m) for m in room.members if m.removed and is_host),
        why_not_start=why_not_start(room),
        last_table_id=room.last_table_id,
        table=table and visible_table(table, Vantage(seat, table.row.seating), snapshot.timing, snapshot.now),
        own_seats=tuple(own),
        stored=table,
        shared=shared,
        behind=table is not current,
        daily=room.daily,
        has_company=len(snapshot.connected) > 1,
        spare=tuple(
            guest(m)
            for m in room.members
            if m.person_id in snapshot.connected - playing and not m.removed and m is not host
        ),
    )
