"""Keeps a flooding, stalled or garbled socket from costing anyone else anything."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from itertools import count
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.server.guards.frames import Handlers
from cosmopolis_app.web.server.guards.line import SocketLine
from cosmopolis_app.web.server.guards.refusing import browser_of, refuse

EVENTS_A_SECOND = 30  # of one browser, on average over the window
MOST_SOCKETS = 30  # of one browser
LINE_HEADER = "x-cosmopolis-line"  # by which an event finds the socket that it came on
_WINDOW = 5  # seconds
_CONNECTING = 3  # counts as this many events
_COOLING = 0.25  # seconds before a socket is turned away, since it will try again at once


class SocketLimits:
    def __init__(
        self,
        app: ASGIApp,
        handlers: Handlers,
        notice_frame: Callable[[str], str],
        dispatch: Callable[[str, dict[str, Any]], Awaitable[object]],
        events_a_second: int = EVENTS_A_SECOND,
    ) -> None:
        self.app, self.handlers, self.notice_frame, self.dispatch = app, handlers, notice_frame, dispatch
        self.most_waiting = max(events_a_second // 3, 3)  # of one tab: a longer queue would only grow stale
        self.lines: dict[str, SocketLine] = {}
        self._quota = events_a_second * _WINDOW
        self._windows: dict[str, tuple[float, int]] = {}  # each browser's end and count, the oldest first
        self._numbers, self._open = count(), Counter[str]()

    def allows(self, browser: str, cost: int = 1) -> bool:
        """The `limits` library would look through every browser's count at each event."""
        now, windows = time.monotonic(), self._windows
        while windows and windows[oldest := next(iter(windows))][0] <= now:
            del windows[oldest]
        end, spent = windows.get(browser, (now + _WINDOW, 0))
        windows[browser] = end, spent + cost
        return spent + cost <= self._quota

    async def beat(self) -> None:
        for line in self.lines.values():
            line.beat()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.app(scope, receive, send)
            return
        browser, number = browser_of(scope), str(next(self._numbers))
        if scope["path"].rstrip("/") != "/_event":  # the files' handler would fail an assertion
            await refuse(scope, receive, send, Refusal("malformed_request"), 403)
            return
        if not self.allows(browser, _CONNECTING) or self._open[browser] >= MOST_SOCKETS:
            await asyncio.sleep(_COOLING)
            await refuse(scope, receive, send, Refusal("too_fast"), 429)
            return
        headers = [pair for pair in scope["headers"] if pair[0] != LINE_HEADER.encode()]
        scope = {**scope, "headers": [*headers, (LINE_HEADER.encode(), number.encode())]}
        line = self.lines[number] = SocketLine(self, scope, receive, send)
        self._open[browser] += 1
        try:
            await self.app(scope, line.receive, line.send)
        finally:
            del self.lines[number]
            self._open[browser] -= 1
            if not self._open[browser]:
                del self._open[browser]
