"""Pins and races, by touch on a small phone and by keyboard."""

import csv
import io
import re
import time
from random import Random

import pytest
from playwright.sync_api import Locator, expect

from cosmopolis_app.atlas.built_in import CITIES, DECKS
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.geography import whereabouts
from cosmopolis_app.services.lessons import rounds
from scripts.autoplay import button, hand, on_turn, play_until, take_step
from tests.browser.checks import expect_accessible, expect_fit, settle
from tests.browser.steps import fetch, tap_on
from tests.services.learning import doing
from tests.services.school import Teacher
from tests.services.test_pins import pins_left, until_a_pin
from tests.services.world import Visitor, World

SEED = 10  # of a deal in which the dealer ends behind on cards, and lays none on their last turn


# What a tap would hit, where the first element to match the selector appears.
_WATCH = """selector => {
  window.underTheFinger = new Promise(resolve => new MutationObserver(() => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    const found = () => document.elementFromPoint(box.x + 9, box.y + 9).getAttribute("class");
    if (box) requestAnimationFrame(() => resolve(found()));
  }).observe(document.body, {childList: true, subtree: true}));
}"""


def by_keyboard(target):
    target.press("Enter")


def answer(page, question, press):
    """Rightly: by touch on the map, or by keyboard from the list."""
    if press is by_keyboard:
        press(
            button(
                page, whereabouts(language_for().on(DECKS[World.first_deck]), question.city, question.choices)
            )
        )
    else:
        tap_on(page, question.city, touch=True)


def pin(page, player, press):
    question = player.table.quest.question
    asked = page.locator(".prompt .asked", has_text=f"Pin {CITIES[question.city].name}")
    expect(asked).to_be_visible()
    if press is by_keyboard:
        press(button(page, "Choose from a list"))
    answer(page, question, press)
    expect(asked).to_have_count(0)


def test_a_pin_takes_a_phones_screen_gives_nothing_away_and_outlasts_a_reload_and_a_restart(
    person, own_server, tmp_path
):
    everyone, player = until_a_pin(World(tmp_path))
    server, city = own_server(), player.table.quest.question.city
    room, seat = f"{server.url}/r/{player.code}", player.table.view.seat
    page = person(room, player.cookie, phone=True)
    other = person(room, next(each for each in everyone if each.table.view.on_turn).cookie)
    asked = page.locator(".prompt .asked")
    expect(asked).to_have_text(f"Pin {CITIES[city].name}")
    expect_accessible(page)
    box = page.locator(".table > .map").bounding_box()
    assert (box["width"], box["height"] > 400) == (360, True)

    other.locator(f'.set[data-city~="{city}"]').hover()
    settle(other)
    expect(other.locator(".pin, .chart .lit")).to_have_count(0)
    other.locator(f'.seat[data-seat="{seat}"]').click()
    card = other.locator(f'.sheet .card[data-city="{city}"]')
    expect(card.locator(".city")).to_have_text(CITIES[city].name)
    expect(card.locator("svg.locator, .country")).to_have_count(0)

    button(page, "My cards").tap()
    expect(hand(page).first.locator("svg.locator")).to_be_visible()
    expect(page.locator(".seat.me .names")).to_contain_text(CITIES[city].name)
    expect_fit(page)
    page.reload()
    expect(asked).to_have_text(f"Pin {CITIES[city].name}")
    server.kill()
    expect(page.locator(".toast.offline")).to_be_visible()
    server.start()
    for each in (page, other):
        expect(each.locator(".toast.offline")).to_have_count(0)
    pin(page, player, Locator.tap)
    expect(other.locator(f'.table [data-pin="{city}"] .claim')).to_be_attached()
    expect(card.locator("svg.locator")).to_be_visible()
    assert player.table.pins.of(0, seat)[city] == "right"
    expect(asked).to_be_visible()
    page.reload()
    expect(page.locator(".prompt :is(.asked, .verdict)")).to_be_visible()
    assert page.locator(".prompt .verdict").count() == 0

    other.keyboard.press("Escape")
    button(other, "Menu").click()
    other.get_by_role("button", name="Harder").click()
    other.keyboard.press("Escape")
    hand(other).first.hover()
    settle(other)
    expect(other.locator(".hand :is(svg.locator, .country), .pin.maybe")).to_have_count(0)


@pytest.mark.parametrize("press", [Locator.tap, by_keyboard], ids=["touch", "keyboard"])
@pytest.mark.world_deck
def test_whoever_knows_the_map_wins_on_pins_alone_on_the_scoreboard_in_the_standings_and_the_export(
    person, own_server, tmp_path, press
):
    world = World(tmp_path, clock=time.time, shuffle=lambda match, _: match.shuffled(Random(SEED)))
    school = Teacher(world, 3, rounds=1, minutes=0, turn_seconds=120, arrange_seconds=120)
    school.press(rounds.next_round)
    child, *others = sorted(school.children, key=lambda each: each.table.view.seat)
    for each in school.children:
        each.move("ready")
    server = own_server(away_seconds=600)
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    page = person(f"{server.url}/c/{school.code}", child.cookie, phone=True)
    rivals = [person(f"{server.url}/c/{school.code}", each.cookie) for each in others]
    over = page.locator(".results").count
    while not over():
        play_until(rivals, lambda: over() or on_turn(page))
        while on_turn(page):
            take_step(page, press)
        while pins_left(child):
            pin(page, child, press)

    cards, pins, name = child.table.scores[0], child.table.pins.right(0, 0), child.visible.name
    assert cards[0] < max(cards) < cards[0] + pins
    apart = f"Cards {cards[0]} + pins {pins}"
    expect(page.locator("h1")).to_have_text("You win!")
    expect(page.locator(".ledger .you .apart")).to_have_text(apart)
    expect(page.locator(".journey")).to_contain_text(f"You pinned {pins} of {pins}.")
    expect(page.locator(".own-place")).to_have_text(re.compile("You are 1st"))
    expect_accessible(page)
    expect(teacher.locator(".standings li").first).to_have_text(f"1st{name}{apart}100")
    rows = csv.DictReader(io.StringIO(fetch(teacher, "CSV").decode("utf-8-sig")))
    (row,) = (row for row in rows if row["Place"] == "1")
    wanted = (name, cards[0], pins, cards[0] + pins)
    assert [row[key] for key in ("Name", "Cards", "Pins", "Cards and pins")] == list(map(str, wanted))


_IS_COVERED = """(land, [x, y]) => {
  const spot = new DOMPoint(x, y).matrixTransform(land.getScreenCTM());
  return [...document.querySelectorAll(".race .pin :is(text, rect)")]
    .map(label => label.getBoundingClientRect())
    .some(box => box.left < spot.x && spot.x < box.right && box.top < spot.y && spot.y < box.bottom);
}"""


def race_through(page, racer, press):
    expect(page.locator(".race .asking h2")).to_be_visible()
    if press is by_keyboard:
        press(page.locator(".race summary"))
    while question := doing(racer).question:
        shown = page.locator(".race").get_attribute("data-attempt")
        settle(page)
        assert not page.locator(".race .land").evaluate(_IS_COVERED, DECKS["africa"].spots[question.city])
        answer(page, question, press)
        expect(page.locator(".race")).not_to_have_attribute("data-attempt", shown)
    expect(page.locator(".race h2")).to_contain_text("You placed them all in")


def test_a_race_alone_and_then_with_the_class_whose_map_fills_up_on_the_wall(person, own_server, tmp_path):
    world = World(tmp_path, clock=time.time)
    school, server = Teacher(world, 2), own_server()
    teacher = person(f"{server.url}/host/{school.code}", school.cookie)
    wall = person(server.url + teacher.get_by_role("link", name="Projector").get_attribute("href"))
    phone, laptop = (
        person(f"{server.url}/c/{school.code}", child.cookie, phone=not n)
        for n, child in enumerate(school.children)
    )
    racers = [Visitor(world, f"/c/{school.code}", child.cookie) for child in school.children]
    button(phone, "Kite").tap()
    expect(button(phone, "Kite")).to_have_attribute("aria-pressed", "true")
    button(phone, "Learn the places").tap()
    button(phone, "Race").tap()
    expect_accessible(phone)
    phone.get_by_role("button", name="The Maghreb").tap()
    expect(phone.locator(".race .asking h2")).to_be_visible()
    expect_accessible(phone)
    button(phone, "Stop").tap()
    expect(phone.locator(".race")).to_contain_text("If you stop, this race is lost.")
    expect_accessible(phone)
    button(phone, "Cancel").tap()
    race_through(phone, racers[0], Locator.tap)
    button(phone, "Back to the start").tap()
    expect(phone.get_by_role("button", name="The Maghreb")).to_contain_text("Your best: ")

    button(teacher, "Race").click()
    button(teacher, "Gulf of Guinea").click()
    expect(laptop.locator(".race .top")).to_contain_text("0 of 5")
    laptop.reload()
    race_through(laptop, racers[1], by_keyboard)
    expect(phone.locator(".race .top")).to_contain_text("0 of 5")
    expect(wall.locator(".state")).to_have_count(5)
    expect(wall.locator(".podium bdi")).to_have_text([school.children[1].visible.name])
    expect(teacher.locator(".at-work")).to_contain_text("1 of 2 has finished")
    for page in (teacher, wall, laptop):
        expect_accessible(page)
    button(teacher, "End the race").click()
    expect(phone.locator("h1")).to_contain_text("Hello")


def test_a_tap_meant_for_next_or_for_a_pins_map_does_nothing_when_that_has_just_gone(
    person, own_server, tmp_path
):
    everyone, player = until_a_pin(World(tmp_path))
    server = own_server()
    pages = [person(f"{server.url}/r/{each.code}", each.cookie, phone=each is player) for each in everyone]
    page = pages.pop(everyone.index(player))
    expect(page.locator(".prompt .asked")).to_be_visible()
    tap_on(page, player.table.quest.question.city, touch=True)
    expect(button(page, "Next")).to_be_visible()
    page.evaluate(_WATCH, ".give-up")
    assert page.evaluate("underTheFinger") == "shield whole"
    settle(page)
    page.evaluate(_WATCH, ".table:not(.exploring):has(.me.on-turn) .pile")
    play_until(pages, lambda: on_turn(page))
    assert page.evaluate("underTheFinger") == "shield whole"
    settle(page)
    take_step(page, Locator.tap)
