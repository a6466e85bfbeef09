"""Whose passport this browser is filling: asked wherever an answer would be filed."""

from contextlib import suppress
from typing import Any

import reflex as rx

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.services.classes import joining
from cosmopolis_app.services.learning import learners
from cosmopolis_app.web.learning.presenter import ShownHolder, shown_holder
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.state import PageState, typed_in


class HolderState(PageState):
    holder: rx.Field[ShownHolder] = rx.field(default_factory=ShownHolder)
    handovers: rx.Field[int] = rx.field(0)  # so that an open passport is read again after each

    async def _look(self) -> None:
        with suppress(Refusal):  # the page around it says what is wrong
            found = await Hub.running().call(learners.holder, self._cookie(), self._code())
            if (shown := shown_holder(self._language(), found)) != self.holder:
                self.holder = shown

    async def _change(self, *attempt: Any) -> None:
        await self._attempt(*attempt)
        await self._look()
        self.handovers += 1

    @rx.event
    async def look(self) -> None:
        await self._look()

    @rx.event
    async def still_me(self, same: Any = None) -> None:
        await self._change(joining.still_me, self.holder.class_code, same)

    @rx.event
    async def sign_in(self, form: Any = None) -> None:
        await self._change(joining.use_personal_code, typed_in(form, "code"))

    @rx.event
    async def carry_over(self, wanted: Any = None) -> None:
        await self._change(learners.carry_over, self.holder.class_code, self.holder.name, wanted)
