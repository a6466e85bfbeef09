"""Carries changes between workers. It may lose some, so the hub also compares versions."""

import logging
import time
from collections.abc import Collection
from contextlib import suppress
from queue import Full, Queue
from threading import Event, Thread
from uuid import uuid4

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from cosmopolis_app.store.bus import Change, LocalBus

log = logging.getLogger("cosmopolis")
_CHANNEL, _WATCHING = "cosmopolis", "*"
_PATIENCE, _PAUSE = 3, 0.5  # seconds: for an answer, and before trying again
_MOST_WAITING = 1000


class RedisBus(LocalBus):
    """It talks to Redis on threads of its own, so that no move waits for it."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._redis = Redis.from_url(
            url,
            decode_responses=True,
            encoding_errors="replace",
            socket_timeout=_PATIENCE,
            socket_connect_timeout=_PATIENCE,
            retry=Retry(NoBackoff(), 1),  # the first use of a connection finds out that Redis has restarted
        )
        self._name, self._closed = uuid4().hex, Event()
        self._outbox: Queue[str | None] = Queue(_MOST_WAITING)
        self._watched: dict[str, float] = {}  # when another worker last spoke of each venue
        self.subscribed = Event()
        for job in (self._send, self._receive):
            Thread(target=job, name="bus", daemon=True).start()

    def publish(self, change: Change) -> None:
        """A move goes only to workers that have pages in its venue, and with routing there are none."""
        self.deliver(change)
        if not change.table_id or change.venue_id in self._watched:
            self._post(":".join(change[:2]))

    def watch(self, venue_ids: Collection[str]) -> None:
        since = time.monotonic() - _PATIENCE
        for venue_id, heard in list(self._watched.items()):
            if heard < since:
                self._watched.pop(venue_id, None)
        if venue_ids:
            self._post(f"{_WATCHING}:{','.join(venue_ids)}")

    def _post(self, text: str) -> None:
        with suppress(Full):
            self._outbox.put_nowait(text)

    def _hear(self, venue_id: str, part: str) -> None:
        """A page's arrival is a change to its venue, so its first moves need not wait for `watch`."""
        self._watched.update(
            dict.fromkeys(part.split(",") if venue_id == _WATCHING else [venue_id], time.monotonic())
        )
        if venue_id != _WATCHING:
            self.deliver(Change(venue_id, part))

    def answers(self) -> bool:
        try:
            return bool(self._redis.ping())
        except RedisError:
            return False

    def close(self) -> None:
        self._closed.set()
        self._outbox.put(None)

    def _send(self) -> None:
        while text := self._outbox.get():
            with suppress(RedisError):
                self._redis.publish(_CHANNEL, f"{self._name}:{text}")

    def _receive(self) -> None:
        while not self._closed.is_set():
            try:
                self._follow()
            except RedisError:
                if self.subscribed.is_set():
                    log.error("Redis is gone. Until it is back, other workers' moves are shown late.")
                self.subscribed.clear()
                self._closed.wait(_PAUSE)

    def _follow(self) -> None:
        with self._redis.pubsub() as channel:
            channel.subscribe(_CHANNEL)
            while not self._closed.is_set():
                match channel.get_message(timeout=_PATIENCE):
                    case None:
                        channel.ping()  # or a link that has died silently would look like a quiet one
                    case {"type": "subscribe"}:
                        self.subscribed.set()
                    case {"type": "message", "data": str(text)} if text.count(":") == 2:
                        sender, *change = text.split(":")
                        if sender != self._name:
                            self._hear(*change)
