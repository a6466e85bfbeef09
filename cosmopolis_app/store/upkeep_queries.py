"""The queries that look after the whole store: what has changed, and what is no longer needed."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from sqlalchemy import delete, exists, func, select
from sqlalchemy.orm import Session

from cosmopolis_app.store.bus import Change
from cosmopolis_app.store.models import (
    Browser,
    Learner,
    Person,
    Presence,
    Pupil,
    Room,
    Row,
    SchoolClass,
    StoredMemory,
    Table,
    Upload,
    Worker,
)

Place = TypeVar("Place", Room, SchoolClass)


class UpkeepQueries:
    def __init__(self, session: Session) -> None:
        self._session = session

    def worker(self, worker_id: str) -> Worker | None:
        return self._session.get(Worker, worker_id)

    def pages_open(self, place_id: str, view: str) -> int:
        query = select(func.count()).where(Presence.place_id == place_id, Presence.view == view)
        return self._session.execute(query).scalar_one()

    def versions(self, place_ids: Collection[str]) -> dict[Change, object]:
        """For each change that could be announced about these places, a value that differs after it."""
        rooms = select(Room.id, Room.version).where(Room.id.in_(place_ids))
        of_rooms = select(Room.id, Table.id, Table.version).join(Table, Table.id == Room.table_id)
        classes = select(SchoolClass.id, SchoolClass.version).where(SchoolClass.id.in_(place_ids))
        tables = select(Table.class_id, Table.id, Table.version).where(Table.class_id.in_(place_ids))
        found: dict[Change, object] = {Change(place_id): "deleted" for place_id in place_ids}
        for query in (rooms, classes):
            found |= {Change(place_id): rest for place_id, *rest in self._session.execute(query)}
        # A class's table that finishes changes its class.
        for query in (of_rooms.where(Room.id.in_(place_ids)), tables.where(~Table.finished)):
            for place_id, table_id, version in self._session.execute(query):
                found[Change(place_id or "", table_id)] = version
        return found

    def idle(self, kind: type[Place], since: float, most: int) -> Sequence[Place]:
        query = select(kind).where(kind.active_at < since, ~exists().where(Presence.place_id == kind.id))
        return self._session.scalars(query.limit(most)).unique().all()

    def delete_passports(self, since: float) -> None:
        """Those unused since then. A pupil's lasts as long as the pupil."""
        unused = select(Learner.id).where(Learner.active_at < since, ~exists().where(Pupil.id == Learner.id))
        self._session.execute(delete(StoredMemory).where(StoredMemory.person_id.in_(unused)))
        self._session.execute(delete(Learner).where(Learner.id.in_(unused)))

    def delete_uploads(self, since: float) -> None:
        self._session.execute(delete(Upload).where(Upload.made_at < since))

    def delete_strays(self, since: float) -> None:
        """People made before `since` to whom nothing refers but their cookies."""
        references = [
            key.parent
            for table in Row.metadata.sorted_tables
            for key in table.foreign_keys
            if key.column.table is Person.__table__ and table is not Browser.__table__
        ]
        unused = [~exists().where(column == Person.id) for column in references]
        self._session.execute(delete(Person).where(Person.created_at < since, *unused))
