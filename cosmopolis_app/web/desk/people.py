"""The sheets of colleagues and of devices."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.desk.colleagues import LONGEST_NAME
from cosmopolis_app.web.assignments.forms import long_form, tick
from cosmopolis_app.web.desk.keys import SECRET, KeyState, projector_warning, shown_secret
from cosmopolis_app.web.desk.presenter import Share, ShownColleague, ShownDevice
from cosmopolis_app.web.desk.state import DeskState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, field, label, note, recall, switch
from cosmopolis_app.web.ui.frame import second_thought, sheet
from cosmopolis_app.web.ui.ticket import copy_button

SHOWN: Any = DeskState.shown


def _colleague(colleague: ShownColleague) -> rx.Component:
    def share(each: Share) -> rx.Component:
        return switch(rx.el.bdi(each.name), each.is_on, DeskState.share(colleague.id, each.code, ~each.is_on))

    sure = second_thought(
        label("This key stops working, and the projector needs opening again. Other keys stay as they are."),
        note("withdrawing", ""),
        label("Yes, withdraw it"),
        DeskState.withdraw(colleague.id),
    )
    return rx.el.div(
        rx.el.h3(rx.el.bdi(colleague.name)),
        shown_secret(colleague.id, copy_button(label("Copy the link"), SECRET.link)),
        rx.cond(~colleague.is_old_key, rx.el.div(rx.foreach(colleague.classes, share), class_name="shares")),
        boxes.menu(
            button(label("Show the key"), sends=DeskState.show_invitation(colleague.id)),
            button(label("Withdraw"), on_click=note("withdrawing", colleague.id)),
        ),
        rx.cond(recall("withdrawing") == colleague.id, sure),
        class_name="past",
    )


def colleagues_sheet() -> rx.Component:
    form = long_form(
        field(label("Colleague’s name"), "name", max_length=LONGEST_NAME, required=True),
        rx.el.fieldset(
            rx.el.legend(label("Classes"), class_name="caps"),
            rx.foreach(SHOWN.own_classes, lambda each: tick(rx.el.bdi(each.name), f"class-{each.code}")),
        ),
        go=label("Invite"),
        on_submit=DeskState.invite,
        reset_on_submit=True,
    )
    return sheet(
        "colleagues",
        label("Colleagues"),
        rx.el.p(
            label("A colleague can run lessons, set work and read results, but can’t delete or make keys.")
        ),
        projector_warning(),
        form,
        rx.foreach(SHOWN.colleagues, _colleague),
        on_close=[KeyState.hide_secret],
    )


def _device(device: ShownDevice) -> rx.Component:
    used = rx.fragment(" · ", call("times", "momentOf", device.used_at))
    return rx.el.li(
        rx.el.span(rx.el.b(device.name), rx.el.small(rx.el.bdi(device.about), used, class_name="soft")),
        rx.cond(
            device.is_this_one,
            button(label("Sign out"), opens="sign-out"),
            button(label("Sign out"), sends=DeskState.sign_out_device(device.id)),
        ),
    )


def devices_sheet() -> rx.Component:
    return sheet(
        "devices",
        label("Devices"),
        rx.el.ul(rx.foreach(SHOWN.devices, _device), class_name="signed-in"),
        boxes.soft(
            label(
                "A device that is signed out needs a key to come back. If someone else has yours, replace it."
            )
        ),
    )
