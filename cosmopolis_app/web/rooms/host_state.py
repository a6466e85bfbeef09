"""The host's buttons."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.rooms import devices, hosting
from cosmopolis_app.web.ui.state import PageState


class HostState(PageState):
    @rx.event
    async def choose(self, setting: Any = None, value: Any = None) -> None:
        await self._do(hosting.choose, setting, value)

    @rx.event
    async def lock(self, locked: Any = None) -> None:
        await self._do(hosting.lock, locked)

    @rx.event
    async def add_bot(self, bots_seen: Any = None) -> None:
        await self._do(hosting.add_bot, bots_seen)

    @rx.event
    async def set_level(self, member: Any = None, level: Any = None) -> None:
        await self._do(hosting.set_level, member, level)

    @rx.event
    async def remove(self, member: Any = None) -> None:
        await self._do(hosting.remove, member)

    @rx.event
    async def readmit(self, member: Any = None) -> None:
        await self._do(hosting.readmit, member)

    @rx.event
    async def reseat(self, member: Any = None, watcher: Any = None) -> None:
        await self._do(devices.reseat, member, watcher)

    @rx.event
    async def start(self) -> None:
        await self._do(hosting.start)

    @rx.event
    async def rematch(self, table: Any = None) -> None:
        await self._do(hosting.rematch, table)

    @rx.event
    async def back_to_lobby(self, table: Any = None) -> None:
        await self._do(hosting.back_to_lobby, table)
