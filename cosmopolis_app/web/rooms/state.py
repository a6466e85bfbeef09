"""The fields of a room's or a table's page, which the hub fills in, and what a room's visitors can do."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.language.catalogue import Sentence
from cosmopolis_app.services import visits
from cosmopolis_app.services.core.codes import read_code
from cosmopolis_app.services.core.work import Visit
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.services.rooms.visible import snapshot
from cosmopolis_app.web.live.hub import Hub, Read
from cosmopolis_app.web.live.reader import Reader, refused_fields
from cosmopolis_app.web.playing.controls import Controls
from cosmopolis_app.web.playing.hints import Hint
from cosmopolis_app.web.replay.presenter import Reel
from cosmopolis_app.web.rooms.presenter import Invite, People, Setup
from cosmopolis_app.web.server.guards.callers import try_again_after
from cosmopolis_app.web.table.log import Bubble, LogLine
from cosmopolis_app.web.table.presenter import Clock, Heading, Piles, ShownCard, ShownSeat, Wait
from cosmopolis_app.web.table.scoreboard import Board, Next
from cosmopolis_app.web.ui.questions import ShownQuestion
from cosmopolis_app.web.ui.state import PageState, typed_in


class RoomState(PageState):
    path: rx.Field[str] = rx.field("")  # the address that the other fields are for
    screen: rx.Field[str] = rx.field("")
    refusal: rx.Field[str] = rx.field("")
    news: rx.Field[str] = rx.field("")
    news_count: rx.Field[int] = rx.field(0)
    code: rx.Field[str] = rx.field("")
    public: rx.Field[bool] = rx.field(False)
    game: rx.Field[str] = rx.field("")
    invite: rx.Field[Invite] = rx.field(default_factory=Invite)
    people: rx.Field[People] = rx.field(default_factory=People)
    setup: rx.Field[Setup] = rx.field(default_factory=Setup)

    table_id: rx.Field[str] = rx.field("")
    record: rx.Field[str] = rx.field("")
    clock: rx.Field[Clock] = rx.field(default_factory=Clock)
    waits: rx.Field[list[Wait]] = rx.field(default_factory=list)
    heading: rx.Field[Heading] = rx.field(default_factory=Heading)
    seats: rx.Field[list[ShownSeat]] = rx.field(default_factory=list)
    hand: rx.Field[list[ShownCard]] = rx.field(default_factory=list)
    arrived: rx.Field[int] = rx.field(-1)
    piles: rx.Field[Piles] = rx.field(default_factory=Piles)
    laid: rx.Field[list[str]] = rx.field(default_factory=list)
    quest: rx.Field[ShownQuestion] = rx.field(default_factory=ShownQuestion)
    hint: rx.Field[Hint] = rx.field(default_factory=Hint)
    seen: rx.Field[str] = rx.field("")
    talk: rx.Field[list[Bubble]] = rx.field(default_factory=list)
    controls: rx.Field[Controls] = rx.field(default_factory=Controls)
    log: rx.Field[list[LogLine]] = rx.field(default_factory=list)
    whole_log: rx.Field[list[Sentence]] = rx.field(default_factory=list)

    board: rx.Field[Board] = rx.field(default_factory=Board)
    coming: rx.Field[Next] = rx.field(default_factory=Next)
    reel: rx.Field[Reel] = rx.field(default_factory=Reel)

    def _is_public(self) -> bool:
        return self.router.url.path.rstrip("/").lower().endswith("/watch")

    async def _refuse(self, refusal: Refusal) -> None:
        Hub.running().unsubscribe(self._tab())
        for name, value in refused_fields(self._language(), self.router.url.path, refusal).items():
            setattr(self, name, value)
        await Hub.running().depart(self._tab())

    async def _subscribe(self, read: Read, use_case: Callable[..., Visit], *args: Any) -> None:
        """Runs on every load and every reconnection."""
        hub, tab, path = Hub.running(), self._tab(), self.router.url.path
        self.notice = self.news = ""
        try:
            visit = await hub.call(use_case, self._cookie(), self._code(), tab, *args)
        except Refusal as refusal:
            try_again_after(refusal)
            await self._refuse(refusal)
            return
        hub.subscribe(tab, visit, Reader(self._language(), self._origin(), path), read)

    @rx.event
    async def enter(self) -> None:
        await self._subscribe(snapshot, visits.enter, self._is_public())

    @rx.event
    async def take_chair(self) -> Any:
        taken = await self._in_room(visiting.take_chair)
        return rx.redirect(f"/r/{read_code(self._code())}") if taken and self._is_public() else None

    @rx.event
    async def watch_instead(self) -> None:
        await self._in_room(visiting.watch_instead)

    @rx.event
    async def rename(self, form: Any = None) -> None:
        await self._in_room(visiting.rename, typed_in(form, "name"))

    @rx.event
    async def another_name(self) -> None:
        await self._in_room(visiting.rename, None)

    @rx.event
    async def leave(self) -> Any:
        """Closing the public view gives up nothing: its visitor may be playing in another tab."""
        if self._is_public() or await self._in_room(visiting.leave, self._tab()):
            Hub.running().unsubscribe(self._tab())
            self.path = ""
            return rx.redirect("/")
        return None

    @rx.event
    def show_whole_log(self, wanted: Any = None) -> None:
        Hub.running().ask_for(self._tab(), whole_log=wanted is True)
