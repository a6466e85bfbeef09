"""The teacher's report."""

from typing import Any
from urllib.parse import urlencode

import reflex as rx

from cosmopolis_app.services.progress import reports
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.progress.report_presenter import ShownReport, shown_report
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.state import PageState


class ReportState(PageState):
    deck: rx.Field[str] = rx.field("")
    report: rx.Field[ShownReport] = rx.field(default_factory=ShownReport)

    @rx.event
    async def open(self) -> None:
        await Hub.running().depart(self._tab())
        wishes = self.router.url.query_parameters
        found = await self._do(reports.report, wishes.get("deck", ""), wishes.get("compare", ""))
        with self._unless_busy():
            language, lane = self._language(), Hub.running().heavy.slow
            self.report = await lane.run(shown_report, language, found) if found else ShownReport()
            self.deck = deck_field(language, found.deck) if found else ""

    @rx.event
    def choose(self, setting: Any = None, value: Any = None) -> Any:
        wishes, every = {"deck": value}, self.report.checks
        if setting != "deck" and every:
            wishes["deck"] = self.router.url.query_parameters.get("deck", "")
            if value in every:
                first, second = self.report.picked or (every[0], every[-1])
                was, other = (first, second) if setting == "first" else (second, first)
                two = [value, was if other == value else other]  # if they would be the same, they swap
                wishes["compare"] = ",".join(two if setting == "first" else reversed(two))
        return rx.redirect(f"/host/{self.report.code}/report?{urlencode(wishes)}", replace=True)

    @rx.event
    async def set_practice(self, weakest: Any = None) -> Any:
        return ReportState.open if await self._do(reports.set_practice, weakest) else None
