"""Tells the services who is calling, for each request and each event."""

import asyncio
import hmac
from collections.abc import Mapping
from contextvars import ContextVar

import reflex as rx
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Receive, Scope, Send

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.limits import CALLER, Caller
from cosmopolis_app.web.cookies import cookie_in
from cosmopolis_app.web.server.guards.refusing import address_of, cookies_of
from cosmopolis_app.web.server.guards.sockets import LINE_HEADER, Line

PASS_COOKIE = "cosmopolis-pass"
_REDIAL_SECONDS = 2
_LINE: ContextVar[Line | None] = ContextVar("line", default=None)


def pass_for(password: str, cookie: str) -> str:
    """Shows that this browser has given the password. It is void elsewhere, and once the password changes."""
    return hmac.new(password.encode(), cookie.encode(), "sha256").hexdigest()


def _caller(password: str, address: str, cookies: str) -> Caller:
    cookie = cookie_in(cookies)
    if not password:
        return Caller(address, cookie, may_make=True)
    shown = cookie_parser(cookies).get(PASS_COOKIE, "").encode()
    return Caller(address, cookie, hmac.compare_digest(shown, pass_for(password, cookie).encode()))


class RequestCallers:
    def __init__(self, app: ASGIApp, password: str) -> None:
        self.app, self._password = app, password

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            CALLER.set(_caller(self._password, address_of(scope), cookies_of(scope)))
        await self.app(scope, receive, send)


class EventCallers(rx.Middleware):
    """Not ASGI middleware, since Reflex handles events in tasks of its own."""

    def __init__(self, password: str, lines: Mapping[str, Line]) -> None:
        self._password, self._lines = password, lines

    async def preprocess(self, app: rx.App, state: rx.state.BaseState, event: rx.event.Event) -> None:
        router = state.router
        CALLER.set(_caller(self._password, router.session.client_ip, router.headers.cookie))
        _LINE.set(self._lines.get(router.headers.raw_headers.get(LINE_HEADER, "")))


def try_again_after(refusal: Refusal) -> None:
    """For an event that loads a page: one that only an outage has kept out must come back by itself."""
    if refusal.reason == "not_saved" and (line := _LINE.get()):
        asyncio.get_running_loop().call_later(_REDIAL_SECONDS, line.hang_up)
