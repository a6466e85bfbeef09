"""Several people at one device, and a seat that moves from one device to another."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.codes import letters_in, new_code
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.people.names import friendly_name, person_for
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.rooms.hosting import member_with
from cosmopolis_app.store.models import Member, Person, Room

_KEY_LENGTH = 24  # letters: 94 bits


def _new_person(work: Work, name: str) -> Person:
    """One who has no browser of their own."""
    work.store.add(person := Person(id=new_id(), name=name, created_at=work.now))
    return person


@use_case
def add_companion(work: Work, cookie: str, code: str, seated_seen: int) -> None:
    """`seated_seen` is how many the page showed at this device, so that a double tap adds one."""
    room, member = members.as_member(work, cookie, code)
    if room.table_id:
        raise Refusal("game_running")
    if sum(each.chair is not None for each in members.at_device(room, member)) == seated_seen:
        name = friendly_name(work.backend.rng, [each.name for each in room.members])
        companion = members.add_member(work, room, _new_person(work, name))
        companion.beside = member.person_id
        members.give_chair(room, companion)
        members.save_room(work, room)


@use_case
def drop_companion(work: Work, cookie: str, code: str, member_id: str) -> None:
    room, companion = members.own_member(work, cookie, code, member_id)
    if room.table_id:
        raise Refusal("game_running")
    if companion.beside:
        room.members.remove(companion)
        members.save_room(work, room)


@use_case
def seat_key(work: Work, cookie: str, code: str, member_id: str) -> str:
    room, member = members.own_member(work, cookie, code, member_id)
    key = member.key = member.key or new_code(work.backend.rng, _KEY_LENGTH)
    members.save_room(work, room)
    return key


def _hand_over(work: Work, room: Room, member: Member, person: Person) -> None:
    """If the person already plays in the room, the member sits down beside them. Whoever shared the old
    device with the member stays at it.
    """
    table, old, there = members.table_of(work, room), member.person_id, members.member_of(room, person.id)
    if there is member or member.beside == person.id:
        return
    if there and there.removed:
        raise Refusal("removed")
    left_behind = [] if member.beside else [each for each in room.members if each.beside == old]
    sharing = members.at_device(room, there) if there else []
    plays = any(table.seat_of(each.person_id) if table else each.chair is not None for each in sharing)
    if there and not plays and not sharing[1:]:
        room.members.remove(there)
        work.store.flush()  # a person is in a room only once
        there = None

    def become(who: Member, person_id: str | None, beside: str | None) -> None:
        if table and (seat := table.seat_of(who.person_id)):
            seat.person_id = person_id
        who.person_id, who.beside = person_id, beside
        work.store.flush()

    if table and (seat := table.seat_of(member.person_id)):
        seat.shared = False  # until the room is saved, which looks at its new device
    if there:
        become(member, _new_person(work, member.name).id, person.id)
    else:
        become(member, person.id, None)
    if left_behind:
        become(left_behind[0], old, None)
    if room.host_id == old:
        room.host_id = person.id


@use_case
def follow_seat_link(work: Work, cookie: str, link: str) -> str:
    """Returns the room's code. The link stays good, so it also brings the seat back."""
    key = letters_in(link)
    room = work.store.room_with_seat_key(key) if key else None
    member = next((each for each in room.members if each.key == key), None) if room else None
    if room is None or member is None:
        raise Refusal("no_such_seat_link")
    if member.removed:
        raise Refusal("removed")
    _hand_over(work, room, member, person_for(work, cookie))
    members.save_room(work, room)
    return room.code


@use_case
def reseat(work: Work, cookie: str, code: str, member_id: str, watcher_id: str) -> None:
    """The host gives the seat of someone who is away to someone who is watching. Everyone is told."""
    room = members.as_host(work, cookie, code)
    member, watcher = member_with(room, member_id), member_with(room, watcher_id)
    table, person = members.table_of(work, room), work.store.person_with_id(watcher.person_id or "")
    if not table or not table.seat_of(member.person_id) or member.away_since is None or member.removed:
        raise Refusal("seat_in_use")
    is_players = (
        members.seats_at_device(room, table.row, watcher) or members.device_of(watcher) == room.host_id
    )
    if person is None or watcher.beside or is_players:
        raise Refusal("not_a_watcher")
    _hand_over(work, room, member, person)
    member.key, member.reseated_at = None, work.now  # the old link may be on the lost device
    members.save_room(work, room)
