"""The queries about tables. Those that every move or deal makes go straight to the driver."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, NamedTuple

from pydantic_core import to_json
from sqlalchemy import Connection, delete, select, update
from sqlalchemy.orm.exc import StaleDataError

from cosmopolis_app.store.direct import inserting, updating
from cosmopolis_app.store.statements import Statements
from cosmopolis_app.store.tables import DEALS, MOVES, SEATS, TABLES, Seat, Table

_VENUES = {"rooms": "id", "classes": "id", "tables": "coalesce(room_id, class_id)", "courses": "class_id"}
_PLAIN = {str, int, float, bool, type(None)}


class Due(NamedTuple):
    """A row for which something is due."""

    kind: str
    since: float
    id: str
    venue_id: str


def _altered(row: Table | Seat, earlier: Table | Seat) -> dict[str, Any]:
    was = vars(earlier)
    return {
        name: value
        for name, value in vars(row).items()
        if value is not was[name] and name != "seats" and value != was[name]
    }


class TableQueries:
    def __init__(self, connection: Connection, statements: Statements) -> None:
        self._any_connection, self._statements = connection, statements

    @property
    def _connection(self) -> Connection:
        self.unless_light()
        return self._any_connection

    def _read(self, statement: str, *values: object) -> list[Any]:
        return self._statements.read((statement, values))[0]

    def _write(self, statement: str, *values: object, must_match: bool = False) -> None:
        plain = [each if type(each) in _PLAIN else to_json(each).decode() for each in values]
        self._statements.write(statement, plain, must_match=must_match)

    def unless_light(self) -> None:
        """Comes before whatever needs to see the database as it was at one moment."""
        if self._statements.is_light:
            raise StaleDataError

    def _insert(self, name: str, /, **values: object) -> None:
        self._write(inserting(name, tuple(values)), *values.values())

    def deck_file(self, key: str) -> str:
        return self._read('SELECT file FROM decks WHERE "key" = ?', key)[0][0]

    def versions(self, ids: Collection[str], kinds: Sequence[str] = ("tables",)) -> dict[str, int]:
        """Of those that still exist. The `kinds` may also be "rooms" and "classes"."""
        marks = ", ".join("?" * len(ids)) or "NULL"
        each = (f"SELECT id, version FROM {kind} WHERE id IN ({marks})" for kind in kinds)
        return dict(self._read(" UNION ALL ".join(each), *[*ids] * len(kinds)))

    def add_move(self, table_id: str, number: int, round: int, entry: dict[str, Any], made_at: float) -> None:
        self._insert("moves", table_id=table_id, number=number, round=round, entry=entry, made_at=made_at)

    def save(self, table: Table, earlier: Table) -> None:
        """Writes what has changed, unless someone else has changed the table since `earlier`."""
        altered = _altered(table, earlier)
        statement = updating("tables", tuple(altered), "id = ? AND version = ?")
        self._write(statement, *altered.values(), table.id, earlier.version, must_match=True)
        for seat, was in zip(table.seats, earlier.seats, strict=True):
            if vars(seat) != vars(was):
                altered = _altered(seat, was)
                statement = updating("seats", tuple(altered), "table_id = ? AND number = ?")
                self._write(statement, *altered.values(), table.id, seat.number)

    def add(self, table: Table) -> None:
        self._insert("tables", **{name: value for name, value in vars(table).items() if name != "seats"})
        for seat in table.seats:
            seat.table_id = table.id
            self._insert("seats", **vars(seat))

    def add_deal(self, table_id: str, round: int, cards: list[list[str]]) -> None:
        self._insert("deals", table_id=table_id, round=round, deck=cards)

    def rows(self, table_ids: Collection[str]) -> list[Table]:
        found = self._connection.execute(select(TABLES).where(TABLES.c.id.in_(table_ids)))
        tables = {row.id: Table(**row._asdict(), seats=[]) for row in found}
        seats = select(SEATS).where(SEATS.c.table_id.in_(table_ids)).order_by(SEATS.c.number)
        for seat in self._connection.execute(seats):
            tables[seat.table_id].seats.append(Seat(**seat._asdict()))
        return list(tables.values())

    def get(self, table_id: str) -> Table | None:
        return next(iter(self.rows([table_id])), None)

    def deals(self, table_id: str, start: int) -> Sequence[Any]:
        query = select(DEALS).where(DEALS.c.table_id == table_id, DEALS.c.round >= start)
        return self._connection.execute(query.order_by(DEALS.c.round)).all()

    def moves(self, table_id: str, start: int) -> Sequence[Any]:
        query = select(MOVES).where(MOVES.c.table_id == table_id, MOVES.c.number >= start)
        return self._connection.execute(query.order_by(MOVES.c.number)).all()

    def due(self, now: float) -> list[Due]:
        each = (
            f"SELECT {n}, due_at, id, {venue} FROM {kind} WHERE due_at <= ?"
            for n, (kind, venue) in enumerate(_VENUES.items())
        )
        found, kinds = self._read(" UNION ALL ".join(each), *[now] * len(_VENUES)), [*_VENUES]
        return [Due(kinds[n], *rest) for n, *rest in sorted(found)]

    def any_arranging(self, class_id: str) -> bool:
        self.unless_light()
        query = "SELECT 1 FROM tables WHERE class_id = ? AND NOT finished AND moment LIKE ? LIMIT 1"
        return bool(self._read(query, class_id, "%arrange"))

    def change_seats(self, person_id: str, table_id: str | None = None, /, **values: object) -> None:
        """The person's seat at one table, or at all that they ever sat at, without replaying any game."""
        self._change_seats([SEATS.c.person_id == person_id], table_id, values)

    def replace_in_pairs(self, person_id: str, by: str | None, table_id: str | None = None) -> None:
        """With nobody to replace them, the other one has the seat alone."""
        first, second = SEATS.c.person_id, SEATS.c.partner_id
        self._change_seats([second == person_id], table_id, {"partner_id": by})
        heir = {"person_id": by} if by else {"person_id": second, "partner_id": None}
        self._change_seats([first == person_id, second.is_not(None)], table_id, heir)
        if by:
            self._change_seats([first == by, second == by], table_id, {"partner_id": None})

    def _change_seats(self, theirs: list[Any], table_id: str | None, values: Mapping[str, object]) -> None:
        theirs += [SEATS.c.table_id == table_id] if table_id else []
        tables = TABLES.c.id.in_(select(SEATS.c.table_id).where(*theirs))
        self._connection.execute(update(TABLES).where(tables).values(version=TABLES.c.version + 1))
        self._connection.execute(update(SEATS).where(*theirs).values(**values))

    def delete(self, table_ids: Collection[str]) -> None:
        self._connection.execute(delete(TABLES).where(TABLES.c.id.in_(table_ids)))

    def of_class(self, class_id: str, most: int) -> Sequence[str]:
        return self._connection.scalars(select(TABLES.c.id).filter_by(class_id=class_id).limit(most)).all()
