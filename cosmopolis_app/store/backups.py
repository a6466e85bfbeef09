"""Copies a SQLite database, out or in, while others use it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from cosmopolis_app.store.database import Unavailable
from cosmopolis_app.store.sqlite import sync_fully

WORKSHOP = "cosmopolis-unfinished-"  # how the name of a folder begins in which a copy is made
_PATIENCE = 30  # seconds


class Damaged(Unavailable):
    pass


def _open_to_read(file: PurePath) -> sqlite3.Connection:
    """Not by as_uri(), which makes a Windows share's server the URI's host. SQLite refuses any host."""
    return sqlite3.connect(f"file:{quote(os.fsencode(file), safe='')}?mode=ro", uri=True, timeout=_PATIENCE)


def _give_up_if_locked(status: int, *_: int) -> None:
    """The driver would otherwise try again for ever."""
    if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        raise Unavailable("another program keeps the database locked")


def copy(source: PurePath, target: PurePath, *, to_keep: bool = False) -> None:
    """In one transaction at each end. A copy `to_keep` is one file, which reading it leaves as it is."""
    try:
        with (
            closing(_open_to_read(source)) as reader,
            closing(sqlite3.connect(target, timeout=_PATIENCE)) as writer,
        ):
            sync_fully(writer)
            if to_keep:  # alone, it needs no shared memory, which a network drive may lack
                writer.execute("PRAGMA locking_mode=EXCLUSIVE")
            reader.backup(writer, progress=_give_up_if_locked)
            if to_keep:
                writer.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.Error as error:
        unreadable = error.sqlite_errorcode & 0xFF in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT)
        raise (Damaged if unreadable else Unavailable)(str(error)) from error


def check(file: PurePath) -> None:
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


def save_copy(database: Path, file: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=WORKSHOP) as workshop:
        draft = Path(workshop, "draft")
        draft.touch(0o600)
        copy(database, draft, to_keep=True)
        draft.replace(file)
