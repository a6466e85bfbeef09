"""The open tabs of one room or class, and how a change reaches each of them."""

import asyncio
import time
from collections.abc import Callable
from enum import IntEnum
from typing import Any, Protocol

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.work import log
from cosmopolis_app.web.live.calls import Calls
from cosmopolis_app.web.live.changes import Known, changed_fields
from cosmopolis_app.web.live.page import Fields, Page

_TABS_AT_ONCE = 8  # so that a large class doesn't hold the other tables up
_RETRY_SECONDS, _LONGEST_REST = 1, 0.5
_WHOLE = ""  # the part that stands for all of a venue


class Due(IntEnum):
    NOTHING, TABLE, SECOND, ALL = range(4)


class Outlet(Protocol):
    def when_free(self, step: Callable[[], object]) -> None: ...

    def send(self, fields: Fields, changes: Fields) -> None: ...


class Tab:
    """Its fields are drawn only when its socket can take them, so a slow link builds up no backlog."""

    def __init__(self, page: Page, venue: "Venue", outlet: Outlet) -> None:
        self.page, self.venue, self._outlet = page, venue, outlet
        self.let_in = False  # the venue has been read since it came
        self.held = 0  # moves of its own that are being made, whose answer goes in the same frame
        self.gone, self.answered, self.table_id = False, 0, ""
        self.due, self._is_waiting = Due.NOTHING, False

    def update(self, due: Due) -> None:
        self.due = max(self.due, due)
        if self.due and self.let_in and not self.held and not self._is_waiting:
            self._is_waiting = True
            self.venue.loop.call_soon(self._outlet.when_free, self._deliver)

    def release(self, *, answered: bool) -> None:
        self.held, self.answered = self.held - 1, self.answered + answered
        self.update(Due.TABLE)

    def _fields(self, due: Due) -> Fields:
        page, snapshot, now = self.page, self.venue.snapshot, time.time()
        if due < Due.ALL:
            table = self.venue.tables.get(self.table_id)
            if (fields := page.follow(table, now) if table else {}) is not None:
                return fields | page.each_second(snapshot, now) if due == Due.SECOND else fields
        return page.draw(snapshot, now)

    def _deliver(self) -> None:
        self._is_waiting = False
        if self.held or self.gone:
            return
        due, self.due, page = self.due, Due.NOTHING, self.page
        try:
            fields = {**self._fields(due), "answered": self.answered, "opening": page.opening, **page.heard}
            changes = changed_fields(page.shown, fields, self.venue.known)
            page.shown.update(fields)
            if "table_id" in changes:
                self.venue.seat(self, fields["table_id"])
            if changes:
                self._outlet.send(fields | page.unkept if page.unkept else fields, changes)
        except Exception:
            log.exception("Could not update a page of %s", page.visit.venue_id)
            self.venue.loop.call_later(_RETRY_SECONDS, self.update, Due.ALL)


class Venue:
    """A room, a class, a person's guides or a replay, with open pages."""

    def __init__(self, calls: Calls) -> None:
        self._calls, self.loop = calls, asyncio.get_running_loop()
        self.tabs: dict[str, Tab] = {}
        self.snapshot: Any = None
        self.tables: dict[str, TableSnapshot] = {}
        self.known: Known = {}
        self._viewers: dict[str, list[Tab]] = {}  # by table
        self._stale: set[str] = set()
        self._reading: asyncio.Task[None] | None = None
        self._overviews_are_stale = False

    def seat(self, tab: Tab, table_id: str) -> None:
        """Notes which table the tab shows, if any."""
        if tab.table_id:
            self._viewers[tab.table_id].remove(tab)
            if not self._viewers[tab.table_id]:
                del self._viewers[tab.table_id]
        if table_id:
            self._viewers.setdefault(table_id, []).append(tab)
        tab.table_id = table_id

    def show(self, table: TableSnapshot) -> None:
        """All that a move costs a venue: nothing is read, and only the table's own tabs hear of it."""
        shown = self.tables.get(table_id := table.row.id)
        if shown is None or shown.row.version >= table.row.version:
            return
        if shown.row.seating != table.row.seating:  # it is shown once it is known who may see what
            self.refresh()
            return
        self.tables[table_id], self.known = table, {}
        for tab in self._viewers.get(table_id, ()):
            tab.update(Due.TABLE)

    def pass_on(self, word: str) -> None:
        for tab in self.tabs.values():
            if tab.page.hear(word):
                tab.update(Due.TABLE)

    def each_second(self) -> None:
        due, self._overviews_are_stale = Due.ALL if self._overviews_are_stale else Due.SECOND, False
        self.known = {}
        for tab in self.tabs.values():
            if tab.page.is_overview:
                tab.update(due)

    def refresh(self, part: str = _WHOLE) -> None:
        self._stale.add(part)
        if self._reading is None:
            self._reading = asyncio.create_task(self._read_while_stale())

    async def _read_while_stale(self) -> None:
        """It rests for as long as it has worked, so a crowd's arrivals are shown together, a few times."""
        while self._stale and self.tabs:
            start, parts, self._stale = time.monotonic(), frozenset(self._stale), set()
            try:
                await self._read(parts)
            except Exception as error:
                if not isinstance(error, Refusal):  # a database that refuses has been logged already
                    log.exception("Could not read a room or a class")
                self._stale |= parts
                await asyncio.sleep(_RETRY_SECONDS)
            if self._stale:
                await asyncio.sleep(min(time.monotonic() - start, _LONGEST_REST))
        self._reading = None

    async def _read(self, parts: frozenset[str]) -> None:
        tabs, earlier = list(self.tabs.values()), self.snapshot  # a later tab needs a later snapshot
        self.snapshot = snapshot = await self._calls.call(tabs[0].page.read, earlier, parts)
        self.tables, self.known = getattr(snapshot, "tables", {}), {}
        whole = _WHOLE in parts or getattr(snapshot, "version", None) != getattr(earlier, "version", None)
        self._overviews_are_stale = not whole
        due = [tab for tab in tabs if whole or not parts.isdisjoint((tab.table_id, *tab.page.parts))]
        due.sort(key=lambda tab: not tab.page.is_overview)  # a whole class is looking at the projector
        for tab in due:
            tab.due = Due.ALL  # at once, or a move could be drawn from a seat that the tab has lost
        for table in filter(None, map(self._calls.backend.tables.latest, list(self.tables))):
            self.show(table)  # it may have moved on during the reading
        for n, tab in enumerate(due, 1):
            tab.let_in = True
            tab.update(Due.NOTHING)
            if n % _TABS_AT_ONCE == 0:
                await asyncio.sleep(0)
