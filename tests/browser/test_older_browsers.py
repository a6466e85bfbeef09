"""What Safari and older browsers do differently, imitated in Chromium."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cosmopolis_app.web.built import PAGES
from scripts.autoplay import button, hand, make_step
from tests.browser import scenes
from tests.browser.checks import expect_accessible, layout_faults
from tests.services.world import World

_CAPPED_HISTORY = """
  const replace = history.replaceState.bind(history), calls = [];
  history.replaceState = (...given) => {
    calls.push(performance.now());
    if (calls.filter((at) => at > performance.now() - 30000).length > 100)
      throw new DOMException("More than 100 times per 30 seconds", "SecurityError");
    replace(...given);
  };
"""
# Safari starts a context only while it handles a tap or a key. That the page was once touched is not enough.
_STRICT_AUDIO = """
  window.heard = 0;
  window.AudioContext = class extends AudioContext {
    #running = false;
    get state() { return this.#running ? "running" : "suspended"; }
    resume() { this.#running ||= /click|touchend|keydown/.test(window.event?.type); return super.resume(); }
  };
  OscillatorNode.prototype.start = function () { heard += this.context.state === "running"; };
  OscillatorNode.prototype.stop = () => {};
"""


def running(script):
    return lambda page: page.add_init_script(script)


def test_the_replay_slider_stays_under_safaris_cap_on_changes_of_address(person, server):
    page = person(f"{server.url}/replay", prepare=running(_CAPPED_HISTORY))
    page.locator("input[type=file]").set_input_files(
        Path(__file__).parents[1] / "records/rummy-trades-and-call.json"
    )
    page.get_by_role("slider").focus()
    widths = set()
    for move in range(1, 111):
        page.keyboard.press("ArrowRight")
        page.wait_for_function("n => document.querySelector(`[data-decision='replay.${n}']`)", arg=move)
        widths.add(page.get_by_role("slider").bounding_box()["width"])
    assert len(widths) == 1  # or it would jump under a finger
    expect(page).to_have_url(f"{server.url}/replay/file?at=110&seat=0&all=0")


def test_sound_is_started_inside_a_tap(seated):
    game = seated("rummy", ready=True)
    first, page = game.open(1), game.open(2, phone=True, prepare=running(_STRICT_AUDIO))
    hand(page).first.tap()
    make_step(first, button(first, "Draw and discard"))
    page.wait_for_function("() => heard > 0")


@pytest.mark.parametrize("missing", [":has", "dvh"])
def test_a_browser_that_lacks_a_feature_is_told_in_its_language_and_may_try_anyway(person, server, missing):
    lacking = running(f"CSS.supports = (condition) => !condition.includes('{missing}')")
    page = person(server.url, phone=True, locale="es", prepare=lacking)
    expect(page.locator(".game").first).to_be_attached()
    notice = page.get_by_role("alertdialog", name="Este navegador es demasiado antiguo")
    expect(notice).to_contain_text("Safari 15.4")
    expect_accessible(page)
    page.keyboard.press("Enter")
    expect(notice).to_have_count(0)


def test_so_is_one_that_runs_no_module_and_has_no_way_to_ask_about_styles(person, server):
    def ancient(page):
        page.add_init_script("delete window.CSS")
        page.route("**/assets/*.js", lambda route: route.fulfill(body="", content_type="text/javascript"))

    expect(person(server.url, prepare=ancient).get_by_role("alertdialog")).to_contain_text("too old")


def as_safari_15(route):
    """It knows nothing of containers."""
    css = route.fetch().text().replace("@supports not (container-type:size)", "@supports (color:red)")
    route.fulfill(body=re.sub(r"(?<=@)container|container-type|cqw", "unknown", css), content_type="text/css")


@pytest.mark.world_deck
def test_the_fullest_tables_fit_an_ipad_that_stops_at_safari_15(tmp_path, own_server, person):
    world, faults = World(tmp_path), []
    viewers = [scene(world)[1] for scene in (scenes.dozen_cards, scenes.trade_offer)]
    server = own_server()
    for viewer in viewers:
        url = f"{server.url}/r/{viewer.code}"
        page = person(
            url, viewer.cookie, locale="de", prepare=lambda page: page.route("**/*.css", as_safari_15)
        )
        expect(hand(page).first).to_have_css("container-type", "normal")
        for width, height in ((768, 954), (1024, 698)):
            page.set_viewport_size({"width": width, "height": height})
            faults += layout_faults(page)
    assert not faults, "\n".join(faults)


def test_the_built_pages_use_nothing_known_to_be_newer_than_safari_15():
    def built(kind):
        return "".join(file.read_text("utf-8") for file in PAGES.glob(f"assets/*.{kind}"))

    queries = re.findall(r"@media[^{]*", built("css"))
    assert len(queries) > 10
    assert [query for query in queries if re.search(r"[<>]|not ?\(", query)] == []
    assert re.findall(r"color-mix\(|subgrid|light-dark\(|@scope|@starting-style", built("css")) == []
    methods = (
        "toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|canParse|checkVisibility|showPopover"
    )
    assert re.findall(rf"\.(?:{methods})\(|\(\?<[=!]|\bstatic ?{{", built("js")) == []
    assert re.findall(r"=>|`|\b(?:const|let) |\?[.?]", (PAGES / "js/too_old.js").read_text("utf-8")) == []
