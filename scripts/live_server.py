"""A real `cosmopolis serve` on loopback, which can be killed and started again."""

import os
import secrets
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

COMMAND = str(Path(sys.executable).with_name("cosmopolis"))
_PATIENCE = 90  # seconds
# Tests make rooms by a clock that stands long ago, and tap faster than any child.
UNLESS_TOLD: dict[str, float | str] = {
    "room_days": 36500,
    "class_days": 36500,
    "events_a_second": 1000,
    "turning_seconds": 0,
}


def free_port() -> int:
    """Below those that systems give to outgoing links, one of which could take it during a restart."""
    while True:
        with (
            suppress(OSError),
            socket.create_server(("127.0.0.1", 10000 + secrets.randbelow(22000))) as probe,
        ):
            return probe.getsockname()[1]


class LiveServer:
    def __init__(self, folder: Path, command: str = COMMAND, **settings: float | str) -> None:
        self.folder, self.port, self._command = folder, free_port(), command
        settings = UNLESS_TOLD | settings
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = ["serve", "--port", str(self.port), "--data-dir", str(folder)]
        self.up = False
        self.log = folder / "server.log"
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("COSMOPOLIS_")}
        self.environment = inherited | {f"COSMOPOLIS_{name.upper()}": str(v) for name, v in settings.items()}

    def start(self) -> None:
        self.launch()
        self.wait_until_up()

    def launch(self) -> None:
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(
                [self._command, *self.arguments],
                stdout=log,
                stderr=log,
                env=self.environment,
                cwd=self.folder,
            )

    def wait_until_up(self) -> None:
        give_up = time.monotonic() + _PATIENCE
        while self.process.poll() is None and time.monotonic() < give_up:
            try:
                with socket.create_connection(("127.0.0.1", self.port), timeout=_PATIENCE) as link:
                    link.sendall(b"GET / HTTP/1.0\r\n\r\n")
                    if link.recv(1):
                        self.up = True
                        return
            except OSError:
                pass
            time.sleep(0.05)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def kill(self) -> None:
        """As `kill -9`."""
        self.up = False
        self.process.kill()
        self.process.wait()

    def __enter__(self) -> "LiveServer":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
