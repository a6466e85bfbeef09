"""The fields of a room's page, which the hub fills in, and what its visitors and its host can do."""

from typing import Any

import reflex as rx

from cosmopolis_app.services import visits
from cosmopolis_app.services.core.codes import read_code
from cosmopolis_app.services.rooms import devices, guessing, hosting, visiting
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.live.internals import event_path
from cosmopolis_app.web.rooms.cover import Cover
from cosmopolis_app.web.rooms.live import RoomPage
from cosmopolis_app.web.rooms.presenter import Next, People, Setup
from cosmopolis_app.web.ui.invitation import Invite, invite
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.state import PageState, form_handler, handler


class RoomState(PageState):
    public: rx.Field[bool] = rx.field(False)
    people: rx.Field[People] = rx.field(default_factory=People)
    setup: rx.Field[Setup] = rx.field(default_factory=Setup)

    record: rx.Field[str] = rx.field("")

    coming: rx.Field[Next] = rx.field(default_factory=Next)
    cover: rx.Field[Cover] = rx.field(default_factory=Cover)
    passing: rx.Field[str] = rx.field("")  # the button that hands a shared device on
    resting: rx.Field[bool] = rx.field(False)  # a stand-in plays, at the viewer's wish
    is_free: rx.Field[bool] = rx.field(False)  # the table needs nothing of the viewer
    ends_at: rx.Field[float] = rx.field(0)  # the time of someone at this device, in a slow game
    seat_link: rx.Field[Invite] = rx.field(default_factory=Invite)

    def _is_public(self) -> bool:
        return event_path().rstrip("/").lower().endswith("/watch")

    @rx.event
    async def enter(self) -> None:
        await (await self.get_state(LiveState))._subscribe(RoomPage, visits.enter, self._is_public())

    @rx.event
    async def take_chair(self) -> Any:
        taken = await self._do(visiting.take_chair)
        return rx.redirect(f"/r/{read_code(self._actor().code)}") if taken and self._is_public() else None

    @rx.event
    def lift_cover(self, seat: Any = None) -> None:
        """Anything but a seat at this device puts it back."""
        Hub.running().ask_for(self._tab(), holder=seat if type(seat) is int and seat >= 0 else None)

    @rx.event
    async def show_seat_link(self, member: Any = None) -> None:
        key = await self._do(devices.seat_key, member)
        self.seat_link = invite(key, self._origin(), "s") if key else Invite()

    @rx.event
    def hide_seat_link(self) -> None:
        self.seat_link = Invite()

    @rx.event
    async def follow_seat_link(self) -> Any:
        return await self._go("/r/", devices.follow_seat_link, self._actor().code)

    @rx.event
    async def another_name(self, member: Any = None) -> None:
        await self._do(visiting.rename, None, member or "")

    @rx.event
    async def leave(self) -> Any:
        """Closing the public view gives up nothing: its visitor may be playing in another tab."""
        if self._is_public() or await self._do(visiting.leave, self._tab()):
            Hub.running().unsubscribe(self._tab())
            (await self.get_state(LiveState)).path = ""
            return self._leave_for("/")
        return None

    guess = handler(guessing.guess, "moment", "member", "given")
    watch_instead = handler(visiting.watch_instead)
    add_companion = handler(devices.add_companion, "seated_seen")
    drop_companion = handler(devices.drop_companion, "member")
    rename = form_handler(visiting.rename, "name", "member")


class HostState(PageState):
    choose = handler(hosting.choose, "setting", "value")
    lock = handler(hosting.lock, "locked")
    add_bot = handler(hosting.add_bot, "bots_seen")
    set_level = handler(hosting.set_level, "member", "level")
    remove = handler(hosting.remove, "member")
    readmit = handler(hosting.readmit, "member")
    reseat = handler(devices.reseat, "member", "watcher")
    start = handler(hosting.start)
    rematch = handler(hosting.rematch, "table")
    back_to_lobby = handler(hosting.back_to_lobby, "table")
    start_guessing = handler(guessing.start)
    guess_on = handler(guessing.go_on, "moment", "to_the_end")
