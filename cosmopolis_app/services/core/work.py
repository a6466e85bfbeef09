"""What every use case works with: the database, the bus, the clock, chance, and one transaction."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Concatenate, ParamSpec, TypeVar
from uuid import uuid4

from pydantic import ConfigDict, ValidationError, validate_call

from cosmopolis_app.engine.cards import Stack
from cosmopolis_app.engine.match import Match
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.limits import Limits
from cosmopolis_app.services.core.presence import Visit
from cosmopolis_app.services.core.table_cache import Replays
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.store.bus import Change, LocalBus
from cosmopolis_app.store.database import Conflict, Database, Unavailable, Unstorable
from cosmopolis_app.store.transaction import Transaction

P = ParamSpec("P")
T = TypeVar("T")
log = logging.getLogger("cosmopolis")
_DOUBLE_TAP = 1.5  # seconds
_ATTEMPTS = 5


def new_id() -> str:
    return uuid4().hex


def is_double_tap(first: float, now: float) -> bool:
    return 0 <= now - first < _DOUBLE_TAP  # the clock may have been set back


@dataclass
class Backend:
    """One worker's surroundings."""

    database: Database
    bus: LocalBus = field(default_factory=LocalBus)
    timing: Timing = field(default_factory=Timing)
    clock: Callable[[], float] = time.time
    rng: Random = field(default_factory=SystemRandom)
    shuffle: Callable[[Match, Random], Stack] = Match.shuffled
    worker_id: str = field(default_factory=new_id)
    visits: dict[str, Visit] = field(default_factory=dict)  # this worker's open tabs
    replays: Replays = field(default_factory=Replays)
    limits: Limits = field(default_factory=Limits)

    def __post_init__(self) -> None:
        self.database.on_replaced.append(self.replays.clear)


class Work:
    """One attempt at a use case."""

    def __init__(self, backend: Backend, store: Transaction) -> None:
        self.backend, self.store, self.now = backend, store, backend.clock()
        self.changes: set[Change] = set()
        self.after_commit: list[Callable[[], object]] = []


def _transactional(
    body: Callable[Concatenate[Work, P], T], reading: bool
) -> Callable[Concatenate[Backend, P], T]:
    # Arguments may come straight from a socket, so their types are checked against the annotations.
    checked = validate_call(config=ConfigDict(strict=True, arbitrary_types_allowed=True))(body)

    def run(backend: Backend, /, *args: P.args, **kwargs: P.kwargs) -> T:
        for attempt in range(_ATTEMPTS):
            try:
                with backend.database.transaction(reading=reading, alone=attempt > 0) as store:
                    work = Work(backend, store)
                    result = checked(work, *args, **kwargs)
            except (ValidationError, Unstorable):
                raise Refusal("malformed_request") from None
            except Conflict:
                continue
            except Unavailable as error:
                log.error("The database cannot be used: %s", error)
                break
            for step in work.after_commit:
                step()
            for change in work.changes:
                backend.bus.publish(change)
            return result
        raise Refusal("not_saved")

    return run


def use_case(body: Callable[Concatenate[Work, P], T]) -> Callable[Concatenate[Backend, P], T]:
    """Runs the body in a transaction, then announces what it changed. A Refusal undoes all of it."""
    return _transactional(body, reading=False)


def query(body: Callable[Concatenate[Work, P], T]) -> Callable[Concatenate[Backend, P], T]:
    """A use case that only reads, and so waits for no writer."""
    return _transactional(body, reading=True)
