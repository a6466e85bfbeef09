"""The queries about teachers: which desks a browser is at, what they teach, and their units."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, or_, select

from cosmopolis_app.store.desks import Course, Desk, Unit
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Pupil, SignIn, Teacher
from cosmopolis_app.store.rows import Queries

_OPENS = or_(Desk.id == SignIn.desk_id, Desk.holder_id == SignIn.desk_id)
_TEACHING = (
    select(Teacher.class_id, Teacher.is_owner)
    .join_from(SignIn, Desk, _OPENS)
    .join(Teacher, Teacher.desk_id == Desk.id)
)
_OF_A_BROWSER = _TEACHING.where(SignIn.browser == bindparam("browser"))
_OF_BOTH = _OF_A_BROWSER.where(Teacher.class_id == bindparam("class_id"))


class Teaching(NamedTuple):
    class_id: str
    is_owner: bool


class DeskQueries(Queries):
    def get(self, desk_id: str | None) -> Desk | None:
        return self._session.get(Desk, desk_id) if (desk_id or "").isalnum() else None

    def where(self, **where: str) -> Sequence[Desk]:
        return self._all(Desk, "created_at", **where)

    def at(self, browser: str) -> list[Desk]:
        """Those whose keys it has been given, the latest first."""
        query = select(Desk).join(SignIn, SignIn.desk_id == Desk.id).where(SignIn.browser == browser)
        return [*self._session.scalars(query.order_by(SignIn.proved_at.desc(), SignIn.id.desc()))]

    def sign_ins(self, desk_id: str) -> Sequence[SignIn]:
        """The one that was used longest ago first."""
        return self._all(SignIn, "confirmed_at", desk_id=desk_id)

    def sign_ins_at(self, browser: str) -> list[SignIn]:
        return [each for each in self._all(SignIn, browser=browser) if each.desk_id]

    def teaching(self, **where: str) -> list[Teaching]:
        """By `browser`, and perhaps `class_id`. An owner's come last."""
        query = _OF_BOTH if "class_id" in where else _OF_A_BROWSER
        found = (Teaching(*row) for row in self._session.execute(query, where))
        return sorted(found, key=lambda each: each.is_owner)

    def teachers(self, **where: str) -> Sequence[Teacher]:
        return self._all(Teacher, **where)

    def classes(self, desk_id: str) -> list[SchoolClass]:
        """That it owns."""
        return [
            each for each in self._all(SchoolClass, "created_at", desk_id=desk_id) if each.code != each.id
        ]

    def count_pupils(self, desk_id: str) -> int:
        query = select(func.count(Pupil.id)).join(SchoolClass, SchoolClass.id == Pupil.class_id)
        return self._session.scalar(query.where(SchoolClass.desk_id == desk_id)) or 0

    def unit(self, unit_id: str) -> Unit | None:
        return self._session.get(Unit, unit_id) if unit_id.isalnum() else None

    def units(self, desk_ids: Collection[str]) -> Sequence[Unit]:
        query = select(Unit).where(Unit.desk_id.in_(desk_ids))
        return self._session.scalars(query.order_by(Unit.created_at, Unit.id)).all()

    def course(self, course_id: str) -> Course | None:
        return self._session.get(Course, course_id) if course_id.isalnum() else None

    def courses(self, **where: str) -> Sequence[Course]:
        return self._all(Course, "created_at", **where)
