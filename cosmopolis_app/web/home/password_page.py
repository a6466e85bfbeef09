"""The page that asks for the server's password. web/server/health.py takes its form."""

import reflex as rx

from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.live.internals import raw
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import field, label
from cosmopolis_app.web.ui.frame import framed, shell
from cosmopolis_app.web.ui.state import PageState

_PROBLEMS = ("wrong_password", "too_many_passwords", "no_cookie")


class PasswordState(PageState):
    password_problem: rx.Field[str] = rx.field("")
    is_for_class: rx.Field[bool] = rx.field(False)

    @rx.event
    def open(self) -> None:
        """The form's answer leads back here, with the reason for a refusal in the address."""
        (reason, *_), self.notice = (said := self.router.url.query.split("&")), ""
        self.is_for_class = "class" in said
        self.password_problem = explain(self._language(), Refusal(reason)) if reason in _PROBLEMS else ""


_form = raw("form")  # Reflex's own never submits


def password() -> rx.Component:
    problem = PasswordState.password_problem
    main = rx.el.main(
        rx.el.h1(
            rx.cond(
                PasswordState.is_for_class,
                label("Hosting a class here needs a password."),
                label("Making a room or a class here needs a password."),
            )
        ),
        rx.el.p(label("Give it once in this browser, then choose again. Joining needs none.")),
        _form(
            field(label("Password"), "password", type="password", auto_focus=True),
            rx.el.button(label("Continue"), type="submit", class_name="btn main"),
            method="post",
            action=rx.cond(PasswordState.is_for_class, "/password?class", "/password"),
            class_name="rename",
        ),
        boxes.problem(problem),
        class_name="dead-end",
    )
    return framed(shell(main))
