"""Whose passport this browser is filling: asked wherever an answer would be filed."""

from dataclasses import dataclass, replace
from typing import Any

import reflex as rx

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes import joining
from cosmopolis_app.services.learning import learners
from cosmopolis_app.services.learning.learners import Holder, OtherPassport
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.state import PageState, form_handler, handler
from cosmopolis_app.web.ui.watching import Watching


@dataclass(frozen=True)
class ShownHolder:
    name: str = ""  # empty if the browser is no pupil's
    class_code: str = ""
    question: str = ""  # while it has yet to say whether it is still theirs
    greeting: str = ""
    offer: str = ""
    checking: bool = False
    playing: bool = False
    id: str = ""
    partner_id: str = ""
    switch: str = ""  # to the partner
    pair: str = ""  # says who shares the seat


def _offer(language: Language, other: OtherPassport) -> str:
    if other.name:
        return language.count(
            "This device also has {name}’s passport from another class, with {n} place. Is it yours?",
            "This device also has {name}’s passport from another class, with {n} places. Is it yours?",
            other.cities,
            name=other.name,
        )
    return language.count(
        "This device has another passport, with {n} place. Is it yours?",
        "This device has another passport, with {n} places. Is it yours?",
        other.cities,
    )


def shown_holder(language: Language, holder: Holder) -> ShownHolder:
    text, name, shown = language.text, holder.name, ShownHolder(holder.name, holder.class_code, id=holder.id)
    if not name:
        return shown
    if holder.partner:
        id, partner = holder.partner
        pair = text("You share this device, and your seat, with {name}.", name=partner)
        shown = replace(shown, partner_id=id, switch=text("Switch to {name}", name=partner), pair=pair)
    if not holder.confirmed:
        return replace(shown, question=text("Are you {name}?", name=name))
    return replace(
        shown,
        greeting=language.text("Hello, {name}!", name=name),
        offer=_offer(language, holder.other) if holder.other else "",
        checking=holder.checking,
        playing=holder.playing,
    )


class HolderState(PageState):
    holder: rx.Field[ShownHolder] = rx.field(default_factory=ShownHolder)
    refusal: rx.Field[str] = rx.field("")
    handovers: rx.Field[int] = rx.field(0)  # so that an open passport is read again after each

    @rx.event
    async def look(self) -> None:
        try:
            found = await Hub.running().call(learners.holder, self._actor())
        except Refusal as refusal:
            self.refusal = explain(self._language(), refusal)
            return
        self._update(holder=shown_holder(self._language(), found), refusal="")
        if found.class_id and not (actor := self._actor()).in_lesson and (actor.in_class or not actor.code):
            self._watch(Watching, found.class_id)

    async def _change(self, *call: Any) -> None:
        await self._do(*call, actor=replace(self._actor(), code=self.holder.class_code or self._actor().code))
        await self.look()
        self.handovers += 1

    @rx.event
    async def open(self) -> None:
        self.notice = ""
        await Hub.running().depart(self._tab())
        await self.look()

    @rx.event
    async def pair_with_newcomer(self) -> None:
        await self._change(joining.pair_up, None)

    @rx.event
    async def carry_over(self, wanted: Any = None) -> None:
        await self._change(learners.carry_over, self.holder.id, wanted)

    still_me = handler(joining.still_me, "pupil", via=_change)
    sign_in = form_handler(joining.use_personal_code, "code", via=_change)
    pair_by_code = form_handler(joining.pair_up, "code", via=_change)
    stop_sharing = handler(joining.stop_sharing, via=_change)
