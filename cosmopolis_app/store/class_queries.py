"""The queries about classes."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import String, cast, delete, select, update

from cosmopolis_app.store.desks import Course
from cosmopolis_app.store.models import FinalPlace, Placing, Presence, SchoolClass, Tournament
from cosmopolis_app.store.people import Credential, Membership, SignIn, Teacher
from cosmopolis_app.store.rows import Queries
from cosmopolis_app.store.tables import TABLES


class ClassQueries(Queries):
    _found: SchoolClass | None = None

    def get(self, class_id: str) -> SchoolClass | None:
        found = self._session.get(SchoolClass, class_id)
        return found if found and found.code != found.id else None

    def with_code(self, code: str) -> SchoolClass | None:
        """The last one is kept, since all who share a transaction ask for the same."""
        if not (self._found and self._found.code == code and self._found in self._session):
            self._found = next(iter(self._all(SchoolClass, code=code)), None)
        return self._found

    def with_projector(self, token: str) -> SchoolClass | None:
        return next(iter(self._all(SchoolClass, projector=token)), None)

    def latest(self) -> list[SchoolClass]:
        return [each for each in reversed(self._all(SchoolClass, "active_at")) if each.code != each.id]

    def among(self, class_ids: Collection[str]) -> Sequence[SchoolClass]:
        query = select(SchoolClass).where(SchoolClass.id.in_(class_ids))
        return self._session.scalars(query.order_by(SchoolClass.active_at.desc())).all()

    def wake(self, class_id: str, now: float) -> None:
        if school_class := self.get(class_id):
            school_class.due_at = now

    def tournament(self, tournament_id: str | None) -> Tournament | None:
        return self._session.get(Tournament, tournament_id) if tournament_id else None

    def tournaments(self, class_id: str) -> Sequence[Tournament]:
        return self._all(Tournament, "number", class_id=class_id)

    def placing(self, tournament_id: str, round: int, pupil_id: str) -> Placing | None:
        return self._session.get(Placing, (tournament_id, round, pupil_id))

    def placings(self, **where: str) -> Sequence[Placing]:
        return self._all(Placing, **where)

    def placings_at(self, tournament: Tournament, table_ids: Collection[str]) -> Sequence[Placing]:
        query = select(Placing).filter_by(tournament_id=tournament.id, round=tournament.round)
        return self._session.scalars(query.where(Placing.table_id.in_(table_ids))).all()

    def rounds(self, tournament_id: str) -> Sequence[Any]:
        """Plain rows, with the table's scores and pins as JSON, since all who sat there have the same."""
        points = cast(Placing.scores, String), cast(Placing.pins, String)
        columns = Placing.pupil_id, Placing.seat, Placing.steps, Placing.stand_in_steps, Placing.excused
        return self._session.execute(select(*columns, *points).filter_by(tournament_id=tournament_id)).all()

    def final_places(self, tournament_id: str) -> dict[str, FinalPlace]:
        return {row.pupil_id: row for row in self._all(FinalPlace, tournament_id=tournament_id)}

    def podium_and(
        self, tournament_id: str, pupil_id: str, most: int
    ) -> tuple[dict[str, int], Sequence[Placing]]:
        """The final places and the placings of one pupil, and of those who came no lower than `most`."""
        wanted = (FinalPlace.place <= most) | (FinalPlace.pupil_id == pupil_id)
        query = select(FinalPlace).where(FinalPlace.tournament_id == tournament_id, wanted)
        places = {row.pupil_id: row.place for row in self._session.scalars(query) if row.place}
        theirs = select(Placing).filter_by(tournament_id=tournament_id)
        theirs = theirs.where(Placing.pupil_id.in_([*places, pupil_id]))
        return places, self._session.scalars(theirs).all()

    def shut(self, school_class: SchoolClass) -> None:
        """The first step of deleting it: no code, key or device leads to it any more."""
        school_class.code = school_class.projector = class_id = school_class.id
        school_class.name, school_class.due_at = "", None
        members = select(Membership.id).filter_by(class_id=class_id)
        in_play = update(TABLES).filter_by(class_id=class_id, finished=False)
        self._session.execute(in_play.values(seating="", due_at=None, version=TABLES.c.version + 1))
        for kind in (SignIn, Teacher, Course):
            self._session.execute(delete(kind).filter_by(class_id=class_id))
        self._session.execute(delete(Presence).filter_by(venue_id=class_id))
        self._session.execute(delete(Credential).where(Credential.membership_id.in_(members)))

    def delete(self, class_id: str) -> None:
        self._session.flush()
        self._session.execute(delete(SchoolClass).filter_by(id=class_id))
