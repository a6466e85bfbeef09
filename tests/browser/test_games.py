"""Whole games through the pages."""

import re

import pytest
from playwright.sync_api import expect

from scripts.autoplay import button, fronts, game_button, hand, make_step, on_turn, play_round, play_until
from tests.browser.steps import card, choice, choose, downloaded, expect_turn, new_room, type_code
from tests.cities import CITIES, REGION_OF


def gather(person, server, game, rounds):
    """Three join by the code and the host deals; then a fourth comes to watch."""
    host, code = new_room(person, server)
    players = [host]
    for typed, phone in ((code.lower(), False), (" ".join(code), True)):
        players.append(person(server.url, phone=phone))
        type_code(players[-1], typed)
        expect(host.locator(".chair:not(.free)")).to_have_count(len(players))
    choose(host, "Game", game)
    choose(host, "Rounds", rounds)
    button(host, "Deal for 3 players").click()
    for page in players:
        expect(button(page, "Ready")).to_be_visible()
    watcher = person(server.url)
    type_code(watcher, code)
    expect(watcher.locator(".prompt")).to_contain_text("You are watching")
    return players, watcher


def kill_and_restart(server, pages):
    shown = [choice(page).all_text_contents() for page in pages]
    server.kill()
    for page in pages:
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
    server.start()
    for page, before in zip(pages, shown, strict=True):
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        expect(choice(page)).to_have_text(before)


def expect_scores(page, record):
    for name, seat in zip(record.players, range(3), strict=True):
        points = [*(row[seat] for row in record.match.scores), record.match.totals[seat]]
        cells = (
            page.get_by_role("row").filter(has=page.get_by_text(name, exact=True)).locator(".points, .total")
        )
        expect(cells).to_have_text([str(number).replace("-", "−") for number in points])
    expect(page.locator(".postmark")).to_have_count(3)


def test_a_whole_game_of_fish_with_a_spectator_and_a_killed_server(person, own_server):
    server = own_server()
    players, watcher = gather(person, server, "Cosmople-Fish", "2")
    host, first, _ = players
    play_until(players, lambda: on_turn(first))
    make_step(first, button(first, "Draw and discard"))
    for page in (*players, watcher):
        expect(page.locator(".log")).to_contain_text("drew a card")
    kill_and_restart(server, [*players, watcher])
    expect(first.locator(".keep .card")).to_have_count(2)

    play_round(players)
    assert len(downloaded(watcher).match.rounds) == 1
    button(watcher, "Take a seat for the next game").click()
    for page in players:
        button(page, "Ready for round 2").click()
    for page in players:
        expect(button(page, "Ready")).to_be_visible()
    play_round(players)

    record = downloaded(host)
    assert record.match.finished
    assert {"ask", "play", "draw", "keep", "discard"} <= {m.do for r in record.match.rounds for m in r.moves}
    for page in (*players, watcher):
        expect(page.get_by_role("heading", level=1)).to_contain_text("win")
        expect_scores(page, record)
    button(first, "Ask for a rematch").click()
    expect(host.locator(".onward")).to_contain_text("Keen to play again")
    button(host, "Rematch").click()
    expect(hand(watcher)).to_have_count(4)
    assert "Traceback" not in server.log.read_text()


def offer(page, city, seat, region):
    card(page, city).click()
    button(page, "Trade").click()
    name = page.locator(f'.seat[data-seat="{seat}"] .name').inner_text()
    page.locator(".partner").get_by_text(name, exact=True).click()
    page.locator(f'.region[data-region="{region}"]').click()


@pytest.mark.world_deck
def test_a_whole_game_of_rummy_with_trades_a_call_a_spectator_and_a_killed_server(person, own_server):
    server = own_server()
    players, watcher = gather(person, server, "Region Rummy", "1")
    host, first, second = players
    given, wanted = fronts(host)[0], fronts(second)[0]
    for refuse in (button(host, "Take back"), button(second, "No thanks")):
        offer(host, given, 2, REGION_OF[wanted])
        expect(second.locator(".prompt")).to_contain_text(CITIES[given].name)
        refuse.click()
        expect(second.locator(".prompt.with-card")).to_be_hidden()
        expect(button(host, "Take back")).to_be_hidden()
    offer(host, given, 2, REGION_OF[wanted])
    expect(second.locator(".prompt.with-card")).to_be_visible()
    for page in (host, first, watcher):
        expect(page.locator(".log li", has_text=re.compile("."))).to_have_count(4)
        expect(page.locator(".log li").last).to_contain_text("offered")
    assert CITIES[given].name not in watcher.locator(".log").inner_text()
    kill_and_restart(server, [host, second])
    card(second, wanted).tap()
    button(second, f"Swap {CITIES[wanted].name} for {CITIES[given].name}").tap()
    expect(hand(host).last).to_have_attribute("data-city", wanted)
    expect(hand(second).last).to_have_attribute("data-city", given)
    expect(watcher.locator(".log")).to_contain_text("swapped cards")

    play_until(players, button(first, "Call the end").count)
    button(first, "Call the end").click()
    button(first, "Not yet").click()
    expect_turn(first)
    button(first, "Call the end").click()
    make_step(first, button(first, "Yes, call"))
    expect(watcher.locator(".round")).to_contain_text("4 turns left")
    play_round(players)

    record = downloaded(watcher)
    assert record.match.finished
    assert {"offer", "withdraw", "decline", "accept", "call"} <= {
        move.do for move in record.match.rounds[0].moves
    }
    for page in (*players, watcher):
        expect_scores(page, record)
    button(host, "Back to the room").click()
    expect(watcher.get_by_role("link", name="Last game")).to_be_visible()
    assert "Traceback" not in server.log.read_text()


def test_one_click_deals_a_round_against_two_bots_on_a_phone(person, server):
    page = person(server.url, phone=True)
    game_button(page, "Cosmople-Fish").tap()
    expect(page.get_by_role("img", name="Bot")).to_have_count(2)
    expect(page.locator(".round")).to_contain_text("Round 1 of 1")
    expect(page.get_by_role("timer")).to_have_count(0)
    cards = fronts(page)
    page.get_by_role("link", name="Cosmopolis").tap()
    page.get_by_role("link", name="Return to your game").tap()
    expect(hand(page)).to_have_count(5)
    assert fronts(page) == cards

    def click_in_view(target):
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        target.click()

    play_round([page], click_in_view)
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Replay").tap()
    expect(hand(opened.value)).to_have_count(5)
    assert fronts(opened.value) == cards
    page.bring_to_front()
    assert downloaded(page).match.finished
