"""The queries that the services make. Those about classes have a module of their own."""

from collections.abc import Sequence

from sqlalchemy import bindparam, delete, select
from sqlalchemy.orm import Session

from cosmopolis_app.store.class_queries import ClassQueries
from cosmopolis_app.store.learning_queries import LearningQueries
from cosmopolis_app.store.models import (
    Browser,
    Deal,
    Person,
    Presence,
    Room,
    Row,
    SchoolClass,
    Seat,
    StoredMove,
    Table,
    Worker,
)
from cosmopolis_app.store.move_queries import MoveQueries
from cosmopolis_app.store.upkeep_queries import UpkeepQueries

# Asked ten times a second.
_DUE = {
    kind: select(kind.id).where(kind.due_at <= bindparam("now")).order_by(kind.due_at)
    for kind in (Room, Table, SchoolClass)
}


class Transaction:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.classes = ClassQueries(session)
        self.playing = MoveQueries(session)
        self.learning = LearningQueries(session)
        self.upkeep = UpkeepQueries(session)

    def add(self, *rows: Row) -> None:
        """Writes them at once, so that rows added later can refer to them."""
        self._session.add_all(rows)
        self._session.flush()

    def person(self, cookie_hash: str) -> Person | None:
        browser = self._session.get(Browser, cookie_hash)
        return browser and browser.person

    def person_with_id(self, person_id: str) -> Person | None:
        return self._session.get(Person, person_id)

    def room(self, room_id: str) -> Room | None:
        return self._session.get(Room, room_id)

    def room_with_code(self, code: str) -> Room | None:
        return self._session.scalars(select(Room).where(Room.code == code)).unique().one_or_none()

    def rooms_made_since(self, host_id: str, since: float) -> Sequence[Room]:
        query = select(Room).where(Room.host_id == host_id, Room.created_at >= since)
        return self._session.scalars(query).unique().all()

    def games_in_progress(self, person_id: str, most: int) -> list[tuple[Room, Table]]:
        query = (
            select(Room, Table)
            .join(Table, (Table.room_id == Room.id) & (Table.id == Room.table_id))
            .where(~Table.finished, Table.id.in_(select(Seat.table_id).where(Seat.person_id == person_id)))
            .order_by(Table.stepped_at.desc())
            .limit(most)
        )
        return [(room, table) for room, table in self._session.execute(query).unique()]

    def table(self, table_id: str) -> Table | None:
        return self._session.get(Table, table_id)

    def deals(self, table_id: str, start: int) -> Sequence[Deal]:
        query = select(Deal).where(Deal.table_id == table_id, Deal.round >= start)
        return self._session.scalars(query.order_by(Deal.round)).all()

    def moves(self, table_id: str, start: int) -> Sequence[StoredMove]:
        query = select(StoredMove).where(StoredMove.table_id == table_id, StoredMove.number >= start)
        return self._session.scalars(query.order_by(StoredMove.number)).all()

    def due(self, kind: type[Room | Table | SchoolClass], now: float) -> Sequence[str]:
        return self._session.connection().scalars(_DUE[kind], {"now": now}).all()

    def workers(self) -> Sequence[Worker]:
        return self._session.scalars(select(Worker)).all()

    def presences(self, place_id: str) -> Sequence[Presence]:
        return self._session.scalars(select(Presence).where(Presence.place_id == place_id)).all()

    def drop_presences(self, worker_id: str, tab: str | None = None) -> set[str]:
        """Drops one tab, or all of a worker's. Returns the places that they were in."""
        query = delete(Presence).where(Presence.worker_id == worker_id).returning(Presence.place_id)
        return set(self._session.scalars(query if tab is None else query.where(Presence.tab == tab)))

    def delete(self, row: Row) -> None:
        self._session.delete(row)
        self._session.flush()
