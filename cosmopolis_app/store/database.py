"""Opens and migrates the database, and runs transactions on it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Connection, create_engine, event
from sqlalchemy.exc import DBAPIError, IntegrityError
from sqlalchemy.orm import Session
from sqlalchemy.orm.exc import StaleDataError

from cosmopolis_app.store.transaction import Transaction

FILE_NAME = "cosmopolis.sqlite3"


class Conflict(Exception):
    """Someone else changed the same thing first. Trying again may work."""


class Unavailable(Exception):
    """The database cannot be read or written."""


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # _begin() takes over from the driver
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # A writer that began as a reader would fail at once on meeting another, instead of waiting its turn.
    connection.exec_driver_sql(
        "BEGIN" if connection.get_execution_options().get("reading") else "BEGIN IMMEDIATE"
    )


class Database:
    def __init__(self, folder: Path) -> None:
        self.engine = create_engine(
            URL.create("sqlite", database=str(folder / FILE_NAME)), hide_parameters=True
        )
        event.listen(self.engine, "connect", _prepare)
        event.listen(self.engine, "begin", _begin)
        self._reader = self.engine.execution_options(reading=True)

    def migrate(self) -> None:
        config = Config()
        config.set_main_option("script_location", "cosmopolis_app.store:migrations")
        try:
            with self.engine.begin() as connection:
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except DBAPIError as error:
            raise Unavailable(str(error.orig)) from error
        except CommandError as error:
            raise Unavailable("it was written by a newer version of Cosmopolis") from error

    @contextmanager
    def transaction(self, *, reading: bool = False) -> Iterator[Transaction]:
        """Commits, and so syncs to disk, unless the block raises. Its rows stay readable afterwards."""
        try:
            with Session(self._reader if reading else self.engine, expire_on_commit=False) as session:
                yield Transaction(session)
                session.commit()
        except (StaleDataError, IntegrityError) as error:
            raise Conflict from error
        except DBAPIError as error:
            raise Unavailable(str(error.orig)) from error

    def forget(self) -> None:
        """Empties the write-ahead log, in which deleted rows would otherwise linger."""
        with suppress(sqlite3.Error), closing(self.engine.raw_connection()) as connection:
            connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        self.engine.dispose()
