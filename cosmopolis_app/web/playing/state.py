"""The players' buttons."""

from typing import Any

import reflex as rx

from cosmopolis_app.services import playing
from cosmopolis_app.services.learning import guides
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.playing.hints import situation
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.state import PageState


class TableState(PageState):
    answered: rx.Field[int] = rx.field(0)  # moves, so that the page can tell when one is still on its way

    @rx.event
    async def move(self, entry: Any = None, decision: Any = None) -> None:
        guided = isinstance(decision, str) and decision.startswith(guides.GUIDE)
        await self._in_room(guides.take_step if guided else playing.make_move, entry, decision)
        self.answered += 1

    @rx.event
    async def skip_wait(self, decision: Any = None) -> None:
        await self._in_room(playing.skip_wait, decision)
        self.answered += 1

    @rx.event
    async def hold_bots(self, busy_with: Any = None) -> None:
        await self._in_room(playing.hold_bots, busy_with)

    @rx.event
    async def ready_for_next_round(self, moment: Any = None) -> None:
        await self._in_room(playing.ready_for_next_round, moment)

    @rx.event
    async def call_stand_in(self, moment: Any = None, seat: Any = None) -> None:
        await self._in_room(playing.call_stand_in, moment, seat)

    @rx.event
    async def explore(self, number: Any = None, answer: Any = None) -> None:
        await self._in_room(playing.explore, number, answer)
        if self._code().lower().startswith("/r/"):  # a room's page may have been open since yesterday
            await (await self.get_state(HolderState))._look()

    @rx.event
    async def ask_for_hint(self) -> None:
        if table := await self._in_room(playing.sight_for_hint):
            Hub.running().ask_for(self._tab(), hint_for=situation(table))
