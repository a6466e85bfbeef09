"""The ways in."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import who
from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import visits
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.settings import Choice, deck_setting
from cosmopolis_app.web.ui.state import PageState, typed_in


@dataclass(frozen=True)
class Shortcut:
    link: str
    title: str
    about: str


class HomeState(PageState):
    problem: rx.Field[str] = rx.field("")
    shortcuts: rx.Field[list[Shortcut]] = rx.field(default_factory=list)
    decks: rx.Field[list[Choice]] = rx.field(default_factory=list)
    taught: rx.Field[list[Shortcut]] = rx.field(default_factory=list)

    @rx.event
    async def open(self) -> None:
        hub, text = Hub.running(), self._language().text
        self.notice = self.problem = ""
        try:
            await hub.depart(self._tab())
            games = await hub.call(visiting.games_in_progress, self._cookie())
            classes = await hub.call(teaching.known_classes, self._cookie())
            own = await hub.call(visiting.own_decks, self._cookie())
        except Refusal as refusal:
            self.problem, games, classes, own = explain(self._language(), refusal), [], [], {}
        self.decks = deck_setting(self._language(), WORLD, own).more
        shortcuts, taught = [], []
        for known in classes:
            name = known.name or text("Class {code}", code=known.code)
            if known.teaches:
                taught.append(Shortcut(f"/host/{known.code}", "", name))
            elif not shortcuts:
                shortcuts.append(Shortcut(f"/c/{known.code}", text("Return to your class"), name))
        for game in games:
            terms = {
                "game": text(GAME_NAMES[game.game]),
                "n": game.round,
                "rounds": game.length,
                "code": game.code,
            }
            about = text("{game}, round {n} of {rounds}, in room {code}", **terms)
            if game.others:
                names = self._language().listing([who(name) for name in game.others])
                about = f"{terms['game']} · {self._language().plain(names)}"
            title = text("It is your move") if game.waits else text("Return to your game")
            shortcuts.append(
                Shortcut(f"/r/{game.code}", text("See how it ended") if game.finished else title, about)
            )
        self.shortcuts, self.taught = shortcuts, taught

    @rx.event
    async def join(self, form: Any = None) -> Any:
        try:
            return rx.redirect(await Hub.running().call(visits.knock, self._cookie(), typed_in(form, "code")))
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
            "/r/", visiting.play_now, game, level, deck or WORLD.id, explorer is True, replace=False
        )

    @rx.event
    async def host_class(self) -> Any:
        """A teacher who has a class already is asked which one."""
        if self.taught:
            return rx.redirect("/host")
        return await self._go("/host/", teaching.make_class, replace=False)
