"""Tabs come and go, and so do workers."""

from collections.abc import Iterable

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.saving import save_class
from cosmopolis_app.services.core.limits import MOST_VISITORS
from cosmopolis_app.services.core.people import known_person, person_for
from cosmopolis_app.services.core.presence import OWN, PUBLIC, Visit
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.rooms import members
from cosmopolis_app.store.models import Presence, Worker

BEAT_SECONDS = 1
_SILENCE = 4  # seconds without a heartbeat, after which a worker was down or asleep


def _save_places(work: Work, place_ids: Iterable[str], now: float | None = None) -> None:
    for place_id in sorted(place_ids):
        if room := work.store.room(place_id):
            members.save_room(work, room, now=now)
        elif school_class := work.store.classes.get(place_id):
            save_class(work, school_class, now=now)


def _add_visit(work: Work, tab: str, visit: Visit) -> None:
    work.store.add(Presence(worker_id=work.backend.worker_id, tab=tab, **visit._asdict()))
    work.after_commit.append(lambda: work.backend.visits.update({tab: visit}))


def arrive(work: Work, tab: str, visit: Visit) -> Visit:
    """Moves the tab here from wherever it was. The caller saves the place that it has come to."""
    if work.store.upkeep.worker(work.backend.worker_id) is None:  # another worker took this one for dead
        _report_for_work(work)
    left = drop_visit(work, tab)
    if visit.view == PUBLIC and work.store.upkeep.pages_open(visit.place_id, PUBLIC) >= MOST_VISITORS:
        raise Refusal("too_many_visitors", most=MOST_VISITORS)
    _add_visit(work, tab, visit)
    _save_places(work, left - {visit.place_id})
    return visit


def drop_visit(work: Work, tab: str) -> set[str]:
    work.after_commit.append(lambda: work.backend.visits.pop(tab, None))
    return work.store.drop_presences(work.backend.worker_id, tab)


@use_case
def enter(work: Work, cookie: str, code: str, tab: str, public: bool) -> Visit:
    """Safe to repeat. A newcomer to a lobby gets a chair if one is free, and otherwise watches."""
    room = members.find_room(work, code)
    member = members.admitted(room, known_person(work, cookie))
    person = person_for(work, cookie)
    member = member or members.add_member(work, room, person)
    table = members.table_of(work, room)
    has_hand = table and table.seat_of(person.id)  # then saving the room gives them their chair back
    if not public and member.chair is None and not member.watching and not has_hand:
        if table is None and len(members.seated(room)) < members.most_chairs(room):
            members.give_chair(room, member)
        else:
            member.watching = True
    visit = arrive(work, tab, Visit(room.id, person.id, PUBLIC if public else OWN))
    members.save_room(work, room, table)
    return visit


@use_case
def depart(work: Work, tab: str) -> None:
    _save_places(work, drop_visit(work, tab))


@use_case
def beat(work: Work, alone: bool = False) -> None:
    """Says that this worker is alive, and ends the visits of any that has fallen silent.

    They end as of its last heartbeat, so that an outage, or a laptop's sleep, uses up no clock. When the
    computer's clock has been set back, that is an outage of less than no time, and is undone the same way.
    `alone` is for a server that starts with no other workers: whatever ran before it is gone.
    """
    backend, me = work.backend, None
    for worker in work.store.workers():
        if alone or abs(work.now - worker.beat_at) > _SILENCE:
            _save_places(work, work.store.drop_presences(worker.id), now=worker.beat_at)
            work.store.delete(worker)
        elif worker.id == backend.worker_id:
            me = worker
    if me:
        me.beat_at = work.now
    else:
        _report_for_work(work)


@query
def is_beating(work: Work) -> bool:
    """Whether this worker can read the database, and has lately been able to write to it."""
    me = work.store.upkeep.worker(work.backend.worker_id)
    return me is not None and work.now - me.beat_at <= 2 * _SILENCE


def _report_for_work(work: Work) -> None:
    backend = work.backend
    work.store.add(Worker(id=backend.worker_id, beat_at=work.now))
    for tab, visit in backend.visits.items():
        _add_visit(work, tab, visit)
    _save_places(work, {visit.place_id for visit in backend.visits.values()})
