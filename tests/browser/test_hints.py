"""The Hint button, and a replay's missed chances."""

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.review import missed_chances
from cosmopolis_app.engine.record import read_record
from cosmopolis_app.engine.rummy.rules import TURNS_BEFORE_CALL
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.reasons import why
from scripts.autoplay import button, hand, make_step, play_until
from tests.browser import scenes
from tests.browser.checks import expect_accessible
from tests.browser.steps import choose, expect_turn, new_room
from tests.browser.test_moves import deck_dealing
from tests.browser.test_pages import RECORDS
from tests.services.world import World


@pytest.mark.world_deck
def test_a_hint_lights_the_move_gives_its_true_reason_and_ends_with_it(seated):
    game = seated("fish", deck=deck_dealing("rome/lagos paris/tokyo sydney/havana lima/moscow dubai/boston"))
    host, page, third = game.open_all()
    turned = hand(third).first.locator(".other")
    city, name = turned.get_attribute("data-city"), turned.inner_text()
    reason = f"{WORLD.regions[WORLD.region_of[city]]}: you saw them turn that region to the front"
    hand(third).first.click()
    button(third, "Turn over").click()
    expect(hand(third).first).to_have_attribute("data-city", city)
    for _ in range(6):  # as a child would, who does whatever is lit
        button(page, "Hint").click()
        expect(page.locator(".prompt p > .icon")).to_be_visible()
        if button(page, "Ready").evaluate("ready => ready.matches('.hinted')"):
            break
        page.locator(".hand .hinted").click()
        page.locator(".actions .hinted").click()
        expect(page.locator(".hinted")).to_have_count(0)
    play_until([host, page, third], page.locator(".seat.me.on-turn").count)
    button(page, "Hint").click()
    expect(page.locator(".prompt")).to_contain_text(reason)
    expect_accessible(page)
    for true_now in (False, True):  # the reason follows the card as it is turned away, and back
        if not button(third, "Turn over").count():
            hand(third).first.click()
        button(third, "Turn over").click()
        expect(page.locator(".prompt", has_text=reason)).to_have_count(int(true_now))
        expect(hand(third).first.locator(".other", has_text=name)).to_have_count(int(not true_now))
        expect(page.locator(".prompt p > .icon")).to_be_visible()
    page.locator(".hand .hinted").click()
    make_step(page, page.locator(".seat.hinted"))
    expect(page.locator(".log")).to_contain_text(f"got {name}")
    expect(page.locator(".hinted")).to_have_count(0)


def test_the_host_switches_hints_off_for_everyone(person, server):
    host, _ = new_room(person, server)
    button(host, "Explorer mode and help").click()
    choose(host, "Hint button", "Off")
    button(host, "Close").click()
    for taken in (2, 3):
        button(host, "Add a bot").first.click()
        expect(host.locator(".taken")).to_contain_text(f"{taken} of 6")
    host.get_by_label("Level").last.select_option("hard")
    button(host, "Deal for 3 players").click()
    button(host, "Ready").click()
    expect_turn(host)
    expect(button(host, "Hint")).to_have_count(0)


def test_a_replay_points_out_missed_chances_and_shows_the_better_move(person, server):
    page = person(f"{server.url}/replay", phone=True)
    page.locator("input[type=file]").set_input_files(RECORDS / "fish-two-rounds.json")
    players, match, _ = read_record((RECORDS / "fish-two-rounds.json").read_bytes())
    chances, english = missed_chances(match, 0), language_for()
    expect(page.locator(".chances button")).to_have_count(len(chances))
    page.locator(".chances button").last.tap()
    better = english.plain(why(english, *chances[-1].better, players))
    expect(page.locator(".prompt p")).to_contain_text(f"{better} In the game, {players[0]} ")
    expect(page.locator(".hand .hinted").first).to_be_visible()
    expect_accessible(page)
    button(page, "Next move").tap()
    expect(page.locator(".hinted")).to_have_count(0)


def test_a_hint_gives_way_to_a_warning_and_comes_back_when_asked_for(person, own_server, tmp_path):
    everyone = World(tmp_path).game("rummy", ready=True)
    for visitor in (*everyone[1:], everyone[0]) * TURNS_BEFORE_CALL:
        scenes.pass_turn(visitor)
    page = person(f"{own_server().url}/r/{everyone[1].code}", everyone[1].cookie)
    bulb = page.locator(".prompt p > .icon")
    button(page, "Hint").click()
    expect(bulb).to_be_visible()
    button(page, "Call the end").click()
    expect(page.locator(".prompt p")).to_contain_text("Call the end? You take no more turns")
    button(page, "Hint").click()
    expect(bulb).to_be_visible()
    expect(button(page, "Yes, call")).to_have_count(0)
