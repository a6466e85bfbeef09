"""Steps that several journeys take."""

from pathlib import Path

from playwright.sync_api import expect

from cosmopolis_app.engine.record import read_record
from scripts.autoplay import button, hand
from tests.services.world import World


def new_room(person, server, **how):
    host = person(server.url, **how)
    host.get_by_role("button", name="New room").click()
    return host, host.locator(".code").get_attribute("aria-label")


def new_class(person, server):
    teacher = person(server.url)
    teacher.get_by_role("button", name="Host a class").click()
    return teacher, teacher.locator(".code").get_attribute("aria-label")


def type_code(page, code):
    page.get_by_label("Join a game or a class").fill(code)
    button(page, "Join").click()


def choose(host, setting, value):
    pick = host.get_by_role("group", name=setting).get_by_role("button", name=value, exact=True)
    pick.click()
    expect(pick).to_have_attribute("aria-pressed", "true")


def fetch(page, name):
    with page.expect_download() as download:
        page.get_by_role("link", name=name).click()
    return Path(download.value.path()).read_bytes()


def downloaded(page):
    return read_record(fetch(page, "Download the record"))


def card(page, city):
    return page.locator(f'.dock .card[data-city="{city}"]')


def badge(page, seat):
    return page.locator(f'.seat[data-seat="{seat}"] .stamp')


def choice(page):
    """What the page shows of the player's own situation."""
    return page.locator(".prompt, .keep, .hand, .actions, .log")


def expect_turn(page):
    expect(page.locator(".whose")).to_contain_text("Your turn")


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
                for move in store.tables.moves(store.room(self.visitors[0].visit.place_id).table_id, 0)
            ]
