"""A family's slow game on Africa's capitals, from a shared tablet, with absences and a hasty rematch."""

import re
import time

from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.services.rooms import devices, hosting
from cosmopolis_app.services.table.clocks import DAY
from cosmopolis_app.services.table.pins import asked_by, open_pins
from scripts.autoplay import button, hand, on_turn, take_step
from tests.browser.checks import expect_accessible
from tests.browser.steps import tap_on
from tests.browser.test_bad_lesson import press
from tests.browser.test_one_device import LIFT, lift, stored_table
from tests.services.world import World

_SPY = """() => {
  window.sawCards = false;
  new MutationObserver(() => (sawCards ||= Boolean(document.querySelector(".hand .card"))))
    .observe(document, {childList: true, subtree: true});
}"""
_NEXT, _PASS, _HAND_ON = ".exploring .actions .main", ".give-up:not([data-sent])", ".hand-on .btn"
_PRESS_FIRST = "all => all.map(each => document.querySelector(each)).find(Boolean)?.click()"


def uncover(page, then=".table"):
    expect(page.locator(f"{LIFT}, {then}")).to_be_visible()
    if page.locator(LIFT).count():
        page.locator(LIFT).press("Enter")
    expect(page.locator(then)).to_be_visible()


def gather(world):
    """The host shares a tablet with two children, and Granny has a phone. She has the first turn."""
    host, granny = world.room(2, rounds=1, clock=3 * DAY, explorer="scored")
    for at_device in (1, 2):
        host.do(devices.add_companion, at_device)
    host.do(hosting.start)
    for visitor in (host, granny):
        visitor.close()
    return host, granny


def move_to_a_phone(tablet, person, world, code):
    """Whoever holds the tablet does, and leaves nobody's hand on show."""
    name = tablet.locator(".seat.me .name bdi").text_content()
    press(tablet, "Menu", f"Move to another device: {name}")
    phone = person(tablet.locator(".seat-link .link").inner_text(), phone=True)
    uncover(phone)
    expect(tablet.locator(LIFT)).to_be_attached()
    expect(hand(tablet)).to_have_count(0)
    lift(tablet, world, code)
    expect(tablet.get_by_role("dialog")).to_have_count(0)
    return phone


def play_cards(tablet, phones, world, code):
    """Those with phones put every pin off. `phones` is by seat."""
    while not (match := stored_table(world, code).match).finished:
        page = phones.get(match.position.turn, tablet)
        onward = [LIFT, _NEXT, _PASS, _HAND_ON] if page is tablet else [LIFT]
        expect(page.locator(", ".join([*onward, ".me.on-turn"])).first).to_be_attached()
        if on_turn(page):
            take_step(page, lambda target: target.press("Enter"))
        else:
            page.evaluate(_PRESS_FIRST, onward)


def pin_the_rest(page, seats, world, code):
    """On the tablet they pass, and on a phone they know every city. Returns the last."""
    city, asked = None, page.locator(".prompt .asked b")
    onward = [LIFT, _NEXT, _PASS, _HAND_ON] if seats[1:] else [LIFT, _NEXT]

    def places_left():
        own = [seat for seat in stored_table(world, code).row.seats if seat.number in seats]
        return [asked_by(seat, card) for seat in own for card in open_pins(seat)]

    while left := places_left():
        expect(page.locator(", ".join(onward)).or_(asked).first).to_be_attached()
        if seats[1:] or CITIES[left[0]].name not in asked.all_text_contents():
            page.evaluate(_PRESS_FIRST, onward)
        else:
            tap_on(page, city := left[0])
            expect(asked.filter(has_text=CITIES[city].name)).to_have_count(0)
    return city


def test_a_slow_game_that_comes_out_right(set_clock, person, own_server, tmp_path):
    world = World(tmp_path, clock=time.time)
    host, guest = gather(world)
    server, code = own_server(), host.code
    tablet = person(f"{server.url}/r/{code}", host.cookie)
    granny = person(f"{server.url}/r/{code}", guest.cookie, phone=True)
    expect(granny.locator(".deadline")).to_contain_text("Your time ends")
    lift(tablet, world, code)

    # The home page's way back shows no hand while it waits for the server.
    tablet.locator(".bar .brand").click()
    back = tablet.locator(".returns a")
    expect(back).to_contain_text("Return to your game")
    expect_accessible(tablet)
    tablet.add_init_script(f"({_SPY})()")
    back.click()
    expect(tablet.locator(LIFT)).to_be_visible()
    assert not tablet.evaluate("sawCards")
    mover = lift(tablet, world, code)
    phone, stayers = move_to_a_phone(tablet, person, world, code), sorted({0, 2, 3} - {mover})

    # Only the first player arranges, and the game does not wait a day for the others.
    for page in (tablet, phone):
        page.goto(server.url)
    uncover(granny)
    press(granny, "Ready")
    expect(granny.locator(".me.on-turn")).to_be_attached()
    expect(granny.locator(".deadline")).to_be_visible()
    expect_accessible(granny)
    for page in (tablet, phone):
        page.locator(".returns a").click()
    play_cards(tablet, {1: granny, mover: phone}, world, code)

    # Granny's pins wait for two days, and through a restart. Her last one gets its verdict.
    granny.goto("about:blank")
    pin_the_rest(tablet, stayers, world, code)
    pin_the_rest(phone, [mover], world, code)
    phone.goto("about:blank")
    server.kill()
    set_clock(48)
    server.start()
    granny.goto(server.url)
    expect(granny.locator(".returns a")).to_contain_text("Your time ends")
    granny.get_by_role("link", name="You have places left to pin").click()
    last = pin_the_rest(granny, [1], world, code)
    expect(granny.locator(".last-pin")).to_contain_text(re.compile(f"Right! .*{CITIES[last].name}"))
    pins = stored_table(world, code).pins.of(0, 1)
    expect(granny.locator(".journey")).to_contain_text(f"You pinned {len(pins)} of {len(pins)}.")
    expect_accessible(granny)

    # Each of the two at the tablet has a journey. Their rematch leaves the result for the one who is away.
    uncover(tablet, ".results")
    names = [seat.name for seat in stored_table(world, code).row.seats]
    expect(tablet.locator(".journey .caps")).to_have_text([names[seat] for seat in stayers])
    expect_accessible(tablet)
    headline = tablet.locator("h1").inner_text()
    press(tablet, "Rematch")
    expect(tablet.locator(LIFT)).to_be_visible()
    phone.goto(server.url)
    phone.locator(".returns a").click()
    uncover(phone, ".results")
    expect(phone.locator("h1")).to_have_text(headline)
    expect_accessible(phone)
    press(phone, "Go on")
    uncover(phone)
    expect(button(phone, "Ready")).to_be_visible()
