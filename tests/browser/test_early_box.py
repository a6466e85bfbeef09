"""The home page's code box before the scripts arrive, and as they do."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.checks import expect_accessible, settle
from tests.browser.steps import new_room, type_code

SCRIPTS = re.compile(r"\.js$")
_CARET = "box => [box.selectionStart, box.selectionEnd]"
# An on-screen keyboard closes when the focus leaves a field for anything but another.
_DROPPED_FOCUS = """
  window.dropped = 0;
  addEventListener("focusout", ({relatedTarget}) => dropped += relatedTarget?.name !== "code", true);
"""


def box(page):
    return page.locator("input[name=code]")


def held_back(person, url, files=SCRIPTS, **how):
    """The page, and a function that lets those files through and waits until React has taken over."""
    page, held = person("about:blank", **how), []
    page.route(files, lambda route: held.append(route) if held is not None else route.continue_())
    page.goto(url, wait_until="commit")
    expect(box(page)).to_be_visible()

    def release():
        nonlocal held
        waiting, held = held, None
        for route in waiting:
            route.continue_()
        expect(page.locator("button.game").first).to_be_visible()
        expect(page.locator("#early")).to_have_count(0)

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
    page.evaluate(_DROPPED_FOCUS)
    box(page).tap()
    page.keyboard.type(code[:2] + code[3:])
    for _ in range(2):
        page.keyboard.press("ArrowLeft")
    release()
    expect(box(page)).to_be_focused()
    assert (box(page).evaluate(_CARET), page.evaluate("dropped")) == ([2, 2], 0)
    page.keyboard.type(code[2])
    page.keyboard.press("Enter")
    expect(host.locator(".taken")).to_contain_text("2 of 6")


def test_a_press_on_join_that_the_scripts_interrupt_still_counts(person, server):
    _, code = new_room(person, server)
    page, held = person("about:blank"), []
    page.route("**/entry.client*.js", lambda route: held.append(route), times=1)
    with page.expect_request("**/entry.client*.js"):
        page.goto(server.url, wait_until="commit")
    box(page).fill(code)
    page.get_by_role("button", name="Join").hover()
    page.mouse.down()
    held[0].continue_()
    expect(page).to_have_url(f"{server.url}/r/{code}")


@pytest.mark.parametrize(
    ("locale", "name", "phone"),
    [("en", "Join", False), ("es", "Entrar", True), ("fr", "Entrer", False), ("de", "Los", True)],
)
def test_the_early_box_is_accessible_and_reads_and_stands_as_the_real_one(
    person, server, locale, name, phone
):
    def seen():
        settle(page)
        parts = [page.locator(part) for part in (".brand", "h1", ".lede", ".join label", ".join button")]
        placed = [(part.inner_text(), part.bounding_box()) for part in parts]
        return placed, box(page).get_attribute("placeholder"), page.title()

    page, release = held_back(person, server.url, locale=locale, phone=phone)
    expect(page.locator("html")).to_have_attribute("lang", locale)
    expect(page.get_by_role("button")).to_have_text(name)
    expect_accessible(page)
    early = seen()
    release()
    assert seen() == early
    expect_accessible(page)


def test_without_a_socket_the_box_still_answers_and_a_reload_sends_nothing_again(person, server):
    _, code = new_room(person, server)
    page = person(
        server.url, prepare=lambda page: page.route_web_socket(re.compile("_event"), lambda _: None)
    )
    expect(page.locator("#early")).to_have_count(0)
    type_code(page, "hello")
    expect(page.locator(".page:not(#early) .problem")).to_contain_text("A code has 5 letters")
    expect(box(page)).to_have_value("hello")
    assert page.reload().request.method == "GET"
    expect(page.locator("#early")).to_have_count(0)
    type_code(page, code)
    expect(page).to_have_url(f"{server.url}/r/{code}")
