"""Sockets that note when each event reaches them, and what a server's process has used. Linux only."""

import asyncio
import os
import re
import secrets
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from zlib import crc32

from websockets import ConnectionClosed, WebSocketException
from websockets.asyncio.client import connect

from scripts.socket_client import PING, PONG, UPDATE, event_frame, hello_frame, news_in, socket_address

Seen = tuple[int, int]  # finished rounds, and events of the latest round
_SEEN = re.compile(r'"seen":"(\d+)\.(\d+)"')
PATIENCE = 180  # seconds, after which a bench gives up
_RETRY = 1  # seconds between a page's attempts to connect
_AT_ONCE = 25  # sockets that open together


@dataclass
class Delivery:
    """A move on its way to the screens that it changes."""

    due: float
    awaited: int = 0
    took: float = 0


class Client:
    def __init__(self, path: str, cookie: str) -> None:
        self.place = [*path.split("/"), "", ""][2]
        self.path, self._cookie, self._tab = path, cookie, secrets.token_hex()
        self.bytes, self.shown, self.has_table = 0, asyncio.Event(), False
        self.expected: deque[tuple[Seen, Delivery]] = deque()

    async def open(self, port: int) -> None:
        await self._connect(port)
        self._listener = asyncio.create_task(self._listen())
        await asyncio.wait_for(self.shown.wait(), PATIENCE)

    async def _connect(self, port: int) -> None:
        headers = {"Cookie": f"cosmopolis={self._cookie}"}
        self._socket = await connect(
            socket_address(port, self._tab),
            additional_headers=headers,
            compression=None,
            ping_interval=None,
            proxy=None,
            open_timeout=PATIENCE,
            max_size=None,
        )
        await self._socket.recv()
        await self._socket.send(hello_frame(self.path))

    async def _listen(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                frame = await self._socket.recv(decode=False)
                self.bytes += len(frame)
                if (text := frame.decode()) == PING:
                    await self._socket.send(PONG)
                else:
                    self.take(text)

    def take(self, frame: str) -> None:
        if found := _SEEN.search(frame):
            self.has_table = True
            self.shown.set()
            while self.expected and self.expected[0][0] <= (int(found[1]), int(found[2])):
                delivery = self.expected.popleft()[1]
                delivery.awaited -= 1
                delivery.took = time.perf_counter() - delivery.due
        elif '"screen":"' in frame:  # a paused class shows no table
            self.shown.set()

    async def send(self, handler: str, **payload: Any) -> None:
        await self._socket.send(event_frame(self.path, handler, payload))

    def drop(self) -> None:
        self._listener.cancel()
        self._socket.transport.abort()


class Screen(Client):
    """Keeps a page's fields. Like a page, it connects again whenever its socket has closed."""

    def __init__(self, path: str, cookie: str) -> None:
        super().__init__(path, cookie)
        self.fields: dict[str, Any] = {}
        self.losses = 0  # of its socket

    async def open(self, port: int) -> None:
        self.shown.clear()
        self._listener = asyncio.create_task(self._stay(port))
        await asyncio.wait_for(self.shown.wait(), PATIENCE)

    async def _stay(self, port: int) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                await self._connect(port)
                await self._listen()
            self.fields, self.losses = {}, self.losses + 1
            await asyncio.sleep(_RETRY)

    def take(self, frame: str) -> None:
        if frame.startswith(UPDATE):
            self.fields |= news_in(frame, self.fields)
            if self.is_drawn():
                self.shown.set()

    def is_drawn(self) -> bool:
        return bool(self.fields.get("code"))

    @property
    def seen(self) -> Seen:
        rounds, _, events = (self.fields.get("seen") or "-1.0").partition(".")
        return int(rounds), int(events)

    async def send(self, handler: str, **payload: Any) -> None:
        with suppress(ConnectionClosed):
            await super().send(handler, **payload)

    def fall_silent(self) -> None:
        """As when the Wi-Fi goes: nothing is answered, and nothing tells the server so."""
        self._listener.cancel()
        self._socket.transport.pause_reading()


def fetch(port: int, path: str, cookie: str = "", body: bytes | None = None) -> tuple[int, bytes]:
    headers = {"Cookie": f"cosmopolis={cookie}", "X-Cosmopolis": "1"} if cookie else {}
    with closing(HTTPConnection("127.0.0.1", port, timeout=PATIENCE)) as link:
        link.request("POST" if body else "GET", path, body, headers)
        response = link.getresponse()
        return response.status, response.read()


async def until(condition: Callable[[], object], every: float = 0.02) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(every)


async def open_all(clients: Sequence[Client], ports: Sequence[int]) -> None:
    """By a hash of the room or the class, as in nginx.conf."""
    for start in range(0, len(clients), _AT_ONCE):
        some = clients[start : start + _AT_ONCE]
        await asyncio.gather(*(each.open(ports[crc32(each.place.encode()) % len(ports)]) for each in some))


def cpu_seconds(pids: Sequence[int]) -> float:
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def kilobytes(pids: Sequence[int]) -> float:
    return (
        sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
        * os.sysconf("SC_PAGE_SIZE")
        / 1000
    )
