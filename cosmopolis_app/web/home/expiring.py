"""Warns a teacher, at her desk and on her consoles, of a class that is soon to be deleted."""

from contextlib import suppress
from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.web.home.presenter import Shortcut, expiring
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
        self.expiring = expiring(
            language, (each for each in classes if each.code not in self._actor().code.upper())
        )


def expiry_warnings(here: Any = "") -> rx.Component:
    """It looks again when `here` changes."""

    def warning(each: Shortcut) -> rx.Component:
        keep = link(label("Open it, and keep it"), href=each.link)
        return boxes.banner(rx.el.p(each.title), keep)

    return rx.fragment(ask_server(ExpiryState.look, after=here), rx.foreach(ExpiryState.expiring, warning))
