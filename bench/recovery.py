"""How long a page takes to notice a dead link, and to be back: `python -m bench.recovery`."""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from scripts.autoplay import game_button
from scripts.chromium import launch
from scripts.link import Link
from scripts.live_server import LiveServer

RUNS = 5


def timed(action: Callable[[], object], until: Callable[[], object]) -> float:
    started = time.monotonic()
    action()
    until()
    return time.monotonic() - started


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        page = launch(playwright).new_page()

        def offline() -> None:
            page.wait_for_function("() => document.querySelector('.offline')")

        def online() -> None:
            page.wait_for_function(
                "() => !document.querySelector('.offline') && document.querySelector('.hand')"
            )

        noticed, healed, restarted = [], [], []
        with Link(server.port) as link:
            page.goto(link.url)
            game_button(page, "Cosmople-Fish").click()
            online()
            for _ in range(RUNS):
                noticed.append(timed(link.stall, offline))
                healed.append(timed(link.mend, online))
            page.goto(page.url.replace(link.url, server.url))
        online()
        for _ in range(RUNS):
            timed(server.kill, offline)
            restarted.append(timed(server.start, online))
    for name, seconds in (
        ("link dies, to 'Reconnecting'", noticed),
        ("link returns, to the table", healed),
        ("server starts after kill -9, to the table", restarted),
    ):
        print(f"{name}: median {median(seconds):.1f} s, worst {max(seconds):.1f} s")


if __name__ == "__main__":
    main()
