"""Why the server's password is being asked for."""

import reflex as rx

from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.ui.state import PageState

_PROBLEMS = ("wrong_password", "too_many_passwords", "no_cookie")


class PasswordState(PageState):
    password_problem: rx.Field[str] = rx.field("")

    @rx.event
    def open(self) -> None:
        """The form's answer leads back here, with the reason for a refusal in the address."""
        reason, self.notice = self.router.url.query, ""
        self.password_problem = explain(self._language(), Refusal(reason)) if reason in _PROBLEMS else ""
