"""Keeps every open page up to date, and keeps time. There is one hub in a process."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Container, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from contextvars import copy_context
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.services import presence
from cosmopolis_app.services.classes.snapshots import ClassSnapshot, class_snapshot
from cosmopolis_app.services.ticking import tick
from cosmopolis_app.services.venue import OWN, Venue, Visit, log
from cosmopolis_app.web.addresses import Listener
from cosmopolis_app.web.present.fields import Shot, page_fields
from cosmopolis_app.web.present.reader import Reader

P = ParamSpec("P")
T = TypeVar("T")
Read = Callable[[Venue, str], Shot]  # all that a place's pages are made from, by its id
_TICK_SECONDS = 0.1
_RETRY_SECONDS = 1
# What can be out of date, besides one table or one tab: everything, or a class's console and projector.
_EVERYTHING, _OVERVIEWS = "", "overviews"


@dataclass
class _Tab:
    visit: Visit
    reader: Reader
    shown: dict[str, Any] = field(default_factory=dict)


@dataclass
class _Place:
    """A room, a class, a person's guides or a replay, with open pages."""

    read: Read
    tabs: dict[str, _Tab] = field(default_factory=dict)
    stale: set[str] = field(default_factory=set)
    pusher: asyncio.Task[None] | None = None
    latest: ClassSnapshot | None = None

    @property
    def is_class(self) -> bool:
        return self.read is class_snapshot


class Hub:
    _running: ClassVar["Hub | None"] = None

    def __init__(
        self,
        venue: Venue,
        listener: Listener,
        assign: Callable[[str, Mapping[str, Any]], Awaitable[None]],
        connected: Callable[[], Container[str]],
    ) -> None:
        self.listener = listener
        self._venue, self._assign, self._connected = venue, assign, connected
        self._thread = ThreadPoolExecutor(1, "services")  # so this worker's use cases run one at a time
        self._tabs: dict[str, _Tab] = {}
        self._places: dict[str, _Place] = {}

    @classmethod
    def running(cls) -> "Hub":
        assert cls._running, "pages are served only by `cosmopolis serve`"
        return cls._running

    @asynccontextmanager
    async def run(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        self._venue.bus.listen(lambda change: loop.call_soon_threadsafe(self._refresh, *change))
        await self.call(presence.beat, alone=not self._venue.database.shared)
        Hub._running = self
        timekeeper = asyncio.create_task(self._keep_time())
        try:
            yield
        finally:
            timekeeper.cancel()
            self._thread.shutdown(cancel_futures=True)

    async def call(
        self, use_case: Callable[Concatenate[Venue, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        job = partial(use_case, self._venue, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._thread, copy_context().run, job)

    def subscribe(self, token: str, visit: Visit, reader: Reader, read: Read) -> None:
        self.unsubscribe(token)
        place = self._places.setdefault(visit.place_id, _Place(read))
        self._tabs[token] = place.tabs[token] = _Tab(visit, reader)
        self._refresh(visit.place_id, token)

    def unsubscribe(self, token: str) -> None:
        if gone := self._tabs.pop(token, None):
            tabs = self._places[gone.visit.place_id].tabs
            del tabs[token]
            if not tabs:
                del self._places[gone.visit.place_id]

    async def depart(self, token: str) -> None:
        self.unsubscribe(token)
        if token in self._venue.visits:
            await self.call(presence.depart, token)

    def ask_for(self, token: str, **wishes: Any) -> None:
        """Changes what a tab's Reader has asked to see."""
        if tab := self._tabs.get(token):
            tab.reader = tab.reader._replace(**wishes)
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

    async def _push(self, place_id: str, place: _Place, stale: frozenset[str]) -> None:
        tabs, everything = (
            list(place.tabs.items()),
            _EVERYTHING in stale,
        )  # a later tab needs a later snapshot
        shot: Shot
        if place.is_class:
            earlier = place.latest
            shot = place.latest = await self.call(class_snapshot, place_id, earlier, stale)
            # A change made from the command line is announced on no bus of ours.
            everything |= not (shot and earlier and shot.school_class is earlier.school_class)
        else:
            shot = await self.call(place.read, place_id)
        for token, tab in tabs:
            overview = _OVERVIEWS in stale and tab.visit.view != OWN
            due = everything or overview or token in stale or tab.shown.get("table_id") in stale
            if due and self._tabs.get(token) is tab and token in self._connected():
                fields = page_fields(shot, tab.visit, tab.reader, tab.shown)
                # Reflex sends whatever is assigned, changed or not.
                if news := {name: new for name, new in fields.items() if tab.shown.get(name) != new}:
                    await self._assign(token, news)
                    tab.shown |= news
                await asyncio.sleep(0)  # a large class must not hold the other rooms up

    async def _keep_time(self) -> None:
        last_beat = time.time()  # not the monotonic clock, which stands still while a laptop sleeps
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            try:
                if abs(time.time() - last_beat) >= presence.BEAT_SECONDS:
                    await self.call(presence.beat)
                    last_beat = time.time()
                    for place_id in [place_id for place_id, place in self._places.items() if place.is_class]:
                        self._refresh(place_id, _OVERVIEWS)
                for token in list(self._venue.visits):
                    if token not in self._connected():
                        await self.depart(token)
                await self.call(tick)
            except Exception as error:
                if not isinstance(error, Refusal):  # a database that refuses has been logged already
                    log.exception("Could not keep time")
                await asyncio.sleep(_RETRY_SECONDS)
