"""Games to look back on: the finished rounds of one that was played here, or a record that was sent in."""

from typing import NamedTuple

from cosmopolis_app.engine.record import Record
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.table_cache import pins_of, replayed
from cosmopolis_app.services.core.work import Work, query, slow, use_case
from cosmopolis_app.services.people.devices import device_at, known_person, person_for
from cosmopolis_app.services.people.names import public_names
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.table.visible import seat_name
from cosmopolis_app.store.models import Upload
from cosmopolis_app.store.tables import Table

MOST_MEGABYTES = 2  # the longest real game has about a tenth of that
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024


class Replay(NamedTuple):
    record: Record
    seat: int = 0  # the caller's, if they played
    back: str = "/replay"  # the address that they came from


def _admitted(work: Work, actor: Actor, table: Table) -> tuple[str | None, dict[str, str], str]:
    """Who the caller is there, the names that overrule the seats', and the way back."""
    person, classes = known_person(work, actor), work.store.classes
    if room := work.store.room(table.room_id or ""):
        if (member := members.member_of(room, person and person.id)) and not member.removed:
            return member.person_id, {}, f"/r/{room.code}"
    elif school_class := classes.get(table.class_id or ""):
        device = device_at(work, actor.browser, school_class.id)
        pupils = work.store.people.pupils(school_class.id)
        teaches = work.store.desks.teaching(browser=actor.browser, class_id=school_class.id)
        if teaches or any(p.id == device.pupil_id and not p.removed for p in pupils):
            back = f"/{'host' if teaches else 'c'}/{school_class.code}"
            return device.pupil_id, public_names(pupils), back
    raise Refusal("no_such_game")


@slow
@query
def finished_game(work: Work, actor: Actor, table_id: str) -> Replay:
    table = work.store.tables.get(table_id) if table_id.isalnum() else None
    if table is None:
        raise Refusal("no_such_game")
    caller, names, back = _admitted(work, actor, table)
    match = replayed(work.store.tables, table)
    over = tuple(played for played in match.rounds if played.over)  # a deck gives every hand away
    if not over:
        raise Refusal("no_finished_round")
    players = tuple(seat_name(seat, names) for seat in table.seats)
    seat = next((seat.number for seat in table.seats if caller in seat.people), 0)
    return Replay(Record(players, match._replace(rounds=over), pins_of(table)), seat, back)


@use_case
def keep_upload(work: Work, actor: Actor, content: bytes) -> None:
    """A person has one, so that a reload or a lost link brings it back. The next one replaces it."""
    person = person_for(work, actor)
    if earlier := work.store.people.upload(person.id):
        work.store.delete(earlier)
    work.store.add(Upload(person_id=person.id, content=content, made_at=work.now))


@query
def upload(work: Work, actor: Actor) -> bytes:
    person = known_person(work, actor)
    found = person and work.store.people.upload(person.id)
    if not found:
        raise Refusal("no_upload")
    return found.content
