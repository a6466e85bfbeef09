"""/guide/GAME, a guided first game, and the ways into and out of it. Its moves go the way of all others."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.learning import guides
from cosmopolis_app.services.table.guided import step_of, visible_guide
from cosmopolis_app.store.asking import Learner
from cosmopolis_app.web.home.next_step import NextState
from cosmopolis_app.web.learning.guide import guide_fields
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.page import Fields, Page
from cosmopolis_app.web.table.help import help_sheet
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.table.scoreboard_page import scoreboard
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, home_link, icon, label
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


def guide_screens(leave: rx.Component, *onward: Any) -> dict[str, rx.Component]:
    again = button(label("Do it again"), sends=GuideState.start(LiveState.game), class_name="btn big")
    return {
        "guide": table(leave, rx.fragment()),
        "guided": scoreboard(rx.fragment(), rx.el.div(boxes.row(*onward, again), class_name="onward")),
    }


@rx.memo
def guide() -> rx.Component:
    leave = home_link(icon("close"), rx.el.span(label("Leave")))
    play = button(
        label("Play a real game"),
        icon("arrow"),
        on_click=NextState.play(LiveState.game),
        class_name="btn big main",
    )
    return rx.fragment(live_page(guide_screens(leave, play), GuideState.enter), help_sheet(LiveState.game))
