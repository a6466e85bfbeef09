"""A whole game: its rounds, totals and places."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.cards import Stack
from cosmopolis_app.engine.moves import STAND_IN, Event, Move
from cosmopolis_app.engine.position import Options, Position
from cosmopolis_app.engine.rules import Rules
from cosmopolis_app.engine.view import View


class Round(NamedTuple):
    stack: Stack
    position: Position
    moves: tuple[Move, ...] = ()
    events: tuple[Event, ...] = ()

    @property
    def over(self) -> bool:
        return self.position.step == "over"


class Match(NamedTuple):
    rules: Rules
    players: int
    length: int  # in rounds
    options: Options
    deck: Deck
    rounds: tuple[Round, ...] = ()

    @property
    def position(self) -> Position:
        return self.rounds[-1].position

    @property
    def finished(self) -> bool:
        return len(self.rounds) == self.length and self.rounds[-1].over

    @property
    def scores(self) -> list[list[int]]:
        """A row for each finished round."""
        seats = range(self.players)
        return [[self.rules.score(r.position, seat) for seat in seats] for r in self.rounds if r.over]

    @property
    def totals(self) -> list[int]:
        scores = self.scores
        return [sum(row[seat] for row in scores) for seat in range(self.players)]

    def shuffled(self, rng: Random) -> Stack:
        return self.rules.shuffle(self.deck, rng)

    def deal(self, stack: Stack) -> "Match":
        dealer = len(self.rounds) % self.players
        position = self.rules.deal(self.deck, self.players, dealer, stack, self.options)
        return self._replace(rounds=(*self.rounds, Round(stack, position)))

    def play(self, move: Move) -> "Match":
        last = self.rounds[-1]
        position, events = self.rules.apply(last.position, move)
        if move.by == STAND_IN:
            events = [event._replace(stand_in=True) for event in events]
        played = Round(last.stack, position, (*last.moves, move), last.events + tuple(events))
        rounds = (*self.rounds[:-1], played)
        return Match(self.rules, self.players, self.length, self.options, self.deck, rounds)

    def view(self, seat: int | None, number: int = -1) -> View:
        return self.rules.view(self.rounds[number].position, seat)

    def history(self, seat: int | None, number: int = -1) -> Iterator[Event]:
        """What the seat, or a spectator, has seen happen in a round."""
        return filter(None, (self.rules.witnessed(event, seat) for event in self.rounds[number].events))


def places(totals: Sequence[int]) -> list[int]:
    """Each seat's place, from 1. Equal totals share a place."""
    return [1 + sum(other > total for other in totals) for total in totals]
