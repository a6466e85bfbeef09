"""`serve --open`."""

import time
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from threading import Thread

import click

_STARTING_SECONDS = 15  # for a server that was started a moment earlier, and doesn't listen yet


def open_in_browser(url: str) -> None:
    """Aside, since some browsers return only when they are closed."""
    Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _is_cosmopolis(host: str, port: int) -> bool:
    deadline = time.monotonic() + _STARTING_SECONDS
    while time.monotonic() < deadline:
        with suppress(ConnectionRefusedError), closing(HTTPConnection(host, port, timeout=5)) as connection:
            connection.request("GET", "/manifest.webmanifest")
            return b"Cosmopolis" in connection.getresponse().read(2000)
        time.sleep(0.2)
    return False


def open_running(host: str, port: int) -> bool:
    """Says whether a Cosmopolis was answering there."""
    here = "localhost" if host in ("0.0.0.0", "::", "[::]") else host.strip("[]")
    with suppress(OSError, HTTPException):
        if _is_cosmopolis(here, port):
            url = f"http://[{here}]:{port}" if ":" in here else f"http://{here}:{port}"
            click.echo(f"Cosmopolis is running already, at {url}")
            webbrowser.open(url)
            return True
    return False
