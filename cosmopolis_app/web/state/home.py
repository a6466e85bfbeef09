"""The ways in."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.services import rooms
from cosmopolis_app.web.hub import Hub
from cosmopolis_app.web.state.page import PageState


@dataclass(frozen=True)
class Unfinished:
    link: str
    about: str


class HomeState(PageState):
    problem: rx.Field[str] = rx.field("")
    unfinished: rx.Field[list[Unfinished]] = rx.field(default_factory=list)

    @rx.event
    async def open(self) -> None:
        hub, language = Hub.running(), self._language()
        self.notice = self.problem = ""
        try:
            await hub.depart(self._tab())
            games = await hub.call(rooms.games_in_progress, self._cookie())
        except Refusal as refusal:
            self.problem, games = explain(language, refusal), []
        self.unfinished = [
            Unfinished(
                f"/r/{game.code}",
                language.text(
                    "{game}, round {n} of {rounds}, in room {code}",
                    game=language.text(GAME_NAMES[game.game]),
                    n=game.round,
                    rounds=game.length,
                    code=game.code,
                ),
            )
            for game in games
        ]

    @rx.event
    async def join(self, form: Any = None) -> Any:
        typed: Any = form.get("code") if hasattr(form, "get") else None
        try:
            return rx.redirect(f"/r/{await Hub.running().call(rooms.knock, self._cookie(), typed)}")
        except Refusal as refusal:
            self.problem = explain(self._language(), refusal)

    @rx.event
    async def make_room(self) -> Any:
        if code := await self._attempt(rooms.make_room):
            return rx.redirect(f"/r/{code}")
        return None

    @rx.event
    async def play_now(self, game: Any = None, level: Any = None) -> Any:
        if code := await self._attempt(rooms.play_now, game, level):
            return rx.redirect(f"/r/{code}")
        return None
