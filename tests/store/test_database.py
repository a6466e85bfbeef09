import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from threading import Barrier

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing
from cosmopolis_app.services.core.work import Backend, use_case
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.store import sqlite
from cosmopolis_app.store.database import FILE_NAME, Conflict, Database, Unavailable
from cosmopolis_app.store.models import Worker
from cosmopolis_app.store.rows import Row
from tests import postgres
from tests.services.world import World


def test_the_migrations_make_the_models_and_can_run_again(tmp_path, url):
    with closing(Database(url or tmp_path)) as database:
        database.migrate()
        database.migrate()
        with database.engine.connect() as connection:
            assert compare_metadata(MigrationContext.configure(connection), Row.metadata) == []


def test_a_worlds_copy_of_a_migrated_database_has_the_models_too(world, tmp_path_factory):
    with postgres.empty_database() if world.url else nullcontext() as url:
        copy = World(tmp_path_factory.mktemp("copy"), url)
        with closing(copy), copy.backend.database.engine.connect() as connection:
            context = MigrationContext.configure(connection)
            assert compare_metadata(context, Row.metadata) == []
            assert context.get_current_heads()


def test_sqlite_syncs_every_commit(tmp_path):
    with World(tmp_path).backend.database.engine.connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        for on_a_mac in ("fullfsync", "checkpoint_fullfsync"):
            assert connection.exec_driver_sql(f"PRAGMA {on_a_mac}").scalar() == 1


def test_an_old_sqlite_is_named_as_the_cause(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(Unavailable, match=r"needs SQLite 3\.35 or later, and this Python has 3\.34\.1"):
        Database(tmp_path).migrate()


def test_a_database_of_a_newer_release_is_refused_untouched(world):
    world.game("fish")
    with world.backend.database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    before = world.dump()
    with pytest.raises(Unavailable, match="newer version"):
        Database(world.url or world.folder).migrate()
    assert world.dump() == before


def test_a_table_that_changed_since_it_was_read_is_not_overwritten(world):
    ana, *_ = world.game("fish")
    database, table_id = world.backend.database, ana.table.id
    with database.transaction(reading=True) as store:
        stale = store.tables.get(table_id)
    ana.move("ready")
    later = stale.copy()
    later.version += 1
    with pytest.raises(Conflict), database.transaction() as store:
        store.tables.save(later, stale)


def at_once(world, jobs):
    """Each as a worker of its own."""
    start = Barrier(len(jobs))

    def run(job):
        backend = Backend(world.backend.database, clock=world.backend.clock)
        start.wait(60)
        return job(backend)

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


def test_workers_that_write_at_once_act_as_if_in_turn(world):
    @use_case
    def count_in(work):
        seen = len(work.store.workers())
        work.store.add(Worker(id=f"{id(work.backend)}-{seen}", beat_at=0))
        return seen

    counts = at_once(world, [lambda backend: [count_in(backend) for _ in range(10)]] * 4)
    assert sorted(seen for each in counts for seen in each) == list(range(1, 41))


def test_a_move_sent_to_two_workers_at_once_is_made_once_and_voids_nobody_elses(world):
    everyone = world.game("fish", 4)

    def sent_by(visitor):
        _, *click = visitor.click("ready")
        return lambda backend: playing.make_move(backend, visitor.actor, *click)

    at_once(world, [sent_by(visitor) for visitor in everyone * 2])
    assert sorted(event.seat for event in everyone[0].table.history if event.kind == "ready") == [0, 1, 2, 3]


@pytest.mark.parametrize("table_id", ["\0", "\ud800"], ids=["nul", "half a character"])
def test_a_value_that_cannot_be_stored_is_refused_and_is_no_outage(world, table_id):
    (ana,) = world.room(1)
    assert ana.refusal(playing.download_record, table_id) in ("malformed_request", "no_game")


def test_while_sqlite_stays_locked_only_the_first_writer_waits_for_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite, "_PATIENCE", 1)
    world = World(tmp_path)
    (ana,) = world.room(1)
    statements = []
    with closing(world.backend.database.engine.raw_connection()) as connection:
        connection.driver_connection.set_trace_callback(statements.append)
    with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        for waits_shortened in range(3):
            with pytest.raises(Refusal, match="not_saved"):
                ana.do(visiting.rename, "Ana")
            assert statements.count("PRAGMA busy_timeout=50") == waits_shortened
        assert ana.visible.you.name != "Ana"
    ana.do(visiting.rename, "Ana")
    assert ana.visible.you.name == "Ana"
