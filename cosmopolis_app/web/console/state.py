"""The teacher's buttons."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.services.assignments import assigning, giving
from cosmopolis_app.services.classes import decks, keys, pupils, teaching
from cosmopolis_app.services.core.codes import in_groups
from cosmopolis_app.services.lessons import activities, crews, guessing, rounds
from cosmopolis_app.services.progress import history
from cosmopolis_app.web.lessons.console_presenter import Merger, shown_loss
from cosmopolis_app.web.lessons.presenter import PodiumRow, podium_rows, race_rows
from cosmopolis_app.web.ui.invitation import qr_code
from cosmopolis_app.web.ui.settings import Named
from cosmopolis_app.web.ui.state import PageState, form_handler, handler, typed_in


@dataclass(frozen=True)
class Secret:
    """A key or a personal code. It reaches the page only when asked for."""

    of: str = ""  # "key", or the id of a pupil or a colleague
    code: str = ""
    link: str = ""
    qr: str = ""


class TeacherState(PageState):
    colleagues: rx.Field[list[Named]] = rx.field(default_factory=list)
    secret: rx.Field[Secret] = rx.field(default_factory=Secret)
    last_round: rx.Field[int] = rx.field(0)  # a number of rounds that would end the tournament
    last_round_warning: rx.Field[str] = rx.field("")
    merger: rx.Field[Merger] = rx.field(default_factory=Merger)
    places: rx.Field[list[PodiumRow]] = rx.field(default_factory=list)
    places_of: rx.Field[str] = rx.field("")  # the kind and the number, as in "race 2"

    def _reveal(self, of: str, code: str, route: str) -> None:
        link = f"{self._origin().url}/{route}/{code}"
        self.secret = Secret(of, in_groups(code), link, qr_code(link))

    @rx.event
    def hide_secret(self) -> None:
        self.secret = Secret()

    @rx.event
    async def follow_key(self) -> Any:
        """The address holds the key, which must not stay in the address bar."""
        return await self._go("/host/", keys.use_key, self._actor().code)

    @rx.event
    async def type_key(self, form: Any = None) -> Any:
        return await self._go("/host/", keys.use_key, typed_in(form, "key"))

    @rx.event
    async def show_key(self) -> None:
        if shown := await self._do(keys.show_key):
            self._reveal("key", shown[1], "k")

    @rx.event
    async def replace_key(self) -> None:
        self.secret = Secret()
        await self._do(keys.replace_key)

    @rx.event
    async def show_colleagues(self, revealed: Any = None) -> None:
        found = await self._do(keys.colleagues)
        found = found if isinstance(found, list) else []
        self.colleagues, self.secret = [Named(each.id, each.name) for each in found], Secret()
        for each in (each for each in found if each.id == revealed):
            self._reveal(each.id, each.key, "k")

    @rx.event
    async def add_colleague(self, form: Any = None) -> None:
        if made := await self._do(keys.add_colleague, typed_in(form, "name")):
            await self.show_colleagues(made)

    @rx.event
    async def withdraw_key(self, colleague: Any = None) -> None:
        if await self._do(keys.withdraw_key, colleague):
            await self.show_colleagues("")

    @rx.event
    async def sign_out(self) -> Any:
        self.secret = Secret()
        return rx.redirect("/") if await self._do(teaching.sign_out) else None

    @rx.event
    async def delete_class(self) -> Any:
        return rx.redirect("/") if await self._do(teaching.delete_class) else None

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

    key_is_saved = handler(keys.key_is_saved)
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
