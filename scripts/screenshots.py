"""Takes the pictures in docs/pictures/ from the running product: `python -m scripts.screenshots`."""

import tempfile
from collections.abc import Callable
from contextlib import suppress
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page, expect, sync_playwright
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from cosmopolis_app.atlas.built_in import WORLD
from scripts.autoplay import button, choose_at_home, game_button, hand, on_turn, play_until, take_step
from scripts.chromium import launch
from scripts.live_server import LiveServer
from tests.browser.steps import add_class_list, tap_on, tap_spot

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
_CITIES = {city.name: city.id for city in WORLD.cities.values()}
SHOWN_ADDRESS = "cosmopolis.example"  # the browser is told that this is the server on loopback


def open_page(browser: Browser, url: str, *, phone: bool = False) -> Page:
    width, height = (360, 640) if phone else (1366, 650)
    context = browser.new_context(viewport={"width": width, "height": height}, device_scale_factor=1 + phone)
    page = context.new_page()
    page.goto(url)
    return page


def shoot(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.wait_for_load_state("networkidle")
    page.screenshot(path=PICTURES / f"{name}.jpg", quality=82, animations="disabled")


def play_and_pin(page: Page, done: Callable[[], object]) -> None:
    """Rightly, but for every fourth city."""
    asked = page.locator(".prompt .asked b")
    for n in count(1):
        play_until([page], lambda: done() or asked.count())
        if done():
            return
        if name := asked.all_inner_texts():
            with suppress(PlaywrightTimeout):  # the turn has come, and the pin waits
                tap_on(page, _CITIES[name[0]] if n % 4 else "lima", timeout=1000)
                page.wait_for_function("() => !document.querySelector('.asked')", timeout=1000)


def fish(browser: Browser, url: str) -> None:
    page = open_page(browser, url)
    expect(page.locator(".fan")).to_be_visible()
    shoot(page, "home")
    page.get_by_role("button", name="New room").click()
    for taken in range(2, 6):
        button(page, "Add a bot").first.click()
        expect(page.locator(".chair:not(.free)")).to_have_count(taken)
    page.evaluate("scrollTo(0, 0)")
    shoot(page, "lobby")
    button(page, "Explorer mode and help").click()
    button(page, "Scored").click()
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Deal for").click()
    pins, draw = page.locator(".table .pin"), button(page, "Draw and discard")
    play_and_pin(page, lambda: pins.count() > 10 and draw.count())
    hand(page).first.click()
    shoot(page, "fish")
    play_and_pin(page, page.locator(".results").count)
    shoot(page, "scoreboard")


def rummy(browser: Browser, url: str) -> None:
    page = open_page(browser, url, phone=True)
    game_button(page, "Region Rummy").click()
    play_until([page], button(page, "Draw and discard").count)
    shoot(page, "rummy-phone")


def connections(browser: Browser, url: str) -> None:
    page = open_page(browser, url)
    game_button(page, "Connections").click()
    partnerships, draw = page.locator(".table .network.partnered .twist"), button(page, "Draw and discard")
    play_until(
        [page], lambda: page.locator(".results").count() or (partnerships.count() > 1 and draw.count())
    )
    if not partnerships.count():  # the round ended too soon
        connections(browser, url)
    else:
        shoot(page, "connections")


def pin(browser: Browser, url: str) -> None:
    page = open_page(browser, url, phone=True)
    choose_at_home(page, "europe", "Explorer")
    game_button(page, "Cosmople-Fish").click()
    play_until([page], page.locator(".prompt .asked").count)
    shoot(page, "pin-phone")


def guess(teacher: Page, wall: Page, pupils: list[Page]) -> None:
    rng = Random(1)
    button(teacher, "Everyone guesses").click()
    button(teacher, "Any places").click()
    for _ in range(2):
        expect(wall.locator(".asked-of-all h2")).to_contain_text("Where")
        x, y = WORLD.spots[_CITIES[wall.locator(".asked-of-all h2 b").inner_text()]]
        for page in pupils:
            tap_spot(page, (round(rng.gauss(x, 110)), round(rng.gauss(y, 70))))
        expect(wall.locator(".pin")).to_be_attached()
        shoot(wall, "class-guesses")
        button(teacher, "Next place").click()
    button(teacher, "End the guessing").click()


def lesson(browser: Browser, url: str) -> None:
    teacher = open_page(browser, url)
    teacher.get_by_role("button", name="Host a class").click()
    link = teacher.locator(".pass .link").inner_text()
    wall = open_page(browser, f"{url}{teacher.get_by_role('link', name='Projector').get_attribute('href')}")
    wall.set_viewport_size({"width": 1024, "height": 768})
    pupils = [open_page(browser, link) for _ in range(12)]
    deal = button(teacher, f"Deal for {len(pupils)} pupils")
    expect(deal).to_be_visible()
    teacher.get_by_role("link", name="Pupils").click()
    teacher.get_by_role("group", name="Crews").get_by_role("button", name="3").click()
    teacher.get_by_role("link", name="Lesson").click()
    expect(deal).to_be_visible()
    shoot(teacher, "class-joining")
    guess(teacher, wall, pupils)
    deal.click()
    for page in pupils:
        button(page, "Ready").click()
    for _ in range(12):
        for page in pupils:
            if on_turn(page):
                take_step(page)
            while name := page.locator(".prompt .asked b").all_inner_texts():
                with suppress(PlaywrightTimeout):
                    tap_on(page, _CITIES[name[0]], timeout=1000)
                    button(page, "Next").click(timeout=1000)
    shoot(teacher, "class-console")
    shoot(wall, "class-projector")


def own_deck(browser: Browser, url: str) -> None:
    teacher = open_page(browser, url)
    teacher.get_by_role("button", name="Host a class").click()
    teacher.get_by_role("link", name="Own places").click()
    cities = (
        "Iberia\nCountries: Spain, Portugal, Andorra\nRivers: Ebro, Tagus, Douro, Guadalquivir\n"
        "Pyrenees, Mallorca, "
        "Bay of Biscay\nCities: Madrid, Lisbon, Barcelona, Porto, Seville, Bilbao, Santiago, Zaragossa"
    )
    teacher.get_by_role("textbox", name="Places").fill(cities)
    button(teacher, "Make the deck").click()
    expect(teacher.locator(".land path").first).to_be_attached()
    shoot(teacher, "deck")


def desk(browser: Browser, url: str) -> None:
    teacher = open_page(browser, f"{url}/host")
    for name in ("5a", "5b"):
        teacher.get_by_label("Name of the class").fill(name)
        button(teacher, "Start a new class").click()
        add_class_list(teacher, "\n".join(f"Ana {chr(65 + n)}lan" for n in range(24)))
        teacher.get_by_role("link", name="My desk").click()
    for name in ("Save the key", "I have saved it", "Plan a unit"):
        button(teacher, name).click()
    teacher.get_by_role("button", name="Countries of Europe").click()
    for name, days in (("5a", 0), ("5b", 3)):
        teacher.get_by_label(f"First day: {name}").fill(str(date.today() + timedelta(days)))
    button(teacher, "Set it for these classes").click()
    expect(button(teacher, "Add a holiday")).to_be_visible()
    teacher.get_by_role("link", name="My desk").click()
    expect(teacher.locator(".class-cards .lines li").first).to_be_visible()
    shoot(teacher, "desk")


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        LiveServer(Path(folder), bot_seconds=0.8) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright, f"--host-resolver-rules=MAP {SHOWN_ADDRESS} 127.0.0.1:{server.port}")
        for scene in (fish, rummy, connections, pin, lesson, own_deck, desk):
            scene(browser, f"http://{SHOWN_ADDRESS}")


if __name__ == "__main__":
    main()
