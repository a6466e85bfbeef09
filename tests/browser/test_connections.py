"""Connections between real browsers: a link, a changed invitation, a partnership, and a class's round."""

import pytest
from playwright.sync_api import Locator, expect

from cosmopolis_app.learning.games import GUIDES
from scripts.autoplay import button, choose_at_home, game_button, make_step, play_round, play_until
from tests.browser.checks import expect_accessible, expect_fit
from tests.browser.steps import card, choose, downloaded, expect_turn, new_class, open_settings

# Seat 1 can link Western Europe through Vienna, and seat 2 holds Riga.
DECK = GUIDES["connections"][0].match.rounds[0].stack


def token(page, city):
    return page.locator(f'.table > .map [data-token="{city}"] .piece')


def seat(page, number):
    return page.locator(f'.seat[data-seat="{number}"]')


def pass_turn(page):
    expect_turn(page)
    make_step(page, button(page, "Draw and discard"))
    page.locator(".hand .card").last.click()
    make_step(page, page.locator(".actions .main"))


def by_keyboard(target: Locator):
    target.press("Enter")


@pytest.mark.world_deck
def test_a_whole_round_between_three_browsers_and_a_spectator(seated, person):
    table = seated("connections", deck=DECK, rounds=1, ready=True, explorer="off")
    dealer, owner, partner = table.open(0), table.open(1), table.open(2, phone=True)
    spectator = person(table.server.url + table.path)
    everyone = (dealer, owner, partner, spectator)

    for city in ("paris", "berlin", "rome"):
        by_keyboard(card(owner, city))
    make_step(owner, owner.locator(".actions .play"), by_keyboard)
    make_step(owner, button(owner, "Take from the draw pile"), by_keyboard)
    for page in everyone:
        expect(token(page, "dublin")).to_have_attribute("data-player", "1")
    pass_turn(partner)
    pass_turn(dealer)

    expect_turn(owner)
    expect(card(owner, "vienna").get_by_role("img", name="Eastern Europe")).to_be_visible()
    by_keyboard(card(owner, "vienna"))
    expect(owner.locator(".table .way-there")).to_have_count(1)
    make_step(owner, button(owner, "Link Paris through Vienna +1"), by_keyboard)
    make_step(owner, seat(owner, 0), by_keyboard)
    expect(dealer.locator(".aside")).to_contain_text("invites you to Vienna")
    make_step(owner, owner.locator("button.pile").last)
    by_keyboard(button(owner, "Invite another to Vienna"))
    expect(seat(owner, 0)).to_contain_text("Invited")
    expect_accessible(owner)
    make_step(owner, seat(owner, 2), by_keyboard)
    expect(dealer.locator(".aside")).to_have_count(0)

    expect(partner.locator(".aside")).to_contain_text("You can join with Riga")
    expect(card(partner, "beijing")).to_contain_class("playable")
    card(partner, "beijing").tap()
    expect_fit(partner)
    make_step(partner, partner.locator(".actions .play"), Locator.tap)
    for page in everyone:
        expect(page.locator(".table > .map .network.partnered .twist")).to_have_attribute("data-player", "2")
        expect(token(page, "riga")).to_have_attribute("data-player", "2")
        expect(seat(page, 1).locator(".stub")).to_contain_text("8")
    assert token(spectator, "riga").get_attribute("d") != token(spectator, "paris").get_attribute("d")
    by_keyboard(button(spectator, "Read the table as text"))
    expect(spectator.get_by_role("dialog")).to_contain_text("is the partner, so each token scores 2.")
    expect_accessible(spectator)

    play_round(everyone[:3])
    match = downloaded(owner).match
    invitations = [move.whom for move in match.rounds[0].moves if move.do == "invite"]
    assert invitations[:2] == [0, 2] and match.position.part.networks[0].partner == 2
    expect(spectator.locator(".ledger .total")).to_have_text(list(map(str, sorted(match.totals)[::-1])))
    expect(spectator.locator(".postcards")).to_contain_text(": 2 points a token")


@pytest.mark.world_deck
def test_a_tournament_round_and_what_becomes_of_it_with_another_deck(person, server):
    teacher, code = new_class(person, server)
    open_settings(teacher)
    choose(teacher, "Game", "Connections")
    button(teacher, "Close").click()
    wall = person(server.url + teacher.get_by_role("link", name="Projector").get_attribute("href"))
    pupils = [person(f"{server.url}/c/{code}", phone=phone) for phone in (True, False)]
    button(teacher, "Deal for 2 pupils").click()
    for page in pupils:
        expect(page.locator(".table .round")).to_contain_text("Table 1 · Connections")
    play_until(pupils, pupils[1].locator(".table [data-token], .results").count)
    expect(wall.locator("[data-token]")).to_have_count(0)  # the board would show where the cities are
    if not pupils[1].locator(".results").count() and button(teacher, "Ring the bell").is_enabled():
        button(teacher, "Ring the bell").click()
        button(teacher, "Yes, ring it").click()
    play_round(pupils)
    expect(pupils[0].locator(".earned h2")).to_be_visible()
    expect(wall.locator(".podium li")).to_have_count(2)
    teacher.get_by_role("combobox", name="Places").select_option(label="Capitals of Europe")
    expect(teacher.locator(".dealing")).to_contain_text("so the next round is Cosmople-Fish")


@pytest.mark.world_deck
def test_the_home_page_says_why_another_deck_has_no_connections_and_the_atlas_has_the_links(person, server):
    page = person(server.url, phone=True)
    choose_at_home(page, "europe")
    expect(page.locator(".game:visible", has_text="Connections")).to_contain_text("needs the linking cities")
    expect(game_button(page, "Connections")).to_be_hidden()
    page.goto(f"{server.url}/learn")
    button(page, "Atlas").click()
    button(page, "Linking cities").click()
    expect(page.locator(".gazetteer li")).to_have_count(26)
    page.locator(".gazetteer").get_by_role("button", name="Honolulu").click()
    expect(page.locator(".gazetteer")).to_contain_text(
        "links Pacific North America, AustralAsia and Pacific Asia"
    )
