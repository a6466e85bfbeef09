"""A racer's buttons."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.services.learning import races
from cosmopolis_app.web.learning.race_presenter import ShownRace, shown_race
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.state import PageState


class RaceState(PageState):
    deck: rx.Field[str] = rx.field("")
    race: rx.Field[ShownRace] = rx.field(default_factory=ShownRace)

    async def _race(self, use_case: Callable[..., races.Racing], *args: Any) -> None:
        if racing := await self._do(use_case, *args):
            language = self._language().on(racing.deck)
            self.race, deck = shown_race(language, racing), deck_field(language, racing.deck)
            if racing.race and (deck != self.deck or use_case is races.look):
                self.deck = deck
        elif self._was_refused("check_running", "paper_open", "say_who_first"):
            self.race = ShownRace()
            if use_case is races.look:  # the page around it says why
                self.notice = ""

    @rx.event
    async def open(self) -> None:
        await self._race(races.look)

    @rx.event
    async def begin(self, region: Any = None) -> None:
        await self._race(races.begin, region)

    @rx.event
    async def start_clock(self, attempt: Any = None) -> None:
        await self._race(races.start_clock, attempt)

    @rx.event
    async def answer(self, attempt: Any = None, given: Any = None) -> None:
        await self._race(races.answer, attempt, given)

    @rx.event
    async def stop(self) -> None:
        await self._race(races.stop)
