"""Tabs come and go, and so do workers."""

from collections.abc import Iterable

from cosmopolis_app.services import members
from cosmopolis_app.services.people import known_person, person_for
from cosmopolis_app.services.venue import Visit, Work, use_case
from cosmopolis_app.store.models import Presence, Worker

BEAT_SECONDS = 1
_SILENCE = 4  # seconds without a heartbeat, after which a worker was down or asleep


def _save_rooms(work: Work, room_ids: Iterable[str], now: float | None = None) -> None:
    for room in filter(None, map(work.store.room, sorted(room_ids))):
        members.save_room(work, room, now=now)


def _add_visit(work: Work, tab: str, visit: Visit) -> None:
    work.store.add(Presence(worker_id=work.venue.worker_id, tab=tab, **visit._asdict()))
    work.after_commit.append(lambda: work.venue.visits.update({tab: visit}))


def drop_visit(work: Work, tab: str) -> set[str]:
    work.after_commit.append(lambda: work.venue.visits.pop(tab, None))
    return work.store.drop_presences(work.venue.worker_id, tab)


@use_case
def enter(work: Work, cookie: str, code: str, tab: str, public: bool) -> Visit:
    """Safe to repeat. A newcomer to a lobby gets a chair if one is free, and otherwise watches."""
    room = members.find_room(work, code)
    member = members.admitted(room, known_person(work, cookie))
    person = person_for(work, cookie)
    member = member or members.add_member(work, room, person)
    table = members.table_of(work, room)
    if not public and member.chair is None and not member.watching:
        expected = table is None or table.seat_of(person.id)
        if expected and len(members.seated(room)) < members.most_chairs(room):
            members.give_chair(room, member)
        else:
            member.watching = True
    left = drop_visit(work, tab)
    visit = Visit(room.id, person.id, public)
    _add_visit(work, tab, visit)
    _save_rooms(work, left - {room.id})
    members.save_room(work, room, table)
    return visit


@use_case
def depart(work: Work, tab: str) -> None:
    _save_rooms(work, drop_visit(work, tab))


@use_case
def beat(work: Work, alone: bool = False) -> None:
    """Says that this worker is alive, and ends the visits of any that has fallen silent.

    They end as of its last heartbeat, so that an outage, or a laptop's sleep, uses up no clock.
    `alone` is for a server that starts with no other workers: whatever ran before it is gone.
    """
    venue, me = work.venue, None
    for worker in work.store.workers():
        if alone or work.now - worker.beat_at > _SILENCE:
            _save_rooms(work, work.store.drop_presences(worker.id), now=worker.beat_at)
            work.store.delete(worker)
        elif worker.id == venue.worker_id:
            me = worker
    if me:
        me.beat_at = work.now
        return
    work.store.add(Worker(id=venue.worker_id, beat_at=work.now))
    for tab, visit in venue.visits.items():
        _add_visit(work, tab, visit)
    _save_rooms(work, {visit.room_id for visit in venue.visits.values()})
