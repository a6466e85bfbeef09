import sqlite3
import time
from contextlib import closing

import pytest

from cosmopolis_app.services.classes import pupils
from cosmopolis_app.store.daily_backups import DailyBackups
from cosmopolis_app.store.database import FILE_NAME
from tests.services.school import Teacher
from tests.services.world import World

DAY = 24 * 3600


@pytest.fixture
def kept(tmp_path):
    (world := World(tmp_path)).now = time.time()
    return world, DailyBackups(tmp_path / FILE_NAME, tmp_path / "elsewhere", 3, lambda: world.now)


def days_pass(world, backups, days):
    for _ in range(days):
        world.now += DAY
        backups.keep_up()
        backups.keep_up()


def test_a_few_are_kept_and_a_deleted_pupil_leaves_them_in_the_stated_time(kept):
    world, backups = kept
    (teacher := Teacher(world)).add_list("Sam Okafor")
    (upgrade := world.folder / "before-upgrade-0002.sqlite3").write_bytes(b"Okafor")
    days_pass(world, backups, 2)
    with closing(sqlite3.connect(max(backups.folder.iterdir()))) as copy:
        assert copy.execute("SELECT family FROM memberships WHERE role = 'pupil'").fetchall() == [("Okafor",)]
    (own := backups.folder / "cosmopolis-mine.sqlite3").touch()
    teacher.do(pupils.delete_pupil, next(iter(teacher.snapshot.pupils)))
    assert upgrade.exists()
    days_pass(world, backups, 3)
    files = [*backups.folder.iterdir()]
    assert (len(files), own in files, upgrade.exists(), backups.failure) == (4, True, False, "")
    assert backups.made_at and not any(b"Okafor" in each.read_bytes() for each in files)


def test_a_failure_is_reported_and_the_latest_sound_one_stays(kept, caplog):
    world, backups = kept
    days_pass(world, backups, 2)
    latest = max(backups.folder.iterdir())
    world.close()
    (world.folder / FILE_NAME).write_bytes(b"not a database" * 1000)
    days_pass(world, backups, 5)
    assert ([*backups.folder.iterdir()], backups.failure) == ([latest], "file is not a database")
    assert "The daily backup" in caplog.text


def test_so_is_a_folder_that_cannot_be_made_until_it_can(kept):
    _, backups = kept
    backups.folder.touch()
    backups.keep_up()
    assert (backups.failure, backups.made_at) == ("File exists", 0)
    backups.folder.unlink()
    backups.keep_up()
    assert not backups.failure and backups.made_at
