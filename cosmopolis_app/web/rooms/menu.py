"""The menu of a game in progress, and the whole log."""

import reflex as rx

from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.rooms.devices import device_buttons
from cosmopolis_app.web.rooms.host_state import HostState
from cosmopolis_app.web.rooms.people import PEOPLE, bystanders, lock_button, name_button, name_list
from cosmopolis_app.web.rooms.state import RoomState
from cosmopolis_app.web.table.menu import log_sheet, table_buttons
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, download, label, open_sheet
from cosmopolis_app.web.ui.frame import are_you_sure, sheet
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.ticket import copy_link_button


def menu_sheets() -> rx.Component:
    table = TableState.table_id
    menu = sheet(
        "menu",
        label("Menu"),
        rx.el.p(label("Room code"), " ", rx.el.b(LiveState.code), class_name="room-code"),
        rx.cond(PEOPLE.slow, rx.el.p(PEOPLE.slow)),
        boxes.menu(
            table_buttons(),
            copy_link_button(),
            name_button(),
            device_buttons(),
            rx.cond(RoomState.record, download(label("Download the record"), RoomState.record)),
            lock_button(),
            rx.cond(PEOPLE.is_host, button(label("End the game"), opens="end", scope=table)),
            button(label("Leave"), on_click=[RoomState.leave, open_sheet("")]),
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
