"""Carries changes between workers. It may lose some, so the hub also compares versions."""

import logging
from contextlib import suppress
from queue import Full, Queue
from threading import Event, Thread
from uuid import uuid4

from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

from cosmopolis_app.store.bus import Change, LocalBus

log = logging.getLogger("cosmopolis")
_CHANNEL = "cosmopolis"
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
        self._outbox: Queue[Change | None] = Queue(_MOST_WAITING)
        self.subscribed = Event()
        for job in (self._send, self._receive):
            Thread(target=job, name="bus", daemon=True).start()

    def publish(self, change: Change) -> None:
        self.deliver(change)
        with suppress(Full):
            self._outbox.put_nowait(change)

    def answers(self) -> bool:
        try:
            return bool(self._redis.ping())
        except RedisError:
            return False

    def close(self) -> None:
        self._closed.set()
        self._outbox.put(None)

    def _send(self) -> None:
        while change := self._outbox.get():
            with suppress(RedisError):
                self._redis.publish(_CHANNEL, ":".join((self._name, *change[:2])))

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
                            self.deliver(Change(*change))
