"""A family at one tablet, and a grandparent who moves once a day."""

import time

import pytest
from playwright.sync_api import expect

from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.services.rooms.visible import room_snapshot
from scripts.autoplay import button, fronts, hand, make_step, on_turn, take_step
from tests.browser.checks import expect_accessible, expect_fit
from tests.browser.steps import (
    EACH_GAME,
    choose,
    downloaded,
    expect_heard,
    expect_turn,
    new_room,
    type_code,
    with_voices,
)
from tests.services.world import World

LIFT = ".cover > .btn.main"


def stored_table(world, code):
    with world.backend.database.transaction(reading=True) as store:
        room_id = store.room_with_code(code).id
    return room_snapshot(world.backend, room_id).table


def lift(page, world, code):
    """Nothing of any hand is in the page before, and afterwards only the hand of the one who was named."""
    table, named = stored_table(world, code), page.locator(".cover h1").inner_text().removesuffix(" is next")
    (seat,) = (each.number for each in table.row.seats if each.name == named)
    assert page.locator(".card, .seat").count() == 0
    page.locator(LIFT).press("Enter")
    expect(page.locator(".seat.me")).to_contain_text(named)
    hands = table.match.position.hands
    assert set(fronts(page)) <= {card.front for card in hands[seat]}
    in_page = set(
        page.locator(".card:not(.slot > *)[data-city]").evaluate_all(
            "all => all.map(each => each.dataset.city)"
        )
    )
    assert not in_page & {card.front for n, cards in enumerate(hands) if n != seat for card in cards}
    return seat


def at_one_device(person, server, game):
    page, code = new_room(person, server, phone=True, prepare=with_voices)
    for seated in (2, 3):
        button(page, "Add a player at this device").press("Enter")
        expect(page.locator(".chair:not(.free)")).to_have_count(seated)
    choose(page, "Game", GAME_NAMES[game])
    choose(page, "Rounds", "1")
    return page, code


@pytest.mark.parametrize("game", EACH_GAME)
def test_three_people_play_a_round_at_one_device(person, own_server, tmp_path, game):
    world = World(tmp_path, clock=time.time)
    page, code = at_one_device(person, own_server(), game)
    button(page, "Deal for 3 players").click()
    holders, pinned = [], set()
    passing, pin = page.locator(".hand-on .btn"), page.locator(".exploring .actions :is(.give-up, .main)")
    wanted = page.locator(f".results, {LIFT}, .me.on-turn, .exploring, .hand-on, button:text-is('Ready')")
    while not page.locator(".results").count():
        expect(wanted.first).to_be_attached()
        if page.locator(LIFT).count():
            holders.append(lift(page, world, code))
            if len(holders) == 5:
                page.reload()
                expect(page.locator(LIFT)).to_be_visible()
                expect_accessible(page)
        elif button(page, "Ready").count():
            button(page, "Ready").press("Enter")
            expect(button(page, "Ready")).to_have_count(0)
        elif on_turn(page):
            take_step(page, lambda target: target.press("Enter"))
        elif pin.count():
            pinned.add(holders[-1])
            pin.evaluate_all("all => all[0]?.click()")
        elif passing.count():
            if len(holders) == 4:
                expect_fit(page)
            passing.press("Enter")
            expect(page.locator(LIFT)).to_be_visible()
    match = downloaded(page).match
    assert holders[:3] == [1, 2, 0] and match.finished
    assert not any(move.by for move in match.rounds[0].moves)
    assert pinned == {
        event.seat for event in match.rounds[0].events if event.kind in match.rules.laying_events
    }


def test_an_offer_goes_round_to_the_one_who_must_answer_it(person, own_server, tmp_path):
    world = World(tmp_path, clock=time.time)
    page, code = at_one_device(person, own_server(), "rummy")
    page.get_by_role("button", name="Change name").last.click()
    page.get_by_label("Type a new name").fill("Mo")
    button(page, "Save").click()
    expect(page.locator(".chair h3").nth(2)).to_have_text("Mo")
    button(page, "Deal for 3 players").click()
    for seat in (1, 2, 0):
        expect(page.locator(LIFT)).to_be_visible()
        assert lift(page, world, code) == seat
        button(page, "Ready").click()
        if seat:
            page.locator(".hand-on .btn").click()
    button(page, "Menu").click()
    button(page, "Read everything aloud").click()
    page.keyboard.press("Escape")
    hand(page).first.click()
    secret = hand(page).first.locator(".city").inner_text()
    button(page, "Trade").click()
    page.locator(".partner", has_text="Mo").click()
    page.locator(".region:enabled").first.click()
    button(page, "Pass to Mo").click()
    expect(page.locator(".cover")).to_contain_text("Someone has made you an offer.")
    expect_heard(page, "Mo is next")
    assert not any(secret in text for text in page.evaluate("heard"))
    assert lift(page, world, code) == 2
    button(page, "No thanks").click()
    page.locator(".hand-on .btn").click()
    expect(page.locator(".cover")).to_contain_text("It is your turn.")


def draw_and_discard(page):
    expect_turn(page)
    make_step(page, button(page, "Draw and discard"))
    hand(page).first.click()
    make_step(page, page.locator(".actions .main"))


def test_a_slow_game_over_three_days_a_restart_and_two_changes_of_device(person, own_server, set_clock):
    server = own_server()
    host, code = new_room(person, server)
    granny = person(server.url, phone=True)
    type_code(granny, code)
    expect(host.locator(".chair:not(.free)")).to_have_count(2)
    button(host, "Add a bot").first.click()
    choose(host, "Game", "Region Rummy")
    choose(host, "Turn clock", "Slow: 3 days")
    host.evaluate("scrollTo(0, document.body.scrollHeight)")  # from under the Deal button, which floats
    expect_accessible(host)
    button(host, "Deal for 3 players").click()
    for page in (host, granny):
        button(page, "Ready").click()
    draw_and_discard(granny)
    expect(granny.locator(".aside").last).to_contain_text("You can close this page.")
    granny.goto(server.url)
    expect(granny.locator(".returns")).to_contain_text("Return to your game")

    set_clock(24)
    draw_and_discard(host)
    expect(host.locator(".seat.on-turn:not(.me)")).to_be_visible()
    expect(host.locator(".wait, .seat .stamp, .clock")).to_have_count(0)
    server.kill()
    set_clock(48)
    server.start()
    granny.reload()
    granny.get_by_role("link", name="It is your move").click()
    expect(granny.locator(".cover h1")).to_have_text("Since you left")
    expect(granny.locator(".cover li").last).to_contain_text("drew, then discarded")
    expect_accessible(granny)
    button(granny, "Go to the table").click()
    expect_turn(granny)
    cards = fronts(granny)

    button(granny, "Menu").click()
    button(granny, "Move to another device").click()
    link = granny.locator(".seat-link .link").inner_text()
    expect_accessible(granny)
    set_clock(72)
    tablet = person(link)
    expect(granny.locator("h1")).to_contain_text("Your seat is on another device now.")
    expect(tablet.locator(".cover, .table")).to_be_visible()
    if tablet.locator(".cover").count():
        button(tablet, "Go to the table").click()
    expect_turn(tablet)
    assert (tablet.url, fronts(tablet)) == (f"{server.url}/r/{code}", cards)

    tablet.context.close()
    phone = person(f"{server.url}/r/{code}", phone=True)
    expect(phone.locator(".prompt")).to_contain_text("You are watching")
    button(host, "Menu").click()
    button(host, "Reseat a player").click()
    host.get_by_role("button", name="Give the seat to").click()
    for page in (host, phone):
        expect(page.get_by_text("The host has moved the seat of")).to_be_visible()
    assert fronts(phone) == cards
    draw_and_discard(phone)
    expect_turn(host)
