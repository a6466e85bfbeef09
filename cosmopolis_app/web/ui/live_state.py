"""What all the pages that the hub keeps up to date have in common."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.presence import Visit
from cosmopolis_app.web.live.hub import Hub, Read
from cosmopolis_app.web.live.reader import Reader, refused_fields
from cosmopolis_app.web.server.guards.callers import try_again_after
from cosmopolis_app.web.ui.invitation import Invite
from cosmopolis_app.web.ui.state import PageState


class LiveState(PageState):
    path: rx.Field[str] = rx.field("")  # the address that the other fields are for
    screen: rx.Field[str] = rx.field("")
    refusal: rx.Field[str] = rx.field("")
    news: rx.Field[str] = rx.field("")
    news_count: rx.Field[int] = rx.field(0)
    code: rx.Field[str] = rx.field("")
    game: rx.Field[str] = rx.field("")
    invite: rx.Field[Invite] = rx.field(default_factory=Invite)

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
