"""Keeps every open page up to date, and keeps time. There is one hub in a process."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Container, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar, Concatenate, ParamSpec, TypeVar

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.services import presence
from cosmopolis_app.services.sights import snapshot
from cosmopolis_app.services.ticking import tick
from cosmopolis_app.services.venue import Venue, Visit, log
from cosmopolis_app.web.addresses import Listener
from cosmopolis_app.web.present.fields import Reader, page_fields

P = ParamSpec("P")
T = TypeVar("T")
_TICK_SECONDS = 0.1
_RETRY_SECONDS = 1


@dataclass
class _Tab:
    visit: Visit
    reader: Reader
    shown: dict[str, Any] = field(default_factory=dict)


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
        self._rooms: dict[str, dict[str, _Tab]] = {}
        self._changed: set[str] = set()
        self._pushers: dict[str, asyncio.Task[None]] = {}

    @classmethod
    def running(cls) -> "Hub":
        assert cls._running, "pages are served only by `cosmopolis serve`"
        return cls._running

    @asynccontextmanager
    async def run(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        self._venue.bus.listen(lambda room_id: loop.call_soon_threadsafe(self._refresh, room_id) and None)
        await self.call(presence.beat, alone=True)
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
        return await asyncio.get_running_loop().run_in_executor(self._thread, job)

    def subscribe(self, tab: str, visit: Visit, reader: Reader) -> None:
        self.unsubscribe(tab)
        self._tabs[tab] = self._rooms.setdefault(visit.room_id, {})[tab] = _Tab(visit, reader)
        self._refresh(visit.room_id)

    def unsubscribe(self, tab: str) -> None:
        if gone := self._tabs.pop(tab, None):
            room = self._rooms[gone.visit.room_id]
            del room[tab]
            if not room:
                del self._rooms[gone.visit.room_id]

    async def depart(self, tab: str) -> None:
        self.unsubscribe(tab)
        if tab in self._venue.visits:
            await self.call(presence.depart, tab)

    def show_whole_log(self, tab: str, wanted: bool) -> None:
        if subscribed := self._tabs.get(tab):
            subscribed.reader = subscribed.reader._replace(whole_log=wanted)
            self._refresh(subscribed.visit.room_id)

    def _refresh(self, room_id: str) -> None:
        if room_id in self._rooms:
            self._changed.add(room_id)
            if room_id not in self._pushers:
                self._pushers[room_id] = asyncio.create_task(self._push_while_changed(room_id))

    async def _push_while_changed(self, room_id: str) -> None:
        """Changes that come during a push are sent together in the next."""
        while room_id in self._changed:
            self._changed.discard(room_id)
            try:
                await self._push(room_id)
            except Exception:
                log.exception("Could not update the pages of room %s", room_id)
                asyncio.get_running_loop().call_later(_RETRY_SECONDS, self._refresh, room_id)
        del self._pushers[room_id]

    async def _push(self, room_id: str) -> None:
        tabs = list(self._rooms.get(room_id, {}).items())  # one that joins later needs a later snapshot
        shot = await self.call(snapshot, room_id)
        for token, tab in tabs:
            if self._tabs.get(token) is tab and token in self._connected():
                fields = page_fields(shot, tab.visit, tab.reader)
                # Reflex sends whatever is assigned, changed or not.
                if news := {name: new for name, new in fields.items() if tab.shown.get(name) != new}:
                    await self._assign(token, news)
                    tab.shown |= news

    async def _keep_time(self) -> None:
        last_beat = time.time()  # not the monotonic clock, which stands still while a laptop sleeps
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            try:
                if abs(time.time() - last_beat) >= presence.BEAT_SECONDS:
                    await self.call(presence.beat)
                    last_beat = time.time()
                for tab in list(self._venue.visits):
                    if tab not in self._connected():
                        await self.depart(tab)
                await self.call(tick)
            except Exception as error:
                if not isinstance(error, Refusal):  # a database that refuses has been logged already
                    log.exception("Could not keep time")
                await asyncio.sleep(_RETRY_SECONDS)
