"""A room before the deal."""

from typing import Any

import reflex as rx

from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.language.names import LEVEL_NAMES
from cosmopolis_app.web.rooms.devices import seat_link_button
from cosmopolis_app.web.rooms.people import PEOPLE, bystanders, lock_button, name_button, remove_button
from cosmopolis_app.web.rooms.presenter import Someone
from cosmopolis_app.web.rooms.state import HostState, RoomState
from cosmopolis_app.web.table.help import guide_offer, help_button
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    download,
    icon,
    label,
    name_of,
    new_tab,
    online,
)
from cosmopolis_app.web.ui.frame import sheet, shell
from cosmopolis_app.web.ui.holder import who_aside
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.setting_rows import setting_rows
from cosmopolis_app.web.ui.ticket import ticket


def _chair(mark: Any, title: Any, about: Any, *buttons: rx.Component, class_name: Any) -> rx.Component:
    words = rx.el.div(rx.el.h3(title), boxes.soft(about))
    return rx.el.li(
        boxes.row(rx.el.span(mark, class_name="monogram"), words),
        boxes.row(*buttons),
        class_name=class_name,
    )


def _taken(person: Someone) -> rx.Component:
    level = rx.el.select(
        *(rx.el.option(label(LEVEL_NAMES[name]), value=name) for name in LEVELS),
        value=person.level,
        on_change=lambda name: online(HostState.set_level(person.id, name)),
        disabled=~PEOPLE.is_host,
        aria_label=label("Level"),
        class_name="btn bare",
    )
    watch = button(label("Just watch"), sends=RoomState.watch_instead, class_name="btn bare soft push")
    return _chair(
        rx.cond(person.level, icon("bot"), person.initials),
        name_of(person.name),
        person.about,
        rx.cond(person.level, level),
        rx.cond(person.you, rx.fragment(name_button("btn bare"), watch)),
        rx.cond(person.beside_you, name_button("btn bare", person.id)),
        remove_button(person),
        class_name=classes("chair", away=person.away),
    )


def _free(number: Any) -> rx.Component:
    add = online(HostState.add_bot(PEOPLE.bots))
    return _chair(
        number,
        label("Free seat"),
        label("Waiting for a player"),
        rx.cond(
            PEOPLE.is_host, button(icon("plus"), label("Add a bot"), on_click=add, class_name="btn bare")
        ),
        rx.cond(
            ~PEOPLE.has_chair,
            button(label("Sit here"), sends=RoomState.take_chair, class_name="btn bare"),
        ),
        class_name="chair free",
    )


def _device_row() -> rx.Component:
    add = button(
        icon("plus"),
        label("Add a player at this device"),
        sends=RoomState.add_companion(count(PEOPLE.at_device)),
    )
    links = rx.foreach(PEOPLE.at_device[:1], lambda person: seat_link_button(person, "btn bare"))
    return rx.el.div(rx.cond(count(PEOPLE.free) > 0, add), links, class_name="row at-device")


def _settings() -> rx.Component:
    setup = RoomState.setup
    deal = button(
        setup.deal,
        icon("arrow"),
        sends=HostState.start,
        disabled=~setup.can_deal,
        class_name=classes("btn big", main=setup.can_deal),
    )
    return rx.el.section(
        rx.el.h2(rx.cond(PEOPLE.is_host, label("Set the table"), label("The table"))),
        setting_rows(setup.settings, HostState.choose, ~PEOPLE.is_host),
        rx.el.div(
            button(label("Explorer mode and help"), opens="aids"),
            rx.cond(PEOPLE.is_host, button(label("Everyone guesses"), sends=HostState.start_guessing)),
            class_name="menu activities",
        ),
        rx.el.div(rx.el.p(setup.advice, role="status"), rx.cond(PEOPLE.is_host, deal), class_name="dealing"),
        class_name="settings cloth",
    )


def lobby() -> rx.Component:
    watching = rx.cond(PEOPLE.no_chair, PEOPLE.no_chair, label("You are watching. Take a free seat to play."))
    room = rx.el.section(
        ticket(PEOPLE.locked),
        rx.el.div(rx.el.h2(PEOPLE.taken), lock_button("btn bare push"), class_name="row taken"),
        rx.cond(
            ~PEOPLE.has_chair,
            boxes.aside(rx.el.p(watching), name_button(), role="status"),
        ),
        rx.cond(~RoomState.public, who_aside()),
        rx.el.ul(rx.foreach(PEOPLE.seated, _taken), rx.foreach(PEOPLE.free, _free), class_name="chairs"),
        guide_offer(LiveState.game, new_tab),
        rx.cond(~RoomState.public, _device_row()),
        bystanders(),
    )
    return shell(
        rx.el.main(rx.el.h1(PEOPLE.title, class_name="unseen"), room, _settings(), class_name="lobby"),
        sheet(
            "aids",
            label("Explorer mode and help"),
            setting_rows(RoomState.setup.aids, HostState.choose, ~PEOPLE.is_host),
        ),
        where=PEOPLE.title,
        tools=[
            rx.cond(
                PEOPLE.last_game,
                new_tab(
                    icon("play"),
                    rx.el.span(label("Last game")),
                    href=f"/replay/{PEOPLE.last_game}",
                    class_name="btn bare",
                ),
            ),
            rx.cond(
                PEOPLE.last_record, download(rx.el.span(label("Record")), PEOPLE.last_record, "btn bare")
            ),
            help_button(label("How to play")),
            button(label("Leave"), on_click=RoomState.leave, class_name="btn bare"),
        ],
    )
