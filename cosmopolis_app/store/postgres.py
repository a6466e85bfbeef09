"""A database on a server, for any number of workers."""

from sqlalchemy import Connection, Engine, NullPool, create_engine, event, make_url

_MIGRATING = 0x436F736D6F  # names our advisory lock
# The driver's own would wait minutes for a server that has vanished. The URL can overrule them.
_TIMEOUTS = {"connect_timeout": "5", "tcp_user_timeout": "10000", "keepalives_idle": "10"}
_LIGHT = "SET TRANSACTION ISOLATION LEVEL READ COMMITTED; "
_UNICODE = {"client_encoding": "utf8"}
# So that a worker which freezes with a lock in its hand doesn't stop the others for good.
_LIMITS = "SET lock_timeout = '10s'; SET idle_in_transaction_session_timeout = '30s'"


class PostgreSQL:
    def __init__(self, url: str) -> None:
        given = make_url(url)
        self._url = given.set(drivername="postgresql+psycopg", query={**_TIMEOUTS, **given.query, **_UNICODE})
        self.engine = create_engine(self._url, hide_parameters=True, isolation_level="SERIALIZABLE")

        @event.listens_for(self.engine, "connect")
        def prepare(connection, _: object) -> None:  # noqa: ANN001 (the driver is imported only when needed)
            connection.execute(_LIMITS)
            connection.commit()

    def migration_engine(self) -> Engine:
        """At this level, a worker that has waited for the lock sees what the one before it did."""
        return create_engine(self._url, poolclass=NullPool, isolation_level="READ COMMITTED")

    def unfit(self, connection: Connection) -> str:
        """Why the database can't be used, if it can't."""
        encoding = connection.exec_driver_sql("SHOW server_encoding").scalar()
        return "" if encoding == "UTF8" else f"its encoding is {encoding}, and pupils' names need UTF8"

    def begin_migration(self, connection: Connection) -> None:
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_MIGRATING})")

    def begin(self, connection: Connection, *, reading: bool, alone: bool, light: bool) -> None:
        """Writers run side by side, and one that could not have run in any serial order is undone.

        One that goes `alone` shuts the other writers out, and so cannot lose again. The lock is on a table,
        since LOCK, unlike the advisory functions, waits before the transaction's snapshot is taken.
        """
        if reading:
            connection.exec_driver_sql("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY")
        else:
            mode, level = "EXCLUSIVE" if alone else "ROW SHARE", _LIGHT * light
            connection.exec_driver_sql(f"{level}LOCK TABLE alembic_version IN {mode} MODE")

    def forget(self) -> bool:
        """Deleted rows are the server's to vacuum."""
        return True
