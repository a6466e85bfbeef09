"""The menu of a game in progress, and the whole log."""

import reflex as rx

from cosmopolis_app.web.components.basics import button, count, download, icon, label
from cosmopolis_app.web.components.cards import sentence
from cosmopolis_app.web.components.frame import are_you_sure, open_sheet, sheet
from cosmopolis_app.web.components.people import (
    PEOPLE,
    bystanders,
    copy_link_button,
    lock_button,
    name_button,
    name_list,
)
from cosmopolis_app.web.state.host import HostState
from cosmopolis_app.web.state.room import RoomState


def menu_button(class_name: str) -> rx.Component:
    opener = open_sheet("menu", RoomState.table_id)
    return button(icon("menu"), rx.el.span(label("Menu")), on_click=opener, class_name=class_name)


def log_button() -> rx.Component:
    opener = [open_sheet("log", RoomState.table_id), RoomState.show_whole_log(True)]
    return button(label("What happened so far"), on_click=opener)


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
            log_button(),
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
