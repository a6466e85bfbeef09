"""Announces, after the commit, that something has changed."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple


class Change(NamedTuple):
    venue_id: str  # a room or a class
    table_id: str = ""  # if nothing but this one table, or one pupil's guide or paper, has changed
    table: Any = None  # that table as it now is. Other workers get only its id, and read the new moves.


class LocalBus:
    """For a single process. Listeners may be called on any thread."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[Change], object]] = []

    def listen(self, listener: Callable[[Change], object]) -> None:
        self._listeners.append(listener)

    def deliver(self, change: Change) -> None:
        """To this process only."""
        for listener in self._listeners:
            listener(change)

    def publish(self, change: Change) -> None:
        self.deliver(change)

    def watch(self, venue_ids: Collection[str]) -> None:
        """Says, once a second, where this worker has pages."""

    def answers(self) -> bool:
        return True
