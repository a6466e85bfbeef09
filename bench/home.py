"""How soon the home page shows on a slow device and link, with an empty cache: `python -m bench.home`."""

import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from scripts.chromium import launch
from scripts.live_server import LiveServer

SLOWDOWN, VISITS = 4, 5
_READING = 2  # seconds before the tap
_BYTES_A_SECOND = 1_600_000 / 8
_LINK = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": _BYTES_A_SECOND,
    "uploadThroughput": _BYTES_A_SECOND,
}
# Each mark is the end of the first frame in which its condition holds, counted from the start of the visit.
_TIMING = """
  window.marks = {};
  const shown = (selector) => document.querySelector(selector)?.getClientRects().length;
  const mark = (name, holds) => requestAnimationFrame(() => holds()
    ? scheduler.postTask(() => marks[name] = performance.now(), {priority: "user-blocking"})
    : mark(name, holds));
  mark("box", () => shown("input[name=code]"));
  mark("page", () => shown(".choices:enabled") && shown(".fan"));
  mark("hand", () => shown(".hand .card"));
"""
_SECONDS = """() => {
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  return paint && marks.page && [marks.box, marks.page].map((at) => Math.max(at, paint.startTime) / 1000);
}"""


def visit(browser: Browser, url: str) -> tuple[float, ...]:
    """Seconds until the code box is painted, until the whole page works, and from a tap to a hand."""
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        page = context.new_page()
        page.add_init_script(_TIMING)
        device = context.new_cdp_session(page)
        device.send("Network.enable")
        device.send("Network.emulateNetworkConditions", _LINK)
        device.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        page.goto(url, wait_until="commit")
        box, whole = page.wait_for_function(_SECONDS, polling=250, timeout=60_000).json_value()
        page.wait_for_timeout(_READING * 1000)
        page.locator("button.game").first.click()
        page.wait_for_url("**/r/*", wait_until="commit")
        return box, whole, page.wait_for_function("() => marks.hand", polling=250).json_value() / 1000


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        found = [*zip(*(visit(browser, server.url) for _ in range(VISITS)), strict=True)]
    marks = ("The code box is painted", "The whole page works", "A tap has dealt a hand")
    for what, seconds in zip(marks, found, strict=True):
        print(f"{what} after {median(seconds):.2f} s ({min(seconds):.2f} to {max(seconds):.2f})")


if __name__ == "__main__":
    main()
