"""/r/CODE, which shows whichever screen the room is at, and its menu."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.guessing.page import guessing, pace
from cosmopolis_app.web.home.next_step import NextState, next_step
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.rooms.devices import (
    cover_screen,
    deadline,
    device_asides,
    device_buttons,
    reseat_sheet,
    reseated_aside,
    resting_aside,
    seat_link_sheet,
    shared_mark,
)
from cosmopolis_app.web.rooms.lobby import lobby
from cosmopolis_app.web.rooms.people import (
    PEOPLE,
    bystanders,
    chair_offer,
    lock_button,
    name_button,
    name_list,
    name_sheet,
    removal_sheet,
)
from cosmopolis_app.web.rooms.state import HostState, RoomState
from cosmopolis_app.web.table.explorer import QUEST
from cosmopolis_app.web.table.help import guide_offer, help_sheet
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.menu import log_sheet, menu_button, replay_link, table_buttons
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.table.scoreboard_page import scoreboard
from cosmopolis_app.web.table.waiting import clock, waits
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, count, download, icon, label, open_sheet
from cosmopolis_app.web.ui.frame import are_you_sure, sheet, shell
from cosmopolis_app.web.ui.holder import ask_server, who_aside
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.ticket import copy_button, copy_link_button


def _onward() -> rx.Component:
    coming, table = RoomState.coming, TableState.table_id

    def main(on_click: Any) -> rx.Component:
        return button(coming.label, icon("arrow"), sends=on_click, class_name="btn main big")

    change = button(label("Back to the room"), sends=HostState.back_to_lobby(table), class_name="btn big")
    again = boxes.row(
        button(coming.label, sends=HostState.rematch(table)),
        button(label("Back to the room"), sends=HostState.back_to_lobby(table)),
    )
    alone = rx.el.div(
        ask_server(NextState.look),
        next_step(),
        rx.cond(coming.boast, copy_button(label("Copy my result"), coming.boast, label("Copied")), again),
        class_name="onward",
    )
    together = rx.el.div(
        waits(),
        reseated_aside(),
        resting_aside(),
        boxes.row(
            rx.cond(
                coming.label,
                rx.cond(
                    coming.finished,
                    main(HostState.rematch(table)),
                    main(TableState.ready_for_next_round(coming.moment)),
                ),
            ),
            rx.cond(coming.finished & PEOPLE.is_host, change),
            clock(),
            boxes.soft(coming.say, role="status"),
        ),
        deadline(),
        rx.cond(coming.watching, chair_offer()),
        class_name="onward",
    )
    return rx.cond(coming.is_alone, alone, together)


def _guessing() -> rx.Component:
    host = rx.cond(PEOPLE.is_host, pace(HostState.guess_on, label("Back to the room")))
    main = rx.el.main(
        rx.el.h1(label("Everyone guesses"), class_name="unseen"),
        guessing(RoomState.guess, host),
        class_name="learning",
    )
    return shell(main, tools=[button(label("Leave"), on_click=RoomState.leave, class_name="btn bare")])


@rx.memo
def room() -> rx.Component:
    heading = TableState.heading
    versus = rx.cond(RoomState.coming.versus, rx.el.p(RoomState.coming.versus, class_name="notice earned"))
    screens = {
        "lobby": lobby(),
        "guessing": _guessing(),
        "cover": cover_screen(),
        "table": table(
            menu_button("btn"),
            chair_offer(),
            asides=rx.fragment(
                rx.cond(heading.alone & heading.arranging, guide_offer(LiveState.game)),
                rx.cond((QUEST.city != "") & (count(PEOPLE.at_device) < 2), who_aside()),
                device_asides(),
            ),
        ),
        "scores": scoreboard(
            rx.fragment(replay_link(TableState.table_id), menu_button("btn bare")), _onward(), versus
        ),
    }
    in_game = (LiveState.screen == "table") | (LiveState.screen == "scores")
    return rx.fragment(
        live_page(screens, RoomState.enter),
        rx.cond(in_game, menu_sheets()),
        name_sheet(),
        removal_sheet(),
        seat_link_sheet(),
        reseat_sheet(),
        shared_mark(),
        ask_server(HolderState.look),
        help_sheet(LiveState.game),
    )


def menu_sheets() -> rx.Component:
    table = TableState.table_id
    menu = sheet(
        "menu",
        label("Menu"),
        rx.el.p(label("Room code"), " ", rx.el.b(LiveState.code), class_name="room-code"),
        rx.cond(PEOPLE.slow, rx.el.p(PEOPLE.slow)),
        boxes.menu(
            table_buttons(),
            rx.cond(~PEOPLE.is_daily, copy_link_button()),
            name_button(),
            device_buttons(),
            rx.cond(RoomState.record, download(label("Download the record"), RoomState.record)),
            rx.cond(~PEOPLE.is_daily, lock_button()),
            rx.cond(
                PEOPLE.is_host & ~PEOPLE.is_daily, button(label("End the game"), opens="end", scope=table)
            ),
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
