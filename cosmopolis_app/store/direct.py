"""Reads and writes single rows on the driver's own cursor, for which a session costs ten times as much."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

from sqlalchemy import Dialect
from sqlalchemy.orm import Session, make_transient_to_detached

from cosmopolis_app.store.rows import Row, Stored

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


@cache
def _shape(kind: Any, dialect: Dialect) -> _Shape:
    table, keys = kind.__table__, [each.name for each in kind.__table__.primary_key]
    types = {each.name: each.type.dialect_impl(dialect) for each in table.c}
    where, names = " AND ".join(f"{key} = ?" for key in keys), ", ".join(f'"{name}"' for name in types)
    return _Shape(
        table.name,
        keys,
        where,
        f"SELECT {names} FROM {table.name} WHERE {where}",
        {
            name: each.result_processor(dialect, None) if _is_coded(each) else None
            for name, each in types.items()
        },
        {name: each.bind_processor(dialect) for name, each in types.items()},
        {each.name: each.default for each in table.c if each.default is not None},
    )


def _is_coded(kind: Any) -> bool:
    """Both drivers give numbers and text as they are."""
    return kind.__visit_name__ in ("type_decorator", "JSON", "boolean")


class DirectRows:
    """Within one transaction, a row is always the same object, and its changes are written at the end."""

    def __init__(self, execute: Callable[[str, Sequence[Any]], Any], dialect: Dialect, locks: bool) -> None:
        self._execute, self._dialect, self._lock = execute, dialect, " FOR UPDATE" * locks
        self._held: dict[tuple[Any, ...], tuple[Any, dict[str, Any]]] = {}  # each with its stored values

    def get(self, kind: type[Stored], key: tuple[str, ...]) -> Stored | None:
        if held := self._held.get((kind, *key)):
            return held[0]
        shape = _shape(kind, self._dialect)
        if (found := self._execute(shape.selecting + self._lock, key).fetchone()) is None:
            return None
        pairs = zip(shape.readers.items(), found, strict=True)
        values = {name: read(value) if read else value for (name, read), value in pairs}
        row = kind.__mapper__.class_manager.new_instance()  # pyright: ignore[reportAttributeAccessIssue]
        vars(row).update(values)
        self._held[kind, *key] = row, values
        return row

    def add(self, row: Row) -> None:
        """One whose key the database chooses is not kept."""
        shape, own = _shape(type(row), self._dialect), vars(row)
        if (name := (type(row), *map(own.get, shape.keys))) in self._held:
            return
        for column, default in shape.defaults.items():
            if column not in own:
                own[column] = default.arg(None) if default.is_callable else default.arg
        values = {column: own[column] for column in shape.writers if column in own}
        self._execute(inserting(shape.table, tuple(values)), self._stored(shape, values))
        if None not in name:
            self._held[name] = row, {column: own.setdefault(column, None) for column in shape.writers}

    @staticmethod
    def _stored(shape: _Shape, values: dict[str, Any]) -> list[Any]:
        return [write(value) if (write := shape.writers[name]) else value for name, value in values.items()]

    def flush(self) -> None:
        for (kind, *key), (row, stored) in self._held.items():
            own, shape = vars(row), _shape(kind, self._dialect)
            altered = {
                name: own[name] for name, was in stored.items() if own[name] is not was and own[name] != was
            }
            if altered:
                statement = updating(shape.table, tuple(altered), shape.where)
                self._execute(statement, [*self._stored(shape, altered), *key])
                stored |= altered

    def hand_over(self, session: Session) -> None:
        """From now on the session looks after the same objects."""
        self.flush()
        for row, _ in self._held.values():
            make_transient_to_detached(row)
            session.add(row)
        self._held.clear()
