"""The passport and its deck, at /learn and on a class's page."""

from typing import Any

import reflex as rx

from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.learning import studying
from cosmopolis_app.services.learning.studying import Study
from cosmopolis_app.web.learning.presenter import Passport, shown_passport
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.state import PageState


class StudyState(PageState):
    deck: rx.Field[str] = rx.field("")
    passport: rx.Field[Passport] = rx.field(default_factory=Passport)
    closed: rx.Field[str] = rx.field("")  # why, as during a test

    def _show(self, study: Study) -> None:
        language = self._language().on(study.deck)
        self._update(
            deck=deck_field(language, study.deck), passport=shown_passport(language, study), closed=""
        )

    @rx.event
    async def open(self) -> None:
        try:
            self._show(await Hub.running().call(studying.look, self._actor()))
        except Refusal as refusal:
            self._update(deck="", passport=Passport(), closed=explain(self._language(), refusal))
            await (await self.get_state(HolderState)).look()

    @rx.event
    async def choose(self, setting: Any = None, value: Any = None) -> None:
        if study := await self._do(studying.choose_deck, value):
            self._show(study)

    @rx.event
    async def erase(self) -> None:
        if study := await self._do(studying.erase):
            self._show(study)
