"""PostgreSQL, Redis and nginx on loopback, for tests. Each keeps its files in a folder of its own.

`python -m scripts.servers COMMAND…` runs the command with the first two up, and named in its environment.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Self

from scripts.live_server import free_port

POSTGRES_SETTING, REDIS_SETTING = "COSMOPOLIS_TEST_POSTGRES_URL", "COSMOPOLIS_TEST_REDIS_URL"
_PATIENCE = 90  # seconds
_SITE = Path(__file__).resolve().parents[1] / "docs" / "nginx.conf"


def program(name: str) -> str | None:
    """Debian keeps these off the PATH of most users."""
    folders = [*sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True), "/usr/sbin"]
    return shutil.which(name, path=os.pathsep.join([*folders, os.environ.get("PATH", "")]))


def _needed(name: str) -> str:
    if found := program(name):
        return found
    raise SystemExit(f"{name} is not installed.")


class _Server:
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port, self.folder = free_port(), Path(tempfile.mkdtemp(prefix="cosmopolis-"))
        self.run_as: dict[str, Any] = {}

    def command(self) -> Sequence[str]:
        raise NotImplementedError

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def start(self) -> None:
        log = self.folder / "log"
        with log.open("ab") as output:
            self._process = subprocess.Popen(
                self.command(), stdout=output, stderr=output, cwd=self.folder, **self.run_as
            )
        give_up = time.monotonic() + _PATIENCE
        while not self.is_ready():
            if self._process.poll() is not None or time.monotonic() > give_up:
                self.stop()
                raise RuntimeError(f"{self.command()[0]} did not start:\n{log.read_text()}")
            time.sleep(0.05)

    def stop(self) -> None:
        self._process.send_signal(self.stop_signal)
        self._process.wait()

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder)


class Postgres(_Server):
    def __init__(self) -> None:
        super().__init__()
        self.stop_signal = signal.SIGQUIT  # as a crash: it must recover from its log
        self.url = f"postgresql://cosmopolis@127.0.0.1:{self.port}/postgres"
        if os.geteuid() == 0:  # as whom it refuses to run
            self.run_as = {"user": "postgres"}
            shutil.chown(self.folder, "postgres")
        options = ["--username=cosmopolis", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"]
        subprocess.check_output([_needed("initdb"), *options, "data"], cwd=self.folder, **self.run_as)

    def command(self) -> Sequence[str]:
        # What it has written outlives its own crash unsynced, and no test crashes the machine.
        return [_needed("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", "", "-F"]

    def is_ready(self) -> bool:
        return not subprocess.call([_needed("pg_isready"), "--quiet", "--dbname", self.url])


class Redis(_Server):
    def __init__(self) -> None:
        super().__init__()
        self.url = f"redis://127.0.0.1:{self.port}"

    def command(self) -> Sequence[str]:
        return [_needed("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]


class Nginx(_Server):
    """The manual's own configuration, with a certificate made for the occasion."""

    NAME = "games.example.org"

    def __init__(self, worker_ports: Sequence[int]) -> None:
        super().__init__()
        self.url = f"https://{self.NAME}:{self.port}"
        key = [
            "-newkey",
            "ec",
            "-pkeyopt",
            "ec_paramgen_curve:prime256v1",
            "-nodes",
            "-keyout",
            "privkey.pem",
        ]
        request = ["openssl", "req", "-x509", *key, "-subj", f"/CN={self.NAME}", "-out", "fullchain.pem"]
        subprocess.run(request, cwd=self.folder, check=True, capture_output=True)
        site = _SITE.read_text().replace("listen 443", f"listen 127.0.0.1:{self.port}")
        site = site.replace(f"/etc/letsencrypt/live/{self.NAME}/", "")
        for usual, port in zip((8001, 8002), worker_ports, strict=True):
            site = site.replace(f"127.0.0.1:{usual}", f"127.0.0.1:{port}")
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch}\n{site} }}"
        )

    def command(self) -> Sequence[str]:
        return [_needed("nginx"), "-p", str(self.folder), "-c", "nginx.conf", "-e", "stderr"]


def main() -> None:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(143))  # so that the servers are stopped
    with Postgres() as postgres, Redis() as redis:
        settings = {POSTGRES_SETTING: postgres.url, REDIS_SETTING: redis.url}
        raise SystemExit(subprocess.call(sys.argv[1:], env=os.environ | settings))


if __name__ == "__main__":
    main()
