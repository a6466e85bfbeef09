"""Sockets that note when each event reaches them, and what a server's process has used. Linux only."""

import asyncio
import os
import re
import time
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from websockets import ConnectionClosed
from websockets.asyncio.client import connect

from scripts.socket_client import PING, PONG, event_frame, hello_frame, socket_address

Seen = tuple[int, int]  # finished rounds, and events of the latest round
_SEEN = re.compile(r'"seen":"(\d+)\.(\d+)"')
_AT_ONCE = 25  # sockets that open together


@dataclass
class Delivery:
    """A move on its way to the screens that it changes."""

    due: float
    awaited: int = 0
    took: float = 0


class Client:
    def __init__(self, path: str, cookie: str) -> None:
        self.path, self._cookie = path, cookie
        self.bytes, self.shown = 0, asyncio.Event()
        self.expected: deque[tuple[Seen, Delivery]] = deque()

    async def open(self, port: int) -> None:
        headers = {"Cookie": f"cosmopolis={self._cookie}"}
        self._socket = await connect(
            socket_address(port),
            additional_headers=headers,
            compression=None,
            ping_interval=None,
            proxy=None,
            open_timeout=120,
            max_size=None,
        )
        await self._socket.recv()
        await self._socket.send(hello_frame(self.path))
        self._listener = asyncio.create_task(self._listen())
        await asyncio.wait_for(self.shown.wait(), 120)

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
            self.shown.set()
            while self.expected and self.expected[0][0] <= (int(found[1]), int(found[2])):
                delivery = self.expected.popleft()[1]
                delivery.awaited -= 1
                delivery.took = time.perf_counter() - delivery.due

    async def send(self, handler: str, **payload: Any) -> None:
        await self._socket.send(event_frame(self.path, handler, payload))

    def drop(self) -> None:
        self._listener.cancel()
        self._socket.transport.abort()


async def open_all(clients: Sequence[Client], ports: Sequence[int]) -> None:
    """Neighbours go to different workers."""
    for start in range(0, len(clients), _AT_ONCE):
        some = enumerate(clients[start : start + _AT_ONCE], start)
        await asyncio.gather(*(client.open(ports[n % len(ports)]) for n, client in some))


def cpu_seconds(pids: Sequence[int]) -> float:
    stats = (Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids)
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def kilobytes(pids: Sequence[int]) -> float:
    return (
        sum(int(Path(f"/proc/{pid}/statm").read_text().split()[1]) for pid in pids)
        * os.sysconf("SC_PAGE_SIZE")
        / 1000
    )
