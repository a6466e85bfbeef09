import sqlite3
import sys
from contextlib import closing
from pathlib import PureWindowsPath

import pytest
from click.testing import CliRunner

from cosmopolis_app.cli import main
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.store import backups
from cosmopolis_app.store.database import FILE_NAME
from scripts.live_server import LiveServer
from tests.hosting.crowd import Crowd, Screen, eventually
from tests.services.world import Visitor, World


def cosmopolis(*arguments, folder):
    return CliRunner().invoke(main, [*map(str, arguments), "--data-dir", str(folder)])


def complaint(*arguments, folder):
    result = cosmopolis(*arguments, folder=folder)
    assert (result.exit_code, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    return result.stderr


def moves_in(file, table_id):
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT entry FROM moves WHERE table_id = ? ORDER BY number"
        return database.execute(query, [table_id]).fetchall()


def test_backup_and_restore_work_while_games_run(tmp_path):
    world, server, file = World(tmp_path), LiveServer(tmp_path, bot_seconds=0.1), tmp_path / "copy ?.sqlite3"
    crowd = Crowd(world, [server], ["rummy"])
    (table,) = crowd.tables
    with server, crowd:
        crowd.plays_on(3)
        assert cosmopolis("backup", file, folder=tmp_path).exit_code == 0
        saved = moves_in(file, table.snapshot().row.id)
        crowd.plays_on(3)
        host = Visitor(world, "")
        host.code = visiting.make_room(world.backend, host.actor)
        later = Screen(host, [server], 0)
        eventually(lambda: later.connected().fields["screen"] == "lobby")
        with table.pause:
            eventually(table.has_converged)
            played = moves_in(tmp_path / FILE_NAME, table.snapshot().row.id)
            assert cosmopolis("restore", file, folder=tmp_path).exit_code == 0
            eventually(lambda: (wire := later.connected()) and "no room" in wire.fields["refusal"])
            eventually(table.has_converged)
            now = moves_in(tmp_path / FILE_NAME, table.snapshot().row.id)
        assert now[: len(saved)] == saved
        assert [move for move in now[len(saved) :] if '"bot"' not in move[0]] == []
        crowd.plays_on(2)
        assert not table.refused
        later.wire.close()
    assert moves_in(next(tmp_path.glob("before-restore-*")), table.snapshot().row.id)[: len(played)] == played


@pytest.fixture
def saved(tmp_path):
    world = World(tmp_path)
    ana, *_ = world.game("fish", clock=15)
    world.wait(4)
    cosmopolis("backup", tmp_path / "backup", folder=tmp_path)
    return world, ana, tmp_path / "backup"


@pytest.mark.parametrize("found", [None, b"not a database " * 100], ids=["no folder", "a damaged database"])
def test_a_backup_is_one_private_file_and_restores_anywhere_with_its_clocks_stopped(saved, tmp_path, found):
    world, ana, file = saved
    before, content, elsewhere = ana.table, file.read_bytes(), tmp_path / "elsewhere"
    if found:
        elsewhere.mkdir()
        (elsewhere / FILE_NAME).write_bytes(found)
    assert cosmopolis("restore", file, folder=elsewhere).exit_code == 0
    world.folder, world.now = elsewhere, world.now + 3600
    world.start()
    assert (ana.enter().table.view, ana.table.countdown.left) == (before.view, before.countdown.left)
    assert (list(tmp_path.glob("backup*")), file.read_bytes()) == ([file], content)
    assert file.stat().st_mode & 0o077 == 0


def newer(file):
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = 'later'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "There is no file"),
        (lambda file: file.write_bytes(b""), "not a backup of Cosmopolis"),
        (lambda file: file.write_text("Dear diary" * 100), "not a database"),
        (lambda file: file.write_bytes(file.read_bytes()[:20_000]), "malformed"),
        (newer, "newer version"),
    ],
    ids=["missing", "empty", "text", "cut short", "newer"],
)
def test_a_bad_backup_gets_one_sentence_and_replaces_nothing(saved, spoil, cause):
    world, _, file = saved
    before = world.dump()
    spoil(file)
    assert cause in complaint("restore", file, folder=world.folder)
    assert world.dump() == before


def test_a_backup_that_cannot_be_made_gets_one_sentence(saved, tmp_path, monkeypatch):
    assert "exists already" in complaint("backup", saved[2], folder=tmp_path)
    assert "Cannot write" in complaint("backup", tmp_path / "no" / "folder", folder=tmp_path)
    assert "Nothing is stored" in complaint("backup", tmp_path / "new", folder=tmp_path / "empty")
    monkeypatch.setenv("COSMOPOLIS_DATABASE_URL", "postgresql://127.0.0.1:1/games")
    assert "use pg_dump" in complaint("backup", tmp_path / "new", folder=tmp_path)


@pytest.mark.skipif(sys.platform == "win32", reason="there these paths would be real")
@pytest.mark.parametrize("name", [r"\\school\staff\Año 5 #2 100%.sqlite3", r"C:\Users\Ana\monday.sqlite3"])
def test_a_windows_path_reaches_sqlite_as_it_was_typed(tmp_path, monkeypatch, name):
    """Here it names a file in the current folder, which SQLite finds only if nothing has rewritten it."""
    monkeypatch.chdir(tmp_path)
    ana, *_ = World(tmp_path).game("fish", ready=True)
    backups.copy(tmp_path / FILE_NAME, PureWindowsPath(name), to_keep=True)
    backups.check(PureWindowsPath(name))
    backups.copy(PureWindowsPath(name), tmp_path / "restored")
    assert len(moves_in(tmp_path / "restored", ana.table.id)) == 3
    assert [file.name for file in tmp_path.glob("*\\*")] == [name]
