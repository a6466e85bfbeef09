"""The home page, before its scripts and styles arrive and after."""

import re

import pytest
from playwright.sync_api import expect

from scripts.autoplay import game_button
from tests.browser.checks import expect_accessible, settle
from tests.browser.steps import new_room, type_code

SCRIPTS = re.compile(r"\.js$")
_CARET = "box => [box.selectionStart, box.selectionEnd]"


def box(page):
    return page.locator("input[name=code]")


def held_back(person, url, files=SCRIPTS, **how):
    """The page, and a function that lets those files through and waits until its sheets work."""
    page, held = person("about:blank", **how), []
    page.route(files, lambda route: held.append(route) if held is not None else route.continue_())
    page.goto(url, wait_until="commit")
    expect(box(page)).to_be_visible()

    def release():
        nonlocal held
        waiting, held = held, None
        for route in waiting:
            route.continue_()
        expect(page.locator(".choices")).to_be_enabled()

    return page, release


def test_with_no_script_a_wrong_code_is_explained_and_a_right_one_leads_to_its_room(person, server):
    _, code = new_room(person, server)
    page = person(server.url, phone=True, java_script_enabled=False)
    type_code(page, '"><b>hello')
    expect(page.get_by_role("alert")).to_contain_text("A code has 5 letters")
    expect(box(page)).to_have_value('"><b>hello')
    expect(box(page)).to_be_focused()
    expect(page).to_have_url(f"{server.url}/")
    type_code(page, code.lower())
    expect(page).to_have_url(f"{server.url}/r/{code}")
    page.wait_for_load_state()
    assert "needs JavaScript" in page.evaluate("getComputedStyle(document.body, '::before').content")


def test_the_box_is_painted_while_every_other_file_is_still_on_its_way(person, server):
    page, release = held_back(person, server.url, re.compile(r"\.(js|css|woff2)$"))
    page.wait_for_function("() => performance.getEntriesByName('first-contentful-paint').length")
    release()


def test_the_text_the_caret_and_the_focus_outlast_the_arrival_of_the_scripts(person, server):
    host, code = new_room(person, server)
    page, release = held_back(person, server.url, phone=True)
    box(page).tap()
    page.keyboard.type(code[:2] + code[3:])
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    release()
    expect(box(page)).to_be_focused()
    assert box(page).evaluate(_CARET) == [2, 2]
    page.keyboard.type(code[2])
    page.keyboard.press("Enter")
    expect(host.locator(".taken")).to_contain_text("2 of 6")


def test_one_tap_deals_a_hand_before_the_scripts_are_there(person, server):
    page, _ = held_back(person, server.url, re.compile(r"/home\.js$"), phone=True)
    game_button(page, "Region Rummy").tap()
    expect(page.locator(".hand .card").first).to_be_visible()


@pytest.mark.parametrize(
    ("locale", "name", "phone"),
    [("en", "Join", False), ("es", "Entrar", True), ("fr", "Entrer", False), ("de", "Los", True)],
)
def test_it_is_accessible_and_nothing_moves_when_the_rest_arrives(person, server, locale, name, phone):
    def seen():
        settle(page)
        parts = page.locator(".brand, h1, .lede, .join label, .home button, .way").all()
        return [(part.inner_text(), part.bounding_box()) for part in parts], page.title()

    page, release = held_back(person, server.url, re.compile(r"\.(js|css)$"), locale=locale, phone=phone)
    expect(page.locator("html")).to_have_attribute("lang", locale)
    expect(page.locator(".join button")).to_have_text(name)
    early = seen()
    release()
    assert seen() == early
    expect_accessible(page)


def test_a_reload_sends_no_refused_code_again(person, server):
    _, code = new_room(person, server)
    page = person(server.url)
    type_code(page, "hello")
    expect(page.locator(".problem")).to_contain_text("A code has 5 letters")
    expect(page.locator(".choices")).to_be_enabled()
    expect(box(page)).to_have_value("hello")
    assert page.reload().request.method == "GET"
    type_code(page, code)
    expect(page).to_have_url(f"{server.url}/r/{code}")


def test_the_choices_outlast_a_game_and_back_offers_the_way_to_it(person, server):
    page = person(server.url)
    page.locator(".choices").click()
    page.get_by_role("button", name="Hard").click()
    page.get_by_role("combobox").select_option("?")
    page.get_by_role("searchbox").fill("peru")
    page.keyboard.press("Enter")
    expect(page.get_by_role("combobox")).to_have_value("country-pe")
    page.keyboard.press("Escape")
    expect(page.locator(".choices")).to_be_focused()
    game_button(page, "Region Rummy").click()
    expect(page.locator(".hand .card").first).to_contain_text(re.compile(r"\w"))
    page.go_back()
    expect(page.locator(".returns")).to_contain_text("Return to your game")
    expect(page.locator(".choices")).to_contain_text("Peru · Hard · Classic")
    expect(page.locator("image").first).to_have_attribute("href", re.compile("^blob:"))


def test_one_press_of_back_leaves_it_after_a_sheet_has_changed_the_language(person, server):
    page = person(f"{server.url}/about")
    page.get_by_role("link", name="Cosmopolis", exact=True).click()
    expect(page.locator(".choices")).to_be_enabled()
    page.get_by_role("button", name="Language").click()
    page.get_by_role("button", name="Deutsch").click()
    expect(page.locator("html[lang=de] .choices")).to_be_enabled()
    page.evaluate("history.back()")
    expect(page).to_have_url(f"{server.url}/about")
