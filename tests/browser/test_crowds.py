"""The longest games on the scoreboard, and the largest classes on the projector."""

import json
import re

import pytest
from playwright.sync_api import expect

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services.rooms.hosting import MOST_ROUNDS
from cosmopolis_app.services.table.visible import still_table
from cosmopolis_app.tournament.seating import MOST_PUPILS
from cosmopolis_app.web.lessons.presenter import PodiumRow, ShownLesson
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.lessons.wall import Show
from cosmopolis_app.web.live.changes import encode
from cosmopolis_app.web.live.internals import update_frame
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.scoreboard import board
from cosmopolis_app.web.ui.live_state import LiveState
from tests.browser.checks import expect_accessible, expect_fit, settle
from tests.browser.scenes import LONG_NAMES
from tests.browser.steps import new_class, new_room
from tests.browser.test_layouts import sizes
from tests.engine.random_play import random_round

WIDE = "Mohammedwaleedmmmmmm"
# The names that are cut off, or that run out of their own row or tile.
_SPOILT = """() => [...document.querySelectorAll(".projector li bdi")].filter(name => {
  const words = new Range();
  words.selectNodeContents(name);
  const own = words.getBoundingClientRect();
  const outside = box =>
    own.left < box.left - 1 || own.right > box.right + 1 || own.bottom - own.height / 4 > box.bottom;
  return ["li", "ul, ol", "main"].some(holder => outside(name.closest(holder).getBoundingClientRect()));
}).map(name => name.textContent)"""


class Stage:
    """Sends a page fields in place of its server's, since such games and classes would take long to make."""

    def __init__(self):
        self.showing = False

    def relay(self, page):
        def pass_on(frame):
            if not (self.showing and "delta" in frame):
                self.link.send(frame)

        def join(link):
            self.link = link
            link.connect_to_server().on_message(pass_on)

        page.route_web_socket(re.compile("_event"), join)

    def show(self, state, **fields):
        self.showing = True
        self.link.send(update_frame(state, **json.loads(encode(fields))))


@pytest.mark.world_deck
def test_every_total_is_in_view_however_many_rounds_there_are(person, server):
    stage, games = Stage(), [list(random_round("fish", 6, seed, "easy"))[-1] for seed in range(MOST_ROUNDS)]
    page, _ = new_room(person, server, prepare=stage.relay)
    for length in (3, MOST_ROUNDS):
        match = games[0]._replace(length=length, rounds=tuple(game.rounds[0] for game in games[:length]))
        scores = board(language_for(), still_table("table", match, 1, LONG_NAMES))
        stage.show(TableState, board=scores)
        stage.show(LiveState, screen="scores", deck=match.deck.id)
        expect(page.locator(".postmark small")).to_have_text([f"round {length}"] * 6)
        for _ in sizes(page):
            expect_fit(page)
            assert page.locator(".ledger-frame").evaluate("it => it.scrollWidth - it.clientWidth") == 0
    expect_accessible(page)
    points = [str(each[1]) for each in match.scores]
    expect(page.locator(".ledger .you .by-round > *")).to_have_text(points)
    page.get_by_label("Rounds").select_option(label="R5")
    expect(page.locator(".postmark small").first).to_have_text("round 5")
    expect(page.locator(".ledger .you .points")).to_have_text(points[4])


def wall_screens(pupils):
    stems = ("Wilhelmina", "Maximiliano", "Bo", "Guadalupe", "Ana", "Alexandrina")
    names = [WIDE, *(f"{stems[n % 6]} {chr(65 + n % 26)}." for n in range(1, pupils))]
    seating = [names[n : n + 4] for n in range(0, pupils, 4)]
    podium = [PodiumRow(f"{n}th", n == 1, name, True, 1200) for n, name in enumerate(names, 1)]
    return {
        "joining": Show("names", "Here", here=names),
        "playing": Show("seats", "Who sits where", seating=seating),
        "podium": Show("ranks", "After round 12", podium=podium, more="With equal scores, the cards decide."),
    }


def test_the_projector_shows_every_name_whole_on_each_of_its_screens(person, server):
    stage, (teacher, _) = Stage(), new_class(person, server)
    address = teacher.get_by_role("link", name="Projector").evaluate("link => link.href")
    page = person(address, prepare=stage.relay)
    expect(page.locator(".big-code")).to_be_visible()
    stage.show(LiveState, deck="world")
    for pupils in (3, 32, MOST_PUPILS):
        for name, show in wall_screens(pupils).items():
            stage.show(LessonState, lesson=ShownLesson("Class 5", name, where=f"{name} {pupils}"), show=show)
            expect(page.locator("h1")).to_have_text(f"{name} {pupils}")
            expect(page.locator(":is(.here, .seating, .podium) bdi")).to_have_count(pupils)
            for width, height in ((1024, 768), (1366, 650)):
                page.set_viewport_size({"width": width, "height": height})
                settle(page)
                assert page.evaluate(_SPOILT) == [], f"{name}, {pupils} pupils, {width} px"
            size = page.locator("li bdi").first.evaluate("it => parseFloat(getComputedStyle(it).fontSize)")
            assert size >= (16 if pupils <= 32 else 8)
