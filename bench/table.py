"""What a visit to a table transfers, and how soon a tap shows on a slow CPU: `python -m bench.table`."""

import tempfile
from itertools import product
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Locator, Page, expect, sync_playwright

from cosmopolis_app.atlas.built_in import DECKS, FEATURED
from scripts.autoplay import button, game_button, hand, play_round
from scripts.chromium import launch
from scripts.link import Link
from scripts.live_server import LiveServer

SLOWDOWN = 4
SIZES = (360, 640), (1366, 650)
# The heaviest: by their maps, and by the letters that their names need.
_DECKS = ("world", "europe", "countries-europe", "physical-world", "country-ru", "country-tr", "country-vn")
# From the finger's lifting to the end of the first frame in which the table has followed.
_TIMING = """
  window.taps = [];
  addEventListener("pointerup", ({timeStamp, target: tapped}) => {
    if (!tapped.closest(".table")) return;
    const watcher = new MutationObserver((changes) => {
      if (!changes.some(({target}) => target.closest?.(".table"))) return;
      watcher.disconnect();
      const note = () => taps.push(performance.now() - timeStamp);
      requestAnimationFrame(() => scheduler.postTask(note, {priority: "user-blocking"}));
    });
    watcher.observe(document.body, {subtree: true, attributeFilter: ["class", "data-sent"]});
  }, true);
"""


def _table(page: Page, url: str, game: str, deck: str) -> None:
    page.goto(url)
    is_listed = deck in FEATURED
    page.locator(".choices").click()
    page.get_by_role("combobox", name="Places").select_option(deck if is_listed else "?")
    if not is_listed:
        page.get_by_role("searchbox").fill(DECKS[deck].name)
        page.keyboard.press("Enter")
    button(page, "OK").click()
    game_button(page, game).click()
    expect(hand(page).first).to_be_visible()


def transfers(browser: Browser, server: LiveServer, locale: str, deck: str) -> list[int]:
    """Every byte from the server, headers and socket included, with an empty cache and then a full one."""
    maker, sizes = browser.new_page(), []
    _table(maker, server.url, "Region Rummy", deck)
    context = browser.new_context(locale=locale, storage_state=maker.context.storage_state())
    with Link(server.port) as link:
        for _ in range(2):
            before, page = link.received, context.new_page()
            page.goto(maker.url.replace(server.url, link.url))
            expect(hand(page).first).to_be_visible()
            page.wait_for_load_state("networkidle")
            sizes.append(link.received - before)
            page.close()
    maker.close()
    return sizes


def taps(browser: Browser, server: LiveServer, game: str, deck: str, width: int, height: int) -> list[float]:
    page = browser.new_page(viewport={"width": width, "height": height}, has_touch=True)
    page.add_init_script(_TIMING)
    _table(page, server.url, game, deck)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})

    def tap(target: Locator) -> None:
        page.wait_for_function("() => !document.querySelector('.ghost, .shield')")
        target.tap()

    expect(button(page, "Ready")).to_be_visible()
    play_round([page], tap)
    found = page.evaluate("taps")
    page.close()
    return sorted(found)


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), bot_seconds=0.3) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for deck, locale in product(_DECKS, ("en", "uk", "ar")):
            first, second = transfers(browser, server, locale, deck)
            print(f"{deck}, {locale}: first visit {first / 1000:.0f} KB, second {second / 1000:.1f} KB")
        for deck, game, size in product(
            ("world", "physical-europe"), ("Cosmople-Fish", "Region Rummy"), SIZES
        ):
            ms = taps(browser, server, game, deck, *size)
            spread = f"median {median(ms):.0f} ms, p95 {ms[int(len(ms) * 0.95)]:.0f}, worst {ms[-1]:.0f}"
            print(f"{game} on {deck} at {size[0]}x{size[1]}, {len(ms)} taps: {spread}")


if __name__ == "__main__":
    main()
