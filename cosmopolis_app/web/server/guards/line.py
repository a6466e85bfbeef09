"""One open socket: its heartbeat, what it may send, and the order of what it is sent.

Socket.IO opens and closes it. Pings and events go round Socket.IO, where they cost several times as much.
"""

import asyncio
import json
from collections import deque
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any, Protocol

from starlette.types import Message, Receive, Scope, Send

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.limits import Caller
from cosmopolis_app.web.server.guards.frames import CONNECT, EVENT, OPEN, PING, PONG, Handlers, checked_event
from cosmopolis_app.web.server.guards.refusing import browser_of, sentence

BEATS_A_SECOND = 4
# In beats, which a busy server spaces out, so that its own delay drops nobody. Either end gives a silent link
# up after the sum of the first two.
_PING_AFTER, _PONG_WITHIN, _STALL = (BEATS_A_SECOND * seconds for seconds in (3, 5, 10))
_MOST_DROPPED = 100  # in a row, after which the socket is closed


class Guard(Protocol):
    handlers: Handlers
    notice_frame: Callable[[str], str]
    dispatch: Callable[[str, dict[str, Any]], Awaitable[object]]  # a socket's id, and an event
    most_waiting: int

    def allows(self, browser: str, cost: int = 1) -> bool: ...


class SocketLine:
    def __init__(self, guard: Guard, scope: Scope, receive: Receive, send: Send) -> None:
        self._guard, self._scope, self._receive, self._send = guard, scope, receive, send
        self._browser, self._id, self._loop = browser_of(scope), "", asyncio.get_running_loop()
        self._opened = self._pinged = self._heard = self._is_writing = self._hung_up = False
        self._dropped = self._silent = self._stalled = 0
        self.caller: Caller | None = None
        self.backlog: Callable[[], int] = int  # how many of its events are waiting to be handled
        self._listening: asyncio.Task[Any] | None = None  # while it waits for a frame
        self._sending: asyncio.Future[None] | None = None  # the last frame
        self._waiting: deque[Callable[[], object]] = deque()

    def hang_up(self) -> None:
        """The page connects again by itself, and is rebuilt from its address."""
        self._hung_up = True
        if listening := self._listening:
            self._listening = None
            listening.cancel()

    def _is_busy(self) -> bool:
        return self._sending is not None and not self._sending.done()

    def beat(self) -> None:
        self._silent, self._heard = self._silent + self._opened, False
        if self._sending and self._sending.done():
            self._sending = None
        self._stalled += self._sending is not None
        if self._silent == _PING_AFTER:
            self._pinged = True
            self.when_free(partial(self.write, PING))
        if self._silent > _PING_AFTER + _PONG_WITHIN or self._stalled > _STALL:
            self.hang_up()
            if self._sending and self._is_busy() and self._stalled > 1:  # the client takes nothing
                self._sending.cancel()

    def when_free(self, step: Callable[[], object]) -> None:
        """Steps are taken in order, each once the socket has taken the last frame. A step may write one."""
        if self._waiting or self._is_writing:
            self._waiting.append(step)
        elif self._sending and self._is_busy():
            self._waiting.append(step)
            self._sending.add_done_callback(self._go_on)
        else:
            step()

    def _go_on(self, _: object) -> None:
        steps, self._waiting = self._waiting, deque()
        for step in steps:
            self.when_free(step)

    def write(self, text: str) -> None:
        """It goes with the others of this turn of the loop, so that the server's threads wake only once."""
        if self._heard and not self._pinged:  # an event and a frame after it do all that a ping would
            self._heard, self._silent = False, 0
        self._stalled, self._is_writing = 0, True
        self._loop.call_soon(self._hand_over, {"type": "websocket.send", "text": text})

    def _hand_over(self, message: Message) -> None:
        """Nothing waits for it, since waking a task would cost as much as the frame."""
        self._is_writing = False
        try:
            self._sending = sending = asyncio.ensure_future(self._send(message))
        except Exception:  # it has closed
            sending = None
        if isinstance(sending, asyncio.Future):  # asyncio's own would log that it has closed
            sending.add_done_callback(lambda done: done.cancelled() or done.exception())
        if self._waiting:
            self._go_on(None)

    async def send(self, message: Message) -> None:
        """For Socket.IO."""
        text = message.get("text") or ""
        if text.startswith(OPEN):
            times = {"pingInterval": _PING_AFTER, "pingTimeout": _PONG_WITHIN}
            terms = json.loads(text[1:]) | {name: n * 1000 // BEATS_A_SECOND for name, n in times.items()}
            message, self._opened = {**message, "text": OPEN + json.dumps(terms)}, True
        elif text.startswith(CONNECT):
            self._id = json.loads(text.removeprefix(CONNECT))["sid"]
        turn = self._loop.create_future()

        async def pass_on() -> None:
            await self._send(message)

        def begin() -> None:
            if not turn.cancelled():
                self._sending, self._stalled = asyncio.create_task(pass_on()), 0
                turn.set_result(self._sending)

        self.when_free(begin)
        await (await turn)

    async def receive(self) -> Message:
        task = asyncio.current_task()
        assert task
        while not self._hung_up:
            self._listening = task
            try:
                message = await self._receive()
            except asyncio.CancelledError:
                if self._listening or task.uncancel():  # it is not, or not only, from `hang_up`
                    raise
                break
            finally:
                self._listening = None
            if message["type"] != "websocket.receive" or not await self._deal_with(message.get("text")):
                return message
        return {"type": "websocket.disconnect", "code": 1008}

    async def _deal_with(self, frame: str | None) -> bool:
        """Returns False for what is left to Socket.IO."""
        if frame == PONG and self._pinged:
            self._pinged, self._silent = False, 0
            return True
        try:
            if not self._guard.allows(self._browser) or self.backlog() >= self._guard.most_waiting:
                raise Refusal("too_fast")
            event = checked_event(frame, self._guard.handlers)
        except Refusal as refusal:
            self._dropped += 1
            if self._dropped > _MOST_DROPPED or not (frame or "").startswith(EVENT):
                self.hang_up()  # a page that is waiting to be let in would otherwise wait for ever
            elif self._dropped == 1 or refusal.reason != "too_fast":
                self.when_free(partial(self.write, self._guard.notice_frame(sentence(self._scope, refusal))))
            return True
        self._dropped, self._heard = 0, True
        if event and self._id:
            await self._guard.dispatch(self._id, event)
        return bool(event and self._id)
