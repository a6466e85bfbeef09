"""The fields of a class's pages, which the hub fills in, and the ways onto those pages."""

from typing import Any

import reflex as rx

from cosmopolis_app.services import visits
from cosmopolis_app.web.lessons.commentary import Spotlight
from cosmopolis_app.web.lessons.console_presenter import Desk, PupilSheet, ShownLine, TableRow
from cosmopolis_app.web.lessons.live import ConsolePage, ProjectorPage, PupilPage
from cosmopolis_app.web.lessons.presenter import Me, ShownLesson
from cosmopolis_app.web.lessons.wall import Show
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.endings import ShownCrew
from cosmopolis_app.web.ui.figures import Clock
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.settings import Setting
from cosmopolis_app.web.ui.state import PageState


class LessonState(PageState):
    lesson: rx.Field[ShownLesson] = rx.field(default_factory=ShownLesson)
    timer: rx.Field[Clock] = rx.field(default_factory=Clock)
    me: rx.Field[Me] = rx.field(default_factory=Me)
    show: rx.Field[Show] = rx.field(default_factory=Show)

    spotlight: rx.Field[Spotlight] = rx.field(default_factory=Spotlight)
    crews: rx.Field[list[ShownCrew]] = rx.field(default_factory=list)  # and how far each has come
    moved: rx.Field[str] = rx.field("")  # says that the address on the slips is out of date
    desk: rx.Field[Desk] = rx.field(default_factory=Desk)
    class_settings: rx.Field[list[Setting]] = rx.field(default_factory=list)
    register: rx.Field[list[ShownLine]] = rx.field(default_factory=list)
    ranking: rx.Field[list[ShownLine]] = rx.field(default_factory=list)
    loose: rx.Field[list[ShownLine]] = rx.field(default_factory=list)  # away from a seat, or here without one
    tables: rx.Field[list[TableRow]] = rx.field(default_factory=list)
    pupil: rx.Field[PupilSheet] = rx.field(default_factory=PupilSheet)

    @rx.event
    async def enter_as_pupil(self) -> None:
        await (await self.get_state(LiveState))._subscribe(PupilPage, visits.enter_class)

    @rx.event
    async def enter_as_teacher(self) -> None:
        await (await self.get_state(LiveState))._subscribe(ConsolePage, visits.open_console)

    @rx.event
    async def enter_as_projector(self) -> None:
        await (await self.get_state(LiveState))._subscribe(ProjectorPage, visits.open_projector)

    @rx.event
    def watch(self, round: Any = None, table: Any = None) -> None:
        """0 goes back. The services decide whether this tab may see the table."""
        if type(round) is int and type(table) is int:
            Hub.running().ask_for(self._tab(), watching=(round, table))

    @rx.event
    def open_pupil(self, pupil: Any = None) -> None:
        Hub.running().ask_for(self._tab(), pupil=pupil if isinstance(pupil, str) else "")
