"""The open tabs of a class: a pupil's, the console and the projector."""

from functools import cached_property
from typing import Any

from cosmopolis_app.services.core.actor import PUPIL
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.lessons.console import (
    VisibleToTeacher,
    glances_at,
    moments_later,
    visible_to_teacher,
)
from cosmopolis_app.services.lessons.snapshots import ClassSnapshot, class_snapshot
from cosmopolis_app.services.lessons.spectacle import ending_of, final_voyage, voyage
from cosmopolis_app.services.lessons.stages import PLAYING
from cosmopolis_app.services.lessons.visible import (
    Lesson,
    VisibleToProjector,
    visible_to_projector,
    visible_to_pupil,
)
from cosmopolis_app.web.guessing.presenter import for_device
from cosmopolis_app.web.learning.guide import guide_fields
from cosmopolis_app.web.lessons.commentary import Director, Spotlight
from cosmopolis_app.web.lessons.console_presenter import console_fields, passing_fields
from cosmopolis_app.web.lessons.presenter import lesson_fields, pupil_fields
from cosmopolis_app.web.lessons.wall import PINS, guessing_of, podium_of, projector_fields
from cosmopolis_app.web.live.page import Fields
from cosmopolis_app.web.table.live import TablePage
from cosmopolis_app.web.ui.deck_facts import deck_field
from cosmopolis_app.web.ui.endings import shown_crews
from cosmopolis_app.web.ui.invitation import invite
from cosmopolis_app.web.ui.watching import TeachersStamp, pupils_stamp


class _ClassPage(TablePage):
    watching = (0, 0)  # a round, and one of its tables

    def read(self, backend: Backend, earlier: Any, parts: frozenset[str]) -> ClassSnapshot | None:
        return class_snapshot(backend, self.visit.venue_id, earlier, parts)

    def _watched(self, snapshot: ClassSnapshot) -> int:
        return (
            self.watching[1] if snapshot.tournament and snapshot.tournament.round == self.watching[0] else 0
        )

    def _with_lesson(self, lesson: Lesson, fields: Fields) -> Fields:
        if self.is_overview:
            fields["invite"] = invite(lesson.code, self.reader.origin, "c")
        return {"game": lesson.game, "code": lesson.code} | fields | lesson_fields(self.language, lesson)


class PupilPage(_ClassPage):
    def draw_venue(self, snapshot: ClassSnapshot) -> Fields:
        visible, language = visible_to_pupil(snapshot, self.visit, self._watched(snapshot)), self.language
        fields = self.table_fields(snapshot, visible.table, may_react=visible.lesson.reactions)
        fields |= pupil_fields(language, visible) | (
            guide_fields(language, visible.guide) if visible.guide else {}
        )
        fields["crews"] = shown_crews(language, final_voyage(snapshot))
        self.parts = [PUPIL + each for each in visible.guessers]
        if snapshot.guesses and visible.guessers:
            names = {each: snapshot.names[each] for each in visible.guessers}
            fields["guessing"] = for_device(
                language.on(snapshot.deck), snapshot.guesses, names, ending_of(snapshot)
            )
            fields |= {"deck": deck_field(language, snapshot.deck), "ending": podium_of(language, snapshot)}
        return self._with_lesson(visible.lesson, fields | {"changes": pupils_stamp(snapshot, self.visit.who)})


class ProjectorPage(_ClassPage):
    is_overview = True
    _visible: VisibleToProjector | None = None

    @cached_property
    def _director(self) -> Director:
        return Director()

    def draw_venue(self, snapshot: ClassSnapshot) -> Fields:
        self._visible = None
        visible = self._visible = visible_to_projector(snapshot, self.visit)
        fields = self._live(snapshot, visible) | (
            guide_fields(self.language, visible.guide) if visible.guide else {}
        )
        return self._with_lesson(visible.lesson, fields)

    def _live(self, snapshot: ClassSnapshot, visible: VisibleToProjector) -> Fields:
        fields, spotlight = projector_fields(self.language, snapshot, visible), Spotlight()
        if fields["show"].scene == PINS:
            glances, chosen = glances_at(snapshot, snapshot.names), snapshot.school_class.featured
            spotlight = self._director.spotlight(
                self.language, glances, next(iter(snapshot.tables)), chosen, snapshot.now
            )
        return fields | {"spotlight": spotlight}

    def each_second(self, snapshot: ClassSnapshot | None, now: float) -> Fields:
        if not (snapshot and self._visible and self._visible.lesson.stage == PLAYING):
            return {}
        return self._live(snapshot._replace(now=now), self._visible)


class ConsolePage(_ClassPage):
    is_overview = True
    pupil = ""  # whose sheet is open
    _visible: VisibleToTeacher | None = None

    @cached_property
    def _stamp(self) -> TeachersStamp:
        return TeachersStamp()

    def draw_venue(self, snapshot: ClassSnapshot) -> Fields:
        self._visible = None
        visible = self._visible = visible_to_teacher(
            snapshot, self.visit, self._watched(snapshot), self.pupil
        )
        fields = (
            {"screen": "console"}
            | self._stamp.fields(snapshot, snapshot.now)
            | self.table_fields(snapshot, visible.table, may_react=visible.lesson.reactions)
        )
        fields |= {
            "guessing": guessing_of(self.language, snapshot),
            "ending": podium_of(self.language, snapshot),
        }
        fields |= {"deck": deck_field(self.language, snapshot.deck)} if snapshot.guesses else {}
        fields["crews"] = shown_crews(self.language, voyage(snapshot))
        fields["moved"] = self._change_of_address(visible.school_class.slips_address)
        return self._with_lesson(visible.lesson, fields | console_fields(self.language, visible))

    def _change_of_address(self, printed: str) -> str:
        if not self.reader.listener.has_left(printed, self.reader.origin):
            return ""
        return self.language.text(
            "This computer’s address has changed, so the slips for {old} no longer lead here. Their personal "
            "codes still work: pupils go to {new} and type them. Or print new slips.",
            old=printed.removeprefix("http://"),
            new=self.reader.origin.url.removeprefix("http://"),
        )

    def each_second(self, snapshot: ClassSnapshot | None, now: float) -> Fields:
        if not (snapshot and self._visible):
            return {}
        later = moments_later(self._visible, snapshot._replace(now=now))
        crews = {"crews": shown_crews(self.language, voyage(snapshot))}
        return (
            passing_fields(self.language, later, self.shown["desk"])
            | self._stamp.fields(snapshot, now)
            | crews
        )
