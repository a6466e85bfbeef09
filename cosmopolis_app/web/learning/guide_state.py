"""The ways into and out of a guided game. Its moves go the way of all others."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.learning import guides
from cosmopolis_app.services.table.guided import step_of, visible_guide
from cosmopolis_app.store.asking import Learner
from cosmopolis_app.web.learning.guide import guide_fields
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.page import Fields, Page
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.state import PageState, handler


class GuidePage(Page):
    def read(self, backend: Backend, earlier: Any, parts: frozenset[str]) -> Learner | None:
        return guides.progress(backend, self.visit.venue_id)

    def draw(self, snapshot: Learner | None, now: float) -> Fields:
        game = self.visit.view
        guide = visible_guide(game, step_of(snapshot, game), self.visit.who)
        return {"path": self.reader.path} | guide_fields(self.language, guide)


class GuideState(PageState):
    @rx.event
    async def enter(self) -> None:
        await Hub.running().depart(self._tab())
        await (await self.get_state(LiveState))._subscribe(GuidePage, guides.open_guide)

    start = handler(guides.start, "game")
