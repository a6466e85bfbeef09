"""Puts a release's sample database back as that release left it."""

import json
import sqlite3
from contextlib import closing

import sqlalchemy as sa
from alembic import command
from alembic.config import Config

from cosmopolis_app.store.database import FILE_NAME, Database
from scripts.make_fixture import RELEASES

SAMPLES = sorted(path.stem for path in RELEASES.glob("*.sql") if "-" not in path.stem)


def restore(name, folder, url=None):
    """Returns the facts that go with it. With a URL, its rows go into that release's tables there."""
    with closing(sqlite3.connect(folder / FILE_NAME)) as database:
        database.executescript((RELEASES / f"{name}.sql").read_text("utf-8"))
    if url:
        old, new = Database(folder), Database(url)
        with closing(old), closing(new), old.engine.connect() as source, new.engine.begin() as target:
            _copy(source, target)
    return json.loads((RELEASES / f"{name}.json").read_text("utf-8"))


def _copy(source, target):
    config = Config(attributes={"connection": target})
    config.set_main_option("script_location", "cosmopolis_app.store:migrations")
    command.upgrade(config, source.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
    stored, made = sa.MetaData(), sa.MetaData()
    stored.reflect(source), made.reflect(target)
    for table in made.sorted_tables:
        rows = [dict(row) for row in source.execute(stored.tables[table.name].select()).mappings()]
        if rows and table.name != "alembic_version":
            target.execute(table.insert(), rows)
            if (serial := table.autoincrement_column) is not None:
                last = sa.func.max(serial)
                target.execute(
                    sa.select(sa.func.setval(sa.func.pg_get_serial_sequence(table.name, serial.name), last))
                )
