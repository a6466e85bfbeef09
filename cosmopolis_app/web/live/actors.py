"""Who is calling, and over which socket."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import Protocol
from urllib.parse import unquote

from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.limits import CALLER


def own_browser() -> str:
    return caller.browser if (caller := CALLER.get()) else ""


def actor_at(browser: str, path: str) -> Actor:
    """An address is a kind of page, a code, and perhaps a part. It is all that survives a reconnection."""
    kind, code, part, *_ = [*unquote(path).strip("/").split("/"), "", ""]
    return Actor(browser, code, in_class=kind.lower() == "c", in_lesson=kind.lower() == "c" and not part)


class Line(Protocol):
    def when_free(self, step: Callable[[], object]) -> None: ...

    def write(self, text: str) -> None: ...

    def hang_up(self) -> None: ...


LINE: ContextVar[Line | None] = ContextVar("line", default=None)
