"""The pages that stand alone, and replays."""

import json
from pathlib import Path

from playwright.sync_api import expect

from cosmopolis_app.engine.record import read_record
from scripts.autoplay import button, fronts, hand
from tests.browser.checks import expect_accessible, expect_fit, settle

RECORDS = Path(__file__).parents[1] / "records"
PAGES = {
    "/": "Collect the world, city by city. · Cosmopolis",
    "/rules/fish": "Cosmople-Fish · Cosmopolis",
    "/rules/rummy": "Region Rummy · Cosmopolis",
    "/about": "About Cosmopolis",
    "/host": "Host a class · Cosmopolis",
    "/replay": "Replay a game · Cosmopolis",
    "/no/such/page": "There is no page at this address. · Cosmopolis",
}


def test_every_page_has_a_title_a_true_status_and_nothing_for_axe_to_find(person, server):
    page, phone = person(server.url), person(server.url, phone=True, locale="de")
    for path, title in PAGES.items():
        assert page.goto(server.url + path).status == (404 if "such" in path else 200)
        expect(page).to_have_title(title)
        expect_accessible(page)
        phone.goto(server.url + path)
        expect(phone.locator("h1")).to_be_visible()
        expect_fit(phone)
    manifest = page.request.get(server.url + page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert [page.request.get(server.url + icon["src"]).status for icon in manifest["icons"]] == [200] * 3
    page.goto(f"{server.url}/about")
    for credit in ("GeoNames", "CC BY 4.0", "Natural Earth", "not the publisher’s product"):
        expect(page.locator("main")).to_contain_text(credit)


def test_an_uploaded_record_is_replayed_as_any_seat_or_with_all_cards(person, server):
    page, content = person(f"{server.url}/replay"), (RECORDS / "fish-two-rounds.json").read_bytes()
    for bad, cause in (
        (b"", "it is empty"),
        (content[:300], "it is not JSON"),
        (b" " * 3_000_000, "larger than 2 MB"),
        (json.dumps(json.loads(content) | {"game": "chess"}).encode(), "must be one of"),
        ((RECORDS / "fish-illegal-face-on-turn.json").read_bytes(), "of round 1 breaks a rule. You can turn"),
    ):
        page.locator("input[type=file]").set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": bad}
        )
        expect(page.get_by_role("alert")).to_contain_text(cause)
    page.locator("input[type=file]").set_input_files(RECORDS / "fish-two-rounds.json")
    expect(page.locator(".prompt")).to_contain_text("has dealt")
    players, match, _ = read_record(content)
    dealt = match._replace(rounds=()).deal(match.rounds[0].stack).position.hands
    assert fronts(page) == [card.front for card in dealt[0]]
    page.get_by_label("See it as").select_option(label=players[2])
    expect(hand(page).first).to_have_attribute("data-city", dealt[2][0].front)
    other = page.locator('.seat[data-seat="1"] .back').first
    expect(other).to_have_attribute("data-city", dealt[1][0].back)
    button(page, "All cards").click()
    expect(other).to_have_attribute("data-city", dealt[1][0].front)
    button(page, "Next move").click()
    expect(page.locator(".whose")).to_contain_text("Move 1 of")
    button(page, "Play on").click()
    expect(page.locator(".whose")).not_to_contain_text("Move 1 of")
    button(page, "Previous move").click()
    expect(button(page, "Play on")).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.locator(".prompt")).to_contain_text("The round ended")
    last = page.get_by_role("slider").get_attribute("max")
    expect(page).to_have_url(f"{server.url}/replay/file?at={last}&seat=2&all=1")
    page.reload()
    expect(page.locator(".seat.me .stub b")).to_have_text(str(match.scores[-1][2]))
    expect_accessible(page)


def test_a_nameless_control_is_an_error_in_any_test(browser):
    with browser.new_page() as page, page.expect_console_message() as said:
        page.evaluate(Path(__file__).with_name("nameless.js").read_text("utf-8") + ";0")
        page.evaluate("document.body.innerHTML = '<button>Deal</button><button id=blank> , </button>'")
    assert (said.value.type, "blank" in said.value.text) == ("error", True)


def test_pointing_at_a_card_in_the_rules_marks_nothing_on_another_decks_map(seated):
    page = seated("fish").open(0)
    button(page, "Rules").click()
    page.locator('.rulebook [data-city="tokyo"]').first.hover()
    settle(page)
    expect(page.locator(".table .pin")).to_have_count(0)
