"""The queries that the services make. Most kinds have a module of their own."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, TypeVar

from sqlalchemy import Connection, delete, func, select
from sqlalchemy.orm import Session

from cosmopolis_app.store.asking import Answer, Attempt, Learner, StoredMemory
from cosmopolis_app.store.asking_queries import AskingQueries
from cosmopolis_app.store.class_queries import ClassQueries
from cosmopolis_app.store.deck_queries import DeckQueries
from cosmopolis_app.store.desk_queries import DeskQueries
from cosmopolis_app.store.direct import DirectRows
from cosmopolis_app.store.models import DailyDeal, Presence, Room, Worker
from cosmopolis_app.store.people import Member, SignIn
from cosmopolis_app.store.people_queries import BESIDE_PERSON, PeopleQueries
from cosmopolis_app.store.personal import stored_about
from cosmopolis_app.store.rows import Row
from cosmopolis_app.store.statements import Statements
from cosmopolis_app.store.table_queries import TableQueries
from cosmopolis_app.store.tables import SEATS, TABLES
from cosmopolis_app.store.upkeep_queries import UpkeepQueries

_OF_AN_ANSWER = (Answer, Attempt, Learner, StoredMemory)
_LEAVES = (Answer, StoredMemory)  # to which no row refers
OfAnAnswer = TypeVar("OfAnAnswer", Attempt, Learner, StoredMemory)


class Transaction:
    def __init__(self, connection: Connection, statements: Statements) -> None:
        self._connection, self._statements, self.is_light = connection, statements, statements.is_light
        self.tables, self._direct = TableQueries(connection, statements), DirectRows(statements)
        self.has_session = False

    @cached_property
    def _session(self) -> Session:
        """Most moves and pins need none."""
        self.tables.unless_light()
        self.has_session = True
        self._direct.hand_over(session := Session(self._connection))
        return session

    @cached_property
    def people(self) -> PeopleQueries:
        return PeopleQueries(self._session)

    @cached_property
    def classes(self) -> ClassQueries:
        return ClassQueries(self._session)

    @cached_property
    def asking(self) -> AskingQueries:
        return AskingQueries(self._session)

    @cached_property
    def decks(self) -> DeckQueries:
        return DeckQueries(self._session)

    @cached_property
    def desks(self) -> DeskQueries:
        return DeskQueries(self._session)

    @cached_property
    def upkeep(self) -> UpkeepQueries:
        return UpkeepQueries(self._session)

    def flush(self) -> None:
        if self.has_session:
            self._session.flush()
        else:
            self._direct.flush()
            self._statements.flush()

    def close(self) -> None:
        if self.has_session:
            self._session.close()

    def add(self, *rows: Row) -> None:
        """Writes them at once, so that rows added later can refer to them."""
        if self.has_session or not all(type(row) in _OF_AN_ANSWER for row in rows):
            self._session.add_all(rows)
            if not all(type(row) in _LEAVES for row in rows):
                self._session.flush()
        else:
            for row in rows:
                self._direct.add(row)

    def get(self, kind: type[OfAnAnswer], *key: str) -> OfAnAnswer | None:
        return self._session.get(kind, key) if self.has_session else self._direct.get(kind, key)

    def fetch_together(self, *names: tuple[Any, ...]) -> None:
        """Rows that `get` will be asked for, each named by its kind and its key."""
        if not self.has_session:
            self._direct.fetch(*names)

    def pupil_beside(self, person_id: str) -> Any:
        """The columns of a sign-in as a pupil, at the browser of a person who plays in rooms."""
        if self.has_session:
            self._session.flush()
        return self._connection.execute(BESIDE_PERSON, {"who": person_id}).first()

    def room(self, room_id: str) -> Room | None:
        return self._session.get(Room, room_id)

    def room_with_code(self, code: str) -> Room | None:
        return self._session.scalars(select(Room).where(Room.code == code)).unique().one_or_none()

    def rooms_made_since(self, host_id: str, since: float) -> Sequence[Room]:
        query = select(Room).where(Room.host_id == host_id, Room.created_at >= since)
        return self._session.scalars(query).unique().all()

    def rooms_of(self, person_id: str, slow: int, most: int) -> Sequence[Room]:
        """Those in which the person or someone at their device has a seat, or a chair in the lobby.

        The slow come first, then games before lobbies, then the latest. A game that is over counts only if
        its turns had `slow` seconds or more.
        """
        beside = Member.id.in_(select(SignIn.membership_id).filter_by(beside=person_id))
        at_device = select(Member.person_id).where(beside | (Member.person_id == person_id))
        seated = TABLES.c.id.in_(select(SEATS.c.table_id).where(SEATS.c.person_id.in_(at_device)))
        is_slow = func.coalesce(Room.turn_seconds, 0) >= slow
        playing = select(TABLES.c.id).where(
            TABLES.c.id == Room.table_id, seated, ~TABLES.c.finished | is_slow
        )
        own = select(Member.room_id).filter_by(person_id=person_id)
        waiting = Room.table_id.is_(None) & Room.id.in_(own.where(Member.chair.is_not(None)))
        query = select(Room).where(Room.id.in_(own), playing.exists() | waiting)
        query = query.order_by(is_slow.desc(), Room.table_id.is_(None), Room.active_at.desc()).limit(most)
        return self._session.scalars(query).unique().all()

    def stored_about(self, pupil_id: str) -> dict[str, list[dict[str, Any]]]:
        return stored_about(self._connection, pupil_id)

    def slow_tables(self, slow: int) -> Sequence[str]:
        running = select(TABLES.c.id).where(TABLES.c.due_at.is_not(None), TABLES.c.turn_seconds >= slow)
        return self._session.scalars(running).all()

    def daily_deal(self, day: str) -> DailyDeal | None:
        return self._session.get(DailyDeal, day)

    def forget_daily_deals(self, before: str) -> None:
        self._session.execute(delete(DailyDeal).where(DailyDeal.day < before))

    def workers(self) -> Sequence[Worker]:
        return self._session.scalars(select(Worker)).all()

    def presences(self, venue_id: str) -> Sequence[Presence]:
        return self._session.scalars(select(Presence).where(Presence.venue_id == venue_id)).all()

    def drop_presences(self, worker_id: str, tab: str | None = None) -> set[str]:
        """Drops one tab, or all of a worker's. Returns the places that they were in."""
        query = delete(Presence).where(Presence.worker_id == worker_id).returning(Presence.venue_id)
        return set(self._session.scalars(query if tab is None else query.where(Presence.tab == tab)))

    def delete(self, row: Row) -> None:
        self._session.delete(row)
        self._session.flush()
