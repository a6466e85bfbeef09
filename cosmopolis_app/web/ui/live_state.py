"""What all the pages that the hub keeps up to date have in common."""

import asyncio
from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Visit
from cosmopolis_app.web.live.actors import LINE
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.internals import event_path
from cosmopolis_app.web.live.page import Page, Reader, refused_fields
from cosmopolis_app.web.ui.invitation import Invite
from cosmopolis_app.web.ui.state import PageState

_REDIAL_SECONDS = 2
_ROUTED = ("/r/", "/c/", "/host/", "/show/")


class LiveState(PageState):
    path: rx.Field[str] = rx.field("")  # the address that the other fields are for
    opening: rx.Field[str] = rx.field("")  # and which opening of it
    changes: rx.Field[str] = rx.field("")  # see watching.py
    screen: rx.Field[str] = rx.field("")
    refusal: rx.Field[str] = rx.field("")
    news: rx.Field[str] = rx.field("")
    news_count: rx.Field[int] = rx.field(0)
    code: rx.Field[str] = rx.field("")
    is_routed: rx.Field[bool] = rx.field(False)  # its socket should name the room or the class
    game: rx.Field[str] = rx.field("")
    deck: rx.Field[str] = rx.field("")
    invite: rx.Field[Invite] = rx.field(default_factory=Invite)

    async def _refuse(self, refusal: Refusal) -> None:
        Hub.running().unsubscribe(self._tab())
        for name, value in refused_fields(self._language(), event_path(), refusal).items():
            setattr(self, name, value)
        await Hub.running().depart(self._tab())

    async def _subscribe(
        self, kind: Callable[[Visit, Reader], Page], door: Callable[..., Visit], *args: Any
    ) -> None:
        """Runs on every load and every reconnection."""
        hub, tab = Hub.running(), self._tab()
        self.notice = self.news = ""
        self._update(is_routed=hub.is_one_of_many and event_path().startswith(_ROUTED))
        try:
            visit = await hub.call(door, self._actor(), tab, *args)
        except Refusal as refusal:
            if refusal.reason == "not_saved" and (line := LINE.get()):  # so it comes back after an outage
                asyncio.get_running_loop().call_later(_REDIAL_SECONDS, line.hang_up)
            await self._refuse(refusal)
            return
        hub.subscribe(tab, kind(visit, self._reader()))
