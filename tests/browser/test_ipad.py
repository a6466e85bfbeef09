"""An iPad's ways with speech, and with what a page has stored. voices.js imitates the first."""

import pytest
from playwright.sync_api import expect

from scripts.autoplay import button, game_button
from tests.browser.steps import expect_heard, with_voices

PROMPT = "Press Ready when you like your fronts."
READING = "Read everything aloud"


def at_a_table(person, server, **how):
    page = person(server.url, phone=True, prepare=with_voices, **how)
    game_button(page, "Region Rummy").click()
    expect(page.locator(".prompt")).to_contain_text(PROMPT)
    return page


def switch_reading_on(page):
    button(page, "Menu").tap()
    button(page, READING).tap()


def test_the_tap_that_switches_reading_on_is_enough_to_start_it(person, server):
    page = at_a_table(person, server)
    switch_reading_on(page)
    expect_heard(page, PROMPT)
    assert page.evaluate("dropped") == []


@pytest.mark.parametrize("touch", ["tap", "key"])
def test_after_a_reload_the_first_touch_reads_what_is_on_the_screen(person, server, touch):
    page = at_a_table(person, server)
    switch_reading_on(page)
    expect_heard(page, PROMPT)
    page.reload()
    page.wait_for_function("words => dropped.some(text => text.includes(words))", arg=PROMPT)
    assert page.evaluate("heard") == []
    if touch == "tap":
        page.locator(".prompt p").first.tap()
    else:
        page.keyboard.press("Tab")
    expect_heard(page, PROMPT)

    card = page.locator(".hand .card").first
    card.tap()
    expect_heard(page, card.locator(".city").inner_text())
    assert sum(PROMPT in text for text in page.evaluate("heard")) == 1


@pytest.mark.parametrize(
    ("locale", "voice"), [("en-US", "Samantha"), ("en-GB", "Daniel"), ("en-NZ", "Karen")]
)
def test_the_voice_is_a_plain_one_and_of_the_readers_country_if_there_is_one(person, server, locale, voice):
    page = at_a_table(person, server, locale=locale)
    button(page, "Read aloud").tap()
    expect_heard(page, PROMPT)
    assert set(page.evaluate("speakers")) == {voice}


def set_by_server(response):
    return {header.partition(";")[0] for header in response.header_values("set-cookie")}


def test_the_server_takes_over_the_languages_cookie_and_the_page_can_still_change_it(person, server):
    page = person(f"{server.url}/about")
    for opener, language, code in (("Language", "Deutsch", "de"), ("Sprache", "Français", "fr")):
        button(page, opener).click()
        with page.expect_response(page.url) as reloaded:
            button(page, language).click()
        assert f"cosmopolis-language={code}" in set_by_server(reloaded.value)
        expect(page.locator("html")).to_have_attribute("lang", code)
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "fr")


def reading_after_a_holiday(page):
    page.evaluate("localStorage.clear()")
    page.reload()
    button(page, "Language").click()
    return button(page, READING)


def test_a_switch_stays_on_or_off_when_the_pages_storage_is_emptied(person, server):
    page = person(f"{server.url}/about", prepare=with_voices)
    button(page, "Language").click()
    for kept, pressed in (("reading=yes", "true"), ("", "false")):
        with page.expect_response("**/switches*") as saved:
            button(page, READING).click()
        assert set_by_server(saved.value) == {f"cosmopolis-switches={kept}"}
        expect(reading_after_a_holiday(page)).to_have_attribute("aria-pressed", pressed)


def test_switches_that_are_only_in_the_pages_storage_are_copied_at_the_next_visit(person, server):
    page = person(f"{server.url}/about", prepare=with_voices)
    notes = {"reading": {"scope": "cosmopolis", "value": "yes"}}
    page.evaluate("notes => localStorage.setItem('cosmopolis', JSON.stringify(notes))", notes)
    page.reload()
    page.wait_for_function("() => document.cookie.includes('reading=yes')")
    expect(reading_after_a_holiday(page)).to_have_attribute("aria-pressed", "true")
