"""A database on a server, for any number of workers."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.orm.exc import StaleDataError

from cosmopolis_app.store.statements import Statement, Statements

_MIGRATING = 0x436F736D6F  # names our advisory lock
# The driver's own would wait minutes for a server that has vanished. The URL can overrule them.
_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
_LOCK = "LOCK TABLE alembic_version IN {} MODE"
_LIGHT = ("BEGIN ISOLATION LEVEL READ COMMITTED", _LOCK.format("ROW SHARE"))
_UNICODE = {"client_encoding": "utf8"}
# So that a worker which freezes with a lock in its hand doesn't stop the others for good.
_LIMITS = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '30s'"


class _Gathered(Statements):
    """Those of a light transaction. Writes wait for the next read or the end, and share its round trip."""

    is_light = True

    def __init__(self, driver: Any, opening: Sequence[str]) -> None:
        from psycopg import ClientCursor  # which quotes the values, as joined statements take none

        self._cursor, self._waiting, self._must_match = ClientCursor(driver), [*opening], list[int]()

    def _send(self, reads: int) -> list[list[Any]]:
        cursor, texts, must_match = self._cursor, self._waiting, self._must_match
        self._waiting, self._must_match = [], []
        cursor.execute(";".join(texts))
        if not all(cursor.set_result(n).rowcount for n in must_match):
            raise StaleDataError
        return [cursor.set_result(n).fetchall() for n in range(-reads, 0)]

    def read(self, *statements: Statement) -> list[list[Any]]:
        for statement in statements:
            self.write(*statement)
        return self._send(len(statements))

    def write(self, text: str, values: Sequence[Any], *, must_match: bool = False) -> None:
        if must_match:
            self._must_match.append(len(self._waiting))
        self._waiting.append(self._cursor.mogrify(text.replace("?", "%s"), values))

    def flush(self) -> None:
        if self._waiting:
            self._send(0)


class PostgreSQL:
    def __init__(self, url: str) -> None:
        given = make_url(url)
        self._url = given.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **given.query, **_UNICODE})
        self.engine = create_engine(self._url, hide_parameters=True, isolation_level="SERIALIZABLE")

        @event.listens_for(self.engine, "connect")
        def prepare(connection, _: object) -> None:  # noqa: ANN001 (the driver is imported only when needed)
            connection.execute(_LIMITS)
            connection.commit()

        @event.listens_for(self.engine, "checkout")
        def as_usual(connection: Any, *_: object) -> None:
            if connection.autocommit and not connection.closed:
                connection.autocommit = False

    def migration_engine(self) -> Engine:
        """At this level, a worker that has waited for the lock sees what the one before it did."""
        return create_engine(self._url, poolclass=NullPool, isolation_level="READ COMMITTED")

    def unfit(self, connection: Connection) -> str:
        """Why the database can't be used, if it can't."""
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        return "" if encoding == "UTF8" else f"its encoding is {encoding}, and pupils' names need UTF8"

    def begin_migration(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATING})")

    def begin(self, connection: Connection, *, reading: bool, alone: bool, light: bool) -> Statements:
        """Writers run side by side, and one that could not have run in any serial order is undone.

        One that goes `alone` shuts the other writers out, and so cannot lose again. The lock is on a table,
        since LOCK, unlike the advisory functions, waits before the transaction's snapshot is taken.
        A `light` reader is no transaction at all, so each of its statements sees a moment of its own.
        """
        driver: Any = connection.connection.driver_connection
        if light:
            driver.autocommit = True  # so that it sends no BEGIN of its own
            return _Gathered(driver, () if reading else _LIGHT)
        if reading:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        else:
            connection.exec_driver_sql(_LOCK.format("EXCLUSIVE" if alone else "ROW SHARE"))
        return Statements(connection)

    def forget(self) -> bool:
        """Deleted rows are the server's to vacuum."""
        return True
