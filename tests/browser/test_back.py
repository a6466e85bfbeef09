"""The browser's Back button, and the way back to a game."""

import pytest
from playwright.sync_api import expect

from scripts.autoplay import button, game_button, hand
from tests.browser.checks import expect_accessible


def back(page):
    page.evaluate("history.back()")


def test_back_closes_a_sheet_and_only_then_leaves_and_the_way_back_is_in_view(person, server):
    sent = []

    def listen(page):
        page.on("websocket", lambda link: link.on("framesent", lambda frame: sent.append(frame)))

    page = person(server.url, phone=True, prepare=listen)
    game_button(page, "Cosmople-Fish").tap()
    expect(hand(page).first).to_be_visible()
    room, sheet, entries = page.url, page.get_by_role("dialog"), page.evaluate("history.length")
    sent.clear()
    for opener, close in (("Rules", back), ("Menu", lambda page: button(page, "Close").tap())) * 2:
        button(page, opener).tap()
        expect(sheet).to_be_visible()
        close(page)
        expect(sheet).to_be_hidden()
        assert (page.url, hand(page).count()) == (room, 5)
    assert page.evaluate("history.length") == entries + 1
    assert not any("on_load" in frame for frame in sent)
    back(page)
    way_back = page.get_by_role("link", name="Return to your game")
    expect(way_back).to_be_in_viewport(ratio=1)
    expect_accessible(page)
    page.set_viewport_size({"width": 1366, "height": 650})
    expect(way_back).to_be_in_viewport(ratio=1)
    expect_accessible(page)


@pytest.mark.parametrize("opened_by", ["a link", "its address"])
def test_after_choosing_a_language_one_back_leaves_the_page(person, server, opened_by):
    page = person(server.url)
    if opened_by == "a link":
        button(page, "Menu").click()
        page.get_by_role("link", name="About Cosmopolis").click()
    else:
        page.goto(f"{server.url}/about")
    expect(page).to_have_title("About Cosmopolis")
    button(page, "Language").click()
    button(page, "Deutsch").click()
    expect(button(page, "Sprache")).to_be_visible()
    back(page)
    expect(page.locator(".home")).to_be_visible()
