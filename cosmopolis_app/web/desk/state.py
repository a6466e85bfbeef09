"""The buttons of a teacher's desk."""

from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.desk import colleagues, keys, units
from cosmopolis_app.services.progress import glance
from cosmopolis_app.web.desk.keys import KeyState, Secret
from cosmopolis_app.web.desk.presenter import ShownDesk, shown_desk
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.state import handler, number_in, typed_in


def filled_in(form: Any, prefix: str) -> dict[str, Any]:
    """The fields of a list, by what follows the prefix in their names."""
    every = form.items() if hasattr(form, "items") else ()
    return {name.removeprefix(prefix): value for name, value in every if name.startswith(prefix) and value}


class DeskState(KeyState):
    shown: rx.Field[ShownDesk] = rx.field(default_factory=ShownDesk)

    @rx.event
    async def look(self) -> None:
        hub = Hub.running()
        try:
            found = await hub.call(glance.glance, self._actor())
            self._update(shown=await hub.heavy.brief.run(shown_desk, self._language(), found, hub.backups))
        except Refusal as refusal:
            self._tell(refusal)

    async def _change(self, use_case: Any, *args: Any) -> Any:
        if done := await self._do(use_case, *args):
            await self.look()
        return done

    @rx.event
    async def open(self) -> None:
        await Hub.running().depart(self._tab())
        self.secret, self.notice = Secret(), ""
        await self._change(glance.visit)

    @rx.event
    async def make_class(self, form: Any = None) -> Any:
        return await self._go("/host/", teaching.make_class, typed_in(form, "name"), replace=False)

    @rx.event
    async def plan_unit(self, form: Any = None) -> Any:
        terms = self._language(), typed_in(form, "deck"), number_in(form, "weeks")
        return await self._go("/host?unit=", units.plan, *terms, replace=False)

    @rx.event
    async def invite(self, form: Any = None) -> None:
        if made := await self._change(
            colleagues.invite, typed_in(form, "name"), [*filled_in(form, "class-")]
        ):
            await self.show_invitation(made)

    @rx.event
    async def show_invitation(self, colleague: Any = None) -> None:
        if key := await self._do(colleagues.invitation, colleague):
            self._reveal(colleague, key, "k")

    share = handler(colleagues.share, "colleague", "code", "wanted", via=_change)
    withdraw = handler(colleagues.withdraw, "colleague", via=_change)
    sign_out_device = handler(keys.sign_out_device, "device", via=_change)
    put_on_desk = handler(keys.put_on_desk, "code", via=_change)
