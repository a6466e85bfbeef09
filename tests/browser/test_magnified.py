"""The table on a large screen, in a browser that measures CSS zoom as older Safari and Chrome do."""

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import CITIES
from scripts.autoplay import hand
from scripts.chromium import launch
from tests.browser import scenes
from tests.browser.checks import expect_fit, settle
from tests.browser.conftest import THRIFT
from tests.browser.test_learning import tap_on
from tests.browser.test_taps import middle_of
from tests.services.world import World


@pytest.fixture
def browser(playwright):
    older = launch(playwright, "--disable-blink-features=StandardizedBrowserZoom", *THRIFT)
    yield older
    older.close()


def test_the_map_and_a_dragged_card_follow_the_pointer_on_a_magnified_table(person, own_server, tmp_path):
    viewer = World(tmp_path).game("fish", ready=True, explorer="fun")[1]
    scenes.pass_turn(viewer)
    city = viewer.table.quest.question.city
    page = person(
        f"{own_server().url}/r/{viewer.code}", viewer.cookie, viewport={"width": 2560, "height": 1440}
    )
    page.locator(".quest").click()
    assert page.evaluate("document.querySelector('.table').getBoundingClientRect().width") == pytest.approx(
        2560, abs=1
    )
    assert hand(page).first.bounding_box()["height"] == pytest.approx(166 * 1.8, abs=1)
    tap_on(page, city)
    expect(page.locator(".prompt .asked b")).not_to_have_text(CITIES[city].name)
    assert viewer.table.answer.marked.right
    expect_fit(page)
    start = middle_of(hand(page).first)
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(start["x"] + 200, start["y"] - 100, steps=2)
    settle(page)
    assert middle_of(hand(page).first) == pytest.approx({"x": start["x"] + 200, "y": start["y"] - 100}, abs=2)
