"""Buttons about the room and its people, which the lobby, the table and the scoreboard share."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.rooms.presenter import Someone
from cosmopolis_app.web.rooms.state import HostState, RoomState
from cosmopolis_app.web.ui.basics import (
    button,
    count,
    field,
    icon,
    label,
    name_of,
    note,
    online,
    open_sheet,
    person_name,
    recall,
)
from cosmopolis_app.web.ui.frame import agreeing, second_thought, sheet, short_form
from cosmopolis_app.web.ui.live_state import LiveState

PEOPLE: Any = RoomState.people
_NAMES = PEOPLE.your_name + PEOPLE.at_device.foreach(lambda each: each.name).join("/")


def lock_button(class_name: str = "btn") -> rx.Component:
    def switch(sign: str, text: Any, locked: bool) -> rx.Component:
        return button(icon(sign), text, sends=HostState.lock(locked), class_name=class_name)

    unlock = switch("lock", label("Unlock the room"), False)
    lock = switch("unlocked", label("Lock the room"), True)
    return rx.cond(PEOPLE.is_host, rx.cond(PEOPLE.locked, unlock, lock))


def remove_button(person: Any) -> rx.Component:
    def remove(on_click: Any) -> rx.Component:
        return button(label("Remove"), on_click=on_click, class_name="btn bare soft push")

    ask = [note("removing", person.id), note("removing-name", person_name(person.name)), open_sheet("remove")]
    either = rx.cond(person.level, remove(online(HostState.remove(person.id))), remove(ask))
    own = rx.cond(LiveState.screen == "lobby", remove(online(RoomState.drop_companion(person.id))))
    return rx.cond(person.beside_you, own, rx.cond(PEOPLE.is_host & ~person.you, either))


def removal_sheet() -> rx.Component:
    removal, close = HostState.remove(recall("removing")), open_sheet("")
    effect = label("They stay out until you let them back in, and a stand-in plays any hand of theirs.")
    lock_too = agreeing(label("Remove, and lock the room"), close, HostState.lock(True), removal)
    sure = second_thought(effect, close, label("Yes, remove"), removal, rx.cond(~PEOPLE.locked, lock_too))
    return sheet("remove", f"{label('Remove')} · {recall('removing-name')}", sure)


def name_list(title: Any, persons: Any, control: Any = remove_button) -> rx.Component:
    def row(person: Any) -> rx.Component:
        about = rx.cond(person.you, rx.el.small(label("you"), class_name="soft"))
        return rx.el.li(name_of(person.name, class_name="serif"), about, control(person), class_name="row")

    listed = rx.el.div(
        rx.el.h3(title, class_name="caps"), rx.el.ul(rx.foreach(persons, row)), class_name="names-list"
    )
    return rx.cond(count(persons) > 0, listed)


def bystanders() -> rx.Component:
    def readmit(person: Someone) -> rx.Component:
        event = online(HostState.readmit(person.id))
        return button(label("Let back in"), on_click=event, class_name="btn bare soft push")

    return rx.fragment(
        name_list(label("Watching"), PEOPLE.watching), name_list(label("Removed"), PEOPLE.removed, readmit)
    )


def chair_offer() -> rx.Component:
    """For someone who is watching a game."""
    take = button(label("Take a seat for the next game"), sends=RoomState.take_chair, class_name="btn main")
    has_one = rx.fragment(
        rx.el.p(icon("check"), label("You have a seat for the next game."), class_name="row"),
        button(label("Just watch"), sends=RoomState.watch_instead),
    )
    return rx.el.div(
        rx.cond(~RoomState.public, rx.el.p(label("Your name"), ": ", name_of(PEOPLE.your_name))),
        rx.cond(
            PEOPLE.has_chair,
            rx.cond(~RoomState.public, has_one),
            rx.cond(PEOPLE.no_chair, rx.el.p(PEOPLE.no_chair), take),
        ),
        class_name="chair-offer",
    )


def name_button(class_name: str = "btn", member: Any = "") -> rx.Component:
    """For the viewer, or for that member at their device."""
    opener = [note("renaming", member), open_sheet("name", _NAMES)]
    return button(icon("pencil"), label("Change name"), on_click=opener, class_name=class_name)


def name_sheet() -> rx.Component:
    """It closes when the name changes, and stays, with what was typed, when the new one is refused."""
    return sheet(
        "name",
        label("Your name"),
        short_form(
            RoomState.rename,
            label("Save"),
            field(label("Type a new name"), "name", auto_focus=True),
            main=True,
            member=recall("renaming"),
        ),
        button(
            icon("turn"),
            label("Pick another name for me"),
            sends=RoomState.another_name(recall("renaming")),
            opens="",
        ),
        scope=_NAMES,
    )
