"""Opening a replay, and moving about in it. The address holds the viewpoint, so a reload keeps it."""

from typing import Any

import reflex as rx

from cosmopolis_app.bots.review import Chance, missed_chances
from cosmopolis_app.engine.record import read_record
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import PUBLIC, Visit
from cosmopolis_app.services.core.work import Backend, new_id
from cosmopolis_app.services.replay import Replay, finished_game, upload
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.page import Fields, Page, Reader
from cosmopolis_app.web.replay.presenter import Reel, Viewpoint, replay_fields
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.state import PageState

UPLOADED = "file"  # stands for a table's id in the address


class ReplayPage(Page):
    viewpoint = Viewpoint(0, 0, False)

    def __init__(self, visit: Visit, reader: Reader, replay: Replay) -> None:
        super().__init__(visit, reader)
        self._replay = replay
        self._chances: dict[int, tuple[Chance, ...]] = {}

    async def viewpoint_at(self, at: int, seat: int, all_cards: bool) -> Viewpoint:
        match = self._replay.record.match
        if 0 <= seat < match.players and seat not in self._chances:
            self._chances[seat] = tuple(await Hub.running().heavy.slow.run(missed_chances, match, seat))
        return Viewpoint(at, seat, all_cards, self._chances.get(seat, ()))

    def read(self, backend: Backend, earlier: Any, parts: frozenset[str]) -> Replay:
        return self._replay

    def draw(self, snapshot: Replay, now: float) -> Fields:
        return {"path": self.reader.path} | replay_fields(self.language, snapshot, self.viewpoint)


class ReplayState(PageState):
    reel: rx.Field[Reel] = rx.field(default_factory=Reel)

    def _asked(self, name: str, usual: int) -> int:
        try:
            return int(self.router.url.query_parameters.get(name, usual))
        except ValueError:
            return usual

    @rx.event
    async def enter(self) -> None:
        hub, which = Hub.running(), self._actor().code
        await hub.depart(self._tab())
        try:
            if which == UPLOADED:
                content = await hub.call(upload, self._actor())
                replay = Replay(await hub.heavy.slow.run(read_record, content))
            else:
                replay = await hub.call(finished_game, self._actor(), which)
            page = ReplayPage(Visit(new_id(), "", PUBLIC), self._reader(), replay)
            at, seat = self._asked("at", 0), self._asked("seat", replay.seat)
            page.viewpoint = await page.viewpoint_at(at, seat, bool(self._asked("all", 0)))
        except Refusal as refusal:
            await (await self.get_state(LiveState))._refuse(refusal)
            return
        hub.subscribe(self._tab(), page)

    @rx.event
    async def look(self, at: Any = None, seat: Any = None, all_cards: Any = None) -> None:
        hub = Hub.running()
        if isinstance(page := hub.page(self._tab()), ReplayPage) and type(at) is int and type(seat) is int:
            with self._unless_busy():
                hub.ask_for(self._tab(), viewpoint=await page.viewpoint_at(at, seat, all_cards is True))
