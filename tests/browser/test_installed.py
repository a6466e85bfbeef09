"""What `pip install` gives, away from the checkout. scripts/installs.py makes the installs."""

import os
from pathlib import Path

import pytest

from scripts.autoplay import game_button, play_round
from scripts.installs import SETTING, WAYS, packages_of
from scripts.live_server import LiveServer
from tests.browser.steps import downloaded


def files_in(folder):
    return {path: path.is_file() and path.stat().st_mtime_ns for path in folder.rglob("*")}


@pytest.mark.skipif(not os.environ.get(SETTING), reason=f"{SETTING} is not set")
@pytest.mark.parametrize("way", WAYS)
def test_it_plays_a_round_from_any_folder_with_no_node_and_writes_nothing_into_itself(way, tmp_path, person):
    environment = Path(os.environ[SETTING], way)
    package = packages_of(environment) / "cosmopolis_app"
    before = files_in(package)
    server = LiveServer(tmp_path, str(environment / "bin" / "cosmopolis"), bot_seconds=0)
    server.environment["PATH"] = str(environment / "bin")
    assert not (environment / "bin" / "node").exists()
    with server:
        assert Path(f"/proc/{server.process.pid}/cwd").resolve().is_relative_to(package.resolve())
        page = person(server.url)
        game_button(page, "Cosmople-Fish").click()
        play_round([page])
        assert downloaded(page).match.finished
    assert files_in(package) == before
    assert "ERROR" not in server.log.read_text()
