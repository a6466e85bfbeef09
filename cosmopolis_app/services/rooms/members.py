"""Finding a room and who is calling in it, and keeping the room in step with who is there."""

from collections.abc import Collection
from functools import partial

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import OWN, Actor
from cosmopolis_app.services.core.codes import read_code
from cosmopolis_app.services.core.limits import MOST_VISITORS
from cosmopolis_app.services.core.work import Work, new_id
from cosmopolis_app.services.people.devices import known_person
from cosmopolis_app.services.people.names import friendly_name, unlike
from cosmopolis_app.services.table.claims import seating_of
from cosmopolis_app.services.table.clocks import is_slow
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.models import Room
from cosmopolis_app.store.people import Member, Person
from cosmopolis_app.store.tables import Seat, Table


def _belongs(work: Work, room: Room | None, browser: str) -> bool:
    person = work.store.people.of_browser(browser)
    return bool(room and person and member_of(room, person.id))


def find_room(work: Work, typed: str) -> Room:
    code = read_code(typed)
    room = work.store.room_with_code(code)
    work.backend.limits.note_code(code, right=bool(room), belongs=partial(_belongs, work, room))
    if room is None:
        raise Refusal("no_such_room", code=code)
    return room


def member_of(room: Room, person_id: str | None) -> Member | None:
    return next((member for member in room.members if person_id and member.person_id == person_id), None)


def device_of(member: Member) -> str | None:
    """The person whose browser they play on."""
    return member.beside or member.person_id


def at_device(room: Room, member: Member) -> list[Member]:
    """The member, and all who share a device with them."""
    device = device_of(member)
    return [other for other in room.members if other is member or (device and device_of(other) == device)]


def seats_at_device(room: Room, table: Table, member: Member) -> list[Seat]:
    people = {each.person_id for each in at_device(room, member) if not each.removed}
    return [seat for seat in table.seats if seat.person_id and seat.person_id in people]


def _refuse_if_crowded(room: Room) -> None:
    if len(room.members) >= MOST_VISITORS:
        raise Refusal("too_many_visitors", most=MOST_VISITORS)


def admitted(room: Room, person: Person | None) -> Member | None:
    """The person's membership, or None for a newcomer who may come in."""
    member = member_of(room, person and person.id)
    if member and member.removed:
        raise Refusal("removed")
    if member is None and room.locked:
        raise Refusal("room_locked")
    if member is None:
        _refuse_if_crowded(room)
    return member


def as_member(work: Work, actor: Actor) -> tuple[Room, Member]:
    room = find_room(work, actor.code)
    member = admitted(room, known_person(work, actor))
    if member is None:
        raise Refusal("not_in_room")
    return room, member


def own_member(work: Work, actor: Actor, member_id: str) -> tuple[Room, Member]:
    """Someone at the caller's device. With no id, it is the caller."""
    room, caller = as_member(work, actor)
    for member in at_device(room, caller):
        if member.id == (member_id or caller.id) and not member.removed:
            return room, member
    raise Refusal("no_such_member")


def as_host(work: Work, actor: Actor) -> Room:
    room, member = as_member(work, actor)
    if member.person_id != room.host_id:
        raise Refusal("host_only")
    return room


def seated(room: Room) -> list[Member]:
    return sorted((m for m in room.members if m.chair is not None), key=lambda member: member.chair or 0)


def most_chairs(room: Room) -> int:
    return max(GAMES[room.game].hand_sizes)


def give_chair(room: Room, member: Member) -> None:
    others = seated(room)
    if len(others) >= most_chairs(room):
        raise Refusal("room_full", seats=most_chairs(room))
    member.chair = (others[-1].chair or 0) + 1 if others else 0
    member.watching = False


def add_member(work: Work, room: Room, person: Person | None, bot_level: str | None = None) -> Member:
    if person:
        _refuse_if_crowded(room)
    taken = [member.name for member in room.members]
    name = person.name if person else friendly_name(work.backend.rng, taken)
    member = Member(
        id=new_id(),
        person_id=person and person.id,
        bot_level=bot_level,
        name=unlike(name, taken),
        joined_at=work.now,
        away_since=work.now if person else None,
    )
    room.members.append(member)
    return member


def table_of(work: Work, room: Room) -> LiveTable | None:
    return LiveTable.open(work, room.table_id) if room.table_id else None


def heir(room: Room) -> Member | None:
    """Who would be host next: someone who is here, a player before a spectator."""
    others = (m for m in room.members if m.person_id not in (None, room.host_id) and not m.beside)
    here = [m for m in others if m.away_since is None]
    return min(here, key=lambda member: (member.chair is None, member.chair or 0), default=None)


def _seat_players(room: Room, table: LiveTable, present: Collection[str]) -> None:
    """Whoever comes back to their hand gets their chair back, even if a spectator has taken it meanwhile."""
    for member in room.members:
        if member.chair is not None or member.person_id not in present or not table.seat_of(member.person_id):
            continue
        full = len(seated(room)) >= most_chairs(room)
        if table.row.finished and (full or member.watching):
            continue
        if full:
            latest = next(
                m for m in reversed(seated(room)) if not (m.bot_level or table.seat_of(m.person_id))
            )
            latest.chair, latest.watching, latest.wants_rematch = None, True, False
        give_chair(room, member)


def _host_is_gone_at(room: Room, host: Member, table: LiveTable | None) -> float | None:
    """In a slow game, only a host who has missed a turn has gone, or one who has let the room stand."""
    if host.away_since is None or not room.turn_seconds or not is_slow(room.turn_seconds):
        return host.away_since
    if table and (seat := table.seat_of(host.person_id)):
        if not table.row.finished:
            return host.away_since if seat.missed else None
        return max(host.away_since, table.row.waiting_since) + room.turn_seconds
    return host.away_since + room.turn_seconds


def _tell_table(room: Room, table: LiveTable, present: set[str], watched: bool, now: float) -> None:
    _seat_players(room, table, present)
    allowed = {member.person_id for member in room.members if not member.removed}
    players = {seat.person_id for seat in table.row.seats if seat.person_id}
    shared = sorted((m.person_id, m.beside) for m in room.members if m.beside)
    table.row.aids, table.row.seating = room.aids, seating_of(sorted(players & allowed), *shared)
    for member in room.members:
        if seat := table.seat_of(member.person_id):  # those at one device take their time in turn
            seat.time_factor = max(len(seats_at_device(room, table.row, member)), 1)
            seat.shared |= seat.time_factor > 1
            seat.missed &= seat.away_since is None or seat.person_id not in present  # they have come back
    # A table that has paused for want of players stays so while only their pages are open.
    waking = {s.person_id for s in table.row.seats if table.row.paused_at is None or not s.missed}
    table.note_presence(present, running=bool(present & players & waking) if players else watched, now=now)


def save_room(work: Work, room: Room, now: float | None = None) -> None:
    """Ends every change to a room. It decides when the host is replaced, and whether the table runs."""
    now, table = work.now if now is None else now, table_of(work, room)
    for member in [m for m in room.members if m.beside and m.chair is None and not m.removed]:
        if not (table and table.seat_of(member.person_id)):  # they have no page by which to sit down again
            room.members.remove(member)
    allowed = {member.person_id for member in room.members if not member.removed}
    tabs = [tab for tab in work.store.presences(room.id) if tab.who in allowed]
    present = {tab.who for tab in tabs if tab.view == OWN}
    present |= {m.person_id for m in room.members if m.beside in present and m.person_id and not m.removed}
    for member in room.members:
        if member.person_id in present:
            member.away_since = None
        elif member.person_id and (member.away_since is None or member.away_since > now):
            member.away_since = now
    if table:
        _tell_table(room, table, present, bool(tabs), now)

    # Time in an empty room doesn't count against the host: they may be off sending the invitation.
    occupied = room.occupied_since = (room.occupied_since or now) if present else None
    gone = (host := member_of(room, room.host_id)) and _host_is_gone_at(room, host, table)
    room.due_at = max(gone, occupied) + work.backend.timing.host if gone and occupied else None
    work.note_use(room)
    room.version += 1
    work.announce(room.id)
