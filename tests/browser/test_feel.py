"""Motion, signals, and what waits for no server."""

import re

import pytest
from playwright.sync_api import expect

from scripts.autoplay import button, fronts, game_button, hand, make_step, play_until
from scripts.link import Link
from tests.browser.steps import card, expect_turn
from tests.browser.test_moves import deck_dealing

DECK = deck_dealing("lagos/lima paris/tokyo rome/dakar london/perth nairobi/kyiv")
_NOTING = """
  window.moved = []; window.tones = 0;
  const animate = Element.prototype.animate, start = OscillatorNode.prototype.start;
  Element.prototype.animate = function (frames, ...rest) {
    const kind = JSON.stringify(frames).includes("rotateY") ? "flip" : "other";
    moved.push(this.matches(".ghost") ? `travel ${this.textContent}` : kind);
    return animate.call(this, frames, ...rest);
  };
  OscillatorNode.prototype.start = function (...given) { tones++; start.apply(this, given); };
"""


def noting(page):
    page.add_init_script(_NOTING)


@pytest.mark.world_deck
def test_cards_deal_flip_and_travel_unless_motion_is_reduced(seated):
    game = seated("fish", deck=DECK, explorer="off")
    still, page, third = (
        game.open(0, prepare=noting),
        game.open(1, prepare=noting, reduced_motion="no-preference"),
        game.open(2),
    )
    page.wait_for_function("() => moved.filter(each => each.startsWith('travel')).length === 15")
    expect(card(page, "rome")).to_contain_text("Turn to pair")
    card(page, "rome").click()
    button(page, "Turn over").click()
    page.wait_for_function("() => moved.includes('flip')")
    card(page, "nairobi").drag_to(card(page, "lagos"), steps=4)
    expect(hand(page).first).to_have_attribute("data-city", "nairobi")
    for each in (still, page, third):
        button(each, "Ready").click()
    expect_turn(page)
    page.evaluate("moved.length = 0")
    for city in ("paris", "london"):
        card(page, city).click()
    make_step(page, page.locator(".actions .play"))
    page.wait_for_function("() => moved.includes('travel Paris') && moved.includes('travel London')")
    expect(page.locator(".ghost")).to_have_count(0)
    expect(still.locator(".table .pin:not(.maybe)")).to_have_count(2)
    assert still.evaluate("moved") == []


@pytest.mark.world_deck
def test_pointing_at_any_card_shows_its_city_and_an_ask_is_spoken_at_the_seats(seated):
    game = seated("fish", deck=DECK, ready=True)
    host, page = game.open(0), game.open(1)
    host.locator('.back[data-city="lima"]').hover()
    expect(host.locator(".table .pin")).to_have_text("Lima")
    host.locator("button.pile .card").hover(force=True)
    expect(host.locator(".table .pin")).to_have_text(host.locator("button.pile .city").inner_text())
    card(page, "rome").click()
    page.locator('.seat[data-seat="0"]').click()
    expect(host.locator('.seat[data-seat="1"] .bubble')).to_have_text("Any Mediterranea?")
    expect(host.locator(".seat.me .bubble.answer")).to_have_count(1)


def test_a_turn_shows_in_the_tabs_title_and_icon_and_sounds_until_switched_off(seated):
    game = seated("rummy", ready=True)
    first, page = game.open(1), game.open(2, prepare=noting)
    hand(page).first.click()  # a page may sound only once it has been touched
    expect(page).to_have_title("Region Rummy · Cosmopolis")
    make_step(first, button(first, "Draw and discard"))
    hand(first).first.click()
    first.locator(".actions .main").click()
    expect(page).to_have_title("▶ Your turn · Cosmopolis")
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", "/icon-turn.svg")
    page.wait_for_function("() => tones >= 2")
    button(page, "Menu").click()
    button(page, "Turn sounds off").click()
    page.reload()
    make_step(page, button(page, "Draw and discard"))
    expect(page.locator(".spoken[role=log]")).to_contain_text("You drew a card.")
    assert page.evaluate("tones") == 0


def test_selecting_waits_for_no_server_and_a_move_shows_at_once_that_it_was_sent(seated):
    game = seated("rummy", people=1, bots=2)
    with Link(game.server.port) as link:
        page = game.open(0, link.url)
        was = fronts(page)[0]
        link.stall()
        hand(page).first.click()
        expect(hand(page).first).to_have_attribute("aria-pressed", "true")
        assert button(page, "Turn over").evaluate(
            "async it => { it.click(); await new Promise(requestAnimationFrame); return "
            "document.querySelector('.sent').checkVisibility() }"
        )
        link.mend()
        expect(hand(page).first).not_to_have_attribute("data-city", was)
        expect(page.get_by_text("Sent", exact=True)).to_be_hidden()


def test_a_quick_lap_waits_for_a_player_to_turn_cards_until_they_skip(seated):
    game = seated("fish", ready=True, server={"turning_seconds": 30})
    host, first, second = game.open_all()
    play_until([first, second], host.locator(".seat.me.on-turn").count)
    hand(host).first.click()
    host.locator(".seat.askable").first.click()
    expect(host.locator(".prompt")).to_contain_text("Your move is in")
    button(first, "Skip the wait").click()
    expect(host.locator(".log li").last).to_contain_text("You asked")


def test_a_page_that_gets_updates_and_no_pings_keeps_its_socket(person, server):
    """The server pings no page that it is talking to, and Socket.IO by itself counts only pings."""
    sockets = []

    def without_pings(own):
        sockets.append(other := own.connect_to_server())
        other.on_message(lambda frame: other.send("3") if frame == "2" else own.send(frame))

    def prepare(page):
        page.clock.install()
        page.route_web_socket(re.compile("_event"), without_pings)

    page = person(server.url, prepare=prepare)
    game_button(page, "Cosmople-Fish").click()
    for n in range(3):
        (card := hand(page).nth(n)).click()
        front = card.get_attribute("data-city")
        page.clock.fast_forward(3500)
        button(page, "Turn over").click()
        expect(card).not_to_have_attribute("data-city", front)
    assert len(sockets) == 1
