"""The queries of a move, which is most of what a server does. They go round the ORM."""

from typing import Any, NamedTuple, cast

from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.orm import Session
from sqlalchemy.orm.exc import StaleDataError

from cosmopolis_app.store.models import Browser, Member, Room, Row, Seat, StoredMove, Table

_ROOMS, _TABLES, _SEATS, _BROWSERS, _MEMBERS, _MOVES = (
    Row.metadata.tables[kind.__tablename__] for kind in (Room, Table, Seat, Browser, Member, StoredMove)
)
_SEATED = (
    select(_TABLES.c.id, _TABLES.c.version, _SEATS.c.number, _ROOMS.c.aids)
    .join_from(_ROOMS, _TABLES, _TABLES.c.id == _ROOMS.c.table_id)
    .join(_SEATS, _SEATS.c.table_id == _TABLES.c.id)
    .join(_BROWSERS, _BROWSERS.c.person_id == _SEATS.c.person_id)
    .join(_MEMBERS, (_MEMBERS.c.room_id == _ROOMS.c.id) & (_MEMBERS.c.person_id == _SEATS.c.person_id))
    .where(
        _ROOMS.c.code == bindparam("code"),
        _BROWSERS.c.cookie_hash == bindparam("cookie"),
        ~_MEMBERS.c.removed,
    )
)
_ADD_MOVE = insert(_MOVES)
_SAVE_TABLE = update(_TABLES).where(
    _TABLES.c.id == bindparam("its_id"), _TABLES.c.version == bindparam("was")
)
_SAVE_SEAT = update(_SEATS).where(
    _SEATS.c.table_id == bindparam("its_id"), _SEATS.c.number == bindparam("seat")
)
_TABLE_COLUMNS, _SEAT_COLUMNS = _TABLES.c.keys(), _SEATS.c.keys()


class Seated(NamedTuple):
    table_id: str
    version: int
    seat: int
    aids: dict[str, Any]


class _Copy:
    """It has a row's attributes, and no session watches it."""

    def __init__(self, row: Any, columns: list[str]) -> None:
        self.__dict__ = (
            dict(vars(row)) if isinstance(row, _Copy) else {name: getattr(row, name) for name in columns}
        )


def _altered(copy: Any, original: Any, columns: list[str]) -> dict[str, Any]:
    now = vars(copy)
    return {name: now[name] for name in columns if now[name] != getattr(original, name)}


class MoveQueries:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._copies: list[tuple[Table, Table]] = []

    def seated(self, code: str, cookie_hash: str) -> Seated | None:
        """Where this browser plays in the room with that code, if it does."""
        found = self._session.connection().execute(_SEATED, {"code": code, "cookie": cookie_hash}).first()
        return Seated(*found) if found else None

    def copy_of(self, original: Table) -> Table:
        """Stands in for reading the table again. The transaction must not also read it through the ORM."""
        copy = cast(Table, _Copy(original, _TABLE_COLUMNS))
        copy.seats = [cast(Seat, _Copy(seat, _SEAT_COLUMNS)) for seat in original.seats]
        self._copies.append((copy, original))
        return copy

    def add(self, table_id: str, number: int, round: int, entry: dict[str, Any], made_at: float) -> None:
        values = {"table_id": table_id, "number": number, "round": round, "entry": entry, "made_at": made_at}
        self._session.connection().execute(_ADD_MOVE, values)

    def save_copies(self) -> None:
        for copy, original in self._copies:
            link = self._session.connection()
            if altered := _altered(copy, original, _TABLE_COLUMNS):
                saved = link.execute(_SAVE_TABLE, {"its_id": copy.id, "was": original.version, **altered})
                if not saved.rowcount:
                    raise StaleDataError
            for seat, was in zip(copy.seats, original.seats, strict=True):
                if altered := _altered(seat, was, _SEAT_COLUMNS):
                    link.execute(_SAVE_SEAT, {"its_id": copy.id, "seat": seat.number, **altered})
