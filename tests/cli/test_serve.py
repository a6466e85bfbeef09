import shutil
import socket
import sqlite3
import subprocess
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from cosmopolis_app.cli.serve import _allow_more_open_files, _announce
from cosmopolis_app.cli.settings import read_settings
from cosmopolis_app.web import addresses
from scripts.live_server import COMMAND, LiveServer, free_port
from tests.services.world import World


def complaint(*flags):
    result = subprocess.run([COMMAND, "serve", *map(str, flags)], capture_output=True, text=True, timeout=90)
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (1, "", 1)
    return result.stderr


def test_a_busy_port_gets_one_sentence_even_if_another_cosmopolis_has_it(tmp_path):
    with LiveServer(tmp_path) as server:
        assert f"Port {server.port} is already in use" in complaint(
            "--port", server.port, "--data-dir", tmp_path / "b"
        )


def test_a_second_server_on_one_folder_is_refused_and_a_stopped_one_leaves_all_in_one_file(tmp_path):
    with LiveServer(tmp_path) as server:
        assert "Another Cosmopolis is serving" in complaint("--port", free_port(), "--data-dir", tmp_path)
        World(tmp_path).room(1)
        server.process.terminate()
        server.process.wait(60)
    with closing(sqlite3.connect(shutil.copy(tmp_path / "cosmopolis.sqlite3", tmp_path / "copy"))) as copy:
        assert copy.execute("SELECT count(*) FROM rooms").fetchone() == (1,)


def test_a_port_out_of_range_gets_one_sentence():
    assert "--port: Input should be less than or equal to 65535" in complaint("--port", 99999)


def test_an_unwritable_folder_gets_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to the folder" in complaint(
        "--port", free_port(), "--data-dir", tmp_path / "file" / "games"
    )


def test_a_damaged_database_gets_one_sentence_and_is_left_alone(tmp_path):
    database = tmp_path / "cosmopolis.sqlite3"
    database.write_bytes(b"not a database " * 100)
    assert "not a database" in complaint("--port", free_port(), "--data-dir", tmp_path)
    assert database.read_bytes() == b"not a database " * 100


def test_a_database_of_a_newer_version_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "cosmopolis.sqlite3")) as database:
        database.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')"
        )
    assert "newer version" in complaint("--port", free_port(), "--data-dir", tmp_path)


def test_it_needs_no_node_and_stops_when_told(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with LiveServer(tmp_path) as server:
        assert "add --lan" in server.log.read_text()
        server.process.terminate()
        server.process.wait(60)
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.1", server.port))


def test_started_with_a_macs_256_open_files_it_keeps_300_connections(tmp_path):
    resource = pytest.importorskip("resource")
    server, usual = LiveServer(tmp_path), resource.getrlimit(resource.RLIMIT_NOFILE)
    with ExitStack() as stack:
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, usual[1]))
        try:
            server.launch()
        finally:
            resource.setrlimit(resource.RLIMIT_NOFILE, usual)
        stack.callback(server.kill)
        server.wait_until_up()
        links = [HTTPConnection("127.0.0.1", server.port, timeout=30) for _ in range(300)]
        for link in links:
            stack.callback(link.close)
            link.request("GET", "/manifest.webmanifest")
            assert b"Cosmopolis" in link.getresponse().read()


@pytest.mark.parametrize(
    ("soft", "hard", "kernels", "raised"),
    [
        (256, None, 24_576, 10_240),
        (1024, 4096, 4096, 4096),
        (1024, None, 10**6, 65_536),
        (10**5, None, 10**6, 10**5),
    ],
)
def test_open_files_are_raised_as_far_as_the_system_allows(monkeypatch, soft, hard, kernels, raised):
    resource = pytest.importorskip("resource")
    limits = [(soft, hard or resource.RLIM_INFINITY)]

    def set_limit(_, wanted):
        if not 0 < wanted[0] <= kernels:
            raise ValueError("current limit exceeds maximum limit")
        limits.append(wanted)

    monkeypatch.setattr(resource, "getrlimit", lambda _: limits[-1])
    monkeypatch.setattr(resource, "setrlimit", set_limit)
    _allow_more_open_files()
    assert limits[-1] == (raised, limits[0][1])


def test_it_listens_on_loopback_unless_told_and_flags_beat_variables(monkeypatch):
    monkeypatch.setenv("COSMOPOLIS_PORT", "9000")
    assert (read_settings().host, read_settings().port, read_settings(port=9001).port) == (
        "127.0.0.1",
        9000,
        9001,
    )


def test_lan_prints_the_address_and_a_qr_code(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.0.2.7"])
    _announce(addresses.Listener("0.0.0.0", 8000), tmp_path, lan=True)
    printed = capsys.readouterr().out
    assert "http://192.0.2.7:8000" in printed
    assert printed.count("█") > 100
