"""The socket on which the event in hand came."""

from contextvars import ContextVar
from typing import Protocol


class Line(Protocol):
    async def write(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


LINE: ContextVar[Line | None] = ContextVar("line", default=None)
