"""The buttons of practice, races and tests, wherever they are shown."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.learning.policies import Exam
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.learning import attempts, beginning
from cosmopolis_app.services.learning.attempts import Doing
from cosmopolis_app.web.learning.attempt_presenter import ShownAttempt, shown_attempt
from cosmopolis_app.web.learning.own_state import OwnState
from cosmopolis_app.web.learning.presenter import Passport
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.live.hub import Hub
from cosmopolis_app.web.ui.deck_facts import bare_deck_field, deck_field
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.state import PageState, form_handler, handler, number_in, typed_in


class AttemptState(PageState):
    deck: rx.Field[str] = rx.field("")
    attempt: rx.Field[ShownAttempt] = rx.field(default_factory=ShownAttempt)

    async def _show(self, doing: object) -> None:
        if not isinstance(doing, Doing):
            return self._update(attempt=ShownAttempt())
        language, is_exam = self._language().on(doing.deck), isinstance(doing.attempt.policy, Exam)
        deck = bare_deck_field(language) if is_exam else deck_field(language, doing.deck)
        if is_exam and deck != self.deck:  # a reload would bring back all that the tab's state holds
            (await self.get_state(StudyState))._update(deck="", passport=Passport())
            (await self.get_state(OwnState))._update(deck="", corrected="", corrections=[])
        return self._update(attempt=shown_attempt(language, doing), deck=deck)

    @rx.event
    async def look(self, age: Any = None) -> None:
        found, linked = None, self.router.url.query_parameters.get("task", "")
        with suppress(Refusal):  # the page around it says what is wrong
            found = await Hub.running().call(attempts.look, self._actor(), age, linked)
        await self._show(found)

    async def _change(self, use_case: Callable[..., Doing | None], *args: Any) -> None:
        if doing := await self._do(use_case, *args):
            await self._show(doing)
        elif self._was_refused("not_your_question", "attempt_over", "in_a_test", "say_who_first"):
            await self.look(0)
            await (await self.get_state(HolderState)).look()

    @rx.event
    async def answer_typed(self, form: Any = None) -> None:
        with self._unless_busy():
            # Marking needs it, and no move must wait while it is read.
            await Hub.running().heavy.brief.once(gazetteer)
            await self._change(
                attempts.answer, typed_in(form, "attempt"), number_in(form, "number"), typed_in(form, "city")
            )

    sit = form_handler(beginning.sit, "task", "code", via=_change)
    answer = handler(attempts.answer, "attempt", "number", "given", via=_change)
    go_on = handler(attempts.go_on, "attempt", "answered", via=_change)
    stop = handler(attempts.stop, "attempt", via=_change)
    practise = handler(beginning.practise, "regions", "hard", via=_change)
    race = handler(beginning.race, "region", via=_change)
    homework = handler(beginning.homework, "task", via=_change)
    practise_misses = handler(beginning.misses, "task", via=_change)
