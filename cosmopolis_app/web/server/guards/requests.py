"""Limits how often a browser may ask, and how much it may send. A route may allow less."""

from limits import RateLimitItemPerSecond
from limits.aio.storage import MemoryStorage
from limits.aio.strategies import FixedWindowRateLimiter
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cosmopolis_app.engine.record import MOST_BYTES, MOST_MEGABYTES
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.server.guards.refusing import address_of, browser_of, clock_setting, refuse

_MOST_SENT = MOST_BYTES + 64 * 1024  # a record is the largest upload, and a form adds its wrapping
_OF_A_BROWSER = RateLimitItemPerSecond(500, 5)
_OF_NEWCOMERS = RateLimitItemPerSecond(5000, 5)  # at one address: a school may open the page all at once
_POST, _BYTES_A_REQUEST = 10, 50_000  # what a post counts as, and its size on top
_FILES = ("/assets/", "/fonts/")


class _TooBig(BaseException):
    """No Exception, so that the app doesn't answer it with a 500."""


class RequestLimits:
    def __init__(self, app: ASGIApp) -> None:
        self.app, self._counts = app, FixedWindowRateLimiter(MemoryStorage())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self.app(scope, receive, send)
            return
        declared, received = Headers(scope=scope).get("content-length", ""), 0
        size = int(declared[:18]) if declared.isascii() and declared.isdigit() else 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > _MOST_SENT:
                raise _TooBig
            return message

        try:
            if size > _MOST_SENT:
                raise _TooBig
            if await self._allows(scope, size):
                await self.app(scope, receive_within_limit, send)
            else:
                await refuse(scope, receive, send, Refusal("too_fast"), 429)
        except _TooBig:
            await refuse(scope, receive, send, Refusal("upload_too_big", most=MOST_MEGABYTES), 413)

    async def _allows(self, scope: Scope, size: int) -> bool:
        reads = scope["method"] in ("GET", "HEAD")
        if reads and scope["path"].startswith(_FILES):
            return True
        browser = browser_of(scope)
        quota = _OF_NEWCOMERS if browser == address_of(scope) else _OF_A_BROWSER
        cost = 1 if reads else _POST + size // _BYTES_A_REQUEST
        return await self._counts.hit(quota, browser, clock_setting(), cost=cost)
