"""The page that asks for the server's password. web/server/health.py takes its form."""

import reflex as rx

from cosmopolis_app.web.home.password_state import PasswordState
from cosmopolis_app.web.live.internals import raw
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import field, label
from cosmopolis_app.web.ui.frame import framed, shell

_form = raw("form")  # Reflex's own never submits


def password() -> rx.Component:
    problem = PasswordState.password_problem
    main = rx.el.main(
        rx.el.h1(label("Making a room or a class here needs a password.")),
        rx.el.p(label("Give it once in this browser, then choose again. Joining needs none.")),
        _form(
            field(label("Password"), "password", type="password", auto_focus=True),
            rx.el.button(label("Continue"), type="submit", class_name="btn main"),
            method="post",
            action="/password",
            class_name="rename",
        ),
        boxes.problem(problem),
        class_name="dead-end",
    )
    return framed(shell(main))
