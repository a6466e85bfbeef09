"""Tells the services who is calling, for each request and each event."""

import hmac
from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

import reflex as rx
from starlette.datastructures import Headers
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


class Passwords(NamedTuple):
    """Either may be empty. The first guards classes too, unless they have their own."""

    for_rooms: str = ""
    for_classes: str = ""


PASS_COOKIES = Passwords("cosmopolis-pass", "cosmopolis-class-pass")


def pass_for(password: str, cookie: str) -> str:
    """Shows that this browser has given the password. It is void elsewhere, and once the password changes."""
    return hmac.new(password.encode(), cookie.encode(), "sha256").hexdigest()


def _caller(passwords: Passwords, address: str, cookies: str, agent: str) -> Caller:
    cookie, shown = cookie_in(cookies), cookie_parser(cookies) if any(passwords) else {}
    may_make, may_host = (
        not password or hmac.compare_digest(shown.get(name, "").encode(), pass_for(password, cookie).encode())
        for name, password in zip(PASS_COOKIES, passwords, strict=True)
    )
    return Caller(address, digest(cookie), may_make, may_host if passwords.for_classes else may_make, agent)


class RequestCallers:
    def __init__(self, app: ASGIApp, passwords: Passwords) -> None:
        self.app, self._passwords = app, passwords

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            agent = Headers(scope=scope).get("user-agent", "")
            CALLER.set(_caller(self._passwords, address_of(scope), cookies_of(scope), agent))
        await self.app(scope, receive, send)


class EventCallers(rx.Middleware):
    """Not ASGI middleware, since Reflex handles events in tasks of its own."""

    def __init__(self, passwords: Passwords, lines: Mapping[str, SocketLine]) -> None:
        self._passwords, self._lines = passwords, lines

    async def preprocess(self, app: rx.App, state: rx.state.BaseState, event: rx.event.Event) -> None:
        LINE.set(line := self._lines.get(event_header(LINE_HEADER)))
        caller = line and line.caller
        if caller is None:
            caller = _caller(
                self._passwords,
                state.router.session.client_ip,
                state.router.headers.cookie,
                state.router.headers.user_agent,
            )
            if line:
                line.caller, line.backlog = caller, partial(backlog, app, event_tab())
        CALLER.set(caller)
