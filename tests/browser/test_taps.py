"""A tap does what the player could see that it would, and no more."""

import time

from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.services.assignments import giving
from scripts.autoplay import button, fronts, hand
from tests.browser import scenes
from tests.browser.checks import settle
from tests.browser.steps import card, expect_question, expect_turn
from tests.browser.test_learning import tap_on
from tests.services.learning import doing, sit
from tests.services.school import Teacher
from tests.services.world import World

# Notes what a second tap would hit: just after the first, and just as the next question has come.
_SECOND_TAPS = """() => {
  const look = ({x, y}) => document.elementFromPoint(x, y).closest(".scroller, .option") !== null;
  const middle = it => {
    const {x, y, width, height} = it.getBoundingClientRect();
    return {x: x + width / 2, y: y + height / 2};
  };
  window.hits = [];
  addEventListener("click", event => hits.push(look(event)), {once: true});
  const quiz = document.querySelector(".quiz");
  new MutationObserver(() => hits.push(...[...quiz.querySelectorAll(".map, .option")].map(middle).map(look)))
    .observe(quiz, {attributeFilter: ["data-number"]});
}"""


def middle_of(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_second_tap_never_answers_the_checks_next_question(person, own_server, tmp_path):
    school = Teacher(World(tmp_path, clock=time.time), children=1)
    child = school.children[0]
    school.do(giving.start_test)
    while doing(child).question.kind != "spot":
        sit(child, 1, questions=1)
    number, city = doing(child).attempt.answered + 1, doing(child).question.city
    page = person(f"{own_server().url}/c/{school.code}", child.cookie)
    expect_question(page, number)
    page.evaluate(_SECOND_TAPS)
    tap_on(page, city)
    expect_question(page, number + 1)
    assert page.evaluate("hits") == [False] * 6
    page.locator(".option").first.click()
    expect_question(page, number + 2)


def test_an_explorer_question_takes_a_tap_only_while_it_is_in_sight(person, own_server, tmp_path, deck):
    _, viewer, on_turn = World(tmp_path).game("rummy", ready=True, explorer="fun", clock=120)
    scenes.pass_turn(viewer)
    city, front = viewer.table.quest.question.city, viewer.table.view.hand[0].front
    viewer.move(Move(1, "offer", whom=0, city=front, region=deck.region_of[city]))
    room = f"{own_server(away_seconds=600).url}/r/{viewer.code}"
    expect_turn(person(room, on_turn.cookie))  # or a notice would say that they are away
    page = person(room, viewer.cookie, phone=True, viewport={"width": 390, "height": 844})
    expect(page.locator(".aside")).to_contain_text("You offered")
    settle(page)
    assert page.locator(".table .chart").is_visible()
    page.touchscreen.tap(**middle_of(page.locator(".table .chart")))
    button(page, f"Where is {CITIES[city].name}?").tap()
    expect(page.locator(".prompt")).to_contain_text("Tap the map.")
    tap_on(page, city)
    expect(page.locator(".prompt .asked b")).not_to_have_text(CITIES[city].name)
    assert (viewer.table.answer.number, viewer.table.answer.city) == (1, city)
    assert viewer.table.answer.marked.right


def test_a_second_finger_leaves_a_dragged_card_with_the_first(seated):
    page = seated("fish", people=1, bots=2).open(0, phone=True)
    first, second, third, *rest = fronts(page)
    settle(page)
    start, end = (middle_of(card(page, city)) | {"id": 0} for city in (first, third))
    thumb = middle_of(page.locator(".prompt")) | {"id": 1}
    screen = page.context.new_cdp_session(page)
    halfway = start | {"x": start["x"] + 60}
    for kind, *fingers in (
        ("touchStart", start),
        ("touchMove", halfway),
        ("touchStart", halfway, thumb),
        ("touchEnd", thumb),
        ("touchMove", end),
        ("touchEnd", end),
    ):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    expect(page.locator(".hand .card[style]")).to_have_count(0)
    expect(hand(page).nth(2)).to_have_attribute("data-city", first)
    assert fronts(page) == [second, third, first, *rest]


def test_a_tap_on_a_name_in_the_atlas_picks_that_city(person, server):
    page = person(f"{server.url}/learn", phone=True)
    button(page, "Atlas").tap()
    page.locator('.region[data-region="western-europe"]').tap()
    names = page.locator(".pin text")
    expect(names).to_have_count(7)
    for name in names.all_text_contents():
        settle(page)
        page.touchscreen.tap(**middle_of(names.filter(has_text=name)))
        expect(page.locator('.gazetteer [aria-pressed="true"] .serif')).to_have_text(name)
