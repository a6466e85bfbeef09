"""Makes the services' actor from a browser's cookie and a page's address."""

from urllib.parse import unquote

from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.limits import CALLER


def own_browser() -> str:
    return caller.browser if (caller := CALLER.get()) else ""


def actor_at(browser: str, path: str) -> Actor:
    """An address is a kind of page, a code, and perhaps a part. It is all that survives a reconnection."""
    kind, code, part, *_ = [*unquote(path).strip("/").split("/"), "", ""]
    return Actor(browser, code, in_class=kind.lower() == "c", in_lesson=kind.lower() == "c" and not part)
