"""Finds the Chromium that tests drive. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

SETTING = "COSMOPOLIS_CHROMIUM"
# The headless shell comes first: it is the same engine, and takes a third less CPU.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",
]


def find(playwright: Playwright) -> str | None:
    if chosen := os.environ.get(SETTING):
        if found := shutil.which(chosen):
            return found
        raise SystemExit(f"{SETTING} is {chosen}, which is not a program.")
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, _NAMES)), own if Path(own).exists() else None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    return playwright.chromium.launch(executable_path=find(playwright), args=[*_QUIET, *flags])


def _installers() -> list[list[list[str]]]:
    """Ways to get one, the best first. The system's package also brings the libraries that it needs."""
    download = [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    if sys.platform == "linux" and os.geteuid() == 0 and shutil.which("apt-get"):
        update, install = ["apt-get", "update", "-qq"], ["apt-get", "install", "-y", "-qq"]
        return [*([update, [*install, package]] for package in _NAMES[:2]), download]
    return [download]


def install() -> None:
    with sync_playwright() as playwright:
        for commands in _installers():
            if not find(playwright):
                print("Installing Chromium for the tests.", flush=True)
                for command in commands:
                    subprocess.call(command, env={**os.environ, "DEBIAN_FRONTEND": "noninteractive"})
        if not find(playwright):
            raise SystemExit(
                f"No Chromium could be installed. Install one, and put it on PATH or in {SETTING}."
            )


if __name__ == "__main__":
    install()
