"""A pupil's buttons."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.classes import joining
from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.services.lessons import guessing
from cosmopolis_app.services.progress import history
from cosmopolis_app.web.lessons.presenter import ShownPast, shown_history
from cosmopolis_app.web.ui.state import PageState, form_handler, handler, typed_in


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
    async def show_code(self) -> None:
        code = await self._do(joining.own_code)
        self.personal_code, self.no_code, self.notice = in_groups(code or ""), self.notice, ""

    @rx.event
    async def show_history(self) -> None:
        found = await self._do(history.own_history)
        races = found and await self._do(history.own_races)
        lists = (each if isinstance(each, list) else [] for each in (found, races))
        self.past = shown_history(self._language(), *lists)

    join_as_new = handler(joining.join_as_new)
    type_name = form_handler(joining.type_name, "name")
    guess = handler(guessing.guess, "moment", "pupil", "given")
    still_here = handler(joining.still_here)
    choose_badge = handler(joining.choose_badge, "badge")
