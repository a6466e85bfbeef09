"""Announces, after the commit, that something in a room has changed."""

from collections.abc import Callable


class LocalBus:
    """For a single process. Listeners are called on the publisher's thread."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[str], None]] = []

    def listen(self, listener: Callable[[str], None]) -> None:
        self._listeners.append(listener)

    def publish(self, room_id: str) -> None:
        for listener in self._listeners:
            listener(room_id)
