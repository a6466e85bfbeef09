"""The teacher's report."""

import asyncio
from typing import Any

import reflex as rx

from cosmopolis_app.services.classes import checking
from cosmopolis_app.web.classes.results.presenter import ShownReport, shown_report
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.state import PageState


class ReportState(PageState):
    report: rx.Field[ShownReport] = rx.field(default_factory=ShownReport)

    @rx.event
    async def open(self) -> None:
        await Hub.running().depart(self._tab())
        found = await self._in_room(checking.report)
        self.report = (
            await asyncio.to_thread(shown_report, self._language(), found) if found else ShownReport()
        )

    @rx.event
    async def discard(self, check: Any = None) -> Any:
        return ReportState.open if await self._in_room(checking.discard_check, check) else None

    @rx.event
    async def set_practice(self, weakest: Any = None) -> Any:
        return ReportState.open if await self._in_room(checking.set_practice, weakest) else None
