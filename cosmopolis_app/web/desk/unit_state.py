"""The teacher's changes to a unit. Each is saved at once, and the address says which unit is open."""

from contextlib import suppress
from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.desk import courses, units
from cosmopolis_app.services.progress.glance import unit_glance
from cosmopolis_app.web.assignments.state import cities_in, ways_in
from cosmopolis_app.web.desk.state import filled_in
from cosmopolis_app.web.desk.unit_presenter import ShownUnit, shown_unit
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.state import PageState, handler, number_in, typed_in


class UnitState(PageState):
    unit: rx.Field[ShownUnit] = rx.field(default_factory=ShownUnit)
    unit_deck: rx.Field[str] = rx.field("")
    saves: rx.Field[int] = rx.field(0)  # so that a form closes once it is saved

    def _open_id(self) -> str:
        return self.router.url.query_parameters.get("unit", "")

    @rx.event
    async def open(self) -> None:
        """An address with somebody else's unit shows the desk."""
        hub, language, unit, deck = Hub.running(), self._language(), ShownUnit(), ""
        with suppress(Refusal):
            found = await hub.call(unit_glance, self._actor(), self._open_id())
            unit, deck = (
                await hub.heavy.brief.run(shown_unit, language, found),
                deck_field(language, found.deck),
            )
        self._update(unit=unit, unit_deck=deck)

    async def _change(self, use_case: Any, *args: Any) -> None:
        if await self._do(use_case, *args):
            self.saves += 1
            await self.open()

    async def _save(self, form: Any, *numbers: str, **terms: Any) -> None:
        terms |= {"name": typed_in(form, "name")} | {
            each: number_in(form, each) for each in ("day", *numbers)
        }
        await self._change(units.save_step, self._open_id(), typed_in(form, "step"), terms)

    @rx.event
    async def save_homework(self, form: Any = None) -> None:
        await self._save(
            form, "amount", "days", kind="homework", places=cities_in(form), goal=typed_in(form, "goal")
        )

    @rx.event
    async def save_test(self, form: Any = None) -> None:
        asking = {"places": cities_in(form), "ways": ways_in(form), "questions": number_in(form, "length")}
        await self._save(form, "minutes", kind="test", at_home=bool(typed_in(form, "home")), **asking)

    @rx.event
    async def save_check(self, form: Any = None) -> None:
        await self._save(form, kind="check")

    @rx.event
    async def drop_step(self, step: Any = None) -> None:
        await self._change(units.drop_step, self._open_id(), step)

    @rx.event
    async def rename(self, form: Any = None) -> None:
        await self._change(units.rename, self._open_id(), typed_in(form, "name"))

    @rx.event
    async def set_for(self, form: Any = None) -> None:
        await self._change(units.set_for, self._open_id(), filled_in(form, "start-"), typed_in(form, "zone"))

    @rx.event
    async def add_holiday(self, form: Any = None) -> None:
        terms = typed_in(form, "day"), number_in(form, "weeks")
        await self._change(courses.add_holiday, [*filled_in(form, "course-")], *terms)

    @rx.event
    async def delete(self) -> Any:
        return rx.redirect("/host", replace=True) if await self._do(units.delete, self._open_id()) else None

    drop_holiday = handler(courses.drop_holiday, "course", "day", via=_change)
    stop = handler(courses.stop, "course", via=_change)
