"""A page that follows a table move by move remakes very little, and must still end up as a new page would."""

import json
from random import Random

import pytest

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import playing
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.rooms import visiting
from cosmopolis_app.web.addresses import Listener, Origin
from cosmopolis_app.web.lessons.live import PupilPage
from cosmopolis_app.web.live.changes import changed_fields, encode
from cosmopolis_app.web.live.page import Reader
from cosmopolis_app.web.rooms.live import RoomPage
from cosmopolis_app.web.table.picture import Picture, clock
from cosmopolis_app.web.table.presenter import table_fields
from scripts.socket_client import changed
from tests.services.school import Teacher
from tests.services.world import World


def as_json(value):
    return json.loads(encode(value))


class Follower:
    def __init__(self, kind, visitor, language):
        self.visitor, self.backend, self.browser = visitor, visitor.world.backend, {}
        reader = Reader(language_for(language), Origin("http://school", True), "", Listener("school", 80))
        self.page = kind(visitor.visit, reader)
        self.draw()

    def draw(self):
        self.take(self.page.draw(self.page.read(self.backend, None, frozenset()), self.visitor.world.now), {})

    def take(self, fields, known):
        self.changes = changed_fields(self.page.shown, fields, known)
        self.browser = changed(self.browser, as_json(self.changes))
        self.page.shown.update(fields)

    def follow(self, known):
        table = self.backend.tables.latest(self.page.shown["table_id"])
        if (fields := self.page.follow(table, self.visitor.world.now)) is None:
            self.draw()
        else:
            self.take(fields, known)

    def check(self):
        table, language = self.visitor.table, self.page.language
        if table.view.step != "over":
            fresh = table_fields(language, table) | {"waits": Picture(language, table).waits(table.view.seat)}
            assert {name: self.browser[name] for name in fresh} == as_json(fresh)
            assert self.page.shown["clock"] == clock(table)


def anything(world, players, rng):
    """Someone makes any kind of move that they can, or answers Explorer, or lets time pass."""
    player = rng.choice(players)
    table = player.table
    moves = GAMES[table.view.game].legal_moves(table.view)
    if rng.random() < 0.15 or not moves or table.held_for is not None:
        world.wait(rng.choice([0.5, 2, 6]))
    elif table.quest and rng.random() < 0.2:
        player.do(playing.explore, table.quest.question.city, rng.randrange(4))
    elif table.may_skip and rng.random() < 0.3:
        player.do(playing.skip_wait, table.decisions.own)
    else:
        steps = [move for move in moves if move.do not in ("face", "sort", "call")]
        kind = rng.choice(sorted({move.do for move in (steps if steps and rng.random() < 0.8 else moves)}))
        player.move(rng.choice([move for move in moves if move.do == kind]))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("place", ["room", "room with a clock", "class"])
def test_a_page_that_follows_every_move_shows_what_a_new_page_would(tmp_path, game, place):
    world, rng = World(tmp_path, timing=Timing()), Random(game + place)
    if place == "class":
        teacher = Teacher(world, 4, games=[game], minutes=0)
        teacher.deal()
        players = everyone = teacher.children
    else:
        players = world.game(
            game, 3, bots=1, rounds=1, explorer="scored", clock=15 if "clock" in place else None
        )
        everyone = [*players, world.visitor(players[0].code)]
    kind = PupilPage if place == "class" else RoomPage
    pages = [Follower(kind, visitor, "de" if n == 1 else "en") for n, visitor in enumerate(everyone)]
    for _ in range(150):
        if players[0].table.view.step == "over":
            break
        anything(world, players, rng)
        known = {}
        for page in pages:
            page.follow(known)
            page.check()
    assert len(players[0].table.log.lines) > 10


def test_a_move_is_drawn_once_for_all_and_remakes_only_the_movers_controls_and_those_on_turn(tmp_path):
    world = World(tmp_path)
    players = world.game("rummy", 4, ready=True, explorer="off")  # or a question might give way
    pages = [Follower(RoomPage, player, "en") for player in players]
    before, known = [dict(page.page.shown) for page in pages], {}
    players[3].move(f"face {players[3].table.view.hand[0].back}")
    for page in pages:
        page.follow(known)
    remade = [
        page.page.shown["controls"] is not was["controls"] for page, was in zip(pages, before, strict=True)
    ]
    assert remade == [False, True, False, True]
    seats = [page.page.shown["seats"][2 - n] for n, page in enumerate(pages[:3])]
    assert seats[0] is seats[1] is seats[2]
    (ready,) = [ready for ready, _, new in known.values() if new is seats[0]]  # it is encoded once too
    assert all(encode(ready) in encode(page.changes) for page in pages[:3])


def test_a_new_name_reaches_seats_and_old_lines_of_the_log(tmp_path):
    world = World(tmp_path)
    ana, bo, _ = world.game("rummy", ready=True)
    page = Follower(RoomPage, ana, "en")
    bo.take_turn()
    page.follow({})
    bo.do(visiting.rename, "Björn")
    page.follow({})
    page.draw()
    page.check()
    assert "Björn" in encode(page.browser["log"])
