"""The files to double-click, and `serve --open`."""

import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from threading import Thread

import pytest

from scripts.live_server import COMMAND, free_port

PROJECT = Path(__file__).parents[2]
STARTERS = ["Start on Linux.sh", "Start on macOS.command"]
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="These are shell scripts.")


@pytest.fixture
def start(tmp_path):
    """In a folder whose run.py only says what it was asked, on a computer with just these programs."""
    folder, programs = tmp_path / "My Downloads", tmp_path / "bin"
    for each in (folder, programs):
        each.mkdir()
    for name in STARTERS:
        shutil.copy(PROJECT / name, folder)
    (folder / "run.py").write_text("import sys; print(*sys.argv[1:])")

    def start(starter, **more):
        for name, target in {"sh": shutil.which("sh"), "dirname": shutil.which("dirname"), **more}.items():
            (programs / name).symlink_to(target)
        options = {"env": {"PATH": str(programs)}, "input": "\n", "text": True, "timeout": 60}
        return subprocess.run([folder / starter], capture_output=True, **options)

    return start


@pytest.mark.parametrize("starter", STARTERS)
def test_a_starter_passes_over_a_python_that_will_not_do_and_serves_the_network(start, starter):
    result = start(starter, **{"python3": shutil.which("false"), "python3.11": sys.executable})
    assert (result.returncode, result.stdout) == (0, "serve --lan --open\n")


def test_without_python_it_says_where_to_get_it(start):
    result = start(STARTERS[0])
    assert result.returncode == 1 and "https://www.python.org/downloads/" in result.stdout


def test_started_twice_at_once_it_serves_once_and_opens_the_browser_twice(tmp_path):
    (browser := tmp_path / "browser").write_text(f'#!/bin/sh\necho "$1" >> "{tmp_path}/opened"\n')
    browser.chmod(0o755)
    (opened := tmp_path / "opened").touch()
    port = free_port()
    command = [COMMAND, "serve", "--open", "--port", str(port), "--data-dir", tmp_path]
    both = [subprocess.Popen(command, env=os.environ | {"BROWSER": str(browser)}) for _ in range(2)]
    try:
        deadline = time.monotonic() + 90
        while len(opened.read_text().split()) < 2 or all(each.poll() is None for each in both):
            assert time.monotonic() < deadline
            time.sleep(0.05)
        assert {each.poll() for each in both} == {0, None}
        assert all(url.endswith(f":{port}") for url in opened.read_text().split())
    finally:
        for each in both:
            each.terminate()
            each.wait(60)


def test_another_program_on_the_port_is_not_opened(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        Thread(target=lambda: other.accept()[0].close(), daemon=True).start()
        command = [COMMAND, "serve", "--open", "--port", str(other.getsockname()[1]), "--data-dir", tmp_path]
        result = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert result.returncode == 1 and "already in use" in result.stderr
