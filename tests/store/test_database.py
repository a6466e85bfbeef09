import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cosmopolis_app.store.database import Conflict, Database
from cosmopolis_app.store.models import Row
from tests.services.world import World


def test_the_migrations_make_the_models_and_can_run_again(tmp_path):
    database = Database(tmp_path)
    database.migrate()
    database.migrate()
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"


def test_a_table_that_changed_since_it_was_read_is_not_overwritten(tmp_path):
    world = World(tmp_path)
    ana, *_ = world.game("fish")
    database, table_id = world.venue.database, ana.table.id
    with database.transaction(reading=True) as store:
        stale = store.table(table_id)
    ana.move("ready")
    stale.version += 1
    with pytest.raises(Conflict), database.transaction() as store:
        store.add(stale)
