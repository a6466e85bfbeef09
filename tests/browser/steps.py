"""Steps that several journeys take."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.record import read_record
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.core.decks import deck_with
from scripts.autoplay import button, hand
from tests.browser.checks import expect_accessible, settle
from tests.services.world import World

EACH_GAME = [
    pytest.param(id, marks=[pytest.mark.world_deck] * bool(each.only_deck)) for id, each in GAMES.items()
]


def new_room(person, server, **how):
    host = person(server.url, **how)
    host.get_by_role("button", name="New room").click()
    return host, host.locator(".code").get_attribute("aria-label")


def new_class(person, server):
    teacher = person(server.url)
    teacher.get_by_role("button", name="Host a class").click()
    return teacher, teacher.locator(".code").get_attribute("aria-label")


def link(within, name):
    return within.get_by_role("link", name=name, exact=True)


def open_part(teacher, name):
    """Of the console, or the Progress page."""
    (tab := link(teacher.locator(".parts"), name)).click()
    if name != "Progress":
        expect(tab).to_have_attribute("aria-current", "page")


def open_settings(teacher):
    teacher.locator(".settings-line").click()


def add_class_list(teacher, text):
    open_part(teacher, "Pupils")
    button(teacher, "Add a class list").click()
    teacher.get_by_label("The pupils’ names").fill(text)
    button(teacher, "Preview").click()
    button(teacher, "Save the list").click()
    expect(teacher.get_by_role("dialog")).to_have_count(0)


def type_code(page, code):
    page.get_by_label("Join a game or a class").fill(code)
    button(page, "Join").click()


def choose(host, setting, value):
    group = host.get_by_role("group", name=setting)
    expect(group).to_be_visible()
    if not group.get_by_role("button").count():
        group.get_by_role("combobox").select_option(label=value)
        expect(group.locator("option:checked")).to_have_text(value)
        return
    pick = group.get_by_role("button", name=value, exact=True)
    pick.click()
    expect(pick).to_have_attribute("aria-pressed", "true")


def fetch(page, name, role="link"):
    with page.expect_download() as download:
        page.get_by_role(role, name=name).click()
    return Path(download.value.path()).read_bytes()


def downloaded(page):
    button(page, "Menu").press("Enter")
    record = read_record(fetch(page, "Download the record"))
    page.keyboard.press("Escape")
    return record


def card(page, city):
    return page.locator(f'.dock .card[data-city="{city}"]')


def badge(page, seat):
    return page.locator(f'.seat[data-seat="{seat}"] .stamp')


def choice(page):
    """What the page shows of the player's own situation."""
    return page.locator(".prompt, .keep, .hand, .actions, .log")


def expect_turn(page):
    expect(page.locator(".whose")).to_contain_text("Your turn")


_ON_SCREEN = """(land, [x, y]) => {
  const {x: across, y: down} = new DOMPoint(x, y).matrixTransform(land.getScreenCTM());
  return [across, down];
}"""


def tap_spot(page, spot, touch=False, timeout=None):
    """And again, if the first tap only zoomed in."""
    for _ in range(2):
        settle(page)
        was_zoomed = page.locator(".tappable .tap-again").count()
        tap = page.touchscreen.tap if touch else page.mouse.click
        tap(*page.locator(".tappable .land").first.evaluate(_ON_SCREEN, spot, timeout=timeout))
        page.evaluate("new Promise(requestAnimationFrame)")
        if was_zoomed or not page.locator(".tappable .tap-again").count():
            return


def tap_on(page, city, deck=None, touch=False, timeout=None):
    """The deck is the test's own, unless one is given."""
    tap_spot(page, (deck or DECKS[World.first_deck]).spots[city], touch, timeout)


def open_question(world, **whose):
    """What the server has asked, since a spot to name has its answer nowhere on the page."""
    with world.backend.database.transaction(reading=True) as store:
        *_, attempt = (each for each in store.asking.attempts(**whose) if each.since is not None)
        return attempt.policy.asking(deck_with(store.tables, attempt.deck), attempt.id, attempt.answered)


def expect_question(page, number, out_of=12):
    expect(page.locator(".quiz .top h2")).to_have_text(f"Question {number} of {out_of}")


def take_check(teacher, school, pupils, scores, *starting):
    """Each pupil gets their first so many questions right."""
    for name in starting or ("Test", "Start the check"):
        button(teacher, name).click()
    for page, child, score in zip(pupils, school.children, scores, strict=True):
        for number in range(1, 13 if score is not None else 0):
            expect_question(page, number)
            if number == 3 and score == 3:
                page.reload()
                expect_question(page, 3)
                expect_accessible(page)
            kind, city, choices, _ = open_question(school.world, person_id=child.id)
            names = language_for().on(deck := school.lesson.deck).names
            named = {"capital": names.area(deck.area_of(city)), "name": "here"}.get(kind, names.cities[city])
            expect(page.locator(".asking h2")).to_contain_text(named)
            page.locator(".option").nth((choices.index(city) + (number > score)) % 4).press("Enter")


class Seated:
    """A game dealt before its server starts, and a browser for each person. Seat 1 has the first turn."""

    def __init__(self, folder, own_server, person):
        self.folder, self.own_server, self.person = folder, own_server, person

    def __call__(self, game, *, server=None, deck=None, **settings):
        self.world = World(self.folder, **({"shuffle": lambda *_: deck} if deck else {}))
        self.visitors = self.world.game(game, **settings)
        self.server = self.own_server(**(server or {}))
        self.path = f"/r/{self.visitors[0].code}"
        return self

    def open(self, seat, url=None, **how):
        page = self.person((url or self.server.url) + self.path, self.visitors[seat].cookie, **how)
        expect(hand(page).first).to_be_visible()
        return page

    def open_all(self):
        return [self.open(seat) for seat in range(len(self.visitors))]

    def moves(self):
        """As stored."""
        with self.world.backend.database.transaction(reading=True) as store:
            return [
                move.entry
                for move in store.tables.moves(store.room(self.visitors[0].visit.venue_id).table_id, 0)
            ]


def with_voices(page):
    page.add_init_script(path=Path(__file__).with_name("voices.js"))


def expect_heard(page, words):
    page.wait_for_function("words => heard.some(text => text.includes(words))", arg=words)
