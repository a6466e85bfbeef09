"""The sheet of colleagues' keys."""

import reflex as rx

from cosmopolis_app.web.console.pupil_sheet import SECRET, shown_secret
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, field, label, note, recall
from cosmopolis_app.web.ui.frame import second_thought, sheet, short_form
from cosmopolis_app.web.ui.settings import Named
from cosmopolis_app.web.ui.ticket import copy_button


def colleagues_button() -> rx.Component:
    return button(label("Colleagues’ keys"), sends=TeacherState.show_colleagues(""), opens="colleagues")


def _colleague(colleague: Named) -> rx.Component:
    sure = second_thought(
        label("This key stops working, and the projector needs opening again. Other keys stay as they are."),
        note("withdrawing", ""),
        label("Yes, withdraw it"),
        TeacherState.withdraw_key(colleague.id),
    )
    return rx.el.div(
        rx.el.h3(rx.el.bdi(colleague.name)),
        shown_secret(colleague.id, copy_button(label("Copy the link"), SECRET.link)),
        boxes.menu(
            button(label("Show the key"), sends=TeacherState.show_colleagues(colleague.id)),
            button(label("Withdraw"), on_click=note("withdrawing", colleague.id)),
        ),
        rx.cond(recall("withdrawing") == colleague.id, sure),
        class_name="past",
    )


def colleagues_sheet() -> rx.Component:
    form = short_form(
        TeacherState.add_colleague,
        label("Make a key"),
        field(label("Colleague’s name"), "name", max_length=40, required=True),
        main=True,
        empties=True,
    )
    return sheet(
        "colleagues",
        label("Colleagues’ keys"),
        rx.el.p(
            label("A colleague can run lessons, set work and read results, but can’t delete or make keys.")
        ),
        rx.el.p(rx.el.b(label("Is this screen on the projector? Then wait, or switch that off first."))),
        form,
        rx.foreach(TeacherState.colleagues, _colleague),
        on_close=[TeacherState.hide_secret],
    )
