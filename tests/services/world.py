"""The real services on a real database, with the time passed in.

Moves take no time here, so the time to turn cards and that for the last pins are off unless a test asks.
"""

import secrets
import sqlite3
from contextlib import closing
from random import Random

import pytest

from cosmopolis_app.bots.levels import BOTS
from cosmopolis_app.engine.match import Match
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services import playing, visits
from cosmopolis_app.services.core.actor import digest
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.rooms import hosting, visiting
from cosmopolis_app.services.rooms.visible import room_snapshot, visible_room
from cosmopolis_app.services.schedule import tick
from cosmopolis_app.store.database import FILE_NAME, Database
from cosmopolis_app.web.live.actors import actor_at
from tests import migrated, postgres
from tests.engine.notation import move


class World:
    first_deck = "world"

    def __init__(self, folder, url=None, **backend):
        """On SQLite in the folder, unless there is the URL of a PostgreSQL database."""
        self.url, self.databases = url, []
        self.folder, self.now, self.backend_fields = folder, 1_000_000.0, backend
        self.start()

    def start(self, alone=True):
        """As a new process would: it knows only what is in the database."""
        self.databases.append(database := Database(self.url or self.folder))
        migrated.migrate(database, self.folder, self.url)
        self.backend = Backend(
            database,
            **{
                "clock": lambda: self.now,
                "rng": Random(self.now),
                "shuffle": Match.shuffled,
                "first_deck": self.first_deck,
                "timing": Timing(turning=0, last_pins=0),
                **self.backend_fields,
            },
        )
        visits.beat(self.backend, alone=alone)

    def wait(self, seconds):
        for _ in range(round(seconds * 2)):
            self.now += 0.5
            tick(self.backend)

    def run_for(self, days):
        """As if the server had been running all that time, without ticking through it."""
        self.now += days * 24 * 3600
        with self.backend.database.transaction() as store:
            for worker in store.workers():
                worker.uptime, worker.beat_at = worker.uptime + self.now - worker.beat_at, self.now
        tick(self.backend)

    def visitor(self, code, public=False):
        return Visitor(self, code).enter(public)

    def room(self, people=3, bots=0, **settings):
        host = Visitor(self, "")
        host.code = visiting.make_room(self.backend, host.actor)
        everyone = [host.enter(), *(self.visitor(host.code) for _ in range(people - 1))]
        for setting, value in settings.items():
            host.do(hosting.choose, setting, value)
        for bots_seen in range(bots):
            host.do(hosting.add_bot, bots_seen)
        return everyone

    def game(self, game, people=3, bots=0, ready=False, **settings):
        """Seat 0 is the host and deals, so seat 1 has the first turn."""
        everyone = self.room(people, bots, game=game, **settings)
        everyone[0].do(hosting.start)
        for visitor in everyone if ready else ():
            visitor.move("ready")
        return everyone

    def play_round(self, everyone):
        while (view := everyone[0].table.view).step != "over":
            for visitor in everyone if view.step == "arrange" else ():
                if visitor.table.view.seat not in view.ready:
                    visitor.move("ready")
            if view.turn is not None and view.turn < len(everyone):
                everyone[view.turn].take_turn()
            else:
                self.wait(1)

    def close(self):
        for database in self.databases:
            database.close()

    def dump(self):
        if self.url:
            return postgres.dump(self.backend.database)
        with closing(sqlite3.connect(self.folder / FILE_NAME)) as database:
            return [line for line in database.iterdump() if "sqlite_sequence" not in line]


class Visitor:
    page = "r"

    def __init__(self, world, code, cookie=None):
        self.world, self.code = world, code
        self.cookie, self.tab = cookie or secrets.token_urlsafe(32), secrets.token_hex()

    @property
    def actor(self):
        """Their code may also be a whole address."""
        path = self.code if self.code.startswith("/") else f"/{self.page}/{self.code}"
        return actor_at(digest(self.cookie), path)

    def do(self, use_case, *args):
        return use_case(self.world.backend, self.actor, *args)

    def refusal(self, use_case, *args):
        """Why it is refused, having checked that it changes nothing."""
        before = self.world.dump()
        with pytest.raises(Refusal) as refused:
            self.do(use_case, *args)
        assert self.world.dump() == before
        return refused.value.reason

    def enter(self, public=False):
        self.visit = self.do(visits.enter, self.tab, public)
        return self

    def second_tab(self, public=False):
        return Visitor(self.world, self.code, self.cookie).enter(public)

    def close(self):
        visits.depart(self.world.backend, self.tab)

    @property
    def visible(self):
        return visible_room(room_snapshot(self.world.backend, self.visit.venue_id), self.visit)

    @property
    def table(self):
        return self.visible.table

    def click(self, what, table=None):
        """What the page would send for a move, to be sent now or later."""
        made = move(f"0 {what}") if isinstance(what, str) else what
        table = table or self.table
        return playing.make_move, made.entry(), table.decisions.answered_by(made), table.claim

    def move(self, what):
        self.do(*self.click(what))

    def take_step(self, table):
        """As the easy bot would. Returns the table as it is afterwards."""
        self.do(*self.click(BOTS["easy"][table.view.game](table.view, (), Random(0)), table))
        return self.table

    def take_turn(self):
        table = self.table
        while table.view.on_turn:
            table = self.take_step(table)

    def pin(self, right=True):
        """Answers what is being asked, by a tap. Returns its city."""
        table = self.table
        city = table.quest.question.city
        x, y = table.view.deck.spots[city] if right else (0, 0)
        self.do(playing.explore, city, {"x": x, "y": y}, table.claim)
        return city
