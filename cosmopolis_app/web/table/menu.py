"""The part of a table's menu that rooms and classes share, and the whole log."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.as_text import table_text_button
from cosmopolis_app.web.table.explorer import harder_switch
from cosmopolis_app.web.table.signals import sound_button
from cosmopolis_app.web.ui.basics import button, count, icon, label, new_tab, open_sheet
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import language_button, privacy_link, sheet
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.speech import reading_switch


def menu_button(class_name: str) -> rx.Component:
    opener = open_sheet("menu", TableState.table_id)
    return button(icon("menu"), rx.el.span(label("Menu")), on_click=opener, class_name=class_name)


def table_buttons() -> rx.Component:
    opener = [open_sheet("log", TableState.table_id), TableState.show_whole_log(True)]
    as_text = rx.cond(LiveState.screen == "table", table_text_button())
    return rx.fragment(
        button(label("What happened so far"), on_click=opener),
        as_text,
        sound_button(),
        language_button(),
        privacy_link(),
        harder_switch(),
        reading_switch(),
    )


def replay_link(table_id: Any, class_name: str = "btn bare") -> rx.Component:
    """In a tab of its own, so that the player keeps their seat."""
    return new_tab(
        icon("play"),
        rx.el.span(label("Replay")),
        href=f"/replay/{table_id}",
        class_name=f"{class_name} worded",
    )


def log_sheet() -> rx.Component:
    lines = rx.el.ol(
        rx.foreach(TableState.whole_log, lambda line: rx.el.li(sentence(line))), class_name="whole-log"
    )
    return sheet(
        "log",
        label("What happened so far"),
        rx.cond(count(TableState.whole_log) > 0, lines, rx.el.p(label("Nothing yet."))),
        scope=TableState.table_id,
        on_close=[TableState.show_whole_log(False)],
    )
