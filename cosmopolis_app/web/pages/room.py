"""/r/CODE, which shows whichever screen the room is at."""

import reflex as rx

from cosmopolis_app.web.components.basics import button, label
from cosmopolis_app.web.components.frame import airmail, dead_end, framed, masthead
from cosmopolis_app.web.components.help import help_sheet
from cosmopolis_app.web.components.menu import menu_sheets
from cosmopolis_app.web.components.people import name_sheet
from cosmopolis_app.web.internals import call
from cosmopolis_app.web.pages.lobby import lobby
from cosmopolis_app.web.pages.scoreboard import scoreboard
from cosmopolis_app.web.pages.table import table
from cosmopolis_app.web.state.room import RoomState


@rx.memo
def _screens() -> rx.Component:
    refused = dead_end(RoomState.refusal, button(label("Try again"), on_click=RoomState.enter))
    waiting = rx.el.main(rx.el.p(label("Finding your room…"), class_name="soft"), class_name="dead-end")
    # The fields outlast a move to another address, until the server has replaced them.
    screen = rx.cond(call("local", "isHere", RoomState.path, returns=bool), RoomState.screen, "")
    return rx.fragment(
        rx.match(
            screen,
            ("lobby", lobby()),
            ("table", table()),
            ("scores", scoreboard()),
            ("refused", refused),
            rx.el.div(airmail(), masthead(None), waiting, class_name="page"),
        ),
        rx.cond((screen == "table") | (screen == "scores"), menu_sheets()),
        name_sheet(),
        help_sheet(RoomState.game),
    )


def room() -> rx.Component:
    return framed(_screens())
