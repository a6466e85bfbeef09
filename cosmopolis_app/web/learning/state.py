"""Practice and the passport, at /learn and on a class's page."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.services.learning import practice
from cosmopolis_app.web.learning.presenter import Passport, missed_cities, shown_passport, summary
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.clock import Clock
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.questions import ShownQuestion, shown_question
from cosmopolis_app.web.ui.state import PageState, typed_in

# Since the page was opened, a check or a new day has begun, or the class has changed its deck.
_STALE = ("check_running", "paper_open", "say_who_first", "no_such_region")


class StudyState(PageState):
    deck: rx.Field[str] = rx.field("")
    passport: rx.Field[Passport] = rx.field(default_factory=Passport)
    question: rx.Field[ShownQuestion] = rx.field(default_factory=ShownQuestion)
    time_left: rx.Field[Clock] = rx.field(default_factory=Clock)
    result: rx.Field[str] = rx.field("")
    homework: rx.Field[str] = rx.field("")  # that the sitting is for
    missed: rx.Field[list[str]] = rx.field(default_factory=list)
    closed: rx.Field[str] = rx.field("")  # why, as during a check
    asking_who: rx.Field[bool] = rx.field(False)  # is why

    async def _study(self, use_case: Callable[..., practice.Study], *args: Any) -> None:
        if study := await self._do(use_case, *args):
            language, sitting = self._language().on(study.deck), study.sitting
            fields = {
                "deck": deck_field(language, study.deck),
                "passport": shown_passport(language, study),
                "question": ShownQuestion(),
                "result": summary(language, study),
                "missed": missed_cities(study),
                "homework": sitting.homework if sitting else "",
            }
            if sitting and sitting.question:
                fields["question"] = shown_question(
                    language, len(sitting.asked), sitting.question, sitting.marked
                )
                fields["time_left"] = Clock(sitting.ends_at, practice.SECONDS, study.seconds_left)
            for name, value in fields.items():
                if use_case is practice.look or getattr(self, name) != value:
                    setattr(self, name, value)
        elif use_case is not practice.look and self._was_refused(*_STALE):
            await self._open()

    async def _open(self) -> None:
        self.passport, self.question = Passport(), ShownQuestion()  # the device may have changed hands
        await self._study(practice.look)
        self.asking_who = self._was_refused("say_who_first")
        self.closed, self.notice = self.notice, ""
        await (await self.get_state(HolderState))._look()

    @rx.event
    async def open(self) -> None:
        await self._open()

    @rx.event
    async def begin(self, regions: Any = None, hard: Any = None) -> None:
        await self._study(practice.begin, regions, hard)

    @rx.event
    async def choose(self, setting: Any = None, value: Any = None) -> None:
        await self._study(practice.choose_deck, value)

    @rx.event
    async def answer(self, number: Any = None, given: Any = None) -> None:
        await self._study(practice.answer, number, given)

    @rx.event
    async def answer_typed(self, form: Any = None) -> None:
        with self._unless_busy():
            # Marking needs it, and no move must wait while it is read.
            await Hub.running().heavy.brief.once(gazetteer)
            await self._study(practice.answer, self.question.number, typed_in(form, "city"))

    @rx.event
    async def go_on(self, number: Any = None) -> None:
        await self._study(practice.go_on, number)

    @rx.event
    async def stop(self) -> None:
        await self._study(practice.stop)

    @rx.event
    async def erase(self) -> None:
        await self._study(practice.erase)
