"""Refuses the sockets, posts and scripts' requests of other sites' pages."""

from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.server.guards.refusing import refuse


def _place(url: str) -> tuple[str, int | None] | None:
    """Not the scheme: behind a proxy that wasn't named, ours is unknown."""
    try:
        parts = urlsplit(url)
        return (parts.hostname, None if parts.port in (80, 443) else parts.port) if parts.hostname else None
    except ValueError:
        return None


class SameOrigin:
    def __init__(self, app: ASGIApp, public_url: str = "") -> None:
        self.app, self._public = app, _place(public_url)

    def _is_foreign(self, scope: Scope) -> bool:
        """A program that names no origin is no browser, and has only the cookies that are its own."""
        headers = Headers(scope=scope)
        if "origin" not in headers:
            acts = scope.get("method") not in ("GET", "HEAD")
            return acts and headers.get("sec-fetch-site") in ("cross-site", "same-site")
        origin = _place(headers["origin"])
        return origin is None or origin not in (_place("//" + headers.get("host", "")), self._public)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and self._is_foreign(scope):
            await refuse(scope, receive, send, Refusal("other_origin"), 403)
        else:
            await self.app(scope, receive, send)
