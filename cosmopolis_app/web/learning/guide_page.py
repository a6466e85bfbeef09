"""/guide/GAME, a guided first game."""

from typing import Any

import reflex as rx

from cosmopolis_app.atlas.cities import WORLD_ID
from cosmopolis_app.web.home.state import HomeState
from cosmopolis_app.web.learning.guide_state import GuideState
from cosmopolis_app.web.table.help import help_sheet
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.table.scoreboard_page import scoreboard
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, icon, label
from cosmopolis_app.web.ui.live_state import LiveState


def guide_screens(leave: rx.Component, *onward: Any) -> dict[str, rx.Component]:
    again = button(label("Do it again"), sends=GuideState.start(LiveState.game), class_name="btn big")
    return {
        "guide": table(leave, rx.fragment()),
        "guided": scoreboard(rx.fragment(), rx.el.div(boxes.row(*onward, again), class_name="onward")),
    }


@rx.memo
def guide() -> rx.Component:
    leave = rx.el.a(icon("close"), rx.el.span(label("Leave")), href="/", class_name="btn")
    play = button(
        label("Play a real game"),
        icon("arrow"),
        on_click=HomeState.play_now(LiveState.game, "easy", WORLD_ID, False),
        class_name="btn big main",
    )
    return rx.fragment(live_page(guide_screens(leave, play), GuideState.enter), help_sheet(LiveState.game))
