"""Several people at one device, and a seat that moves from one device to another."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import letters_in
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.people.access import revoke, secret_of
from cosmopolis_app.services.people.devices import new_person, person_for
from cosmopolis_app.services.people.names import friendly_name
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.rooms.hosting import member_with
from cosmopolis_app.store.models import Room
from cosmopolis_app.store.people import Member, Person, SignIn


def _sit_beside(work: Work, member: Member, person_id: str | None) -> None:
    member.sharing = (
        SignIn(browser=work.store.people.browser_of(person_id), beside=person_id) if person_id else None
    )


@use_case
def add_companion(work: Work, actor: Actor, seated_seen: int) -> None:
    """`seated_seen` is how many the page showed at this device, so that a double tap adds one."""
    room, member = members.as_member(work, actor)
    if room.table_id:
        raise Refusal("game_running")
    if sum(each.chair is not None for each in members.at_device(room, member)) == seated_seen:
        name = friendly_name(work.backend.rng, [each.name for each in room.members])
        companion = members.add_member(work, room, new_person(work, name))
        _sit_beside(work, companion, member.person_id)
        members.give_chair(room, companion)
        members.save_room(work, room)


@use_case
def drop_companion(work: Work, actor: Actor, member_id: str) -> None:
    room, companion = members.own_member(work, actor, member_id)
    if room.table_id:
        raise Refusal("game_running")
    if companion.beside:
        room.members.remove(companion)
        members.save_room(work, room)


@use_case
def seat_key(work: Work, actor: Actor, member_id: str) -> str:
    return secret_of(work, members.own_member(work, actor, member_id)[1])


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
        who.person_id = person_id
        _sit_beside(work, who, beside)
        work.store.flush()

    if table and (seat := table.seat_of(member.person_id)):
        seat.shared = False  # until the room is saved, which looks at its new device
    if there:
        become(member, new_person(work, member.name).id, person.id)
    else:
        become(member, person.id, None)
    if left_behind:
        become(left_behind[0], old, None)
    if room.host_id == old:
        room.host_id = person.id


@use_case
def follow_seat_link(work: Work, actor: Actor, link: str) -> str:
    """Returns the room's code. The link stays good, so it also brings the seat back."""
    member = work.store.people.opened_by(letters_in(link), Member)
    if member is None or (room := work.store.room(member.room_id)) is None:
        raise Refusal("no_such_seat_link")
    if member.removed:
        raise Refusal("removed")
    _hand_over(work, room, member, person_for(work, actor))
    members.save_room(work, room)
    return room.code


@use_case
def reseat(work: Work, actor: Actor, member_id: str, watcher_id: str) -> None:
    """The host gives the seat of someone who is away to someone who is watching. Everyone is told."""
    room = members.as_host(work, actor)
    member, watcher = member_with(room, member_id), member_with(room, watcher_id)
    table, person = members.table_of(work, room), work.store.people.get(watcher.person_id or "")
    if not table or not table.seat_of(member.person_id) or member.away_since is None or member.removed:
        raise Refusal("seat_in_use")
    is_players = (
        members.seats_at_device(room, table.row, watcher) or members.device_of(watcher) == room.host_id
    )
    if person is None or watcher.beside or is_players:
        raise Refusal("not_a_watcher")
    _hand_over(work, room, member, person)
    member.reseated_at = work.now
    revoke(work, member)  # the old link may be on the lost device
    members.save_room(work, room)
