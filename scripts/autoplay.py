"""Plays through the page as a person would: by what it shows, and by clicking."""

from collections.abc import Callable, Sequence

from playwright.sync_api import Locator, Page, expect


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def hand(page: Page) -> Locator:
    return page.locator(".hand .card")


def fronts(page: Page) -> list[str]:
    return hand(page).evaluate_all("cards => cards.map(card => card.dataset.city)")


def on_turn(page: Page) -> bool:
    return page.locator(".seat.me.on-turn").count() > 0


def make_step(page: Page, target: Locator) -> None:
    """Clicks something that makes a step of a turn, and waits until the page shows the next."""
    step = page.locator(".table").get_attribute("data-decision")
    target.click()
    expect(page.locator(f'.table[data-decision="{step}"]')).to_have_count(0)


def take_step(page: Page) -> None:
    """One step of the page's turn: it plays if it can, asks if it may, and otherwise draws and discards."""
    lit, play = page.locator(".hand .card.playable"), page.locator(".actions .play")
    if page.locator(".keep").count():
        make_step(page, page.locator(".keep .card").first)
    elif "discard" in page.locator(".prompt").inner_text():
        hand(page).or_(page.locator(".drawn .card")).first.click()
        make_step(page, page.locator(".actions .main"))
    elif lit.count():
        while not play.count():
            lit.first.click()
        make_step(page, play.first)
    else:
        if "ask a player" in page.locator(".prompt").inner_text():
            hand(page).last.click()
        asks = page.locator(".seat.askable")
        make_step(page, asks.first if asks.count() else page.locator("button.pile"))


def play_until(
    pages: Sequence[Page], done: Callable[[], object], step: Callable[[Page], None] = take_step
) -> None:
    """Takes every turn of these pages, and says that they are ready, until `done`."""
    idle = 0
    while not done():
        for page in pages:
            if (ready := button(page, "Ready")).count():
                ready.click()
                expect(ready).to_have_count(0)
            elif on_turn(page) and not done():  # the turn that has just come may be the one waited for
                step(page)
            else:
                continue
            idle = 0
            break
        else:
            idle += 1
            if idle > 1500:
                raise TimeoutError("The table has stuck.")
            pages[0].wait_for_timeout(20)  # between looks at the conditions


def play_round(pages: Sequence[Page], step: Callable[[Page], None] = take_step) -> None:
    play_until(pages, lambda: all(page.locator(".results").count() for page in pages), step)
