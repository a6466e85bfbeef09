"""The teacher's buttons."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import decks, pupils, teaching, years
from cosmopolis_app.services.lessons import activities, crews, guessing, rounds
from cosmopolis_app.services.progress import history
from cosmopolis_app.web.desk.keys import KeyState
from cosmopolis_app.web.lessons.console_presenter import Merger, shown_loss
from cosmopolis_app.web.lessons.presenter import PodiumRow, podium_rows, race_rows
from cosmopolis_app.web.ui.state import form_handler, handler, typed_in


class TeacherState(KeyState):
    last_round: rx.Field[int] = rx.field(0)  # a number of rounds that would end the tournament
    last_round_warning: rx.Field[str] = rx.field("")
    merger: rx.Field[Merger] = rx.field(default_factory=Merger)
    places: rx.Field[list[PodiumRow]] = rx.field(default_factory=list)
    places_of: rx.Field[str] = rx.field("")  # the kind and the number, as in "race 2"

    @rx.event
    async def delete_class(self) -> Any:
        return rx.redirect("/host") if await self._do(teaching.delete_class) else None

    @rx.event
    async def move_up(self, form: Any = None) -> Any:
        return await self._go("/host/", years.move_up, typed_in(form, "name"), replace=False)

    @rx.event
    async def choose(self, setting: Any = None, value: Any = None) -> None:
        self.last_round = 0
        if setting == "deck":
            await self._do(decks.use_deck, value)
        else:
            await self._do(teaching.choose, setting, value)
        if self._was_refused("last_round"):
            self.last_round, self.last_round_warning, self.notice = value, self.notice, ""

    @rx.event
    async def make_last_round(self, wanted: Any = None) -> None:
        round, self.last_round = self.last_round, 0
        if round and wanted is True:
            await self._do(rounds.make_last_round, round)

    @rx.event
    async def show_places(self, kind: Any = None, number: Any = None) -> None:
        find, rows = (
            (history.places_in_race, race_rows) if kind == "race" else (history.standings_of, podium_rows)
        )
        if found := await self._do(find, number):
            self.places = rows(self._language(), found) if isinstance(found, list) else []
            self.places_of = f"{kind} {number}"

    @rx.event
    def hide_places(self) -> None:
        self.places, self.places_of = [], ""

    @rx.event
    async def address_is_told(self) -> None:
        await self._do(pupils.note_slips_address, self._origin().url)

    @rx.event
    async def show_code(self, pupil: Any = None) -> None:
        if found := await self._do(pupils.slips, pupil or ""):
            self._reveal(pupil, found[1][0].code, "p")

    @rx.event
    async def move_to_new_device(self, pupil: Any = None, new_code: Any = None) -> Any:
        moved = await self._do(pupils.move_to_new_device, pupil, new_code)
        return TeacherState.show_code(pupil) if moved else None

    @rx.event
    async def weigh_merge(self, pupil: Any = None, other: Any = None) -> None:
        self.merger = Merger()
        if found := await self._do(pupils.merge_losses, pupil, other):
            losses = found if isinstance(found, list) else []
            self.merger = Merger(pupil, other, [shown_loss(self._language(), loss) for loss in losses])

    archive = handler(years.archive)
    bring_back = handler(years.bring_back)
    move_pupil = handler(years.move_pupil, "pupil", "code")
    name_class = form_handler(teaching.name_class, "name")
    lock = handler(teaching.lock, "locked")
    next_round = handler(rounds.next_round, "moment")
    pause = handler(rounds.pause, "paused")
    carry_on = handler(rounds.carry_on)
    add_time = handler(rounds.add_time, "moment", "seconds_seen")
    ring_bell = handler(rounds.ring_bell, "moment")
    finish_now = handler(rounds.finish_now, "moment", "whole_tournament")
    new_tournament = handler(rounds.new_tournament, "moment")
    feature = handler(rounds.feature, "table")
    send_to_guide = handler(activities.send_to_guide, "game")
    show_step = handler(activities.show_step, "number")
    start_race = handler(activities.start_race, "region")
    end_race = handler(activities.end_race)
    put_result_away = handler(activities.put_result_away)
    start_guessing = handler(guessing.start, "hardest")
    guess_on = handler(guessing.go_on, "moment", "to_the_end")
    make_crews = handler(crews.make_crews, "count")
    move_to_crew = handler(crews.move_to_crew, "pupil", "crew")
    start_test = handler(giving.start_test, "task")
    end_test = handler(giving.end_test)
    discard_test = handler(assigning.delete, "task")
    rename = form_handler(pupils.rename, "pupil", "name", "school_id")
    set_removed = handler(pupils.set_removed, "pupil", "removed")
    double_time = handler(pupils.double_time, "pupil", "doubled")
    keep_apart = handler(pupils.keep_apart, "pupil", "other", "apart")
    excuse = handler(pupils.excuse, "pupil", "round", "excused")
    merge = handler(pupils.merge, "pupil", "other")
    delete_pupil = handler(pupils.delete_pupil, "pupil")
