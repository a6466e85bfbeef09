"""Warns a teacher, wherever she comes in, of a class that is soon to be deleted."""

from contextlib import suppress
from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.web.home.state import Shortcut
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import label, link
from cosmopolis_app.web.ui.holder import ask_server
from cosmopolis_app.web.ui.state import PageState


class ExpiryState(PageState):
    expiring: rx.Field[list[Shortcut]] = rx.field(default_factory=list)

    @rx.event
    async def look(self) -> None:
        language, classes = self._language(), []
        with suppress(Refusal):  # the page around it says why
            classes = await Hub.running().call(teaching.known_classes, self._actor())
        self.expiring = [
            Shortcut(
                f"/host/{known.code}",
                language.count(
                    "{name} will be deleted with all its marks in {n} day, unless someone opens it.",
                    "{name} will be deleted with all its marks in {n} days, unless someone opens it.",
                    known.days_left,
                    name=known.name or language.text("Class {code}", code=known.code),
                ),
            )
            for known in classes
            if known.teaches and known.days_left is not None and known.code not in self._actor().code.upper()
        ]


def expiry_warnings(here: Any = "") -> rx.Component:
    """It looks again when `here` changes."""

    def warning(each: Shortcut) -> rx.Component:
        keep = link(label("Open it, and keep it"), href=each.link)
        return boxes.banner(rx.el.p(each.title), keep)

    return rx.fragment(ask_server(ExpiryState.look, after=here), rx.foreach(ExpiryState.expiring, warning))
