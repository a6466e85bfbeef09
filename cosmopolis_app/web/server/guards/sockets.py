"""Keeps a flooding, stalled or garbled socket from costing anyone else anything."""

import asyncio
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from itertools import count

from limits import RateLimitItemPerSecond
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.server.guards.frames import EVENT, PING, PONG, Handlers, check_frame
from cosmopolis_app.web.server.guards.refusing import browser_of, clock_setting, refuse, sentence

EVENTS_A_SECOND = 30  # of one browser, on average over the window
MOST_SOCKETS = 30  # of one browser
LINE_HEADER = "x-cosmopolis-line"  # by which an event finds the socket that it came on
_WINDOW = 5  # seconds
_CONNECTING = 3  # counts as this many events
_MOST_DROPPED = 100  # in a row, after which the socket is closed
_COOLING = 0.25  # seconds before a socket is turned away, since it will try again at once
_STALL = 10  # seconds for which a client may take nothing that we send


class Line:
    """One open socket."""

    def __init__(self, guard: "SocketLimits", scope: Scope, receive: Receive, send: Send) -> None:
        self._guard, self._scope, self._receive, self._send = guard, scope, receive, send
        self._browser = browser_of(scope)
        self._pinged = self._hung_up = False
        self._dropped = 0
        self._listening: asyncio.Timeout | None = None
        self._sending = asyncio.Lock()

    def hang_up(self) -> None:
        """The page connects again by itself, and is rebuilt from its address."""
        self._hung_up = True
        if self._listening and not self._listening.expired():
            self._listening.reschedule(0)

    async def send(self, message: Message) -> None:
        self._pinged |= message.get("text") == PING
        try:
            async with asyncio.timeout(self._guard.stall), self._sending:
                await self._send(message)
        except TimeoutError:
            self.hang_up()
            raise

    async def receive(self) -> Message:
        with suppress(TimeoutError):
            while not self._hung_up:
                try:
                    async with asyncio.timeout(None) as self._listening:
                        message = await self._receive()
                finally:
                    self._listening = None
                if message["type"] != "websocket.receive" or await self._admits(message.get("text")):
                    return message
        return {"type": "websocket.disconnect", "code": 1008}

    async def _admits(self, frame: str | None) -> bool:
        if frame == PONG and self._pinged:
            self._pinged = False
            return True
        try:
            if not await self._guard.allows(self._browser):
                raise Refusal("too_fast")
            check_frame(frame, self._guard.handlers)
        except Refusal as refusal:
            self._dropped += 1
            if self._dropped > _MOST_DROPPED or not (frame or "").startswith(EVENT):
                self.hang_up()  # a page that is waiting to be let in would otherwise wait for ever
            elif self._dropped == 1 or refusal.reason != "too_fast":
                notice = self._guard.notice_frame(sentence(self._scope, refusal))
                await self.send({"type": "websocket.send", "text": notice})
            return False
        self._dropped = 0
        return True


class SocketLimits:
    def __init__(
        self,
        app: ASGIApp,
        handlers: Handlers,
        notice_frame: Callable[[str], str],
        events_a_second: int = EVENTS_A_SECOND,
        stall: float = _STALL,
    ) -> None:
        self.app, self.handlers, self.notice_frame, self.stall = app, handlers, notice_frame, stall
        self.lines: dict[str, Line] = {}
        self._quota = RateLimitItemPerSecond(events_a_second * _WINDOW, _WINDOW)
        self._counts = FixedWindowRateLimiter(MemoryStorage())
        self._numbers, self._open = count(), Counter[str]()

    async def allows(self, browser: str, cost: int = 1) -> bool:
        return await self._counts.hit(self._quota, browser, clock_setting(), cost=cost)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "websocket":
            await self.app(scope, receive, send)
            return
        browser, number = browser_of(scope), str(next(self._numbers))
        if scope["path"].rstrip("/") != "/_event":  # the files' handler would fail an assertion
            await refuse(scope, receive, send, Refusal("malformed_request"), 403)
            return
        if not await self.allows(browser, _CONNECTING) or self._open[browser] >= MOST_SOCKETS:
            await asyncio.sleep(_COOLING)
            await refuse(scope, receive, send, Refusal("too_fast"), 429)
            return
        headers = [pair for pair in scope["headers"] if pair[0] != LINE_HEADER.encode()]
        scope = {**scope, "headers": [*headers, (LINE_HEADER.encode(), number.encode())]}
        line = self.lines[number] = Line(self, scope, receive, send)
        self._open[browser] += 1
        try:
            await self.app(scope, line.receive, line.send)
        finally:
            del self.lines[number]
            self._open[browser] -= 1
            if not self._open[browser]:
                del self._open[browser]
