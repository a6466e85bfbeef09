"""Opening a replay, and moving about in it. The address holds the viewpoint, so a reload keeps it."""

import asyncio
from functools import lru_cache
from typing import Any

import reflex as rx

from cosmopolis_app.bots.review import Chance, missed_chances
from cosmopolis_app.engine.record import read_record
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.presence import PUBLIC, Visit
from cosmopolis_app.services.core.work import new_id
from cosmopolis_app.services.replay import Replay, finished_game, upload
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.reader import Reader
from cosmopolis_app.web.replay.presenter import Reel, Viewpoint
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.state import PageState

UPLOADED = "file"  # stands for a table's id in the address


class ReplayState(PageState):
    reel: rx.Field[Reel] = rx.field(default_factory=Reel)

    def _asked(self, name: str, usual: int) -> int:
        try:
            return int(self.router.url.query_parameters.get(name, usual))
        except ValueError:
            return usual

    @rx.event
    async def enter(self) -> None:
        hub, which = Hub.running(), self._code().strip("/").rpartition("/")[2]
        await hub.depart(self._tab())
        try:
            if which == UPLOADED:
                content = await hub.call(upload, self._cookie())
                replay = Replay(await asyncio.to_thread(read_record, content))
            else:
                replay = await hub.call(finished_game, self._cookie(), which)
        except Refusal as refusal:
            await (await self.get_state(LiveState))._refuse(refusal)
            return
        match = replay.record.match

        @lru_cache(maxsize=8)
        def reviewer(seat: int) -> tuple[Chance, ...]:
            return tuple(missed_chances(match, seat)) if 0 <= seat < match.players else ()

        seat = self._asked("seat", replay.seat)
        viewpoint = Viewpoint(
            self._asked("at", 0), seat, bool(self._asked("all", 0)), await asyncio.to_thread(reviewer, seat)
        )
        reader = Reader(
            self._language(), self._origin(), self.router.url.path, viewpoint=viewpoint, reviewer=reviewer
        )
        hub.subscribe(self._tab(), Visit(new_id(), "", PUBLIC), reader, lambda *_: replay)

    @rx.event
    async def look(self, at: Any = None, seat: Any = None, all_cards: Any = None) -> None:
        hub = Hub.running()
        if (
            (reader := hub.reader_of(self._tab()))
            and reader.reviewer
            and type(at) is int
            and type(seat) is int
        ):
            chances = await asyncio.to_thread(reader.reviewer, seat)
            hub.ask_for(self._tab(), viewpoint=Viewpoint(at, seat, all_cards is True, chances))
