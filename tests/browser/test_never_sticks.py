import json
import time
from random import Random

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.cards import paired
from scripts.autoplay import button, fronts, hand, make_step, take_step
from scripts.link import Link
from tests.browser.steps import badge, choice, expect_turn, new_room
from tests.cities import CITIES

DECK = paired(WORLD, Random(1))


def draws(game, seat):
    return [move for move in game.moves() if (move["seat"], move["do"]) == (seat, "draw")]


def draw_and_discard(page):
    expect_turn(page)
    make_step(page, button(page, "Draw and discard"))
    take_step(page)


def test_a_reload_a_second_tab_and_a_closed_browser_bring_back_the_same_choice_at_every_step(seated, person):
    game = seated("fish", people=2, bots=1)
    host, page = game.open_all()
    button(host, "Ready").click()
    expect(badge(page, 0)).to_have_text("Ready")
    for prompt, advance in (
        ("Press Ready", lambda page: button(page, "Ready").click()),
        ("to ask", lambda page: button(page, "Draw and discard").click()),
        ("side of your new card", lambda page: page.locator(".keep .card").first.click()),
        ("want to discard", lambda page: take_step(page)),
    ):
        expect(page.locator(".prompt")).to_contain_text(prompt)
        shown, url = choice(page).all_text_contents(), page.url
        page.reload()
        second = page.context.new_page()
        second.goto(url)
        for tab in (page, second):
            expect(choice(tab)).to_have_text(shown)
        (cookie,) = (each for each in page.context.cookies() if each["name"] == "cosmopolis")
        assert cookie["expires"] > time.time() + 300 * 24 * 3600
        page.context.close()
        expect(badge(host, 1)).to_have_text("Away")
        page = person(url, cookie["value"])
        expect(choice(page)).to_have_text(shown)
        advance(page)
    expect_turn(host)


def test_a_link_that_dies_silently_says_so_and_heals_without_a_click_though_an_attempt_hangs(seated):
    game = seated("rummy", ready=True)
    with Link(game.server.port) as link:
        first, page = game.open(1), game.open(2, link.url)
        link.swallow_a_socket()  # Chromium opens no other socket to the server until that one is closed
        link.stall()
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        draw_and_discard(first)
        expect(first.locator(".wait")).to_contain_text("who is disconnected")
        link.mend()
        expect(page.get_by_text("Reconnecting…")).to_be_hidden()
        draw_and_discard(page)
        assert len(draws(game, 2)) == len(link.swallowed) == 1


def test_the_server_tells_pages_to_give_a_silent_link_up_within_ten_seconds(person, server):
    frames = []

    def listen(page):
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))

    new_room(person, server, prepare=listen)
    hello = json.loads(frames[0][1:])
    assert hello["pingInterval"] + hello["pingTimeout"] < 10_000


@pytest.mark.world_deck
def test_a_click_made_offline_never_lands_on_a_later_turn(seated):
    game = seated("rummy", people=2, bots=1, ready=True, deck=DECK)
    with Link(game.server.port) as link:
        host, page = game.open(0), game.open(1, link.url)
        expect_turn(page)
        link.stall()
        button(page, "Draw and discard").click()  # into a link that still looks alive
        expect(page.get_by_text("Reconnecting…")).to_be_visible()
        button(page, "Draw and discard").click()
        button(host, "Let a stand-in bot play").click()
        expect_turn(host)
        link.mend()
        expect(badge(host, 1)).to_be_hidden()
        draw_and_discard(host)
        expect_turn(page)
        hand(page).first.click()
        was = fronts(page)[0]
        button(page, "Turn over").click()  # events keep their order, so any stale click is done by now
        expect(hand(page).first).not_to_have_attribute("data-city", was)
        assert all(move.get("by") == "stand-in" for move in draws(game, 1))
        expect(button(page, "Draw and discard")).to_be_visible()


def test_a_click_that_is_held_up_on_its_way_does_not_land_on_a_later_turn(seated):
    game, held = seated("rummy", people=2, bots=1, ready=True), []

    def hold_moves(page):
        def relay(socket):
            server = socket.connect_to_server()
            socket.on_message(
                lambda f: held.append(lambda: server.send(f)) if '"draw"' in f else server.send(f)
            )

        page.route_web_socket("**/_event/**", relay)

    host, slow, other_tab = game.open(0), game.open(1, prepare=hold_moves), game.open(1)
    button(slow, "Draw and discard").click()
    draw_and_discard(other_tab)
    draw_and_discard(host)
    expect_turn(slow)
    held[0]()
    expect(slow.get_by_role("alert")).to_contain_text("didn’t count")
    assert len(draws(game, 1)) == 1


@pytest.mark.world_deck
def test_a_double_tap_acts_once(seated):
    game = seated("fish", ready=True)
    waiting, page = game.open(0), game.open(1)
    was = fronts(waiting)[0]
    hand(waiting).first.click()
    button(waiting, "Turn over").dblclick()
    expect(hand(waiting).first.locator(".other")).to_contain_text(CITIES[was].name)
    button(page, "Draw and discard").dblclick()
    expect(page.locator(".keep")).to_be_visible()
    page.locator(".keep .card").first.evaluate("side => { side.click(); side.click(); }")
    expect(page.locator(".prompt")).to_contain_text("want to discard")
    take_step(page)
    assert [move["do"] for move in game.moves()[3:]] == ["face", "draw", "keep", "discard"]
    expect(page.get_by_role("alert")).to_have_count(0)


def test_moves_made_at_the_same_instant_all_count(seated):
    game = seated("rummy", ready=True)
    with Link(game.server.port) as link:
        pages = [game.open(seat, link.url) for seat in range(3)]
        for page in (pages[0], pages[2]):
            hand(page).first.click()
        buttons = [
            button(page, name)
            for page, name in zip(pages, ("Turn over", "Draw and discard", "Move right"), strict=True)
        ]
        was = fronts(pages[0])[0]
        link.stall()  # each is made before any other is known
        for each in buttons:
            each.dispatch_event("click")
        link.mend()
        expect(pages[1].locator(".drawn")).to_be_visible()
        expect(hand(pages[2]).nth(1)).to_have_attribute("aria-pressed", "true")
        expect(hand(pages[0]).first).not_to_have_attribute("data-city", was)
        assert {move["do"] for move in game.moves()[3:]} == {"face", "draw", "sort"}


def test_when_the_clock_runs_out_in_arranging_and_on_a_turn_a_labelled_stand_in_steps_in(seated):
    game = seated("fish", people=2, bots=1, clock=15)
    host, page = game.open_all()
    expect(page.get_by_role("timer")).to_be_visible()
    expect(page.locator(".log")).to_contain_text("Your stand-in", timeout=90_000)
    expect(host.locator(".log")).to_contain_text("’s stand-in")
    expect(badge(host, 1)).to_be_hidden()
    assert {"seat": 1, "do": "ready", "by": "stand-in"} in game.moves()


@pytest.mark.world_deck
def test_a_stand_in_plays_for_a_disconnected_player_until_they_are_back(seated):
    game = seated("rummy", people=2, bots=1, ready=True, clock=120, server={"away_seconds": 1}, deck=DECK)
    host = game.open(0)
    expect(badge(host, 1)).to_have_text("Stand-in")
    draw_and_discard(host)
    expect_turn(host)
    page = game.open(1)
    expect(badge(host, 1)).to_be_hidden()
    draw_and_discard(host)
    draw_and_discard(page)
    assert "by" not in draws(game, 1)[-1]


def test_without_a_clock_the_table_says_for_whom_it_waits_and_the_others_can_call_the_stand_in(seated):
    game = seated("fish", ready=True)
    name = game.visitors[1].visible.you.name
    host, last = game.open(0), game.open(2)
    expect(host.locator(".wait")).to_contain_text(f"Waiting for {name}, who is disconnected.")
    button(host, "Let a stand-in bot play").click()
    expect_turn(last)
    expect(badge(last, 1)).to_have_text("Stand-in")


def test_with_no_player_left_the_room_pauses(seated, person):
    game = seated("fish", people=1, bots=2, clock=15)
    watcher = person(game.server.url + game.path)
    expect(watcher.locator(".wait")).to_contain_text("paused")
    assert game.moves() == []
    page = game.open(0)
    expect(watcher.locator(".wait")).to_be_hidden()
    expect(badge(watcher, 1)).to_have_text("Ready")
    page.close()
    expect(watcher.locator(".wait")).to_contain_text("paused")


def test_a_host_who_is_gone_is_replaced(person, own_server):
    server = own_server(host_seconds=1)
    host, code = new_room(person, server)
    guest = person(f"{server.url}/r/{code}")
    expect(guest.locator(".dealing")).to_contain_text("is the host")
    host.close()
    expect(guest.locator(".news")).to_contain_text("you are the host now")
    button(guest, "Add a bot").first.click()
    expect(guest.locator(".taken")).to_contain_text("3 of 6")


def test_a_refused_move_says_why_and_changes_nothing(seated):
    game = seated("rummy", ready=True)

    def tamper(page):
        def relay(socket):
            server = socket.connect_to_server()
            socket.on_message(lambda frame: server.send(frame.replace('"do":"draw"', '"do":"call"')))

        page.route_web_socket("**/_event/**", relay)

    page = game.open(1, prepare=tamper)
    button(page, "Draw and discard").click()
    expect(page.get_by_role("alert")).to_contain_text("once everyone has had six turns")
    assert len(game.moves()) == 3
