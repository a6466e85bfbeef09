"""Plays a guided game as a newcomer would: by tapping what is lit, and pressing the button that appears."""

from collections.abc import Callable

from playwright.sync_api import Page, expect

from scripts.autoplay import button, make_step


def follow_step(page: Page) -> None:
    lit = page.locator(".dock .card.playable")
    while lit.count():
        selected = page.locator(".dock .card.selected").count()
        lit.first.click()
        expect(page.locator(".dock .card.selected")).to_have_count(selected + 1)
    if button(page, "Trade").count():
        button(page, "Trade").click()
        page.locator(".partner").click()
        make_step(page, page.locator(".region:enabled"))
        return
    if button(page, "Call the end").count():
        button(page, "Call the end").click()
        expect(button(page, "Yes, call")).to_be_visible()
    make_step(page, page.locator(".seat.askable, .keep .card:enabled, .actions .btn"))


def follow_guide(page: Page, at_each_step: Callable[[Page], object] = lambda _: None) -> None:
    expect(page.locator(".table")).to_be_visible()
    while page.locator(".table").count():
        at_each_step(page)
        follow_step(page)
    expect(page.locator(".results")).to_be_visible()
