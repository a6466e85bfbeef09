"""The manual's own commands, run as the database's owner."""

import os
import re
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa

from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.desk import keys
from cosmopolis_app.store.database import Database
from scripts.servers import program
from tests import postgres
from tests.services.school import Child
from tests.services.world import Visitor, World
from tests.store.samples import SAMPLES, restore

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
DUMP, RESTORE = re.findall(r"```sh\n(pg_dump .*?)```", MANUAL.read_text("utf-8"), re.DOTALL)


class Host:
    def __init__(self, url, folder):
        self.url, self.folder = url, folder
        self.engine = sa.create_engine(
            sa.make_url(url).set(drivername="postgresql+psycopg"), poolclass=sa.NullPool
        )

    def shell(self, lines):
        path = os.pathsep.join([str(Path(program("pg_dump")).parent), os.environ["PATH"]])
        environment = os.environ | {"COSMOPOLIS_DATABASE_URL": self.url, "PATH": path}
        return subprocess.call(["sh", "-c", lines], cwd=self.folder, env=environment, timeout=120)

    def install(self, release):
        return restore(release, self.folder, self.url)

    def upgrade(self):
        """To this release, and then as a later one might, with a table that points to an old one."""
        with closing(Database(self.url)) as database:
            database.migrate()
        with self.engine.begin() as connection:
            connection.exec_driver_sql("CREATE TABLE later (person VARCHAR REFERENCES people (id))")
            connection.exec_driver_sql("INSERT INTO later SELECT id FROM people")

    def contents(self):
        with self.engine.connect() as connection:
            return {
                table: sorted(connection.scalars(sa.text(f'SELECT to_json(t)::text FROM "{table}" t')))
                for table in sa.inspect(connection).get_table_names()
            }


@pytest.fixture
def host(tmp_path):
    with postgres.owned_database() as url:
        yield Host(url, tmp_path)


@pytest.mark.parametrize("release", SAMPLES)
def test_a_dump_of_any_release_replaces_a_newer_database_and_opens_whole(host, release):
    sample = host.install(release)
    dumped = host.contents()
    assert host.shell(DUMP) == 0
    host.upgrade()
    assert host.shell(RESTORE) == 0
    assert host.contents() == dumped
    assert not list(host.folder.glob("*.sql"))

    with closing(World(host.folder, host.url, clock=lambda: sample["now"])) as world:
        for room in sample["rooms"]:
            table = Visitor(world, room["code"], room["cookie"]).enter().table
            assert (table.scores, [card.front for card in table.view.hand]) == (room["scores"], room["hand"])
        stored = sample["class"]
        assert keys.use_key(world.backend, Actor(digest("a new laptop")), stored["key"]) == stored["code"]
        for pupil in stored["pupils"]:
            child = Child(world, stored["code"]).sign_in(pupil["code"])
            assert float(child.visible.standing.score) == pupil["score"]


def test_the_database_that_was_replaced_can_be_brought_back_and_dumped_and_restored_again(host):
    host.install(SAMPLES[0])
    assert host.shell(DUMP) == 0
    host.upgrade()
    replaced = host.contents()
    assert host.shell(RESTORE) == 0
    (kept,) = host.folder.glob("before-restore-*.dump")
    kept.replace(host.folder / "monday.dump")
    for lines in (RESTORE, DUMP, RESTORE):
        assert host.shell(lines) == 0
        assert host.contents() == replaced


def test_a_dump_that_is_cut_short_or_missing_changes_nothing(host):
    host.install(SAMPLES[0])
    assert host.shell(DUMP) == 0
    host.upgrade()
    present, dump = host.contents(), host.folder / "monday.dump"
    whole = dump.read_bytes()
    for share in (0.999, 0.9, 0.5, 0):
        dump.write_bytes(whole[: int(len(whole) * share)])
        assert host.shell(RESTORE) != 0
        assert host.contents() == present
    dump.unlink()
    assert host.shell(RESTORE) != 0
    assert host.contents() == present


@pytest.mark.parametrize(
    "other",
    [
        "CREATE TABLE invoices (total INTEGER)",
        # Its row is refused as it is loaded, since the database then has another name.
        "CREATE TABLE alembic_version (version_num TEXT CHECK (version_num = current_database()));"
        "INSERT INTO alembic_version VALUES (current_database())",
    ],
    ids=["another program's", "failing halfway"],
)
def test_nor_does_a_whole_dump_that_will_not_do(host, other):
    with postgres.owned_database() as url:
        stranger = Host(url, host.folder)
        with stranger.engine.begin() as connection:
            connection.exec_driver_sql(other)
        assert stranger.shell(DUMP) == 0
    host.install(SAMPLES[0])
    present = host.contents()
    assert host.shell(RESTORE) != 0
    assert host.contents() == present
