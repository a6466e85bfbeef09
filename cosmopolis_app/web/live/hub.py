"""Keeps every open page up to date, and keeps time. There is one hub in a process."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import partial
from math import inf
from typing import Any, ClassVar

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import schedule, visits
from cosmopolis_app.services.core.scheduler import Job
from cosmopolis_app.services.core.work import Backend, log
from cosmopolis_app.store.bus import Change
from cosmopolis_app.web.addresses import Listener
from cosmopolis_app.web.live.calls import Calls
from cosmopolis_app.web.live.page import Page
from cosmopolis_app.web.live.venues import Due, Outlet, Tab, Venue

_TICK_SECONDS = 0.1
_RETRY_SECONDS = 1
_WORD = "!"  # how a passing word begins on the bus
Chore = tuple[float, Callable[[], Awaitable[object]]]  # the seconds between its runs come first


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
        outlet: Callable[[str], Outlet],
        connected: Callable[[], Collection[str]],
    ) -> None:
        self.listener, self._calls = listener, Calls(backend)
        self.call, self.heavy, self.limits = self._calls.call, self._calls.heavy, backend.limits
        self.backups, self.is_one_of_many = backend.backups, backend.database.shared
        self._backend, self._outlet, self._connected = backend, outlet, connected
        self._tabs: dict[str, Tab] = {}
        self._venues: dict[str, Venue] = {}
        self._moved_elsewhere: dict[str, Venue] = {}  # by table

    @classmethod
    def running(cls) -> "Hub":
        assert cls._running, "pages are served only by `cosmopolis serve`"
        return cls._running

    @asynccontextmanager
    async def run(self, *more_chores: Chore) -> AsyncIterator[None]:
        backend = self._backend
        backend.bus.listen(lambda change: self._calls.soon(partial(self._hear, change)))
        backend.scheduler.start()
        await self.call(visits.beat, alone=not backend.database.shared)
        Hub._running = self
        chores: list[Chore] = [
            (_TICK_SECONDS, self._tick),
            (0, self._watch),
            (2 * _TICK_SECONDS, self._see_off),
            (1, self._each_second),
        ]
        tasks = [asyncio.create_task(every(*chore)) for chore in (*chores, *more_chores)]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()

    def subscribe(self, token: str, page: Page) -> None:
        self.unsubscribe(token)
        venue = self._venues.get(page.visit.venue_id) or Venue(self._calls)
        self._venues[page.visit.venue_id] = venue
        self._tabs[token] = venue.tabs[token] = Tab(page, venue, self._outlet(token))
        venue.refresh()

    def unsubscribe(self, token: str) -> None:
        if tab := self._tabs.pop(token, None):
            tab.gone = True
            tab.venue.seat(tab, "")
            del tab.venue.tabs[token]
            if not tab.venue.tabs:
                del self._venues[tab.page.visit.venue_id]

    async def depart(self, token: str) -> None:
        self.unsubscribe(token)
        if token in self._backend.visits:
            await self.call(visits.depart, token)

    def page(self, token: str) -> Page | None:
        return tab.page if (tab := self._tabs.get(token)) else None

    def ask_for(self, token: str, **wishes: Any) -> None:
        """Changes what a tab has asked to see, if it is a page that has such things."""
        if (tab := self._tabs.get(token)) and all(hasattr(tab.page, name) for name in wishes):
            vars(tab.page).update(wishes)
            tab.update(Due.ALL)

    @contextmanager
    def answering(self, token: str) -> Iterator[None]:
        """Around a move. The tab is then told that it has been dealt with, in the frame that shows it."""
        if tab := self._tabs.get(token):
            tab.held += 1
        try:
            yield
        finally:
            if tab:
                tab.release(answered=True)

    def answer_with(self, token: str, job: Job, ahead: int, then: Callable[[bool], object]) -> bool:
        """The same with no task to wait for it. It declines if the tab has others than those `ahead`."""

        def done() -> None:
            tab.release(answered=not job.error)
            then(not job.error)

        if (tab := self._tabs[token]).held > ahead:
            return False
        tab.held += 1
        self._calls.submit(job, done)
        return True

    def pass_on(self, venue_id: str, word: str) -> None:
        """To every page there, on every worker. It is not stored, and may be lost."""
        self._backend.bus.publish(Change(venue_id, _WORD + word))

    def _hear(self, change: Change) -> None:
        if venue := self._venues.get(change.venue_id):
            if change.table:
                venue.show(change.table)
            elif change.table_id.startswith(_WORD):
                venue.pass_on(change.table_id.removeprefix(_WORD))
            elif change.table_id in venue.tables:
                self._catch_up(change.table_id, venue)
            else:
                venue.refresh(change.table_id)

    def _catch_up(self, table_id: str, venue: Venue) -> None:
        """With a table that another worker has moved."""
        if not self._moved_elsewhere:
            self._catching_up = asyncio.create_task(self._read_moved())
        self._moved_elsewhere[table_id] = venue

    async def _read_moved(self) -> None:
        moved, self._moved_elsewhere = self._moved_elsewhere, {}
        with suppress(Refusal):  # the look at versions will ask again
            for table_id, table in (await self.call(visits.table_snapshots, list(moved))).items():
                moved[table_id].show(table)

    async def _tick(self) -> None:
        if not schedule.is_quiet(self._backend):
            await self.call(schedule.tick)

    async def _watch(self) -> None:
        """Notes how late the event loop is running, so that no player's clock pays for it."""
        due = time.time() + _TICK_SECONDS
        await asyncio.sleep(_TICK_SECONDS)
        self._backend.scheduler.note_wait(due)

    async def _see_off(self) -> None:
        async def unless_back(token: str) -> None:
            if token not in self._connected():
                await self.depart(token)

        gone = {*self._backend.visits, *self._tabs}.difference(self._connected())
        await asyncio.gather(*map(unless_back, gone))

    async def _each_second(self) -> None:
        venues = {key: venue for key, venue in self._venues.items() if hasattr(venue.snapshot, "version")}
        tables = [each for venue in venues.values() for each, t in venue.tables.items() if not t.row.finished]
        self._backend.bus.watch(list(self._venues))
        stored = await self.call(visits.versions, list(venues), tables)
        for venue_id, venue in venues.items():
            if venue.snapshot and stored.get(venue_id, inf) > venue.snapshot.version:
                venue.refresh()
            for table_id, table in venue.tables.items():
                if stored.get(table_id, 0) > table.row.version:
                    self._catch_up(table_id, venue)
            venue.each_second()
