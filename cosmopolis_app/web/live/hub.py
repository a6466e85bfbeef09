"""Keeps every open page up to date, and keeps time. There is one hub in a process."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import schedule, visits
from cosmopolis_app.services.classes.snapshots import ClassSnapshot, class_snapshot
from cosmopolis_app.services.core.presence import OWN, Visit
from cosmopolis_app.services.core.work import Backend, log
from cosmopolis_app.services.rooms.visible import RoomSnapshot, after_move, after_own_move, only_moved
from cosmopolis_app.web.addresses import Listener
from cosmopolis_app.web.live.changes import changed_keys
from cosmopolis_app.web.live.fields import Snapshot, page_fields
from cosmopolis_app.web.live.reader import Reader

P = ParamSpec("P")
T = TypeVar("T")
Read = Callable[[Backend, str], Snapshot]  # all that a place's pages are made from, by its id
Send = Callable[[Mapping[str, Any], Mapping[str, Any]], None]  # a tab's fields, and the changes to them
_TABS_AT_ONCE = 8  # so that a large class doesn't hold the other rooms up
_TICK_SECONDS = 0.1
_RETRY_SECONDS = 1
# What can be out of date, besides one table or one tab: everything, or a class's console and projector.
_EVERYTHING, _OVERVIEWS = "", "overviews"


@dataclass
class _Tab:
    visit: Visit
    reader: Reader
    send: Send
    shown: dict[str, Any] = field(default_factory=dict)


@dataclass
class _Place:
    """A room, a class, a person's guides or a replay, with open pages."""

    read: Read
    tabs: dict[str, _Tab] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)
    pusher: asyncio.Task[None] | None = None
    latest: Snapshot = None

    @property
    def is_class(self) -> bool:
        return self.read is class_snapshot


async def every(seconds: float, chore: Callable[[], Awaitable[object]]) -> None:
    while True:
        try:
            await chore()
        except Exception as error:
            if not isinstance(error, Refusal):  # a database that refuses has been logged already
                log.exception("A chore failed")
            await asyncio.sleep(_RETRY_SECONDS)
        await asyncio.sleep(seconds)


class Hub:
    _running: ClassVar["Hub | None"] = None

    def __init__(
        self,
        backend: Backend,
        listener: Listener,
        outlet: Callable[[str], Send],
        connected: Callable[[], Collection[str]],
    ) -> None:
        self.listener = listener
        self._backend, self._outlet, self._connected = backend, outlet, connected
        self._thread = ThreadPoolExecutor(1, "services")  # so this worker's use cases run one at a time
        self._beat_at = 0.0
        self._tabs: dict[str, _Tab] = {}
        self._places: dict[str, _Place] = {}

    @classmethod
    def running(cls) -> "Hub":
        assert cls._running, "pages are served only by `cosmopolis serve`"
        return cls._running

    @asynccontextmanager
    async def run(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        self._backend.bus.listen(lambda change: loop.call_soon_threadsafe(self._refresh, *change))
        await self.call(visits.beat, alone=not self._backend.database.shared)
        Hub._running = self
        chores = ((visits.BEAT_SECONDS, self._beat), (_TICK_SECONDS, self._tick))
        tasks = [asyncio.create_task(every(*chore)) for chore in chores]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            self._thread.shutdown(cancel_futures=True)

    async def call(
        self, use_case: Callable[Concatenate[Backend, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        job = partial(use_case, self._backend, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._thread, copy_context().run, job)

    def subscribe(self, token: str, visit: Visit, reader: Reader, read: Read) -> None:
        self.unsubscribe(token)
        place = self._places.setdefault(visit.place_id, _Place(read))
        self._tabs[token] = place.tabs[token] = _Tab(visit, reader, self._outlet(token))
        self._refresh(visit.place_id, token)

    def unsubscribe(self, token: str) -> None:
        if gone := self._tabs.pop(token, None):
            tabs = self._places[gone.visit.place_id].tabs
            del tabs[token]
            if not tabs:
                del self._places[gone.visit.place_id]

    async def depart(self, token: str) -> None:
        self.unsubscribe(token)
        if token in self._backend.visits:
            await self.call(visits.depart, token)

    def reader_of(self, token: str) -> Reader | None:
        return tab.reader if (tab := self._tabs.get(token)) else None

    def ask_for(self, token: str, **wishes: Any) -> None:
        """Changes what a tab's Reader has asked to see."""
        if (tab := self._tabs.get(token)) and (wishing := tab.reader._replace(**wishes)) != tab.reader:
            tab.reader = wishing
            self._refresh(tab.visit.place_id, token)

    def _refresh(self, place_id: str, what: str = _EVERYTHING) -> None:
        if place := self._places.get(place_id):
            place.stale.add(what)
            if place.pusher is None:
                place.pusher = asyncio.create_task(self._push_while_stale(place_id, place))

    async def _push_while_stale(self, place_id: str, place: _Place) -> None:
        """Changes that come during a push are sent together in the next."""
        while place.stale:
            stale, place.stale = frozenset(place.stale), set()
            try:
                await self._push(place_id, place, stale)
            except Exception:
                log.exception("Could not update the pages of %s", place_id)
                place.latest = None
                asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._refresh, place_id)
        place.pusher = None

    async def _read(self, place_id: str, place: _Place, stale: frozenset[str]) -> Snapshot:
        earlier = place.latest
        if place.is_class:
            return await self.call(class_snapshot, place_id, earlier, stale)
        if isinstance(earlier, RoomSnapshot) and only_moved(earlier, stale):
            return after_own_move(self._backend, earlier) or await self.call(after_move, earlier)
        return await self.call(place.read, place_id)

    async def _push(self, place_id: str, place: _Place, stale: frozenset[str]) -> None:
        tabs, earlier = list(place.tabs.items()), place.latest  # a later tab needs a later snapshot
        snapshot = place.latest = await self._read(place_id, place, stale)
        everything = _EVERYTHING in stale or snapshot is None
        # A change made from the command line is announced on no bus of ours.
        if isinstance(snapshot, ClassSnapshot):
            everything |= not (
                isinstance(earlier, ClassSnapshot) and snapshot.school_class is earlier.school_class
            )
        due = [
            (token, tab)
            for token, tab in tabs
            if everything
            or token in stale
            or tab.shown.get("table_id") in stale
            or (_OVERVIEWS in stale and tab.visit.view != OWN)
        ]
        made: dict[object, dict[str, Any]] = {}
        for n, (token, tab) in enumerate(due, 1):
            if self._tabs.get(token) is tab:
                fields = page_fields(snapshot, tab.visit, tab.reader, tab.shown, made)
                if changes := changed_keys(tab.shown, fields):
                    tab.send(fields, changes)
                    tab.shown.update({name: fields[name] for name in changes})
            if n % _TABS_AT_ONCE == 0:
                await asyncio.sleep(0)

    async def _beat(self) -> None:
        await self.call(visits.beat)
        self._beat_at = time.time()
        for place_id in [place_id for place_id, place in self._places.items() if place.is_class]:
            self._refresh(place_id, _OVERVIEWS)

    async def _tick(self) -> None:
        """A table at a time, its bots thinking on another thread, so that people's moves go between."""
        # Not the monotonic clock, which stands still while a laptop sleeps. No turn may time out over that.
        if abs(time.time() - self._beat_at) > 2 * visits.BEAT_SECONDS:
            await self._beat()
        for token in set(self._backend.visits).difference(self._connected()):
            if token not in self._connected():  # it may have come back while others were seen off
                await self.depart(token)
        for chore in await self.call(schedule.due):
            with schedule.contained(chore):
                if cue := await self.call(chore.act, chore.row_id):
                    moves = await asyncio.to_thread(schedule.think, cue, self._backend.rng)
                    await self.call(schedule.commit_bot_moves, cue.table.id, cue.table.version, moves)
