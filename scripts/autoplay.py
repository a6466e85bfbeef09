"""Plays through the page as a person would: by what it shows, and by clicking."""

from collections.abc import Callable, Sequence

from playwright.sync_api import Locator, Page, expect

Press = Callable[[Locator], object]  # by mouse, finger or keyboard
# An offer that comes during arranging hides Ready until it is answered.
_DECLINE = '.table:not(:has(.seat.on-turn)) .actions button:has-text("No thanks")'
# In one step, since the last chance for pins may run out between a look and a click.
_HURRY = """() => {
  const button = document.querySelector(".exploring .actions :is(.give-up:not([data-sent]), .main)");
  button?.click();
  return Boolean(button);
}"""


def button(page: Page, name: str) -> Locator:
    return page.get_by_role("button", name=name, exact=True)


def game_button(page: Page, name: str) -> Locator:
    """On the home page."""
    return page.locator("button.game", has_text=name)


def choose_at_home(page: Page, deck: str, *others: str) -> None:
    """A deck's id, and the names of a level or a mode."""
    page.locator(".choices").click()
    page.get_by_role("combobox").select_option(deck)
    for name in others:
        button(page, name).click()
    page.keyboard.press("Escape")


def hand(page: Page) -> Locator:
    return page.locator(".hand .card")


def fronts(page: Page) -> list[str]:
    return hand(page).evaluate_all("cards => cards.map(card => card.dataset.city)")


def on_turn(page: Page) -> bool:
    return page.locator(".seat.me.on-turn").count() > 0


def _may_be_awaited(page: Page) -> bool:
    """One cheap look, since a search by role works out the style and the name of every button."""
    signs = f'.seat.me.on-turn, button:has-text("Ready"), [data-decision$="/pins"], {_DECLINE}'
    return page.locator(signs).count() > 0


def make_step(page: Page, target: Locator, press: Press = Locator.click) -> None:
    """Presses something that makes a step of a turn, and waits until the page shows the next."""
    step = page.locator(".table").get_attribute("data-decision")
    press(target)
    expect(page.locator(f'.table[data-decision="{step}"]')).to_have_count(0)


def take_step(page: Page, press: Press = Locator.click) -> None:
    """One step of the page's turn: it plays if it can, asks if it may, and otherwise draws and discards."""
    lit, play = page.locator(".hand .card.playable"), page.locator(".actions .play")
    if page.locator(".keep").count():
        target = page.locator(".keep .card")
    elif "discard" in page.locator(".prompt").inner_text():
        press(hand(page).or_(page.locator(".drawn .card")).first)
        target = page.locator(".actions .main")
    elif lit.count():
        while not play.count():
            press(lit.first)
        target = play
    else:
        if "ask a player" in page.locator(".prompt").inner_text():
            press(hand(page).last)
        asks, pile = page.locator(".seat.askable"), page.locator("button.pile:enabled")
        expect(asks.or_(pile).or_(page.locator("body:not(:has(.me.on-turn))")).first).to_be_attached()
        target = asks if asks.count() else pile
        if not target.count():  # the last move was in already, and waited for the next player
            return
    make_step(page, target.first, press)


def play_until(pages: Sequence[Page], done: Callable[[], object], press: Press = Locator.click) -> None:
    """Takes every turn of these pages, says that they are ready, and passes their last pins, until `done`."""
    idle = 0
    while not done():
        for page in pages:
            if not _may_be_awaited(page):
                continue
            if (ready := button(page, "Ready")).count():
                press(ready)
                expect(ready).to_have_count(0)
            elif (decline := page.locator(_DECLINE)).count():
                decline.evaluate_all("found => found[0]?.click()")  # the offer may be taken back meanwhile
            elif page.locator('.table[data-decision$="/pins"]').count():
                if not page.evaluate(_HURRY):
                    continue
            elif on_turn(page) and not done():  # the turn that has just come may be the one waited for
                take_step(page, press)
            else:
                continue
            idle = 0
            break
        else:
            idle += 1
            if idle > 1000:
                raise TimeoutError("The table has stuck.")
            pages[0].wait_for_timeout(40)  # between looks at the conditions


def play_round(pages: Sequence[Page], press: Press = Locator.click) -> None:
    play_until(pages, lambda: all(page.locator(".results").count() for page in pages), press)
