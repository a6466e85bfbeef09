"""The menu of a game in progress, and the whole log."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.rooms.host_state import HostState
from cosmopolis_app.web.rooms.people import (
    PEOPLE,
    bystanders,
    copy_link_button,
    lock_button,
    name_button,
    name_list,
)
from cosmopolis_app.web.rooms.state import RoomState
from cosmopolis_app.web.table.as_text import table_text_button
from cosmopolis_app.web.table.signals import sound_button
from cosmopolis_app.web.ui.basics import button, count, download, icon, label, new_tab
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import are_you_sure, language_button, open_sheet, sheet


def menu_button(class_name: str) -> rx.Component:
    opener = open_sheet("menu", RoomState.table_id)
    return button(icon("menu"), rx.el.span(label("Menu")), on_click=opener, class_name=class_name)


def table_buttons() -> rx.Component:
    opener = [open_sheet("log", RoomState.table_id), RoomState.show_whole_log(True)]
    as_text = rx.cond(RoomState.screen == "table", table_text_button())
    return rx.fragment(
        button(label("What happened so far"), on_click=opener), as_text, sound_button(), language_button()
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
        rx.foreach(RoomState.whole_log, lambda line: rx.el.li(sentence(line))), class_name="whole-log"
    )
    return sheet(
        "log",
        label("What happened so far"),
        rx.cond(count(RoomState.whole_log) > 0, lines, rx.el.p(label("Nothing yet."))),
        scope=RoomState.table_id,
        on_close=[RoomState.show_whole_log(False)],
    )


def menu_sheets() -> rx.Component:
    table = RoomState.table_id
    menu = sheet(
        "menu",
        label("Menu"),
        rx.el.p(label("Room code"), " ", rx.el.b(RoomState.code), class_name="room-code"),
        rx.el.div(
            table_buttons(),
            copy_link_button(),
            name_button(),
            rx.cond(RoomState.record, download(label("Download the record"), RoomState.record)),
            lock_button(),
            rx.cond(PEOPLE.is_host, button(label("End the game"), on_click=open_sheet("end", table))),
            button(label("Leave"), on_click=[RoomState.leave, open_sheet("")]),
            class_name="menu",
        ),
        name_list(label("Seated"), PEOPLE.seated.filter(lambda person: person.level == "")),
        bystanders(),
        scope=table,
    )
    end = are_you_sure(
        "end",
        label("End the game for everyone?"),
        label("Everyone goes back to the room. A round that is being played is lost."),
        label("Yes, end it"),
        HostState.back_to_lobby(table),
        table,
    )
    return rx.fragment(menu, log_sheet(), end)
