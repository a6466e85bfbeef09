"""Runs the built pages and their socket on one port, in this one process."""

import asyncio
import gc
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from functools import partial
from itertools import count
from typing import NamedTuple

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.embed import Server
from starlette.types import ASGIApp

from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.web.addresses import Listener
from cosmopolis_app.web.built import PAGES, SERVING, SITE
from cosmopolis_app.web.server.guards.headers import SecurityHeaders
from cosmopolis_app.web.server.guards.origins import SameOrigin
from cosmopolis_app.web.server.guards.proxies import Network, TrustedProxies
from cosmopolis_app.web.server.guards.requests import RequestLimits
from cosmopolis_app.web.server.guards.sockets import SocketLimits
from cosmopolis_app.web.server.privacy import Operator


class Guards(NamedTuple):
    """What whoever runs the server has decided."""

    trusted_proxies: Sequence[Network]
    password: str
    class_password: str
    events_a_second: int
    operator: Operator


def _assemble(backend: Backend, listener: Listener, guards: Guards, announce: Callable[[], None]) -> ASGIApp:
    """Reflex reads its settings as it is imported, so nothing imports it sooner."""
    from cosmopolis_app.web.app import app
    from cosmopolis_app.web.cookies import CookieMiddleware
    from cosmopolis_app.web.guessing.state import GuessState
    from cosmopolis_app.web.lessons.state import LessonState
    from cosmopolis_app.web.live import internals
    from cosmopolis_app.web.live.actors import LINE
    from cosmopolis_app.web.live.hub import Hub
    from cosmopolis_app.web.playing.shortcut import Shortcut
    from cosmopolis_app.web.playing.state import TableState
    from cosmopolis_app.web.replay.state import ReplayState
    from cosmopolis_app.web.rooms.state import RoomState
    from cosmopolis_app.web.server.guards.callers import EventCallers, Passwords, RequestCallers
    from cosmopolis_app.web.server.health import server_routes
    from cosmopolis_app.web.server.routes import routes
    from cosmopolis_app.web.server.upkeep import upkeep
    from cosmopolis_app.web.ui.live_state import LiveState
    from cosmopolis_app.web.ui.state import PageState

    def outlet(tab: str) -> internals.Outlet:
        return internals.Outlet(
            app, tab, LINE.get(), (LiveState, TableState, RoomState, LessonState, ReplayState, GuessState)
        )

    @asynccontextmanager
    async def running() -> AsyncIterator[None]:
        hub = Hub(backend, listener, outlet, lambda: internals.connected_tabs(app))
        async with hub.run(*upkeep(hub, backend, sockets)):
            announce()
            yield

    def notice_frame(text: str) -> str:
        # Counted downwards, so that no number is one of PageState's own, and each notice shows afresh.
        return internals.update_frame(PageState, notice=text, notices=next(notices))

    notices, passwords = count(-1, -1), Passwords(guards.password, guards.class_password)
    app.register_lifespan_task(running)
    app.api_transformer = [server_routes(backend, passwords, guards.operator), routes(), CookieMiddleware]
    dispatch = Shortcut(app, partial(internals.dispatch, app))
    sockets = SocketLimits(app(), internals.event_handlers(), notice_frame, dispatch, guards.events_a_second)
    app.add_middleware(EventCallers(passwords, sockets.lines))
    limited = RequestLimits(RequestCallers(sockets, passwords))
    return TrustedProxies(
        SecurityHeaders(SameOrigin(limited, listener.public_url), PAGES), guards.trusted_proxies
    )


def run_server(backend: Backend, listener: Listener, guards: Guards, announce: Callable[[], None]) -> None:
    """Returns after Ctrl+C. Granian's usual worker process would outlive a `kill -9`, and keep the port."""
    os.environ.update(SERVING)
    os.environ.setdefault("HOME", str(SITE))  # Reflex fails for a user who has none, though it writes nothing
    os.chdir(SITE)  # where Reflex looks for rxconfig.py

    async def serve() -> None:
        server = Server(
            _assemble(backend, listener, guards, announce),
            address=listener.host,
            port=listener.port,
            interface=Interfaces.ASGI,
            backlog=8192,
            log_level=LogLevels.error,
            log_dictconfig={"handlers": {}, "loggers": {}},  # so that its lines go where all others do
        )
        gc.freeze()
        gc.set_threshold(250_000, 0, 40)  # a few sweeps of the young; a sweep of all stops every table
        gc.enable()
        sys.setswitchinterval(0.0005)  # the services thread would wait 5 ms for its turn after every query
        await server.serve()

    def stop(*_: object) -> None:
        """Every move is on disk before it is shown, and open sockets would only hold up a gentler end."""
        backend.database.forget()  # which also leaves all of SQLite's data in the one file that people copy
        os._exit(0)

    for asked in (signal.SIGINT, signal.SIGTERM):
        signal.signal(asked, stop)
    if sys.platform == "win32":
        asyncio.run(serve())
    else:
        import uvloop

        uvloop.run(serve())
