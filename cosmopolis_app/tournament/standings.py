"""What a round earns, and the places that follow. Raw points can't be compared between tables."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import reduce
from math import floor
from typing import NamedTuple

HALF = Fraction(1, 2)


class Earned(NamedTuple):
    share: Fraction = Fraction(0)  # of the table's other players who were outscored, a tie counting half
    margin: Fraction = Fraction(0)  # points above the table's mean


MISSED, EXCUSED = Earned(), Earned(HALF)


class Standing(NamedTuple):
    pupil: str
    place: int
    total: Earned


def earned(scores: Sequence[int], seat: int, *, mostly_stand_in: bool = False) -> Earned:
    own, others = scores[seat], len(scores) - 1
    share = (sum(own > other for other in scores) + HALF * (scores.count(own) - 1)) / others
    return Earned(min(share, HALF) if mostly_stand_in else share, own - Fraction(sum(scores), len(scores)))


def _add(one: Earned, other: Earned) -> Earned:
    return Earned(one.share + other.share, one.margin + other.margin)


def total(rounds: Iterable[Earned]) -> Earned:
    return reduce(_add, rounds, MISSED)


def standings(rounds: Mapping[str, Iterable[Earned]]) -> list[Standing]:
    """The best first. Equal shares go by margin, and are then shared."""
    totals = {pupil: total(each) for pupil, each in rounds.items()}
    table: list[Standing] = []
    for index, pupil in enumerate(sorted(totals, key=lambda pupil: totals[pupil], reverse=True)):
        shared = table and table[-1].total == totals[pupil]
        table.append(Standing(pupil, table[-1].place if shared else index + 1, totals[pupil]))
    return table


def out_of_100(share: Fraction) -> int:
    return floor(share * 100 + HALF)
