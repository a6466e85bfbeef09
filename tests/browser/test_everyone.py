"""The keyboard, a screen reader, a finger, and another language."""

from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.events import tell, worth_telling
from scripts.autoplay import button, fronts, hand, play_round, play_until
from tests.browser.checks import expect_accessible, expect_fit
from tests.browser.steps import downloaded, new_room

ENGLISH = language_for()
_HEARING = """() => {
  window.heard = [];
  new MutationObserver(all => heard.push(...all.flatMap(it => [...it.addedNodes]).map(it => it.textContent)))
    .observe(document.querySelector("[role=log]"), {childList: true});
}"""


def by_keyboard(target):
    page = target.page
    for _ in range(40):
        assert page.evaluate("document.activeElement !== document.body"), "the focus was lost"
        ahead = target.evaluate(
            "to => to === document.activeElement ? 0 : document.activeElement.compareDocumentPosition(to)"
        )
        if not ahead:
            return page.keyboard.press("Enter")
        page.keyboard.press("Tab" if ahead & 4 else "Shift+Tab")
    raise AssertionError("it cannot be reached with Tab")


def test_a_round_by_keyboard_alone_with_each_move_heard_once(seated):
    page = seated("fish", people=1, bots=2, rounds=1).open(0)
    page.evaluate(_HEARING)
    page.keyboard.press("Tab")
    by_keyboard(button(page, "Read the table as text"))
    first = CITIES[fronts(page)[0]].name
    expect(page.get_by_role("dialog")).to_contain_text(f"Front: {first} (")
    expect(page.get_by_role("dialog").locator("li", has_text="Back:")).to_have_count(15)
    for _ in range(3):
        page.keyboard.press("Tab")
        expect(page.locator(".sheet :focus")).to_have_count(1)
    expect_accessible(page)
    page.keyboard.press("Escape")
    expect(button(page, "Read the table as text")).to_be_focused()
    by_keyboard(hand(page).first)
    page.keyboard.press("ArrowRight")
    expect(hand(page).nth(1)).to_be_focused()
    expect(page.locator(".table .pin.maybe")).to_have_count(2)
    play_round([page], press=by_keyboard)
    expect(page.locator("h1")).to_be_focused()

    players, match, _ = downloaded(page)
    told = worth_telling(match.history(0))
    english = ENGLISH.on(match.deck)
    lines = [english.plain(tell(english, event, players, 0)) for event in told if event.kind != "discarded"]
    expect(page.locator("[role=log] p").last).to_have_text(lines[-1])
    heard = page.evaluate("heard")
    assert [line for line in heard if line in lines and "drew a card" not in line] == [
        line for line in lines if "drew a card" not in line
    ]
    assert sum(" discarded " in line for line in heard) == sum(event.kind == "discarded" for event in told)
    assert "Your turn" in heard


def test_the_focus_stays_on_a_card_through_the_others_moves(seated):
    host, first, second = seated("rummy", ready=True).open_all()
    hand(host).nth(2).focus()
    play_until([first, second], host.locator(".seat.me.on-turn").count)
    expect(hand(host).nth(2)).to_be_focused()


def test_a_round_by_touch_on_the_smallest_phone(seated):
    page = seated("rummy", people=1, bots=2, rounds=1).open(0, phone=True)
    finger, box = page.context.new_cdp_session(page), hand(page).first.bounding_box()
    finger.send(
        "Input.dispatchTouchEvent",
        {"type": "touchStart", "touchPoints": [{"x": box["x"] + 30, "y": box["y"] + 40}]},
    )
    expect(page.locator(".peek .pin")).to_have_text(hand(page).first.locator(".city").inner_text())
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".peek")).to_be_hidden()
    expect(page.locator(".selected")).to_have_count(0)
    for opener in ("Open the map", "Rules", "Menu"):
        button(page, opener).tap()
        expect(page.get_by_role("dialog")).to_be_visible()
        expect_accessible(page)
        button(page, "Close").tap()
    hand(page).first.tap()
    button(page, "Trade").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    expect_accessible(page)
    button(page, "Close").tap()
    hand(page).first.tap()
    play_round([page], press=lambda target: target.tap())
    expect_accessible(page)
    assert downloaded(page).match.finished


def test_each_person_reads_their_own_language_and_can_switch(person, server):
    host, code = new_room(person, server)
    expect_accessible(host)
    guest = person(f"{server.url}/r/{code}", locale="de-AT", phone=True)
    german, french = language_for("de"), language_for("fr")
    expect(guest.locator(".taken h2")).to_have_text(
        german.text("{taken} of {seats} seats taken", taken=2, seats=6)
    )
    expect_fit(guest)
    button(guest, german.text("Language")).click()
    button(guest, "Français").click()
    expect(guest.locator(".taken h2")).to_have_text(
        french.text("{taken} of {seats} seats taken", taken=2, seats=6)
    )
    expect(button(guest, french.text("Leave"))).to_be_visible()
    expect(guest.locator("html")).to_have_attribute("lang", "fr")
    expect(host.locator(".taken h2")).to_have_text("2 of 6 seats taken")
