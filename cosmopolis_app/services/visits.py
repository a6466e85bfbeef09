"""Tabs come into rooms and classes and go, and so do workers."""

from collections.abc import Iterable
from functools import partial

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes.joining import let_in
from cosmopolis_app.services.core.actor import CONSOLE, OWN, PUBLIC, Actor, Visit, digest
from cosmopolis_app.services.core.codes import LENGTH, letters_in, read_code
from cosmopolis_app.services.core.limits import MOST_VISITORS
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.work import Work, glance, query, small_use_case, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.sittings import give_back
from cosmopolis_app.services.lessons.tidying import put_away
from cosmopolis_app.services.people import access
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.people.desks import note_visit
from cosmopolis_app.services.people.devices import known_person, person_for
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.models import Presence, Worker

BEAT_SECONDS = 1
_SILENCE = 4  # seconds without a heartbeat, after which a worker was down or asleep
_LONG_OUTAGE = 600


def _save_venues(work: Work, venue_ids: Iterable[str], now: float | None = None) -> None:
    for venue_id in sorted(venue_ids):
        if room := work.store.room(venue_id):
            members.save_room(work, room, now=now)
        elif school_class := work.store.classes.get(venue_id):
            save_class(work, school_class, now=now)


def _save_later(work: Work, venue_ids: Iterable[str]) -> None:
    """Once for all who come or go together, or a class that reconnects would be saved for every pupil."""
    work.before_commit |= {venue_id: partial(_save_venues, work, [venue_id]) for venue_id in venue_ids}


def _add_visit(work: Work, tab: str, visit: Visit) -> None:
    work.store.add(Presence(worker_id=work.backend.worker_id, tab=tab, **visit._asdict()))
    work.after_commit.append(lambda: work.backend.visits.update({tab: visit}))


def _arrive(work: Work, tab: str, visit: Visit) -> Visit:
    """Moves the tab here from wherever it was."""
    if work.store.upkeep.worker(work.backend.worker_id) is None:  # another worker took this one for dead
        _report_for_work(work)
    left = work.drop_visit(tab)
    if visit.view == PUBLIC and work.store.upkeep.pages_open(visit.venue_id, PUBLIC) >= MOST_VISITORS:
        raise Refusal("too_many_visitors", most=MOST_VISITORS)
    _add_visit(work, tab, visit)
    _save_later(work, left | {visit.venue_id})
    return visit


@small_use_case
def enter(work: Work, actor: Actor, tab: str, public: bool) -> Visit:
    """Safe to repeat. A newcomer to a lobby gets a chair if one is free, and otherwise watches."""
    room = members.find_room(work, actor.code)
    member = members.admitted(room, known_person(work, actor))
    person = person_for(work, actor)
    member = member or members.add_member(work, room, person)
    table = members.table_of(work, room)
    has_hand = table and table.seat_of(person.id)  # then saving the room gives them their chair back
    if not public and member.chair is None and not member.watching and not has_hand:
        if table is None and len(members.seated(room)) < members.most_chairs(room):
            members.give_chair(room, member)
        else:
            member.watching = True
    return _arrive(work, tab, Visit(room.id, person.id, PUBLIC if public else OWN))


@small_use_case
def depart(work: Work, tab: str) -> None:
    _save_later(work, work.drop_visit(tab))


def _give_back_days(work: Work, outage: float) -> None:
    """Slow games run with nobody there, but nobody could move while the server was off."""
    for table_id in work.store.slow_tables(clocks.DAY) if outage > _LONG_OUTAGE else ():
        table = LiveTable.open(work, table_id)
        table.row.waiting_since = min(table.row.waiting_since + outage, work.now)
        table.save()


@use_case
def beat(work: Work, alone: bool = False) -> None:
    """Says that this worker is alive, and ends the visits of any that has fallen silent.

    They end as of its last heartbeat, so that an outage, or a laptop's sleep, uses up no clock. When the
    computer's clock has been set back, that is an outage of less than no time, and is undone the same way.
    `alone` is for a server that starts with no other workers: whatever ran before it is gone.
    """
    backend, me = work.backend, None
    workers = work.store.workers()
    gaps = ((worker, work.now - worker.beat_at) for worker in workers)
    backend.uptime = max((w.uptime + gap * (abs(gap) <= _SILENCE) for w, gap in gaps), default=0)
    outage = work.now - max((worker.beat_at for worker in workers), default=work.now)
    _give_back_days(work, outage)
    for worker in workers:
        if alone or abs(work.now - worker.beat_at) > _SILENCE:
            _save_venues(work, work.store.drop_presences(worker.id), now=worker.beat_at)
            work.store.delete(worker)
        elif worker.id == backend.worker_id:
            me = worker
    if alone or abs(outage) > _SILENCE:
        _save_later(work, give_back(work, outage))
    work.after_commit.append(partial(setattr, backend, "beat_at", work.now))
    if me:
        me.beat_at, me.uptime = work.now, backend.uptime
    else:
        _report_for_work(work)


@query
def is_beating(work: Work) -> bool:
    """Whether this worker can read the database, and has lately been able to write to it."""
    me = work.store.upkeep.worker(work.backend.worker_id)
    return me is not None and work.now - me.beat_at <= 2 * _SILENCE


def _report_for_work(work: Work) -> None:
    backend = work.backend
    work.store.add(Worker(id=backend.worker_id, beat_at=work.now, uptime=backend.uptime))
    for tab, visit in backend.visits.items():
        _add_visit(work, tab, visit)
    _save_venues(work, {visit.venue_id for visit in backend.visits.values()})


@query
def knock(work: Work, actor: Actor, typed: str) -> str:
    """The address to which a code leads, if it would let the caller in."""
    code = read_code(typed)
    if len(code) > LENGTH:
        access.pupil_with_code(work, code)
        return f"/p/{code}"
    if work.store.classes.with_code(code):
        return f"/c/{access.find_class(work, code).code}"
    room = members.find_room(work, typed)
    members.admitted(room, known_person(work, actor))
    return f"/r/{room.code}"


@small_use_case
def open_console(work: Work, actor: Actor, tab: str) -> Visit:
    put_away(work, school_class := as_teacher(work, actor, archived_too=True))
    note_visit(work, actor)
    return _arrive(work, tab, Visit(school_class.id, actor.browser, CONSOLE))


@small_use_case
def open_projector(work: Work, actor: Actor, tab: str) -> Visit:
    """The actor's code is its only credential, and gives it no say."""
    school_class = work.store.classes.with_projector(letters_in(actor.code))
    if school_class is None:
        raise Refusal("no_such_projector")
    return _arrive(work, tab, Visit(school_class.id, digest(school_class.projector), PUBLIC))


@small_use_case
def enter_class(work: Work, actor: Actor, tab: str) -> Visit:
    put_away(work, school_class := let_in(work, actor))
    return _arrive(work, tab, Visit(school_class.id, actor.browser, OWN))


@glance
def versions(work: Work, venue_ids: list[str], table_ids: list[str]) -> dict[str, int]:
    """For noticing what was announced on no bus: by a command, or by a worker whose message was lost."""
    return work.store.tables.versions(venue_ids, ("rooms", "classes")) | work.store.tables.versions(table_ids)


@query
def table_snapshots(work: Work, table_ids: list[str]) -> dict[str, TableSnapshot]:
    return work.tables(table_ids)
