"""The teacher's buttons for homework and tests. The address says which task or pupil is open."""

from contextlib import suppress
from typing import Any

import reflex as rx

from cosmopolis_app.language.refusals import explain
from cosmopolis_app.learning.questions import KINDS
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.assignments import assigning
from cosmopolis_app.services.classes import decks
from cosmopolis_app.services.progress import overviews, reports
from cosmopolis_app.web.assignments import presenter
from cosmopolis_app.web.assignments.presenter import ShownPupil, ShownTask, ShownUnit, Summary
from cosmopolis_app.web.live.heavy import Busy
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.answers import ShownAnswer, shown_answer
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.state import PageState, typed_in

_SUMMED_UP = 8  # of the latest tasks of each kind


def _number(form: Any, name: str) -> int:
    """An empty box is 0, and nonsense is out of every range."""
    typed = str(typed_in(form, name)).strip() or "0"
    return int(typed) if typed.isascii() and typed.isdigit() and len(typed) < 6 else -1


def _cities(form: Any) -> list[str]:
    return [city for city in str(typed_in(form, "cities")).split(",") if city]


class UnitState(PageState):
    summary: rx.Field[Summary] = rx.field(default_factory=Summary)
    unit: rx.Field[ShownUnit] = rx.field(default_factory=ShownUnit)
    deck: rx.Field[str] = rx.field("")
    task: rx.Field[ShownTask] = rx.field(default_factory=ShownTask)
    pupil: rx.Field[ShownPupil] = rx.field(default_factory=ShownPupil)
    answers: rx.Field[list[ShownAnswer]] = rx.field(default_factory=list)
    answers_of: rx.Field[str] = rx.field("")  # a pupil or a city
    refusal: rx.Field[str] = rx.field("")

    def _show(self, task: Any = "") -> Any:
        return rx.redirect(f"/host/{self.unit.code}/unit" + (f"?task={task}" if task else ""))

    async def _read(self) -> None:
        language, origin, wishes = self._language(), self._origin(), self.router.url.query_parameters

        async def read(service: Any, *args: Any) -> Any:
            return await Hub.running().call(service, self._actor(), *args)

        fields: dict[str, Any] = {
            "unit": ShownUnit(),
            "task": ShownTask(),
            "pupil": ShownPupil(),
            "refusal": "",
        }
        try:
            found = await read(overviews.unit)
            fields["unit"] = await Hub.running().heavy.brief.run(
                presenter.shown_unit, language, found, origin
            )
            fields["deck"] = deck_field(language, found.deck)
            if (task := wishes.get("task")) in found.tasks:
                results = await read(overviews.task_results, task)
                fields["task"] = presenter.shown_task(language, found, task or "", results, origin)
            elif pupil := wishes.get("pupil"):
                fields["pupil"] = presenter.shown_pupil(
                    language, found, await read(overviews.passport_of, pupil)
                )
        except Refusal as refusal:
            if isinstance(refusal, Busy) and self.unit.code:  # the page stays, with whatever is being typed
                self._tell(refusal)
                return
            fields["refusal"] = explain(language, refusal)
        for name, value in fields.items():
            if getattr(self, name) != value:
                setattr(self, name, value)

    async def _change(self, use_case: Any, *args: Any) -> None:
        if await self._do(use_case, *args):
            await self._read()

    @rx.event
    async def open(self) -> None:
        await Hub.running().depart(self._tab())
        self.unit, self.task, self.pupil, self.deck = ShownUnit(), ShownTask(), ShownPupil(), ""
        self.answers, self.answers_of, self.notice = [], "", ""
        await self._read()

    @rx.event
    async def look(self) -> None:
        await self._read()

    @rx.event
    async def sum_up(self) -> None:
        with suppress(Refusal):  # the console says what is wrong
            found = await Hub.running().call(overviews.unit, self._actor(), _SUMMED_UP)
            self.summary = presenter.summary(self._language(), found)

    @rx.event
    async def choose(self, setting: Any = None, value: Any = None) -> None:
        await self._change(decks.use_deck, value)

    @rx.event
    async def set_homework(self, form: Any = None) -> Any:
        name, goal, day, zone = (typed_in(form, key) for key in ("name", "goal", "day", "zone"))
        made = await self._do(
            assigning.set_homework, name, _cities(form), goal, _number(form, "amount"), day, zone
        )
        return self._show(made) if made else None

    @rx.event
    async def set_test(self, form: Any = None) -> Any:
        kinds = [kind for kind in KINDS if typed_in(form, f"kind-{kind}")]
        terms = _cities(form), kinds, _number(form, "length"), _number(form, "minutes")
        made = await self._do(assigning.set_test, typed_in(form, "name"), *terms)
        return self._show(made) if made else None

    @rx.event
    async def change_task(self, form: Any = None) -> None:
        await self._change(assigning.change_task, *(typed_in(form, key) for key in ("task", "name", "day")))

    @rx.event
    async def start(self, task: Any = None) -> Any:
        started = await self._do(reports.start_check, task)
        return rx.redirect(f"/host/{self.unit.code}") if started else None

    @rx.event
    async def set_open(self, task: Any = None, wanted: Any = None) -> None:
        await self._change(assigning.set_open, task, wanted)

    @rx.event
    async def release(self, task: Any = None, wanted: Any = None) -> None:
        await self._change(assigning.release, task, wanted)

    @rx.event
    async def excuse(self, task: Any = None, pupil: Any = None, wanted: Any = None) -> None:
        await self._change(assigning.excuse, task, pupil, wanted)

    @rx.event
    async def let_finish(self, task: Any = None, pupil: Any = None) -> None:
        await self._change(assigning.let_finish, task, pupil)

    @rx.event
    async def delete(self, task: Any = None) -> Any:
        deletion = assigning.delete_homework if self.task.day else reports.discard_check
        return self._show() if await self._do(deletion, task) else None

    @rx.event
    async def show_answers(self, task: Any = None, of: Any = None) -> None:
        """Of a pupil, or about a city."""
        self.answers, self.answers_of = [], ""
        if isinstance(of, str) and (results := await self._do(overviews.task_results, task)):
            language, names = (
                self._language().on(results.deck),
                {each.id: each.name for each in self.task.pupils},
            )
            self.answers_of = of
            self.answers = [
                shown_answer(language, answer, "" if pupil == of else name)
                for pupil, name in names.items()
                for answer in results.answers.get(pupil, ())
                if of in (pupil, answer.city)
            ]
