"""Tables of `medium` players, in rooms and in classes, whose moves are worked out ahead."""

import asyncio
import time
from collections import deque
from collections.abc import Sequence
from itertools import cycle
from random import Random
from typing import Any, NamedTuple

from bench.clients import Client, Delivery, Seen, open_all, until
from bench.console import Console, projector
from bench.stage import Stage
from cosmopolis_app.bots.simulation import play_round
from cosmopolis_app.engine.decisions import decisions
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.pins import laid_by
from cosmopolis_app.web.playing.state import TableState

PLAYERS = 4  # in a room
MOVE = f"{TableState.get_full_name()}.move"
PIN = f"{TableState.get_full_name()}.explore"
_PAUSE = 0.05  # seconds between moves that are made one at a time
_GAMES = ("fish", "rummy")
# A move a second is slower than play in which all arrange at once, and no clock may overtake the plan.
_UNHURRIED: dict[str, Any] = {"minutes": 0, "turn_seconds": 120, "arrange_seconds": 120}


class Step(NamedTuple):
    seat: int
    payload: dict[str, Any]
    seen: list[Seen | None]  # what each player, then a spectator, has seen after it; None if nothing new
    pins: Sequence[dict[str, Any]] = ()  # the answers for the cities that it lays down


def seen_by(match: Match, seat: int | None) -> Seen:
    return len(match.scores), len(list(match.history(seat)))


def payload_of(table_id: str, match: Match, move: Move) -> dict[str, Any]:
    return {"entry": move.entry(), "decision": decisions(table_id, match, move.seat).answered_by(move)}


class PlannedTable:
    def __init__(self, clients: Sequence[Client], players: int) -> None:
        self.clients, self.players = clients, players
        self.steps: deque[Step] = deque()
        self._pins: deque[tuple[Client, dict[str, Any]]] = deque()
        self.rests: set[int] = set()  # the seconds in which it had no move to make

    def plan(self, stage: Stage, table_id: str, rng: Random, *, midway: bool = False) -> None:
        """The round that has just been dealt, if one has.

        `midway` stores some of its first half at once, so that the tables are not all at one stage.
        """
        match = stage.match(table_id)
        if match.rounds[-1].moves:
            return
        moves = play_round(match, ["medium"] * self.players, rng).rounds[-1].moves
        made = rng.randrange(len(moves) // 2) if midway else 0
        if made:
            stage.open_with(table_id, moves[:made])
        for move in moves[:made]:
            match = match.play(move)
        viewers, steps = [*range(self.players), None], []
        before = [seen_by(match, viewer) for viewer in viewers]
        for move in moves[made:]:
            payload, had = payload_of(table_id, match, move), laid_by(match, -1, move.seat)
            match = match.play(move)
            pins = [
                {"city": city, "answer": dict(zip("xy", match.deck.spots[city], strict=True))}
                for city in sorted(laid_by(match, -1, move.seat) - had)
            ]
            after = [seen_by(match, viewer) for viewer in viewers]
            seen = [None if a == b else a for a, b in zip(after, before, strict=True)]
            steps.append(Step(move.seat, payload, seen, pins))
            before = after
        self.steps = deque(steps)

    async def next_step(self) -> Step | None:
        """None for the seconds that it takes to go from one round to the next."""
        if self._pins:  # one a second, beside the moves
            client, pin = self._pins.popleft()
            await client.send(PIN, **pin)
        elif self.is_done():
            await self.go_on()
            return None
        return self.steps.popleft() if self.steps else None

    def is_done(self) -> bool:
        return not self.steps and not self._pins and not any(client.expected for client in self.clients)

    async def go_on(self) -> None:
        """Toward the next round."""

    async def send(self, step: Step, due: float) -> Delivery:
        delivery = Delivery(due)
        for n, client in enumerate(self.clients):
            if seen := step.seen[min(n, self.players)]:
                client.expected.append((seen, delivery))
                delivery.awaited += 1
        await self.clients[step.seat].send(MOVE, **step.payload)
        self._pins += [(self.clients[step.seat], pin) for pin in step.pins]
        return delivery


class PlannedRoom(PlannedTable):
    def __init__(self, stage: Stage, number: int, spectators: int) -> None:
        room = stage.room(PLAYERS, spectators, game=_GAMES[number % 2], rounds=12)
        super().__init__([Client(f"/r/{room.code}", cookie) for cookie in room.cookies], PLAYERS)
        self._stage, self._table_id, self._rng, self._all_ready = stage, room.table_id, Random(number), False
        self.plan(stage, room.table_id, self._rng, midway=True)

    async def go_on(self) -> None:
        if self._all_ready:
            await asyncio.to_thread(self.plan, self._stage, self._table_id, self._rng)
            self._all_ready = not self.steps
        else:
            self._all_ready, moment = True, self._stage.moment(self._table_id)
            for client in self.clients[:PLAYERS]:
                await client.send(f"{TableState.get_full_name()}.ready_for_next_round", moment=moment)


class _ClassTable(PlannedTable):
    def __init__(self, of: "PlannedClass") -> None:
        super().__init__([], 0)
        self._class = of

    async def go_on(self) -> None:
        self._class.deal_when_done()


class PlannedClass:
    """It starts paused. Its teacher deals the next round as soon as every table has finished."""

    def __init__(self, stage: Stage, number: int, pupils: int) -> None:
        self._class = made = stage.school_class(pupils, games=[_GAMES[number % 2]], **_UNHURRIED)
        self._stage, self._rng = stage, Random(number)
        self._dealing: asyncio.Task[None] | None = None
        self.console, self.projector = Console(made), projector(made)
        self.pupils = {pupil: Client(f"/c/{made.code}", cookie) for pupil, cookie in made.cookies.items()}
        stage.deal(made)
        self.tables = [_ClassTable(self) for _ in stage.seating(made)]
        self._in_turn = cycle(self.tables)
        self._seat(midway=True)

    def _seat(self, *, midway: bool = False) -> None:
        for table, (table_id, seated) in zip(
            self.tables, self._stage.seating(self._class).items(), strict=True
        ):
            table.clients, table.players = [self.pupils[pupil] for pupil in seated], len(seated)
            table.plan(self._stage, table_id, self._rng, midway=midway)

    async def begin(self, port: int) -> None:
        await open_all([*self.pupils.values(), self.projector, self.console], [port])
        await self.console.pause(False)
        await until(lambda: all(pupil.has_table for pupil in self.pupils.values()))

    async def longest_move(self, done: asyncio.Future[object]) -> float:
        """Plays one move at a time, table after table, until `done`."""
        longest = 0.0
        while not done.done():
            if step := await (table := next(self._in_turn)).next_step():
                delivery = await table.send(step, time.perf_counter())
                await until(lambda sent=delivery: not sent.awaited, 0.01)
                longest = max(longest, delivery.took)
            await asyncio.sleep(_PAUSE if step else 0.001)
        return longest

    def deal_when_done(self) -> None:
        over = self.console.stage in ("between", "podium")
        if over and not self._dealing and all(table.is_done() for table in self.tables):
            self._dealing = asyncio.create_task(self._deal())

    async def _deal(self) -> None:
        await self.console.clear_podium()
        await self.console.move_on("next_round")
        await asyncio.to_thread(self._seat)
        self._dealing = None


def bot_table(stage: Stage, number: int) -> Client:
    """Four `hard` bots, and the spectator for whom they play."""
    room = stage.room(1, hard_bots=4, game=_GAMES[number % 2], rounds=12)
    return Client(f"/r/{room.code}", room.cookies[0])
