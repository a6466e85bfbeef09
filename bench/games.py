"""Tables of four `medium` players and their spectators, whose moves are worked out ahead."""

import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from uuid import uuid4

from sqlalchemy import insert, literal, select

from bench.clients import Client, Seen
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.decisions import decisions
from cosmopolis_app.engine.match import Match
from cosmopolis_app.services import playing
from cosmopolis_app.services.rooms import hosting, visiting
from cosmopolis_app.services.rooms.visible import room_snapshot
from cosmopolis_app.services.table import clocks
from cosmopolis_app.store.models import Row
from tests.services.world import Visitor, World

PLAYERS = 4


class Step(NamedTuple):
    seat: int
    payload: dict[str, Any]
    seen: list[Seen | None]  # what each player, then a spectator, has seen after it; None if nothing new


def _seen(match: Match, seat: int | None) -> Seen:
    return len(match.scores), len(list(match.history(seat)))


class Game:
    def __init__(self, world: World, number: int, spectators: int) -> None:
        """It starts somewhere in its first round, so that the tables are not all at one stage."""
        self._world, self._rng = world, Random(number)
        self.scoreboard = ""  # the moment that the planned round ends in
        self._people = world.game(("fish", "rummy")[number % 2], PLAYERS, rounds=12)
        host = self._people[0]
        everyone = [*self._people, *(world.visitor(host.code) for _ in range(spectators))]
        self.clients = [Client(f"/r/{host.code}", visitor.cookie) for visitor in everyone]
        self.steps = self.plan()
        for _ in range(self._rng.randrange(len(self.steps) // 2)):
            seat, payload, _ = self.steps.pop(0)
            self._people[seat].do(playing.make_move, payload["entry"], payload["decision"])

    def plan(self) -> list[Step]:
        """The moves of the round that has just been dealt; none if it hasn't been yet."""
        snapshot = room_snapshot(self._world.backend, self._people[0].visit.place_id)
        assert snapshot.table and snapshot.match
        row, match = snapshot.table, snapshot.match
        if match.rounds[-1].moves:
            return []

        def steps(match: Match) -> Iterator[Step]:
            viewers = [*range(PLAYERS), None]
            before = [_seen(match, viewer) for viewer in viewers]
            for move in play_round(match, ["medium"] * PLAYERS, self._rng).rounds[-1].moves:
                decision, match = decisions(row.id, match, move.seat).answered_by(move), match.play(move)
                after = [_seen(match, viewer) for viewer in viewers]
                yield Step(
                    move.seat,
                    {"entry": move.entry(), "decision": decision},
                    [None if a == b else a for a, b in zip(after, before, strict=True)],
                )
                before, self.scoreboard = after, clocks.moment(row, match)

        return list(steps(match))


def new_world(folder: Path, url: str | None = None) -> World:
    return World(folder, url, clock=time.time)


def bot_table(world: World, number: int) -> Client:
    """Four `hard` bots, and the spectator for whom they play."""
    (host,) = world.room(1, bots=4, game=("fish", "rummy")[number % 2], rounds=12)
    for bot in host.visible.seated[1:]:
        host.do(hosting.set_level, bot.id, "hard")
    host.do(visiting.watch_instead)
    host.do(hosting.start)
    return Client(f"/r/{host.code}", host.cookie)


def store_games(world: World, games: int) -> None:
    """Copies of one finished game, in a room of their own."""
    people: list[Visitor] = world.game("fish", PLAYERS, rounds=1)
    world.play_round(people)
    model, tables = room_snapshot(world.backend, people[0].visit.place_id).table, Row.metadata.tables
    assert model
    with world.backend.database.engine.connect() as link:
        link.exec_driver_sql("BEGIN")
        for copy in (uuid4().hex for _ in range(games)):
            for table in map(tables.__getitem__, ("tables", "seats", "deals", "moves")):
                key = table.c.get("table_id", table.c.get("id"))
                columns = (literal(copy) if column is key else column for column in table.c)
                link.execute(
                    insert(table).from_select(list(table.c), select(*columns).where(key == model.id))
                )
        link.commit()
