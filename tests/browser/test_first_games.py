"""The guided games, which also take axe-core through every kind of step of every game."""

import pytest
from playwright.sync_api import expect

from cosmopolis_app.language.names import GAME_NAMES
from scripts.autoplay import button, game_button, hand, play_round
from scripts.guide_play import follow_guide, follow_step
from tests.browser.checks import expect_accessible
from tests.browser.steps import new_class


@pytest.mark.parametrize(
    ("game", "phone"),
    [("fish", True), ("rummy", False), pytest.param("connections", True, marks=pytest.mark.world_deck)],
)
def test_a_newcomer_is_offered_the_guide_and_finishes_it_by_tapping_what_is_lit(person, server, game, phone):
    page = person(server.url, phone=phone)
    game_button(page, GAME_NAMES[game]).click()
    page.locator(".aside").get_by_role("link", name="Learn in 3 minutes").click()
    expect(page.locator(".round")).to_contain_text("Step 1 of")
    follow_step(page)
    page.reload()
    expect(page.locator(".round")).to_contain_text("Step 2 of")
    follow_guide(page, expect_accessible)
    expect(page.locator("h1")).to_have_text("You have learnt the game!")
    expect_accessible(page)
    button(page, "Play a real game").click()
    expect(button(page, "Ready")).to_be_visible()
    expect(page.locator(".aside")).to_have_count(0)


def test_the_guide_is_offered_until_this_browser_has_seen_a_scoreboard(person, server):
    page = person(server.url)
    offer = page.get_by_role("link", name="Learn in 3 minutes")
    game_button(page, GAME_NAMES["fish"]).click()
    expect(offer).to_be_visible()
    assert "played" not in page.evaluate("JSON.stringify(localStorage)")
    play_round([page])
    page.wait_for_function("JSON.stringify(localStorage).includes('played-fish')")
    page.goto(server.url)
    game_button(page, GAME_NAMES["fish"]).click()
    expect(button(page, "Ready")).to_be_visible()
    expect(offer).to_have_count(0)


def test_the_teacher_sends_the_class_in_sees_who_has_finished_and_shows_it_on_the_wall(person, server):
    teacher, code = new_class(person, server)
    wall = person(server.url + teacher.get_by_role("link", name="Projector").get_attribute("href"))
    quick, slow = (person(f"{server.url}/c/{code}") for _ in range(2))
    button(slow, "Try a first game").click()
    button(slow, "Leave").click()
    expect(slow.get_by_text("You’re in!")).to_be_visible()
    for page in (teacher, wall, slow):
        expect_accessible(page)
    button(teacher, "Teach the game").click()
    teacher.get_by_role("dialog").get_by_role("button", name="Region Rummy").click()
    follow_guide(quick)
    expect(teacher.locator(".at-work")).to_contain_text("1 of 2 has finished")
    expect(teacher.locator(".register .pupil:not(.done) small")).to_have_text("Step 1 of 13")
    expect(wall.locator(".here li")).to_have_count(1)
    button(teacher, "Show on the projector").click()
    button(teacher, "Next").click()
    expect(wall.locator(".prompt")).to_contain_text("you may use either side")
    expect(wall.locator("button:enabled")).to_have_count(0)
    for page in (teacher, wall):
        expect_accessible(page)
    button(teacher, "Deal for 2 pupils").click()
    for page in (quick, slow):
        expect(page.locator(".round")).to_contain_text("Round 1 of 4")
        expect(hand(page)).to_have_count(5)
    button(slow, "Menu").click()
    expect(button(slow, "Turn sounds on")).to_be_visible()
