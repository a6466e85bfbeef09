"""Reads and writes single rows on the driver's own cursor, for which a session costs ten times as much."""

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from pydantic_core import from_json, to_json
from sqlalchemy import Boolean
from sqlalchemy.orm import Session, make_transient_to_detached

from cosmopolis_app.store.rows import Row, Stored, Typed, made
from cosmopolis_app.store.statements import Statements

Convert = Callable[[Any], Any]


@cache
def inserting(name: str, columns: tuple[str, ...]) -> str:
    names = ", ".join(f'"{column}"' for column in columns)
    return f"INSERT INTO {name} ({names}) VALUES ({', '.join('?' * len(columns))})"


@cache
def updating(name: str, columns: tuple[str, ...], where: str) -> str:
    changes = ", ".join(f'"{column}" = ?' for column in columns)
    return f"UPDATE {name} SET {changes} WHERE {where}"


class _Shape(NamedTuple):
    table: str
    keys: list[str]
    where: str
    selecting: str
    readers: dict[str, Convert | None]
    writers: dict[str, Convert | None]
    defaults: dict[str, Any]


def _reader(kind: Any) -> Convert | None:
    """Both drivers give numbers and text as they are."""
    if isinstance(kind, Typed):
        return lambda text: kind.process_result_value(from_json(text))
    return bool if isinstance(kind, Boolean) else None


def _writer(kind: Any) -> Convert | None:
    return (
        (lambda value: to_json(kind.process_bind_param(value)).decode()) if isinstance(kind, Typed) else None
    )


@cache
def _shape(kind: Any) -> _Shape:
    table, keys = kind.__table__, [each.name for each in kind.__table__.primary_key]
    where = " AND ".join(f"{key} = ?" for key in keys)
    names = (f'CAST("{c.name}" AS TEXT)' if isinstance(c.type, Typed) else f'"{c.name}"' for c in table.c)
    return _Shape(
        table.name,
        keys,
        where,
        f"SELECT {', '.join(names)} FROM {table.name} WHERE {where}",
        {each.name: _reader(each.type) for each in table.c},
        {each.name: _writer(each.type) for each in table.c},
        {each.name: each.default for each in table.c if each.default is not None},
    )


class DirectRows:
    """Within one transaction, a row is always the same object, and its changes are written at the end."""

    def __init__(self, statements: Statements) -> None:
        self._statements, self._lock = statements, " FOR UPDATE" * statements.is_light
        self._held: dict[tuple[Any, ...], tuple[Any, dict[str, Any]]] = {}  # each with its stored values
        self._sought: set[tuple[Any, ...]] = set()

    def fetch(self, *names: tuple[Any, ...]) -> None:
        """A row is named by its kind and its key."""
        if not (wanted := [name for name in names if name not in self._sought and name not in self._held]):
            return
        self._sought.update(wanted)
        found = self._statements.read(*[(_shape(kind).selecting + self._lock, key) for kind, *key in wanted])
        for name, rows in zip(wanted, found, strict=True):
            for stored in rows:
                pairs = zip(_shape(name[0]).readers.items(), stored, strict=True)
                values = {column: read(v) if read and v is not None else v for (column, read), v in pairs}
                self._held[name] = made(name[0], **values), values

    def get(self, kind: type[Stored], key: tuple[str, ...]) -> Stored | None:
        if (name := (kind, *key)) not in self._held:
            self.fetch(name)
        return held[0] if (held := self._held.get(name)) else None

    def add(self, row: Row) -> None:
        """One whose key the database chooses is not kept."""
        shape, own = _shape(type(row)), vars(row)
        if (name := (type(row), *map(own.get, shape.keys))) in self._held:
            return
        for column, default in shape.defaults.items():
            if column not in own:
                own[column] = default.arg(None) if default.is_callable else default.arg
        values = {column: own[column] for column in shape.writers if column in own}
        self._statements.write(inserting(shape.table, tuple(values)), self._stored(shape, values))
        if None not in name:
            self._held[name] = row, {column: own.setdefault(column, None) for column in shape.writers}

    @staticmethod
    def _stored(shape: _Shape, values: dict[str, Any]) -> list[Any]:
        return [
            write(v) if (write := shape.writers[name]) and v is not None else v for name, v in values.items()
        ]

    def flush(self) -> None:
        for (kind, *key), (row, stored) in self._held.items():
            own, shape = vars(row), _shape(kind)
            altered = {
                name: own[name] for name, was in stored.items() if own[name] is not was and own[name] != was
            }
            if altered:
                statement = updating(shape.table, tuple(altered), shape.where)
                self._statements.write(statement, [*self._stored(shape, altered), *key])
                stored |= altered

    def hand_over(self, session: Session) -> None:
        """From now on the session looks after the same objects."""
        self.flush()
        for row, _ in self._held.values():
            make_transient_to_detached(row)
            session.add(row)
        self._held.clear()
