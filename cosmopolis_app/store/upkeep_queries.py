"""The queries that look after the whole store: what has changed, and what is no longer needed."""

from collections.abc import Sequence
from typing import TypeVar

from sqlalchemy import delete, exists, func, select, update

from cosmopolis_app.store.asking import Attempt, Learner, StoredMemory
from cosmopolis_app.store.desks import Desk
from cosmopolis_app.store.models import Presence, Room, SchoolClass, Upload, Worker
from cosmopolis_app.store.people import Person, Pupil, SignIn, Teacher
from cosmopolis_app.store.rows import Queries, Row
from cosmopolis_app.store.tables import TABLES

Kind = TypeVar("Kind", Room, SchoolClass)


class UpkeepQueries(Queries):
    def worker(self, worker_id: str) -> Worker | None:
        return self._session.get(Worker, worker_id)

    def pages_open(self, venue_id: str, view: str) -> int:
        query = select(func.count()).where(Presence.venue_id == venue_id, Presence.view == view)
        return self._session.execute(query).scalar_one()

    def idle(self, kind: type[Kind], since: float, most: int) -> Sequence[Kind]:
        """`since` is an uptime."""
        unvisited = (kind.used_at < since) & ~exists().where(Presence.venue_id == kind.id)
        query = select(kind).where(unvisited | (kind.code == kind.id))  # or it is being deleted
        return self._session.scalars(query.limit(most)).unique().all()

    def keep_rooms_with_clocks(self, uptime: float) -> None:
        """A room in which a clock is running is in use, though nobody may open it for weeks."""
        running = select(TABLES.c.id).where(TABLES.c.due_at.is_not(None))
        self._session.execute(update(Room).where(Room.table_id.in_(running)).values(used_at=uptime))

    def delete_passports(self, since: float) -> None:
        """Those unused since that uptime. A pupil's lasts as long as the pupil."""
        unused = select(Learner.id).where(Learner.used_at < since, ~exists().where(Pupil.id == Learner.id))
        self._session.execute(delete(StoredMemory).where(StoredMemory.person_id.in_(unused)))
        self._session.execute(delete(Attempt).where(Attempt.person_id.in_(unused)))
        self._session.execute(delete(Learner).where(Learner.id.in_(unused)))

    def delete_desks(self, since: float) -> None:
        """Those that teach no class, and were not opened since that uptime. An old key goes at once."""
        is_old_key = Desk.is_sealed & (Desk.name == "")
        is_idle = ~exists().where(Teacher.desk_id == Desk.id) & ((Desk.used_at < since) | is_old_key)
        self._session.execute(delete(Desk).where(is_idle))

    def delete_partners(self, since: float) -> None:
        is_partner = SignIn.class_id.is_not(None) & SignIn.beside.is_not(None)
        self._session.execute(delete(SignIn).where(is_partner, SignIn.confirmed_at < since))

    def delete_uploads(self, since: float) -> None:
        self._session.execute(delete(Upload).where(Upload.made_at < since))

    def delete_strays(self, since: float) -> None:
        """People made before `since` to whom nothing refers but their sign-ins."""
        references = [
            key.parent
            for table in Row.metadata.sorted_tables
            for key in table.foreign_keys
            if key.column.table is Person.__table__ and table is not SignIn.__table__
        ]
        unused = [~exists().where(column == Person.id) for column in references]
        self._session.execute(delete(Person).where(Person.created_at < since, *unused))
