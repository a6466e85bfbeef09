"""The queries about people: who is calling, and what they have learnt and looked at."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import aliased

from cosmopolis_app.store.asking import Learner, StoredMemory
from cosmopolis_app.store.models import Upload
from cosmopolis_app.store.people import Credential, Membership, Person, Pupil, SignIn
from cosmopolis_app.store.rows import Queries, narrowed

Role = TypeVar("Role", bound=Membership)
_OWN = aliased(SignIn)
# Each pin in a room asks, and making a query costs more than running it.
_AS_PUPILS = (
    select(SignIn, Pupil)
    .join(Pupil, Pupil.id == SignIn.membership_id)
    .where(~Pupil.removed, SignIn.beside.is_(None))
    .order_by(SignIn.confirmed_at.desc())
)
_IN_CLASSES = select(SignIn).where(SignIn.class_id.is_not(None))
_AT_BROWSER = _AS_PUPILS.where(SignIn.browser == bindparam("who"))
BESIDE_PERSON = _AS_PUPILS.join(_OWN, _OWN.browser == SignIn.browser).where(
    _OWN.person_id == bindparam("who")
)


class PeopleQueries(Queries):
    def get(self, person_id: str) -> Person | None:
        return self._session.get(Person, person_id)

    def of_browser(self, browser: str) -> Person | None:
        return self._session.scalar(select(Person).join(SignIn).where(SignIn.browser == browser))

    def browser_of(self, person_id: str) -> str:
        return self._session.scalar(select(SignIn.browser).filter_by(person_id=person_id)) or ""

    def pupil(self, pupil_id: str) -> Pupil | None:
        return self._session.get(Pupil, pupil_id)

    def successor(self, pupil_id: str) -> Pupil | None:
        """Who they became in their next class."""
        return next(iter(self._all(Pupil, came_from=pupil_id)), None)

    def pupils(self, class_id: str) -> Sequence[Pupil]:
        return self._all(Pupil, "number", class_id=class_id)

    def pupils_here(self, class_id: str) -> set[str]:
        here = select(Pupil.id).filter_by(class_id=class_id, away_since=None, removed=False)
        return set(self._session.scalars(here))

    def opened_by(self, secret: str, role: type[Role]) -> Role | None:
        return self._session.scalar(select(role).join(Credential).where(Credential.secret == secret))

    def credentials(self, membership_id: str) -> Sequence[Credential]:
        return self._all(Credential, membership_id=membership_id)

    def secrets(self, membership_ids: Collection[str]) -> dict[str, str]:
        """Those that are shown, by membership."""
        query = select(Credential).where(Credential.membership_id.in_(membership_ids), ~Credential.is_spare)
        return {each.membership_id: each.secret for each in self._session.scalars(query)}

    def sign_ins(self, **where: str) -> Sequence[SignIn]:
        """Of pupils' devices."""
        return self._session.scalars(narrowed(_IN_CLASSES, *where), where).all()

    def pupils_at(self, browser: str) -> list[tuple[SignIn, Pupil]]:
        """Of any class. The first is the one who last said that they use this browser."""
        return [(sign_in, pupil) for sign_in, pupil in self._session.execute(_AT_BROWSER, {"who": browser})]

    def delete(self, person_ids: Collection[str]) -> None:
        """With all that is stored about them."""
        self._session.flush()
        self._session.execute(delete(Person).where(Person.id.in_(person_ids)))

    def learner(self, person_id: str) -> Learner | None:
        return self._session.get(Learner, person_id)

    def learners(self, class_id: str) -> dict[str, Learner]:
        query = select(Learner).join(Pupil, Pupil.id == Learner.id).where(Pupil.class_id == class_id)
        return {learner.id: learner for learner in self._session.scalars(query)}

    def upload(self, person_id: str) -> Upload | None:
        return self._session.get(Upload, person_id)

    def memories(self, person_id: str) -> Sequence[StoredMemory]:
        return self._all(StoredMemory, person_id=person_id)
