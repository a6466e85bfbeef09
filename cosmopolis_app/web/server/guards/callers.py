"""Tells the services who is calling, for each request and each event."""

import hmac
from collections.abc import Mapping
from functools import partial

import reflex as rx
from starlette.requests import cookie_parser
from starlette.types import ASGIApp, Receive, Scope, Send

from cosmopolis_app.services.core.actor import digest
from cosmopolis_app.services.core.limits import CALLER, Caller
from cosmopolis_app.web.cookies import cookie_in
from cosmopolis_app.web.live.actors import LINE
from cosmopolis_app.web.live.internals import backlog, event_header, event_tab
from cosmopolis_app.web.server.guards.line import SocketLine
from cosmopolis_app.web.server.guards.refusing import address_of, cookies_of
from cosmopolis_app.web.server.guards.sockets import LINE_HEADER

PASS_COOKIE = "cosmopolis-pass"


def pass_for(password: str, cookie: str) -> str:
    """Shows that this browser has given the password. It is void elsewhere, and once the password changes."""
    return hmac.new(password.encode(), cookie.encode(), "sha256").hexdigest()


def _caller(password: str, address: str, cookies: str) -> Caller:
    cookie = cookie_in(cookies)
    if not password:
        return Caller(address, digest(cookie), may_make=True)
    shown = cookie_parser(cookies).get(PASS_COOKIE, "").encode()
    return Caller(address, digest(cookie), hmac.compare_digest(shown, pass_for(password, cookie).encode()))


class RequestCallers:
    def __init__(self, app: ASGIApp, password: str) -> None:
        self.app, self._password = app, password

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            CALLER.set(_caller(self._password, address_of(scope), cookies_of(scope)))
        await self.app(scope, receive, send)


class EventCallers(rx.Middleware):
    """Not ASGI middleware, since Reflex handles events in tasks of its own."""

    def __init__(self, password: str, lines: Mapping[str, SocketLine]) -> None:
        self._password, self._lines = password, lines

    async def preprocess(self, app: rx.App, state: rx.state.BaseState, event: rx.event.Event) -> None:
        LINE.set(line := self._lines.get(event_header(LINE_HEADER)))
        caller = line and line.caller
        if caller is None:
            caller = _caller(self._password, state.router.session.client_ip, state.router.headers.cookie)
            if line:
                line.caller, line.backlog = caller, partial(backlog, app, event_tab())
        CALLER.set(caller)
