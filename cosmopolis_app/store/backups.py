"""Copies a SQLite database, out or in, while others use it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from cosmopolis_app.store.database import Unavailable

_PATIENCE = 30  # seconds


class Damaged(Unavailable):
    pass


def _open_to_read(file: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{file.absolute().as_uri()}?mode=ro", uri=True, timeout=_PATIENCE)


def _give_up_if_locked(status: int, *_: int) -> None:
    """The driver would otherwise try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise Unavailable("another program keeps the database locked")


def copy(source: Path, target: Path, *, to_keep: bool = False) -> None:
    """In one transaction at each end. A copy `to_keep` is one file, which reading it leaves as it is."""
    try:
        with (
            closing(_open_to_read(source)) as reader,
            closing(sqlite3.connect(target, timeout=_PATIENCE)) as writer,
        ):
            reader.backup(writer, progress=_give_up_if_locked)
            if to_keep:
                writer.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        unreadable = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
        raise (Damaged if unreadable else Unavailable)(str(error)) from error


def check(file: Path) -> None:
    """Raises Unavailable unless the file is a sound database of ours."""
    try:
        with closing(_open_to_read(file)) as database:
            if database.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                raise Unavailable("it is damaged")
            tables = {name for (name,) in database.execute("SELECT name FROM sqlite_master")}
    except sqlite3.Error as error:
        raise Unavailable(str(error)) from error
    if not tables >= {"alembic_version", "rooms", "moves"}:
        raise Unavailable("it is not a backup of Cosmopolis")
