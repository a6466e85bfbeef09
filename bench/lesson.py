"""A class in mid-round whose pupils answer their turns as they see them, with no plan made ahead."""

import asyncio
import time
from collections.abc import Sequence
from itertools import count
from random import Random

from bench.clients import Screen, open_all, until
from bench.console import Console, projector, pupil_screens
from bench.games import MOVE, payload_of, seen_by
from bench.stage import Stage
from cosmopolis_app.bots.levels import next_move
from cosmopolis_app.engine.moves import STAND_IN, Move

_LOOK = 0.1  # seconds between looks at a table's screens
_AFTER_A_REFUSAL = 1  # second, such as for a tap on the old table while the class is still coming back
_TAP_AGAIN = 6  # seconds, which is longer than the server ever holds a move back


class FollowedTable:
    """Moves are chosen from the stored game, which is read only when a screen has had news."""

    def __init__(self, stage: Stage, table_id: str, screens: Sequence[Screen], opening: int) -> None:
        self._stage, self._id, self.screens, self._rng = stage, table_id, screens, Random(opening)
        match, moves = stage.match(table_id), []
        while len(moves) < opening or match.position.step != "choose":
            turn = match.position.turn
            move = Move(len(moves), "ready") if turn is None else next_move(match, turn, "easy", self._rng)
            assert move
            match, moves = match.play(move), [*moves, move]
        stage.open_with(table_id, moves)
        self.match = self._asked = match  # now, and when the awaited step began
        self._heard = 0
        self.steps = self.stand_in_turns = 0  # by pupils, and for them

    def _catch_up(self) -> None:
        if (heard := sum(screen.bytes for screen in self.screens)) == self._heard:
            return
        self._heard = heard
        for move in self._stage.moves(self._id, len(self.match.rounds[0].moves)):
            self.match = self.match.play(move)
            if self.match.rules.is_turn_step(move):
                self._asked = self.match
                self.steps += not move.by
                self.stand_in_turns += move.by == STAND_IN and self.match.position.turn != move.seat

    def sees_latest_step(self, seat: int) -> bool:
        screen = self.screens[seat]
        at_table = screen.fields.get("screen") in ("table", "scores")
        return at_table and screen.seen >= seen_by(self._asked, seat)

    def shows_hands(self) -> bool:
        """A seat may have laid all its cards down."""
        return all(
            screen.fields.get("screen") == "table" and (screen.fields.get("hand") or not cards)
            for screen, cards in zip(self.screens, self.match.position.hands, strict=True)
        )

    def sees_own_turn(self, seat: int) -> bool:
        return self.match.position.turn == seat and self.sees_latest_step(seat)

    async def send(self, move: Move) -> None:
        await self.screens[move.seat].send(MOVE, **payload_of(self._id, self.match, move))

    async def play(self, thinking: float, steps: float = float("inf")) -> None:
        """Until the round is over, or pupils have made so many steps and one of them has seen the last."""
        answered, due, refusals = None, None, 0
        while (turn := self.match.position.turn) is not None and self.steps < steps:
            if not self.sees_own_turn(turn):
                answered = None  # a pupil whose table comes back after a pause taps again
            elif answered is not self._asked:
                answered, due = self._asked, time.perf_counter() + thinking
                refusals = self.screens[turn].fields.get("notices")
            if due and due <= time.perf_counter() and answered is self._asked and self.sees_own_turn(turn):
                move = next_move(self.match, turn, "easy", Random(self.steps))
                assert move
                await self.send(move)
                due, refusals = time.perf_counter() + _TAP_AGAIN, self.screens[turn].fields.get("notices")
            elif due and answered and refusals != self.screens[turn].fields.get("notices", refusals):
                due = min(due, time.perf_counter() + _AFTER_A_REFUSAL)
            await asyncio.sleep(_LOOK)
            self._catch_up()
        await until(lambda: any(map(self.sees_latest_step, range(len(self.screens)))))

    async def fidget(self, seat: int, start: float, seconds: int) -> int:
        """Turns the first card over and back, without waiting for answers. Returns how often."""
        asked_for, sent = "", 0
        for second in range(seconds):
            await asyncio.sleep(start + second - time.perf_counter())
            if (hand := self.screens[seat].fields.get("hand")) and not self.sees_own_turn(seat):
                asked_for = hand[0]["front" if asked_for == hand[0]["back"] else "back"]
                await self.send(Move(seat, "face", city=asked_for))
                sent += 1
        return sent

    async def probe(self, patience: float) -> bool | None:
        """Whether a waiting pupil's last card turns on their screen in time. None if nobody can try."""
        if (turn := self.match.position.turn) is None:
            return None
        screen = self.screens[seat := (turn - 1) % len(self.screens)]
        if len(hand := screen.fields.get("hand", ())) < 2:
            return None
        city, give_up = hand[-1]["back"], time.perf_counter() + patience
        await self.send(Move(seat, "face", city=city))
        while time.perf_counter() < give_up:
            await asyncio.sleep(0.01)
            if any(card["front"] == city for card in screen.fields.get("hand", ())):
                return True
        return False


class Lesson:
    """With a class's default settings: Fish, its clocks, and Explorer."""

    def __init__(self, stage: Stage, size: int) -> None:
        made = stage.school_class(size)
        stage.deal(made)
        pupils, openings = pupil_screens(made), (6 + n % 12 for n in count())
        self.console, self.pupils = Console(made), list(pupils.values())
        self.screens = [*self.pupils, projector(made), self.console]
        self.tables = [
            FollowedTable(stage, table_id, [pupils[pupil] for pupil in seated], next(openings))
            for table_id, seated in stage.seating(made).items()
        ]

    def all_see_their_cards(self) -> bool:
        return all(table.shows_hands() for table in self.tables)

    async def begin(self, port: int) -> None:
        await open_all(self.screens, [port])
        await self.console.pause(False)
        await until(self.all_see_their_cards)
