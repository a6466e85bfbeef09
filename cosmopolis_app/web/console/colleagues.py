"""The sheet of colleagues' keys."""

import reflex as rx

from cosmopolis_app.web.console.pupil_sheet import SECRET, second_thought, shown_secret
from cosmopolis_app.web.console.state import ShownColleague, TeacherState
from cosmopolis_app.web.ui.basics import button, field, label, note, online, recall
from cosmopolis_app.web.ui.frame import open_sheet, sheet
from cosmopolis_app.web.ui.ticket import copy_button


def colleagues_button() -> rx.Component:
    return button(
        label("Colleagues’ keys"),
        on_click=[online(TeacherState.show_colleagues("")), open_sheet("colleagues")],
    )


def _colleague(colleague: ShownColleague) -> rx.Component:
    done = note("withdrawing", "")
    sure = second_thought(
        label("This key stops working, and the projector needs opening again. Other keys stay as they are."),
        done,
        button(
            label("Yes, withdraw it"),
            on_click=[online(TeacherState.withdraw_key(colleague.id)), done],
            class_name="btn main",
        ),
    )
    return rx.el.div(
        rx.el.h3(rx.el.bdi(colleague.name)),
        shown_secret(colleague.id, copy_button(label("Copy the link"), SECRET.link)),
        rx.el.div(
            button(label("Show the key"), on_click=online(TeacherState.show_colleagues(colleague.id))),
            button(label("Withdraw"), on_click=note("withdrawing", colleague.id)),
            class_name="menu",
        ),
        rx.cond(recall("withdrawing") == colleague.id, sure),
        class_name="past",
    )


def colleagues_sheet() -> rx.Component:
    form = rx.el.form(
        field(label("Colleague’s name"), "name", max_length=40, required=True),
        rx.el.button(label("Make a key"), type="submit", class_name="btn main"),
        on_submit=TeacherState.add_colleague,
        reset_on_submit=True,
        class_name="rename",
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
