"""The queries about classes."""

from collections.abc import Collection, Sequence

from sqlalchemy import Select, bindparam, delete, select, update
from sqlalchemy.orm import Session

from cosmopolis_app.store.models import (
    Browser,
    Colleague,
    Device,
    FinalPlace,
    Person,
    Placing,
    Presence,
    Pupil,
    RacePlace,
    RaceResult,
    SchoolClass,
    SignIn,
    SpareCode,
    Tournament,
)
from cosmopolis_app.store.tables import TABLES

# Each pin in a room asks, and making a query costs more than running it.
_SIGNED_IN = (
    select(Device, Pupil)
    .join(Pupil, Pupil.id == Device.pupil_id)
    .where(~Pupil.removed)
    .order_by(Device.confirmed_at.desc())
)
_AT_BROWSER = _SIGNED_IN.where(Device.cookie_hash == bindparam("who"))
_BESIDE_PERSON = _SIGNED_IN.join(Browser, Browser.cookie_hash == Device.cookie_hash).where(
    Browser.person_id == bindparam("who")
)


class ClassQueries:
    def __init__(self, session: Session) -> None:
        self._session = session

    def get(self, class_id: str) -> SchoolClass | None:
        found = self._session.get(SchoolClass, class_id)
        return found if found and found.code != found.id else None

    def with_code(self, code: str) -> SchoolClass | None:
        return self._session.scalar(select(SchoolClass).where(SchoolClass.code == code))

    def with_key(self, key: str) -> SchoolClass | None:
        return self._session.scalar(select(SchoolClass).where(SchoolClass.key == key))

    def colleague_with_key(self, key: str) -> Colleague | None:
        return self._session.scalar(select(Colleague).filter_by(key=key))

    def colleagues(self, class_id: str) -> Sequence[Colleague]:
        query = select(Colleague).filter_by(class_id=class_id)
        return self._session.scalars(query.order_by(Colleague.name)).all()

    def with_projector(self, token: str) -> SchoolClass | None:
        return self._session.scalar(select(SchoolClass).where(SchoolClass.projector == token))

    def latest(self) -> Sequence[SchoolClass]:
        return self._session.scalars(
            select(SchoolClass)
            .where(SchoolClass.code != SchoolClass.id)
            .order_by(SchoolClass.active_at.desc())
        ).all()

    def known_to(self, cookie_hash: str) -> list[tuple[SchoolClass, Device]]:
        query = select(SchoolClass, Device).join(Device).where(Device.cookie_hash == cookie_hash)
        return [
            (one, device)
            for one, device in self._session.execute(query.order_by(SchoolClass.active_at.desc()))
        ]

    def wake(self, class_id: str, now: float) -> None:
        if school_class := self.get(class_id):
            school_class.due_at = now

    def pupil(self, pupil_id: str) -> Pupil | None:
        return self._session.get(Pupil, pupil_id)

    def pupil_with_code(self, code: str) -> Pupil | None:
        spare = self._session.get(SpareCode, code)
        return (
            self.pupil(spare.pupil_id) if spare else self._session.scalar(select(Pupil).filter_by(code=code))
        )

    def spare_codes(self, pupil_id: str) -> Sequence[SpareCode]:
        return self._session.scalars(select(SpareCode).where(SpareCode.pupil_id == pupil_id)).all()

    def signed_in(self, cookie_hash: str) -> tuple[Device, Pupil] | None:
        """The pupil, of any class, who last said that they use this browser."""
        return self._latest_pupil(_AT_BROWSER, cookie_hash)

    def signed_in_beside(self, person_id: str) -> tuple[Device, Pupil] | None:
        """The same, for the browser of a person who plays in rooms."""
        return self._latest_pupil(_BESIDE_PERSON, person_id)

    def _latest_pupil(self, query: Select[Device, Pupil], who: str) -> tuple[Device, Pupil] | None:
        found = self._session.execute(query, {"who": who}).first()
        return (found[0], found[1]) if found else None

    def pupils(self, class_id: str) -> Sequence[Pupil]:
        return self._session.scalars(
            select(Pupil).where(Pupil.class_id == class_id).order_by(Pupil.number)
        ).all()

    def device(self, class_id: str, cookie_hash: str) -> Device | None:
        return self._session.get(Device, (class_id, cookie_hash))

    def devices(self, class_id: str) -> Sequence[Device]:
        return self._session.scalars(select(Device).where(Device.class_id == class_id)).all()

    def sign_ins(self, class_id: str, since: float) -> Sequence[SignIn]:
        query = select(SignIn).join(Pupil).where(Pupil.class_id == class_id, SignIn.made_at > since)
        return self._session.scalars(query.where(~Pupil.removed).order_by(Pupil.number)).all()

    def sign_in(self, cookie_hash: str, pupil_id: str) -> SignIn | None:
        return self._session.get(SignIn, (cookie_hash, pupil_id))

    def tournament(self, tournament_id: str | None) -> Tournament | None:
        return self._session.get(Tournament, tournament_id) if tournament_id else None

    def tournaments(self, class_id: str) -> Sequence[Tournament]:
        query = select(Tournament).where(Tournament.class_id == class_id)
        return self._session.scalars(query.order_by(Tournament.number)).all()

    def placing(self, tournament_id: str, round: int, pupil_id: str) -> Placing | None:
        return self._session.get(Placing, (tournament_id, round, pupil_id))

    def placings(self, tournament_id: str) -> Sequence[Placing]:
        return self._session.scalars(select(Placing).where(Placing.tournament_id == tournament_id)).all()

    def placings_at(self, tournament: Tournament, table_ids: Collection[str]) -> Sequence[Placing]:
        query = select(Placing).where(
            Placing.tournament_id == tournament.id, Placing.round == tournament.round
        )
        return self._session.scalars(query.where(Placing.table_id.in_(table_ids))).all()

    def placings_of(self, pupil_id: str) -> Sequence[Placing]:
        return self._session.scalars(select(Placing).where(Placing.pupil_id == pupil_id)).all()

    def final_places(self, tournament_id: str) -> dict[str, FinalPlace]:
        query = select(FinalPlace).where(FinalPlace.tournament_id == tournament_id)
        return {row.pupil_id: row for row in self._session.scalars(query)}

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

    def race_results(self, class_id: str) -> Sequence[RaceResult]:
        """The latest first."""
        query = select(RaceResult).filter_by(class_id=class_id)
        return self._session.scalars(query.order_by(RaceResult.number.desc())).all()

    def race_dates(self, class_id: str) -> Sequence[float]:
        query = select(RaceResult.ended_at).filter_by(class_id=class_id)
        return self._session.scalars(query.order_by(RaceResult.number)).all()

    def race_on_show(self, class_id: str) -> RaceResult | None:
        return self._session.scalar(select(RaceResult).filter_by(class_id=class_id, on_show=True))

    def race_places_of(self, pupil_id: str) -> dict[str, RacePlace]:
        """By race."""
        return {
            row.race_id: row for row in self._session.scalars(select(RacePlace).filter_by(pupil_id=pupil_id))
        }

    def delete_people(self, person_ids: Collection[str]) -> None:
        """Their pupils' rows and placings go with them."""
        self._session.flush()
        self._session.execute(delete(Person).where(Person.id.in_(person_ids)))

    def shut(self, school_class: SchoolClass) -> None:
        """The first step of deleting it: no code, key or device leads to it any more."""
        school_class.code = school_class.key = school_class.projector = class_id = school_class.id
        school_class.name, school_class.due_at = "", None
        pupils = select(Pupil.id).filter_by(class_id=class_id)
        in_play = update(TABLES).filter_by(class_id=class_id, finished=False)
        self._session.execute(in_play.values(seating="", due_at=None, version=TABLES.c.version + 1))
        self._session.execute(delete(Device).filter_by(class_id=class_id))
        self._session.execute(delete(Colleague).filter_by(class_id=class_id))
        self._session.execute(delete(Presence).filter_by(venue_id=class_id))
        self._session.execute(delete(SpareCode).where(SpareCode.pupil_id.in_(pupils)))
        self._session.execute(update(Pupil).filter_by(class_id=class_id).values(code=Pupil.id))

    def delete(self, class_id: str) -> None:
        self._session.flush()
        self._session.execute(delete(SchoolClass).filter_by(id=class_id))
