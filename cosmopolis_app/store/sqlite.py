"""A database in one file, for one worker."""

import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event

from cosmopolis_app.store.statements import Statements

FILE_NAME = "cosmopolis.sqlite3"
_PATIENCE, _HASTE = 5, 0.05  # seconds to wait for another program's lock: at first, and while it lasts
_OLDEST = (3, 35)  # the first with RETURNING


def sync_fully(connection: sqlite3.Connection, _: object = None) -> None:
    """On macOS, a plain sync leaves the data in the drive's cache, where a power cut loses it."""
    connection.executescript("PRAGMA fullfsync=ON; PRAGMA checkpoint_fullfsync=ON")


def _is_locked(error: sqlite3.Error) -> bool:
    return error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    give_up = time.monotonic() + _PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:  # a change of mode doesn't wait for locks by itself
            if not _is_locked(error) or time.monotonic() > give_up:
                raise
            time.sleep(_HASTE)
    for pragma in ("synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


class SQLite:
    def __init__(self, folder: Path, on_replaced: Callable[[], None]) -> None:
        self._url = URL.create("sqlite", database=str(folder / FILE_NAME))
        self._on_replaced, self._edition, self._jammed = on_replaced, None, False
        self.engine = self._engine(_PATIENCE)
        event.listen(self.engine, "connect", _prepare)

    def _engine(self, patience: float, **options: object) -> Engine:
        # With no isolation level the driver begins no transaction, which leaves that to begin().
        arguments = {"timeout": patience, "isolation_level": None}
        engine = create_engine(self._url, hide_parameters=True, connect_args=arguments, **options)
        event.listen(engine, "connect", sync_fully)
        return engine

    def migration_engine(self) -> Engine:
        """Without _prepare, which writes to a file that may yet be refused, and with foreign keys on,
        rebuilding a table would delete all the rows that hang on it."""
        return self._engine(60, poolclass=NullPool)

    def unfit(self, _: Connection) -> str:
        if sqlite3.sqlite_version_info >= _OLDEST:
            return ""
        found = sqlite3.sqlite_version
        return f"it needs SQLite 3.35 or later, and this Python has {found}: install a newer Python or SQLite"

    def begin_migration(self, connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def keep_copy(self, schema: str) -> None:
        """Of the database as an earlier release left it. The migration's lock keeps writers out meanwhile."""
        copy = Path(str(self._url.database)).with_name(f"before-upgrade-{schema}.sqlite3")
        copy.unlink(missing_ok=True)
        with self.migration_engine().connect() as reader:
            reader.exec_driver_sql("VACUUM INTO ?", (str(copy),))

    def begin(self, connection: Connection, *, reading: bool, alone: bool, light: bool) -> Statements:
        """A writer is always alone. One that began as a reader would fail on meeting another, not wait."""
        driver = connection.connection.driver_connection
        assert driver
        if reading:
            driver.execute("BEGIN")
        else:
            self._take_lock(driver)
        (edition,) = driver.execute("PRAGMA schema_version").fetchone()  # which a restore changes
        if self._edition not in (None, edition):
            self._on_replaced()
        self._edition = edition
        return Statements(connection)

    def _take_lock(self, driver: sqlite3.Connection) -> None:
        """Use cases queue for one thread: if each waited in full, the last would be refused minutes late."""
        hasty = self._jammed
        if hasty:
            driver.execute(f"PRAGMA busy_timeout={_HASTE * 1000:.0f}")
        try:
            driver.execute("BEGIN IMMEDIATE")
            self._jammed = False
        except sqlite3.OperationalError as error:
            self._jammed = _is_locked(error)
            raise
        finally:
            if hasty:
                driver.execute(f"PRAGMA busy_timeout={_PATIENCE * 1000}")

    def forget(self) -> bool:
        """Empties the write-ahead log, in which deleted rows would otherwise linger. Returns whether it did.

        It doesn't wait for a long reader, since every move would then wait too.
        """
        with suppress(sqlite3.Error), closing(sqlite3.connect(str(self._url.database), _HASTE)) as connection:
            sync_fully(connection)
            return not connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
        return False
