"""The ways in."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import Language, later, who
from cosmopolis_app.language.names import GAME_NAMES, number
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import visits
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.rooms import daily, passing, visiting
from cosmopolis_app.web.home.next_step import NextState
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.settings import Choice, deck_setting
from cosmopolis_app.web.ui.state import PageState, typed_in


@dataclass(frozen=True)
class Shortcut:
    link: str
    title: str
    about: str = ""
    ends_at: float = 0  # the visitor's time for a move


_WAITS = {
    passing.ANSWER: later("An offer is waiting for you"),
    passing.ARRANGE: later("It is your move"),
    passing.TURN: later("It is your move"),
    passing.PINS: later("You have places left to pin"),
    visiting.RESULT: later("See how it ended"),
}


def _shortcut(language: Language, game: visiting.GameInProgress) -> Shortcut:
    text, name = language.text, language.text(GAME_NAMES[game.game])
    if game.others:
        about = f"{name} · {language.plain(language.listing([who(each) for each in game.others]))}"
    elif game.round:
        terms = {"game": name, "n": game.round, "rounds": game.length, "code": game.code}
        about = text("{game}, round {n} of {rounds}, in room {code}", **terms)
    else:
        about = f"{name} · {game.code}"
    usual = text("Return to your game") if game.round else text("Return to your room")
    return Shortcut(f"/r/{game.code}", text(_WAITS[game.why]) if game.why else usual, about, game.ends_at)


def _today(language: Language, today: daily.Today) -> str:
    if today.result:
        score, par = map(number, today.result)
        return language.text("Me {score}, hard bot {par}", score=score, par=par)
    if today.is_begun:
        return language.text("Return to your game")
    return language.text(
        "{game}, with the same cards for everyone", game=language.text(GAME_NAMES[today.game])
    )


class HomeState(PageState):
    problem: rx.Field[str] = rx.field("")
    shortcuts: rx.Field[list[Shortcut]] = rx.field(default_factory=list)
    decks: rx.Field[list[Choice]] = rx.field(default_factory=list)
    first_deck: rx.Field[str] = rx.field(WORLD.id)
    today: rx.Field[str] = rx.field("")  # what there is to say of the day's deal
    _teaches: bool = False

    @rx.event
    async def open(self) -> None:
        hub, text = Hub.running(), self._language().text
        self.notice = self.problem = ""
        try:
            await hub.depart(self._tab())
            games = await hub.call(visiting.games_in_progress, self._actor())
            classes = await hub.call(teaching.known_classes, self._actor())
            self.first_deck, own = await hub.call(visiting.deck_choice, self._actor())
            self.today = _today(self._language(), await hub.call(daily.today, self._actor()))
            await (await self.get_state(NextState)).look()
        except Refusal as refusal:
            self.problem, games, classes, own = explain(self._language(), refusal), [], [], {}
        self.decks = deck_setting(self._language(), WORLD, own).more
        shortcuts = [
            Shortcut(
                f"/c/{each.code}",
                text("Return to your class"),
                each.name or text("Class {code}", code=each.code),
            )
            for each in classes
            if not each.teaches
        ]
        self.shortcuts = [*shortcuts[:1], *(_shortcut(self._language(), game) for game in games)]
        self._teaches = any(each.teaches for each in classes)

    @rx.event
    async def join(self, form: Any = None) -> Any:
        try:
            return rx.redirect(await Hub.running().call(visits.knock, self._actor(), typed_in(form, "code")))
        except Refusal as refusal:
            self.problem = explain(self._language(), refusal)

    @rx.event
    async def make_room(self) -> Any:
        return await self._go("/r/", visiting.make_room, replace=False)

    @rx.event
    async def play_now(
        self, game: Any = None, level: Any = None, deck: Any = None, explorer: Any = None
    ) -> Any:
        return await self._go(
            "/r/", visiting.play_now, game, level, deck or "", explorer is True, replace=False
        )

    @rx.event
    async def play_today(self) -> Any:
        return await self._go("/r/", daily.play, replace=False)

    @rx.event
    async def host_class(self) -> Any:
        """A teacher who has a class already goes to her desk."""
        if self._teaches:
            return rx.redirect("/host")
        return await self._go("/host/", teaching.make_class, replace=False)
