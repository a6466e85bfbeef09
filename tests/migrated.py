"""Alembic migrates one new database of each kind in a process, and the later ones are copies of it."""

from contextlib import contextmanager

from sqlalchemy import Engine, event

from cosmopolis_app.store.database import FILE_NAME

_first = {}


def migrate(database, folder, url):
    """A database that holds anything is migrated as a server would migrate it."""
    if url:
        _migrate_schema(database, url)
    else:
        _migrate_file(database, folder / FILE_NAME)


def _migrate_file(database, file):
    if file.exists():
        database.migrate()
    elif "file" in _first:
        file.write_bytes(_first["file"])
    else:
        database.migrate()
        _first["file"] = file.read_bytes()


def _migrate_schema(database, url):
    import psycopg

    with psycopg.connect(url) as connection:
        if connection.execute("SELECT to_regclass('alembic_version')").fetchone() != (None,):
            database.migrate()
        elif "schema" in _first:
            connection.execute(_first["schema"])
        else:
            with _writes() as statements:
                database.migrate()
            _first["schema"] = ";".join(statements)


@contextmanager
def _writes():
    statements = []

    def note(_connection, cursor, statement, parameters, _context, many):
        from psycopg import ClientCursor

        if statement.split()[0].upper() not in ("SELECT", "SHOW"):
            for each in parameters if many else [parameters]:
                statements.append(ClientCursor(cursor.connection).mogrify(statement, each))

    event.listen(Engine, "before_cursor_execute", note)
    try:
        yield statements
    finally:
        event.remove(Engine, "before_cursor_execute", note)
