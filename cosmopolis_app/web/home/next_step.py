"""The one next step, on the home page and on a scoreboard."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.decks import WORLD_ID
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.names import GAME_NAMES, LEVEL_NAMES
from cosmopolis_app.learning.next_step import FIRST_LEVEL, GUIDE, HARDER, OTHER_DECK, PRACTICE, Step
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.learning import next_steps
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.basics import button, icon
from cosmopolis_app.web.ui.state import PageState


@dataclass(frozen=True)
class ShownNext:
    title: str = ""
    about: str = ""


def shown_next(language: Language, step: Step) -> ShownNext:
    text = language.text
    if step.kind == PRACTICE:
        title = language.count("Practise {n} place that is due", "Practise {n} places that are due", step.due)
        return ShownNext(title, text("Two minutes of questions"))
    game = text(GAME_NAMES[step.game])
    about = text("{game}, bots: {level}", game=game, level=text(LEVEL_NAMES[step.level]))
    if step.kind == GUIDE:
        return ShownNext(text("Start here"), f"{game} · {text('Learn in 3 minutes')}")
    if step.kind == OTHER_DECK:
        return ShownNext(text("Next deck: {deck}", deck=language.names.of_deck(step.deck)), about)
    return ShownNext(text("Take on harder bots") if step.kind == HARDER else text("Try another game"), about)


class NextState(PageState):
    step: rx.Field[ShownNext] = rx.field(default_factory=ShownNext)
    _step: Step | None = None  # that the page shows

    @rx.event
    async def look(self) -> None:
        with suppress(Refusal):  # the page around it says what is wrong
            self._step = step = await Hub.running().call(next_steps.suggest, self._actor())
            self._update(step=shown_next(self._language(), step))

    @rx.event
    async def take(self) -> Any:
        return self._step and await self._go("", next_steps.take, self._step, replace=False)

    @rx.event
    async def play(self, game: Any = None) -> Any:
        """After its rules or its guide."""
        return await self._go("/r/", visiting.play_now, game, FIRST_LEVEL, WORLD_ID, replace=False)


def next_step() -> rx.Component:
    step: Any = NextState.step
    words = rx.el.span(rx.el.b(step.title, class_name="serif"), " ", rx.el.small(step.about))
    return rx.cond(step.title, button(words, icon("arrow"), sends=NextState.take, class_name="next-step"))
