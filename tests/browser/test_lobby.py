import re

from playwright.sync_api import expect

from scripts.autoplay import button
from tests.browser.steps import choose, new_room, type_code


def test_a_wrong_code_says_why_and_keeps_what_was_typed(person, server):
    page = person(server.url)
    for typed, words in (("hello", "5 letters"), ("ggggg", "no room or class with the code GGGGG")):
        type_code(page, typed)
        expect(page.get_by_role("alert")).to_contain_text(words)
        expect(page.get_by_label("Join a game or a class")).to_have_value(typed)
    page.goto(f"{server.url}/r/GGGGG")
    expect(page.locator("h1")).to_contain_text("no room or class with the code")


def test_the_host_locks_removes_and_readmits(person, server):
    host, code = new_room(person, server)
    expect(host.locator(".pass")).to_contain_text(f"{server.url}/r/{code}")
    expect(host.locator(".closed")).to_contain_text("--lan")
    button(host, "Lock the room").click()
    expect(button(host, "Unlock the room")).to_be_visible()
    guest = person(f"{server.url}/r/{code.lower()}")
    expect(guest.locator("h1")).to_contain_text("locked")
    button(host, "Unlock the room").click()
    expect(button(host, "Lock the room")).to_be_visible()
    button(guest, "Try again").click()
    expect(guest.get_by_role("button", name="Region Rummy")).to_be_disabled()
    button(host, "Remove").click()
    button(host, "Remove, and lock the room").click()
    expect(button(host, "Unlock the room")).to_be_visible()
    expect(guest.locator("h1")).to_contain_text("removed you")
    button(host, "Let back in").click()
    expect(guest.locator(".lobby")).to_be_visible()


def test_a_full_room_says_so_and_lets_you_watch_until_a_seat_is_free(person, server):
    host, code = new_room(person, server)
    choose(host, "Game", "Region Rummy")
    choose(host, "Points for sets", "A point a card")
    host.get_by_role("group", name="Turn clock").get_by_role("combobox").select_option("120")
    for taken in range(2, 6):
        button(host, "Add a bot").first.click()
        expect(host.locator(".taken")).to_contain_text(f"{taken} of 5")
    host.get_by_label("Level").last.select_option("medium")
    guest = person(f"{server.url}/r/{code}")
    expect(guest.locator(".aside[role=status]")).to_contain_text("This room is full")
    expect(guest.get_by_label("Level").last).to_have_value("medium")
    expect(guest.get_by_role("group", name="Turn clock").get_by_role("combobox")).to_have_value("120")
    expect(host.locator(".names-list")).to_contain_text("Watching")
    button(host, "Remove").first.click()
    button(guest, "Sit here").click()
    expect(host.locator(".names-list")).to_be_hidden()
    expect(button(host, "Deal for 5 players")).to_be_enabled()


def test_a_name_can_be_changed_and_stays_text(person, server):
    host, code = new_room(person, server)
    guest = person(f"{server.url}/r/{code}", phone=True)
    button(guest, "Change name").click()
    guest.get_by_label("Type a new name").fill("x" * 30)
    button(guest, "Save").click()
    expect(guest.get_by_role("alert")).to_contain_text("20 characters")
    guest.get_by_label("Type a new name").fill("<img src=x> {0}")
    button(guest, "Save").click()
    expect(host.locator(".chair h3").nth(1)).to_have_text("<img src=x> {0}")
    expect(guest.get_by_role("dialog")).to_be_hidden()
    expect(guest.get_by_role("alert")).to_be_hidden()
    button(guest, "Leave").click()
    expect(guest.get_by_label("Join a game or a class")).to_be_visible()
    expect(host.locator(".taken")).to_contain_text("1 of 6")


def test_the_watch_address_is_public_even_in_a_players_browser(seated):
    game = seated("fish")
    projector = game.open(0).context.new_page()
    projector.goto(f"{game.server.url}{game.path}/watch")
    expect(projector.locator(".prompt")).to_contain_text("You are watching")
    expect(projector.locator(".hand")).to_have_count(0)


def test_every_label_and_city_comes_from_the_catalogue(person, server):
    def shout(route):
        script = """;catalogue.labels = new Proxy({}, {get: () => "ʘ"});
        for (const city of Object.values(catalogue.world.cities)) city.name = city.country = "ʘ";
        for (const region of Object.values(catalogue.world.regions)) region.name = region.short = "ʘ";"""
        route.fulfill(body=route.fetch().text() + script, content_type="text/javascript")

    page = person(f"{server.url}/rules/fish", prepare=lambda page: page.route("**/catalogue.js", shout))
    expect(page.locator("h1")).to_have_text("ʘ")
    expect(page.locator(".card").first).to_be_visible()
    assert re.findall(r"[^\W\dʘ]+", page.locator(".page").text_content()) == ["Cosmopolis"]
