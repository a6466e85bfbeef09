"""A pupil's buttons."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.classes import joining
from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.services.progress import history
from cosmopolis_app.web.lessons.presenter import ShownPast, shown_history
from cosmopolis_app.web.ui.state import PageState, typed_in


class PupilState(PageState):
    personal_code: rx.Field[str] = rx.field("")
    no_code: rx.Field[str] = rx.field("")  # why
    past: rx.Field[list[ShownPast]] = rx.field(default_factory=list)

    @rx.event
    def forget(self) -> None:
        """The device has changed hands."""
        self.personal_code, self.past = "", []

    @rx.event
    async def follow_slip(self) -> Any:
        """The address holds a personal code, which must not stay in the address bar."""
        return await self._go("/c/", joining.use_personal_code, self._actor().code)

    @rx.event
    async def sign_in(self, form: Any = None) -> Any:
        return await self._go("/c/", joining.use_personal_code, typed_in(form, "code"))

    @rx.event
    async def join_as_new(self) -> None:
        await self._do(joining.join_as_new)

    @rx.event
    async def type_name(self, form: Any = None) -> None:
        await self._do(joining.type_name, typed_in(form, "name"))

    @rx.event
    async def show_code(self) -> None:
        code = await self._do(joining.own_code)
        self.personal_code, self.no_code, self.notice = in_groups(code or ""), self.notice, ""

    @rx.event
    async def show_history(self) -> None:
        found = await self._do(history.own_history)
        races = found and await self._do(history.own_races)
        lists = (each if isinstance(each, list) else [] for each in (found, races))
        self.past = shown_history(self._language(), *lists)

    @rx.event
    async def still_here(self) -> None:
        await self._do(joining.still_here)

    @rx.event
    async def choose_badge(self, badge: Any = None) -> None:
        await self._do(joining.choose_badge, badge)
