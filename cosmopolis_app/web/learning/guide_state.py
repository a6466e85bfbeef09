"""The ways into and out of a guided game. Its moves go the way of all others."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.learning import guides
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.state import PageState


class GuideState(PageState):
    @rx.event
    async def enter(self) -> None:
        await Hub.running().depart(self._tab())
        await (await self.get_state(LiveState))._subscribe(guides.progress, guides.open_guide)

    @rx.event
    async def start(self, game: Any = None) -> None:
        await self._in_room(guides.start, game)
