"""What every use case works with: the database, the bus, the clock, chance, and one transaction."""

import logging
import time
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field
from functools import partial
from math import inf
from random import Random, SystemRandom
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar
from uuid import uuid4

from pydantic import ConfigDict, ValidationError, validate_call

from cosmopolis_app.atlas.decks import WORLD_ID
from cosmopolis_app.engine.cards import Stack
from cosmopolis_app.engine.match import Match
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Visit
from cosmopolis_app.services.core.limits import Limits
from cosmopolis_app.services.core.scheduler import Job, Scheduler
from cosmopolis_app.services.core.table_cache import TableCache, TableSnapshot
from cosmopolis_app.services.core.timing import Lifetimes, Timing
from cosmopolis_app.store.asking import Learner
from cosmopolis_app.store.bus import Change, LocalBus
from cosmopolis_app.store.daily_backups import DailyBackups
from cosmopolis_app.store.database import Conflict, Database, Unavailable, Unstorable
from cosmopolis_app.store.models import Room, SchoolClass
from cosmopolis_app.store.transaction import Transaction

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger("cosmopolis")
_DOUBLE_TAP = 1.5  # seconds
_ATTEMPTS = 5
# Arguments may come straight from a socket, so their types are checked against the annotations.
strictly = validate_call(config=ConfigDict(strict=True, arbitrary_types_allowed=True))


def new_id() -> str:
    return uuid4().hex


def is_double_tap(first: float, now: float) -> bool:
    return 0 <= now - first < _DOUBLE_TAP  # the clock may have been set back


def seeded_by(rng: Random) -> Random:
    """From one secret seed, since asking the system for each of a shuffle's two thousand numbers is slow."""
    return Random(rng.getrandbits(512))


def _shuffled(match: Match, rng: Random) -> Stack:
    return match.shuffled(seeded_by(rng))


@dataclass
class Backend:
    """One worker's surroundings."""

    database: Database
    bus: LocalBus = field(default_factory=LocalBus)
    timing: Timing = field(default_factory=Timing)
    clock: Callable[[], float] = time.time
    rng: Random = field(default_factory=SystemRandom)
    shuffle: Callable[[Match, Random], Stack] = _shuffled
    worker_id: str = field(default_factory=new_id)
    visits: dict[str, Visit] = field(default_factory=dict)  # this worker's open tabs
    tables: TableCache = field(default_factory=TableCache)
    limits: Limits = field(default_factory=Limits)
    lifetimes: Lifetimes = field(default_factory=Lifetimes)
    first_deck: str = WORLD_ID  # of a new room, class or passport
    backups: DailyBackups | None = None

    def __post_init__(self) -> None:
        self.scheduler = Scheduler(partial(_perform, self), self.clock, self.database.shared)
        self.beat_at = self.uptime = 0.0  # as of the last heartbeat
        self.quiet_until = 0.0  # as far as this worker knows, nothing falls due sooner
        self.database.on_replaced.append(self.tables.clear)

    def expect(self, due: float) -> None:
        self.quiet_until = min(self.quiet_until, due)


class Work:
    """One attempt at a use case, or at several that share a transaction."""

    def __init__(self, backend: Backend, store: Transaction, is_reading: bool = False) -> None:
        self.backend, self.store, self.now = backend, store, backend.clock()
        self.is_reading = is_reading
        self.changes: dict[Change, TableSnapshot | None] = {}
        self.open_tables: dict[str, Any] = {}  # see table/live.py
        self.before_commit: dict[str, Callable[[], object]] = {}  # by place, so that each is saved once
        self.after_commit: list[Callable[[], object]] = []

    def announce(self, venue_id: str, table_id: str = "", table: TableSnapshot | None = None) -> None:
        self.changes[Change(venue_id, table_id)] = table

    def note_use(self, row: Room | SchoolClass | Learner) -> None:
        """Starts its lifetime again. A command has no heartbeat, and so no uptime to go by."""
        row.active_at, row.used_at = self.now, max(row.used_at or 0, self.backend.uptime)

    def drop_visit(self, tab: str) -> set[str]:
        """Returns the place that the tab was in, if any."""
        self.after_commit.append(lambda: self.backend.visits.pop(tab, None))
        return self.store.drop_presences(self.backend.worker_id, tab)

    def tables(self, table_ids: Collection[str]) -> dict[str, TableSnapshot]:
        """To read. Those that exist come in the order asked for."""
        cache, opened = self.backend.tables, self.open_tables
        unopened = [each for each in table_ids if each not in opened]
        delay = self.backend.scheduler.delay
        found = cache.read(self.store.tables, unopened, delay, self.is_reading) if unopened else {}
        self.after_commit += [
            partial(cache.keep, t) for each, t in found.items() if t is not cache.latest(each)
        ]
        return {
            each: opened[each].saved if each in opened else found[each]
            for each in table_ids
            if each in opened or each in found
        }


def _attempt(backend: Backend, jobs: Sequence[Job], tried: list[Job], reading: bool, **how: bool) -> Work:
    with backend.database.transaction(reading=reading, **how) as store:
        work = Work(backend, store, reading)
        for job in jobs:
            tried.append(job)
            job.result = job.context.run(job.body, work)
        for step in work.before_commit.values():
            step()
    return work


def _announce(work: Work) -> None:
    try:
        for table in filter(None, work.changes.values()):
            work.backend.tables.keep(table)
            work.backend.expect(table.row.due_at or inf)
        if work.store.has_session and not work.is_reading:
            work.backend.expect(0)
        for step in work.after_commit:
            step()
        for (venue_id, table_id, _), table in work.changes.items():
            work.backend.bus.publish(Change(venue_id, table_id, table))
    except Exception:  # it is saved all the same
        log.exception("Could not announce a change")
    for circular in (work.open_tables, work.before_commit, work.after_commit):
        circular.clear()  # or the collector would have to find every table that a move has outdated


def _perform(backend: Backend, jobs: Sequence[Job], reading: bool = False) -> None:
    """Commits the jobs, then announces what they changed. One that fails is undone, and no other with it."""
    error: Exception = Refusal("not_saved")
    for attempt in range(-(backend.database.shared and all(job.is_light for job in jobs)), _ATTEMPTS):
        tried: list[Job] = []
        try:
            return _announce(_attempt(backend, jobs, tried, reading, light=attempt < 0, alone=attempt > 0))
        except Conflict:
            continue
        except Unavailable as cause:
            log.error("The database cannot be used: %s", cause)
        except Exception as cause:
            if attempt < 0:  # it may have been refused by a table that another worker has moved since
                continue
            if len(jobs) > 1:
                culprit = max(len(tried) - 1, 0)
                for part in filter(None, (jobs[:culprit], jobs[culprit : culprit + 1], jobs[culprit + 1 :])):
                    _perform(backend, part)
                return None
            error = Refusal("malformed_request") if isinstance(cause, ValidationError | Unstorable) else cause
        break
    for job in jobs:
        job.error = error
    return None


class UseCase(Generic[P, T]):
    """Calling it runs its body in a transaction, and waits for that. A Refusal undoes all of it."""

    def __init__(
        self,
        body: Callable[Concatenate[Work, P], T],
        reading: bool = False,
        shares: bool = False,
        is_light: bool = False,
    ) -> None:
        self._body = strictly(body)
        self.reading, self._shares, self._is_light = reading, shares, is_light

    def job(self, *args: P.args, **kwargs: P.kwargs) -> Job:
        return Job(lambda work: self._body(work, *args, **kwargs), self._shares, self._is_light)

    def __call__(self, backend: Backend, /, *args: P.args, **kwargs: P.kwargs) -> T:
        job = self.job(*args, **kwargs)
        if self.reading:
            _perform(backend, [job], reading=True)
        else:
            backend.scheduler.run(job)
        return job.outcome()


def use_case(body: Callable[Concatenate[Work, P], T]) -> UseCase[P, T]:
    return UseCase(body)


def small_use_case(body: Callable[Concatenate[Work, P], T]) -> UseCase[P, T]:
    """One that comes in crowds, as moves and arrivals do. Those that wait together share a transaction."""
    return UseCase(body, shares=True)


def table_use_case(body: Callable[Concatenate[Work, P], T]) -> UseCase[P, T]:
    """A small one at one table. Among many workers it is first tried in a light transaction."""
    return UseCase(body, shares=True, is_light=True)


def query(body: Callable[Concatenate[Work, P], T]) -> UseCase[P, T]:
    """A use case that only reads, and so neither waits for a writer nor holds one up."""
    return UseCase(body, reading=True)


def glance(body: Callable[Concatenate[Work, P], T]) -> UseCase[P, T]:
    """A query that comes often, and whose statements need not see the same moment."""
    return UseCase(body, reading=True, is_light=True)


@dataclass(frozen=True)
class Lengthy(Generic[P, T]):
    """A service that a server keeps off the threads of ordinary reads: see web/live/heavy.py."""

    service: Callable[Concatenate[Backend, P], T]
    is_brief: bool

    def __call__(self, backend: Backend, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return self.service(backend, *args, **kwargs)


def slow(service: Callable[Concatenate[Backend, P], T]) -> Lengthy[P, T]:
    """It may take seconds, by what a visitor sends or has stored."""
    return Lengthy(service, is_brief=False)


def brief(service: Callable[Concatenate[Backend, P], T]) -> Lengthy[P, T]:
    """It takes about a second at worst, and a lesson may be waiting for it."""
    return Lengthy(service, is_brief=True)
