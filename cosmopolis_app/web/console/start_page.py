"""/host: a new class, one that this browser knows, or one whose key is typed in."""

import reflex as rx

from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.home.expiring import expiry_warnings
from cosmopolis_app.web.home.state import HomeState, Shortcut
from cosmopolis_app.web.ui.basics import button, field, icon, label
from cosmopolis_app.web.ui.frame import plain_page, short_form


def _known(shortcut: Shortcut) -> rx.Component:
    return rx.el.a(shortcut.about, icon("arrow"), href=shortcut.link, class_name="btn big")


def host() -> rx.Component:
    key = short_form(
        TeacherState.type_key,
        label("Open"),
        field(label("Or type or paste a teacher’s key"), "key", type="password"),
    )
    return plain_page(
        rx.el.h1(label("Host a class")),
        rx.el.p(
            label(
                "Pupils join with a code, and play a tournament at tables of four. Nobody needs an account."
            )
        ),
        expiry_warnings(),
        rx.foreach(HomeState.taught, _known),
        button(
            label("Start a new class"),
            icon("arrow"),
            on_click=HomeState.host_class(True),
            class_name="btn big main",
        ),
        key,
        class_name="dead-end hall",
    )
