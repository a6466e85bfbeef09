"""The chores of a running worker, besides keeping time."""

import asyncio

from cosmopolis_app.services.core.expiry import expire_some
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.web.live.hub import Chore, Hub
from cosmopolis_app.web.server.guards.line import BEATS_A_SECOND
from cosmopolis_app.web.server.guards.sockets import SocketLimits

_AN_HOUR, _BREATH = 3600, 0.2


def upkeep(hub: Hub, backend: Backend, sockets: SocketLimits) -> list[Chore]:
    async def expire() -> None:
        while await hub.call(expire_some):
            await asyncio.sleep(_BREATH)

    async def back_up() -> None:
        if backend.backups:
            await asyncio.to_thread(backend.backups.keep_up)

    def start_afresh() -> None:
        """After a restore, a page may show a room that no longer exists, or doesn't know its visitor."""
        for tab in list(backend.visits):
            hub.unsubscribe(tab)
        for line in sockets.lines.values():
            line.hang_up()

    loop = asyncio.get_running_loop()
    backend.database.on_replaced.append(lambda: loop.call_soon_threadsafe(start_afresh))
    return [(_AN_HOUR, expire), (_AN_HOUR, back_up), (1 / BEATS_A_SECOND, sockets.beat)]
