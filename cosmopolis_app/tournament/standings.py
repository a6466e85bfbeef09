"""What a round earns, and the places that follow. Raw points can't be compared between tables."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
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


def halves_won(scores: Sequence[int], seat: int, mostly_stand_in: bool) -> int:
    """Two for each player beaten, and one for each tied with."""
    own = scores[seat]
    halves = 2 * sum(own > other for other in scores) + scores.count(own) - 1
    return min(halves, len(scores) - 1) if mostly_stand_in else halves


def earned(scores: Sequence[int], seat: int, *, mostly_stand_in: bool = False) -> Earned:
    share = HALF * halves_won(scores, seat, mostly_stand_in) / (len(scores) - 1)
    return Earned(share, scores[seat] - Fraction(sum(scores), len(scores)))


def total(rounds: Iterable[Earned]) -> Earned:
    return Earned._make(map(sum, zip(MISSED, *rounds, strict=True)))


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
