"""How the players placed the cities that they laid down. It is no part of any game's rules."""

from collections.abc import Mapping, Sequence
from operator import countOf
from typing import Any, NamedTuple

from cosmopolis_app.engine.match import Match
from cosmopolis_app.refusal import Refusal

OPEN, RIGHT, WRONG, PASSED = "open", "right", "wrong", "passed"
Placed = Mapping[str, str]  # how each of one seat's cities went, in the order in which they were laid


class Pins(NamedTuple):
    scored: bool = False  # a right one earns a point
    rounds: Sequence[Sequence[Placed]] = ()  # by seat. The last rounds are missing if they have none.

    def of(self, round: int, seat: int) -> Placed:
        return self.rounds[round][seat] if round < len(self.rounds) else {}

    def right(self, round: int, seat: int) -> int:
        return countOf(self.of(round, seat).values(), RIGHT)

    def points(self, round: int, seat: int) -> int:
        return self.right(round, seat) if self.scored else 0

    def added_to(self, scores: Sequence[Sequence[int]]) -> list[list[int]]:
        return [[own + self.points(n, seat) for seat, own in enumerate(row)] for n, row in enumerate(scores)]

    def totals(self, match: Match) -> list[int]:
        rows = self.added_to(match.scores)
        return [sum(row[seat] for row in rows) for seat in range(match.players)]

    def so_far(self, match: Match) -> "Pins":
        """At an earlier moment of the game: the right ones, of the cities that had been laid down by then."""

        def right(round: int, seat: int) -> Placed:
            laid = laid_by(match, round, seat)
            return {city: how for city, how in self.of(round, seat).items() if how == RIGHT and city in laid}

        seats = range(match.players)
        return Pins(self.scored, [[right(n, seat) for seat in seats] for n in range(len(match.rounds))])

    def entry(self, match: Match) -> dict[str, Any]:
        """As a record has them, for the finished rounds."""
        rounds = [
            [
                {city: PASSED if result == OPEN else result for city, result in self.of(n, seat).items()}
                for seat in range(match.players)
            ]
            for n in range(len(match.scores))
        ]
        return {"scored": self.scored, "rounds": rounds}


NO_PINS = Pins()


def laid_by(match: Match, round: int, seat: int) -> set[str]:
    layings = (event for event in match.rounds[round].events if event.kind in match.rules.laying_events)
    return {city for event in layings if event.seat == seat for city in event.cities}


def read_pins(given: object, match: Match) -> Pins:
    """Records may have keys of their own, so only one with `scored` in it is taken for ours."""
    if not isinstance(given, dict) or "scored" not in given:
        return NO_PINS
    scored, rounds = given["scored"], given.get("rounds")
    if type(scored) is not bool or not isinstance(rounds, list) or len(rounds) > len(match.rounds):
        raise Refusal("record_pins")
    for n, seats in enumerate(rounds):
        if not isinstance(seats, list) or [type(each) for each in seats] != [dict] * match.players:
            raise Refusal("record_pins")
        for seat, placed in enumerate(seats):
            if not placed.keys() <= laid_by(match, n, seat) or any(
                result not in (RIGHT, WRONG, PASSED) for result in placed.values()
            ):
                raise Refusal("record_pin", round=n, seat=seat)
    return Pins(scored, rounds)
