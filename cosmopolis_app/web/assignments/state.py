"""The teacher's buttons for homework and tests. The address says which task is open."""

from contextlib import suppress
from typing import Any
from urllib.parse import quote

import reflex as rx

from cosmopolis_app.learning.questions import WAYS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.desk import courses
from cosmopolis_app.services.progress import overviews
from cosmopolis_app.web.assignments import presenter
from cosmopolis_app.web.assignments.presenter import ShownOne, ShownOverview, Summary
from cosmopolis_app.web.live.heavy import Busy
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.answers import ShownAnswer, shown_answer
from cosmopolis_app.web.ui.deck_facts import bare_deck_field, deck_field
from cosmopolis_app.web.ui.state import PageState, form_handler, handler, number_in, typed_in

_SUMMED_UP = 8  # of the latest assignments of each kind


def cities_in(form: Any) -> list[str]:
    return [city for city in str(typed_in(form, "cities")).split(",") if city]


def ways_in(form: Any) -> list[str]:
    return [way for way in WAYS if typed_in(form, way + "-way")]


class AssignState(PageState):
    summary: rx.Field[Summary] = rx.field(default_factory=Summary)
    overview: rx.Field[ShownOverview] = rx.field(default_factory=ShownOverview)
    deck: rx.Field[str] = rx.field("")
    one: rx.Field[ShownOne] = rx.field(default_factory=ShownOne)
    answers: rx.Field[list[ShownAnswer]] = rx.field(default_factory=list)
    answers_of: rx.Field[str] = rx.field("")  # a pupil or a city
    answers_deck: rx.Field[str] = rx.field("")
    latest_made: rx.Field[str] = rx.field("")  # so that a form closes once it is saved, and opens empty
    refused: rx.Field[dict[str, str]] = rx.field(default_factory=dict)  # typed marks, by task and pupil

    def _show(self, made: Any) -> Any:
        self.latest_made = made or self.latest_made
        return rx.redirect(f"/host/{self.overview.code}/unit?task={made}") if made else None

    @rx.event
    async def look(self) -> None:
        language, origin, wishes = self._language(), self._origin(), self.router.url.query_parameters
        hub, actor, one = Hub.running(), self._actor(), ShownOne()
        try:
            found = await hub.call(overviews.overview, actor)
            shown = await hub.heavy.brief.run(presenter.shown_overview, language, found, origin)
            for column in (each for each in found.book.columns if each.of.id == wishes.get("task")):
                responses = await hub.call(overviews.responses, actor, column.of.id)
                one = presenter.shown_one(language, found.book, column, responses, origin)
        except Busy as busy:  # the page stays, with what is being typed
            self._tell(busy)
        except Refusal:  # the console says why
            self._update(overview=ShownOverview(), one=one)
        else:
            self._update(overview=shown, one=one, deck=deck_field(language, found.deck))

    async def _change(self, use_case: Any, *args: Any) -> None:
        if await self._do(use_case, *args):
            await self.look()

    @rx.event
    async def open(self) -> Any:
        self.answers, self.answers_of, self.refused = [], "", {}
        if (pupil := self.router.url.query_parameters.get("pupil", "")).isalnum():
            page = f"/host/{quote(self._actor().code, safe='')}/progress/parents?pupil={quote(pupil)}"
            return self._leave_for(page, replace=True)
        return await self.look()

    @rx.event
    async def sum_up(self) -> None:
        with suppress(Refusal):  # the console says what is wrong
            found = await Hub.running().call(overviews.overview, self._actor(), _SUMMED_UP)
            self._update(summary=presenter.summary(self._language(), found))

    @rx.event
    async def set_homework(self, form: Any = None) -> Any:
        name, goal, day, zone = (typed_in(form, key) for key in ("name", "goal", "day", "zone"))
        terms = cities_in(form), goal, number_in(form, "amount"), day, zone
        return self._show(await self._do(assigning.set_homework, name, *terms))

    @rx.event
    async def set_test(self, form: Any = None) -> Any:
        terms = cities_in(form), ways_in(form), number_in(form, "length"), number_in(form, "minutes")
        return self._show(await self._do(assigning.set_test, typed_in(form, "name"), *terms))

    @rx.event
    async def start(self, task: Any = None) -> Any:
        return rx.redirect(f"/host/{self.overview.code}") if await self._do(giving.start_test, task) else None

    @rx.event
    async def type_mark(self, task: Any = None, pupil: Any = None, typed: Any = None) -> None:
        await self._change(assigning.type_mark, task, pupil, typed)
        if self._was_refused("mark_range") or f"{task}{pupil}" in self.refused:
            self.refused = self.refused | {f"{task}{pupil}": self.notice}

    @rx.event
    async def delete(self, task: Any = None) -> Any:
        is_gone = await self._do(assigning.delete, task)
        return rx.redirect(f"/host/{self.overview.code}/unit") if is_gone else None

    @rx.event
    async def show_answers(self, task: Any = None, of: Any = None) -> None:
        """Of a pupil, or about a city."""
        self.answers, self.answers_of = [], ""
        if isinstance(of, str) and (found := await self._do(overviews.responses, task)):
            language = self._language().on(found.deck)
            self.answers_of, self.answers_deck = of, bare_deck_field(language)
            self.answers = [
                shown_answer(language, reply, "" if pupil.id == of else pupil.name)
                for pupil in self.one.pupils
                for reply in found.replies.get(pupil.id, ())
                if of in (pupil.id, reply.city)
            ]

    change = form_handler(assigning.change, "task", "name", "day", via=_change)
    open_to_all = handler(giving.open_to_all, "task", "wanted", via=_change)
    open_to = handler(giving.open_to, "task", "pupil", "finishing", via=_change)
    release = handler(giving.release, "task", via=_change)
    excuse = handler(assigning.excuse, "task", "pupil", "wanted", via=_change)
    stop_course = handler(courses.stop, "course", via=_change)
