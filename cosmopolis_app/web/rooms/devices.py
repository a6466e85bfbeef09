"""The pages' side of a shared device, a slow game, and a seat that changes its device."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.rooms.people import PEOPLE
from cosmopolis_app.web.rooms.presenter import Someone
from cosmopolis_app.web.rooms.state import HostState, RoomState
from cosmopolis_app.web.table.waiting import clock
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    KEPT,
    button,
    count,
    icon,
    label,
    name_of,
    note,
    online,
    open_sheet,
    recall,
    time_ends,
)
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import sheet, shell
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.speech import SPOKEN, speaker
from cosmopolis_app.web.ui.ticket import copy_button, qr_or_advice

_COVER: Any = RoomState.cover
_SHARED = count(PEOPLE.at_device) > 1
# It changes when the device changes hands, or a seat moves.
_HOLDING = f"{LiveState.screen}/{count(PEOPLE.at_device)}/{TableState.heading.name}"


def deadline(class_name: str = "") -> rx.Component:
    return rx.cond(
        RoomState.ends_at, rx.el.p(time_ends(RoomState.ends_at), class_name=f"deadline {class_name}")
    )


def cover_screen() -> rx.Component:
    def other(seat: Any, words: Any) -> rx.Component:
        return button(words, sends=RoomState.lift_cover(seat), class_name="btn bare")

    unheard = {"data-spoken": rx.cond(_SHARED, None, "")}
    lift = online(RoomState.lift_cover(_COVER.seat))
    main = rx.el.main(
        rx.el.h1(_COVER.title, custom_attrs=SPOKEN),
        boxes.row(rx.el.p(_COVER.about, role="status", custom_attrs=SPOKEN), clock(), speaker()),
        deadline(),
        rx.el.ol(
            rx.foreach(_COVER.lines, lambda line: rx.el.li(sentence(line), custom_attrs=unheard)),
            class_name="news-list",
        ),
        reseated_aside(),
        button(_COVER.lift, icon("arrow"), on_click=lift, class_name="btn main big", key=_COVER.seat),
        boxes.row(rx.foreach(_COVER.others, lambda each: other(each[0], each[1]))),
        class_name="cover",
    )
    return shell(main, where=_COVER.where)


def reseated_aside() -> rx.Component:
    seen = button(label("OK"), on_click=note("reseated", PEOPLE.reseated_at, KEPT))
    is_news = (PEOPLE.reseated != "") & (recall("reseated", KEPT) != PEOPLE.reseated_at)
    return rx.cond(is_news, boxes.aside(rx.el.p(PEOPLE.reseated), seen, role="status"))


def _back_button() -> rx.Component:
    event = [online(TableState.ask_for_stand_in(False)), open_sheet("")]
    return button(label("Take my seat back"), on_click=event)


def resting_aside() -> rx.Component:
    return rx.cond(RoomState.resting, rx.el.div(_back_button(), class_name="aside hand-on"))


def shared_mark() -> rx.Component:
    """Others can hear this device: see assets/js/speech.js."""
    return rx.cond(_SHARED, rx.el.span(hidden=True, custom_attrs={"data-shared": ""}))


def device_asides() -> rx.Component:
    hand_on = button(RoomState.passing, icon("arrow"), sends=RoomState.lift_cover(-1), class_name="btn main")
    goodbye = label("You can close this page. The home page shows when it is your move.")
    may_go = (PEOPLE.slow != "") & RoomState.is_free & ~_SHARED
    return rx.fragment(
        rx.cond(RoomState.passing, rx.el.div(hand_on, class_name="aside hand-on")),
        resting_aside(),
        deadline("aside"),
        rx.cond(may_go, boxes.aside(rx.el.p(goodbye), role="status")),
        reseated_aside(),
    )


def seat_link_button(person: Any, class_name: str = "btn") -> rx.Component:
    show = [
        note("moving", person.name),
        online(RoomState.show_seat_link(person.id)),
        open_sheet("seat-link", _HOLDING),
    ]
    whose = rx.cond(_SHARED, rx.fragment(": ", name_of(person.name)))
    return button(rx.el.span(label("Move to another device"), whose), on_click=show, class_name=class_name)


def device_buttons() -> rx.Component:
    """For the menu."""
    closing, at_table = open_sheet(""), (LiveState.screen == "table") & TableState.heading.seated
    cover = button(label("Cover my cards"), on_click=[online(RoomState.lift_cover(-1)), closing])
    rest = button(
        label("Let a stand-in play for me"), on_click=[online(TableState.ask_for_stand_in(True)), closing]
    )
    return rx.fragment(
        rx.cond(_SHARED & at_table, cover),
        rx.cond((PEOPLE.slow != "") & at_table, rx.cond(RoomState.resting, _back_button(), rest)),
        rx.cond(~RoomState.public, rx.foreach(PEOPLE.at_device, lambda person: seat_link_button(person))),
        rx.cond(PEOPLE.is_host, button(label("Reseat a player"), opens="reseat")),
    )


def seat_link_sheet() -> rx.Component:
    link: Any = RoomState.seat_link
    shown = rx.el.div(
        rx.cond(_SHARED, rx.el.h3(name_of(recall("moving")))),
        qr_or_advice(link, label("QR code of your seat’s link")),
        rx.el.p(link.link, class_name="soft link", dir="ltr"),
        copy_button(label("Copy the link"), link.link),
        class_name="seat-link",
    )
    return sheet(
        "seat-link",
        label("Move to another device"),
        rx.el.p(
            label("Open this link on the other device. Keep it to yourself: whoever opens it gets your seat.")
        ),
        rx.cond(link.link, shown),
        scope=_HOLDING,
        on_close=[RoomState.hide_seat_link],
    )


def reseat_sheet() -> rx.Component:
    def choices(person: Someone) -> rx.Component:
        def give(watcher: Someone) -> rx.Component:
            event = [online(HostState.reseat(person.id, watcher.id)), open_sheet("")]
            return button(label("Give the seat to"), name_of(watcher.name), on_click=event)

        buttons = boxes.menu(rx.foreach(PEOPLE.spare, give))
        return rx.el.div(rx.el.h3(name_of(person.name)), buttons)

    advice = label(
        "If a player has lost their device, ask them to join with the room code on another. Then choose the "
        "name that they see there. Everyone at the table is told."
    )
    people = rx.cond(
        count(PEOPLE.spare) > 0, rx.foreach(PEOPLE.gone, choices), rx.el.p(label("Nobody is watching yet."))
    )
    return sheet(
        "reseat",
        label("Reseat a player"),
        rx.el.p(advice),
        rx.cond(count(PEOPLE.gone) > 0, people, rx.el.p(label("Every player’s device is still connected."))),
    )
