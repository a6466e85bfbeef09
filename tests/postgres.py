"""The servers that tests may be given. scripts/servers.py starts both, and sets these variables."""

import os
import secrets
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest

from cosmopolis_app.store.rows import Row
from scripts.servers import POSTGRES_SETTING, REDIS_SETTING


def _given(setting):
    return os.environ.get(setting) or pytest.skip(f"{setting} is not set")


def redis_url():
    return _given(REDIS_SETTING)


@contextmanager
def empty_database():
    """A schema of its own, which is far quicker to make than a database."""
    url, schema = _given(POSTGRES_SETTING), f"test_{secrets.token_hex(8)}"
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE SCHEMA {schema}")
        try:
            yield f"{url}{'&' if '?' in url else '?'}options=-csearch_path%3D{schema}"
        finally:
            connection.execute(f"DROP SCHEMA {schema} CASCADE")


@contextmanager
def database_in(encoding):
    url, name = _given(POSTGRES_SETTING), f"test_{secrets.token_hex(8)}"
    import psycopg

    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name} ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0")
        try:
            yield urlsplit(url)._replace(path=name).geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def owned_database():
    """As the manual makes it: its owner is no superuser, and may not make databases."""
    url, name = _given(POSTGRES_SETTING), f"test_{secrets.token_hex(8)}"
    import psycopg

    parts, password = urlsplit(url), secrets.token_hex()
    login = f"{name}:{password}@{parts.netloc.rpartition('@')[2]}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE ROLE {name} LOGIN PASSWORD '{password}'")
        connection.execute(f"CREATE DATABASE {name} OWNER {name} ENCODING 'UTF8' TEMPLATE template0")
        try:
            yield parts._replace(netloc=login, path=name).geturl()
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")
            connection.execute(f"DROP ROLE {name}")


def dump(database):
    """A line for each row, much as SQLite's."""
    line = """SELECT 'INSERT INTO "{0}" VALUES' || row_to_json(row) FROM {0} row"""
    query = " UNION ALL ".join(line.format(table) for table in ("alembic_version", *Row.metadata.tables))
    with database.engine.connect() as connection:
        return sorted(text.replace('\\"', '"') for text in connection.exec_driver_sql(query).scalars())
