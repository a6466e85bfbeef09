"""The moves that take more than one tap, on a known deal."""

from random import Random

import pytest
from playwright.sync_api import expect

from scripts.autoplay import button, fronts, hand, make_step, take_step
from tests.browser.steps import card, expect_turn
from tests.cities import CITIES, REGION_OF


def deck_dealing(first_hand):
    """A deck that gives these cards to seat 1 of 3."""
    cards = [tuple(text.split("/")) for text in first_hand.split()]
    rest, rng = [city for city in CITIES if not any(city in each for each in cards)], Random(0)
    while any(REGION_OF[a] == REGION_OF[b] for a, b in zip(rest[::2], rest[1::2], strict=True)):
        rng.shuffle(rest)
    deck = list(zip(rest[::2], rest[1::2], strict=True))
    for index, each in enumerate(cards):
        deck.insert(3 * index, each)
    return tuple(deck)


@pytest.mark.world_deck
def test_fish_turning_sorting_and_a_play_of_two_regions(seated):
    deck = deck_dealing("lagos/lima paris/tokyo rome/dakar london/perth nairobi/kyiv")
    game = seated("fish", deck=deck, explorer="off")
    pages = game.open_all()
    page = pages[1]
    card(page, "rome").click()
    button(page, "Turn over").click()
    expect(card(page, "dakar")).to_contain_text("Rome")
    button(page, "Move left").click()
    expect(hand(page).nth(1)).to_have_attribute("data-city", "dakar")
    expect(pages[0].locator('.seat[data-seat="1"] .back')).to_have_text(
        ["Lima", "Rome", "Tokyo", "Perth", "Kyiv"]
    )
    for each in pages:
        button(each, "Ready").click()
    expect_turn(page)
    assert "Lima" not in page.locator(".dock").inner_html()
    for city, playable in (("lagos", 0), ("dakar", 1), ("paris", 0), ("london", 1)):
        card(page, city).click()
        expect(card(page, city)).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".actions .play")).to_have_count(playable)
    make_step(page, page.locator(".actions .play"))
    assert fronts(page) == ["nairobi"]
    assert game.moves()[-1]["cities"] == ["lagos", "dakar", "paris", "london"]
    expect(pages[2].locator(".table .pin:not(.maybe)")).to_have_text(["Lagos", "Dakar", "Paris", "London"])


def test_picking_a_card_off_turn_asks_the_bots_to_wait(seated):
    sockets = []
    game = seated("fish", people=1, bots=2)
    page = game.open(
        0, phone=True, prepare=lambda page: page.on("websocket", lambda new: sockets.append(new))
    )
    with sockets[-1].expect_event("framesent", lambda frame: "hold_bots" in frame) as sent:
        hand(page).first.tap()
    assert '"card"' in sent.value


@pytest.mark.world_deck
def test_rummy_playing_by_a_back_and_discarding_from_a_set_or_by_the_other_side(seated):
    hand_of_eight = (
        "lagos/lima rome/dakar nairobi/kyiv paris/tokyo perth/havana dubai/boston hanoi/seattle suva/quito"
    )
    game = seated("rummy", deck=deck_dealing(hand_of_eight), ready=True)
    host, page, third = game.open_all()

    def lap():
        for other in (third, host):
            expect_turn(other)
            make_step(other, other.locator("button.pile"))
            take_step(other)
        expect_turn(page)
        make_step(page, button(page, "Draw and discard"))

    expect(card(page, "rome")).to_contain_text("Back fits")
    for city in ("lagos", "rome", "nairobi"):
        card(page, city).click()
    make_step(page, page.locator(".actions .play"))
    lap()
    stored = len(game.moves())
    card(page, "paris").click()
    expect(button(page, "Discard Paris")).to_be_visible()
    assert len(game.moves()) == stored
    button(page, "Turn over").click()
    make_step(page, button(page, "Discard Tokyo"))
    lap()
    button(page, "Discard from a set").click()
    page.get_by_role("dialog").locator('[data-city="dakar"]').click()
    expect(page.locator(".prompt")).to_contain_text("will return to your hand")
    make_step(page, button(page, "Discard Dakar"))
    assert fronts(page)[-2:] == ["lagos", "nairobi"]
