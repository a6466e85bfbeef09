"""A pupil's list of their own work, and their corrections."""

from contextlib import suppress
from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments.own_work import corrections, own_work
from cosmopolis_app.web.learning.own_presenter import ShownOwn, all_own
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.answers import ShownAnswer, shown_answer
from cosmopolis_app.web.ui.deck_facts import bare_deck_field
from cosmopolis_app.web.ui.state import PageState


class OwnState(PageState):
    whose: rx.Field[str] = rx.field("?")  # a pupil's id, once it is known
    listed: rx.Field[list[ShownOwn]] = rx.field(default_factory=list)
    to_do: rx.Field[int] = rx.field(0)
    linked: rx.Field[str] = rx.field("")
    is_missing: rx.Field[bool] = rx.field(False)  # what the link names
    deck: rx.Field[str] = rx.field("")
    corrected: rx.Field[str] = rx.field("")
    corrections: rx.Field[list[ShownAnswer]] = rx.field(default_factory=list)

    @rx.event
    async def look(self, begun: Any = None) -> None:
        """What was `begun` last stays on top."""
        whose, every, linked = "?", [], self.router.url.query_parameters.get("task", "")
        with suppress(Refusal):  # the page around it says what is wrong
            whose, every = await Hub.running().call(own_work, self._actor())
        listed = all_own(self._language(), every, begun or linked)
        if whose != self.whose or all(
            each.id != self.corrected or each.kind != "corrected" for each in listed
        ):
            self._update(corrected="", corrections=[], deck="")
        self._update(whose=whose, listed=listed, linked=linked, to_do=sum(each.to_do for each in listed))
        self._update(is_missing=bool(linked) and all(each.id != linked for each in listed))

    @rx.event
    async def show_corrections(self, task: Any = None) -> None:
        was, self.corrected, self.corrections = self.corrected, "", []
        if task != was and (found := await self._do(corrections, task)):
            language = self._language().on(found.deck)
            self.corrected, self.deck = task, bare_deck_field(language)
            self.corrections = [
                shown_answer(language, each) for each in sorted(found.replies, key=lambda r: r.marked.right)
            ]
