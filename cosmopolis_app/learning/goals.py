"""What a homework can ask for, and how far a pupil's answers have taken them."""

from collections.abc import Iterable, Mapping
from math import isclose
from types import MappingProxyType
from typing import NamedTuple

from cosmopolis_app.learning.kinds.spot import SPOT

GOALS = PLACING, RACING, PRACTISING = "cities", "race", "minutes"
MOST_MINUTES = 120
USUAL_AMOUNT = 10


class Tally(NamedTuple):
    """Of one city."""

    right: int = 0
    asked: int = 0
    owed: int = 1  # right answers before it is placed: two in a row, once it has been missed
    first: bool | None = None  # whether the first answer was right


class Given(NamedTuple):
    """An answer, as homework sees it."""

    id: int
    kind: str
    city: str
    right: bool
    at: float
    seconds: float
    in_race: bool


class Effort(NamedTuple):
    """A pupil's answers toward one homework, added up."""

    tallies: Mapping[str, Tally] = MappingProxyType({})
    progress: float = 0  # in the goal's units
    worked_at: float | None = None  # of the last answer that could count toward it

    def owed(self, city: str) -> int:
        return self.tallies.get(city, Tally()).owed


def _placed(tallies: Mapping[str, Tally]) -> int:
    return sum(not tally.owed for tally in tallies.values())


def advanced(effort: Effort, goal: str, amount: int, steps: Iterable[Given]) -> Effort:
    """By answers about the homework's cities. Once its goal is reached, nothing changes it."""
    tallies, progress, worked_at = dict(effort.tallies), effort.progress, effort.worked_at
    for step in steps:
        if progress >= amount:
            break
        if goal == PRACTISING or (step.in_race if goal == RACING else step.kind == SPOT):
            right, asked, owed, first = tallies.get(step.city, Tally())
            gain, worked_at = step.seconds / 60 if goal == PRACTISING else 0, step.at
            if goal != PRACTISING and owed:
                owed = owed - 1 if step.right else 2
                gain = not owed
            tallies[step.city] = Tally(right + step.right, asked + 1, owed, first if asked else step.right)
            progress = amount if isclose(progress + gain, amount) else progress + gain
    return Effort(tallies, progress, worked_at)


def joined(one: Effort, other: Effort, amount: int) -> Effort:
    """From two entries for one child. If either had reached the goal, the earlier of those stands."""
    if done := [each for each in (one, other) if each.progress >= amount]:
        return min(done, key=lambda each: each.worked_at or 0)
    tallies = dict(one.tallies)
    for city, (right, asked, owed, first) in other.tallies.items():
        own = tallies.get(city, Tally(owed=owed))
        first = first if own.first is None else own.first
        tallies[city] = Tally(own.right + right, own.asked + asked, min(own.owed, owed), first)
    worked_at = max(filter(None, (one.worked_at, other.worked_at)), default=None)
    return Effort(tallies, max(one.progress, other.progress, _placed(tallies)), worked_at)
