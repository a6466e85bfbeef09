"""Runs the built pages and their socket on one port, in this one process."""

import asyncio
import os
import signal
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server.embed import Server

from cosmopolis_app.services.venue import Venue
from cosmopolis_app.web.addresses import Listener
from cosmopolis_app.web.built import SERVING, SITE


def run_server(venue: Venue, listener: Listener, announce: Callable[[], None]) -> None:
    """Returns after Ctrl+C. Granian's usual worker process would outlive a `kill -9`, and keep the port."""
    os.environ.update(SERVING)
    os.chdir(SITE)  # where Reflex looks for rxconfig.py
    from cosmopolis_app.web import internals
    from cosmopolis_app.web.app import app
    from cosmopolis_app.web.hub import Hub
    from cosmopolis_app.web.state.lesson import LessonState
    from cosmopolis_app.web.state.room import RoomState

    async def assign(tab: str, fields: Mapping[str, Any]) -> None:
        await internals.assign(app, tab, (RoomState, LessonState), fields)

    @asynccontextmanager
    async def hub() -> AsyncIterator[None]:
        async with Hub(venue, listener, assign, lambda: internals.connected_tabs(app)).run():
            announce()
            yield

    app.register_lifespan_task(hub)

    async def serve() -> None:
        server = Server(
            app(),
            address=listener.host,
            port=listener.port,
            interface=Interfaces.ASGI,
            backlog=8192,
            log_level=LogLevels.error,
        )
        await server.serve()

    # Every move is on disk before it is shown, so there is nothing to finish, and open sockets would only
    # hold up a gentler end.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda *_: os._exit(0))
    asyncio.run(serve())
