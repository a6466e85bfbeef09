"""Opens and migrates the database, and runs transactions on it."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.exc import DBAPIError
from sqlalchemy.orm.exc import StaleDataError

from cosmopolis_app.store.postgres import PostgreSQL
from cosmopolis_app.store.sqlite import FILE_NAME as FILE_NAME
from cosmopolis_app.store.sqlite import SQLite
from cosmopolis_app.store.transaction import Transaction

_LOST_A_RACE = ("40001", "40P01")  # PostgreSQL's codes for a serialization failure and a deadlock


class Conflict(Exception):
    """Someone else changed the same thing first. Trying again may work."""


class Unavailable(Exception):
    """The database cannot be read or written."""


class Unstorable(Exception):
    """A value that no column can hold, such as an enormous number or half of a character."""


def _cause(error: BaseException | None) -> str:
    """Later lines may quote a row."""
    return str(error).partition("\n")[0]


class Database:
    def __init__(self, where: Path | str) -> None:
        """`where` is a folder for SQLite, or the URL of a PostgreSQL database."""
        self.shared = isinstance(where, str)  # with other workers
        self.on_replaced: list[Callable[[], object]] = []  # called on finding a backup restored over it
        self._kind = PostgreSQL(where) if isinstance(where, str) else SQLite(where, self._replaced)
        self.engine = self._kind.engine
        self._driver: Any = self.engine.dialect.loaded_dbapi
        self.has_traces = False  # of deleted rows, which a reader kept `forget` from wiping

    def _replaced(self) -> None:
        for listener in self.on_replaced:
            listener()

    def migrate(self) -> None:
        """All of it or none, and by one worker at a time."""
        config = Config()
        config.set_main_option("script_location", "cosmopolis_app.store:migrations")
        known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
        try:
            with self._kind.migration_engine().begin() as connection:
                self._kind.begin_migration(connection)
                if cause := self._kind.unfit(connection):
                    raise Unavailable(cause)
                schema = MigrationContext.configure(connection).get_current_revision()
                if schema and schema not in known:
                    raise Unavailable("it was written by a newer version of Cosmopolis")
                if schema and schema != max(known) and isinstance(self._kind, SQLite):
                    self._kind.keep_copy(schema)
                config.attributes["connection"] = connection
                command.upgrade(config, "head")
        except DBAPIError as error:
            raise Unavailable(_cause(error.orig)) from error

    @contextmanager
    def transaction(
        self, *, reading: bool = False, alone: bool = False, light: bool = False
    ) -> Iterator[Transaction]:
        """Commits, and so syncs to disk, unless the block raises. Its rows stay readable afterwards.

        One that goes `alone` waits for all other writers, which is the way to win after a Conflict.
        A `light` one rests on the tables' versions alone, and ends in a Conflict if it comes to need more.
        """
        has_begun = False
        try:
            with self.engine.begin() as connection:
                statements = self._kind.begin(connection, reading=reading, alone=alone, light=light)
                has_begun = not light
                with closing(Transaction(connection, statements)) as transaction:
                    yield transaction
                    transaction.flush()
                has_begun = True
        except StaleDataError as error:
            raise Conflict from error
        except (OverflowError, UnicodeEncodeError) as error:
            raise Unstorable from error
        except (DBAPIError, self._driver.Error) as error:
            cause = getattr(error, "orig", error)
            if getattr(error, "connection_invalidated", False) and not has_begun:  # the server has restarted
                raise Conflict from error
            if (
                isinstance(cause, self._driver.IntegrityError)
                or getattr(cause, "sqlstate", "") in _LOST_A_RACE
            ):
                raise Conflict from error
            if isinstance(cause, self._driver.DataError):
                raise Unstorable from error
            raise Unavailable(_cause(cause)) from error

    def forget(self) -> None:
        """Leaves no trace of deleted rows in files that are ours."""
        self.has_traces = not self._kind.forget()

    def close(self) -> None:
        self.engine.dispose()
