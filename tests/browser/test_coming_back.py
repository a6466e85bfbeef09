"""The home page, the next step, the deal of the day, and reactions."""

import re
import time

import pytest
from playwright.sync_api import expect

from scripts.autoplay import button, fronts, game_button, hand, play_round
from tests.browser.checks import expect_accessible
from tests.browser.test_bad_lesson import press
from tests.services.world import World


@pytest.mark.parametrize("phone", [True, False])
def test_the_home_page_has_few_controls_and_its_cards_in_sight(person, server, phone):
    page = person(server.url, phone=phone)
    expect(page.locator(".next-step").first).to_contain_text("Start here")
    assert page.locator("main :is(a, button, input, select):not(.brand)").count() <= 13
    for each in page.locator(".fan .card, .game:visible, .next-step").all():
        expect(each).to_be_in_viewport(ratio=0.9)
    expect_accessible(page)
    page.locator(".choices").click()
    press(page, "Medium", "Explorer")
    expect_accessible(page)
    press(page, "OK")
    expect(page.locator(".choices")).to_contain_text("Medium · Explorer")
    press(page, "Menu")
    page.get_by_role("link", name="Replay a game").click()
    expect(page).to_have_url(re.compile("/replay$"))


def test_a_phones_scoreboard_leads_to_the_next_step_and_so_does_the_home_page(person, server):
    page = person(server.url, phone=True)
    game_button(page, "Cosmople-Fish").click()
    play_round([page])
    step = page.locator(".next-step")
    for each in (page.locator(".own-place"), page.locator(".journey"), step):
        expect(each).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollHeight") < 1100
    has_won = page.locator(".own-place").inner_text().startswith("You are 1st")
    assert page.locator("h1").inner_text().startswith(("You ", "Everyone")) == has_won
    expect(step).to_contain_text("Take on harder bots" if has_won else "Try another game")
    expect_accessible(page)
    press(page, "How everyone scored")
    expect(page.locator(".postcard").first).to_be_visible()
    home = page.context.new_page()
    home.goto(server.url)
    expect(home.locator(".next-step").first).to_have_text(step.text_content())
    earlier = page.url
    step.click()
    expect(button(page, "Ready")).to_be_visible()
    assert page.url != earlier


def test_todays_deal_is_the_same_for_two_players_and_is_played_once(person, own_server):
    server = own_server(bot_seconds=0)
    page, other = person(server.url, phone=True), person(server.url)
    for each in (page, other):
        each.get_by_role("button", name="Today’s deal").click()
        expect(hand(each).first).to_be_visible()
    assert (fronts(page), page.url != other.url) == (fronts(other), True)
    play_round([page])
    score, par = re.findall(r"−?\d+", page.locator(".earned").inner_text())
    expect_accessible(page)
    page.evaluate("addEventListener('copy', () => (window.copied = document.activeElement.value))")
    press(page, "Copy my result")
    assert re.fullmatch(
        rf"Cosmopolis [\d-]+ · [\w -]+ · Me {score}, hard bot {par}( · [●○]+)?", page.evaluate("copied")
    )
    page.goto(server.url)
    expect(page.locator(".today")).to_contain_text(f"Me {score}, hard bot {par}")
    page.locator(".today").click()
    expect(page.locator(".earned")).to_contain_text("the hard bot scored")
    expect(button(page, "Rematch")).to_have_count(0)


def test_a_player_and_a_spectator_react_until_the_limit_and_another_mutes_them(person, own_server, tmp_path):
    world = World(tmp_path, clock=time.time)
    players, server = world.game("fish", 2, bots=1), own_server()
    sender, other = (person(f"{server.url}/r/{each.code}", each.cookie, phone=True) for each in players)
    spectator = person(f"{server.url}/r/{players[0].code}/watch")
    expect(button(spectator, "React")).to_be_visible()
    press(sender, "React")
    expect_accessible(sender)
    press(sender, "Well played")
    name = players[0].table.players[0].name
    for page in (other, spectator):
        expect(page.locator(".reactions p")).to_have_text([f"{name}Well played"])
    expect_accessible(other)
    press(other, "React", "Hide all reactions from me", "Close")
    press(spectator, "React", "Wow")
    expect(sender.locator(".reactions p").last).to_have_text("Wow")
    expect(other.locator(".reactions p")).to_have_count(0)
    for _ in range(7):
        button(sender, "React").press("Enter")
        button(sender, "Smile").press("Enter")
    expect(sender.get_by_role("alert")).to_have_text("Wait a moment before you send another.")
