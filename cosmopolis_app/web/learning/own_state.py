"""A pupil's buttons for their own work. Practice and races go on in their own states."""

from typing import Any

import reflex as rx

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import own_work
from cosmopolis_app.web.learning.own_presenter import ShownPaper, ShownTask, shown_paper, shown_tasks
from cosmopolis_app.web.learning.race_state import RaceState
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.answers import ShownAnswer, shown_answer
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.state import PageState


class TaskState(PageState):
    tasks: rx.Field[list[ShownTask]] = rx.field(default_factory=list)
    to_do: rx.Field[int] = rx.field(-1)  # until it is known
    paper: rx.Field[ShownPaper] = rx.field(default_factory=ShownPaper)
    deck: rx.Field[str] = rx.field("")
    begun: rx.Field[str] = rx.field("")  # the task that was begun last, which stays on top
    linked: rx.Field[str] = rx.field("")
    is_missing: rx.Field[bool] = rx.field(False)  # the task that the link names
    corrected: rx.Field[str] = rx.field("")
    corrections: rx.Field[list[ShownAnswer]] = rx.field(default_factory=list)

    async def _look(self) -> None:
        try:
            found = await Hub.running().call(own_work.tasks, self._actor())
        except Refusal:  # the page around it says what is wrong
            found = own_work.Tasks([], [], None, 0)
        language = self._language()
        linked = self.router.url.query_parameters.get("task", "")
        listed = shown_tasks(language, found, self.begun or linked)
        fields = {
            "tasks": listed,
            "linked": linked,
            "is_missing": bool(linked and found.now) and all(each.id != linked for each in listed),
            "to_do": sum(each.to_do for each in listed) + bool(found.paper),
            "paper": shown_paper(language, found),
            "deck": deck_field(language, found.paper.deck) if found.paper else "",
        }
        for name, value in fields.items():
            if getattr(self, name) != value:
                setattr(self, name, value)

    async def _begin(self, use_case: Any, task: Any) -> Any:
        if await self._do(use_case, task):
            self.begun, self.corrected, self.corrections = task, "", []
        await self._look()
        return [StudyState.open, RaceState.open]

    @rx.event
    async def open(self) -> None:
        """The device may have changed hands."""
        self.tasks, self.paper, self.deck = [], ShownPaper(), ""
        self.begun, self.corrected, self.corrections = "", "", []
        await self._look()

    @rx.event
    async def look(self) -> None:
        await self._look()

    @rx.event
    async def begin_homework(self, task: Any = None) -> Any:
        return await self._begin(own_work.begin_homework, task)

    @rx.event
    async def begin_paper(self, task: Any = None) -> Any:
        return await self._begin(own_work.begin_paper, task)

    @rx.event
    async def practise_misses(self, task: Any = None) -> Any:
        return await self._begin(own_work.practise_misses, task)

    @rx.event
    async def answer(self, task: Any = None, number: Any = None, choice: Any = None) -> None:
        await self._do(own_work.answer, task, number, choice)
        await self._look()

    @rx.event
    async def show_corrections(self, task: Any = None) -> None:
        was, self.corrected, self.corrections = self.corrected, "", []
        if task != was and (found := await self._do(own_work.corrections, task)):
            language = self._language().on(found.deck)
            self.corrected = task
            self.corrections = [
                shown_answer(language, each) for each in sorted(found.answers, key=lambda a: a.right)
            ]
