"""A pupil's paper in a check, and what a class's papers add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from cosmopolis_app.atlas.cities import REGIONS_IN_A_DECK, Deck
from cosmopolis_app.learning.questions import CHOICES, COUNTRY, SPOT, Question, ask, can_ask

QUESTIONS = REGIONS_IN_A_DECK
GUESSING = QUESTIONS // CHOICES  # the mean score
SECONDS = 180
WEAKEST = 3  # regions
# Student's t for a two-sided 95% interval, by degrees of freedom.
_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


class Answer(NamedTuple):
    kind: str
    city: str
    given: str

    @property
    def right(self) -> bool:
        return self.given == self.city


class Gain(NamedTuple):
    pupils: int
    before: float
    after: float
    margin: float | None  # half of the 95% interval; None if the gains have no spread, as for a single pupil

    @property
    def mean(self) -> float:
        return self.after - self.before


def paper(deck: Deck, had: Sequence[str], rng: Random) -> list[Question]:
    """A city of each region, of those that the pupil has had least. Half are on spots, half on countries."""
    times = Counter(had)
    cities = [min(rng.sample(each, len(each)), key=times.__getitem__) for each in deck.cities_of.values()]
    countries = rng.sample([city for city in cities if can_ask(deck, COUNTRY, city)], QUESTIONS // 2)
    rng.shuffle(cities)
    return [ask(deck, COUNTRY if city in countries else SPOT, city, rng) for city in cities]


def gain(scores: Sequence[tuple[int, int]]) -> Gain | None:
    """From each pupil's first and latest score."""
    if not scores:
        return None
    n, margin = len(scores), None
    if len({after - before for before, after in scores}) > 1:
        t = _T[n - 2] if n - 1 <= len(_T) else 1.96 + 2.37 / (n - 1) + 3 / (n - 1) ** 2
        margin = t * stdev(after - before for before, after in scores) / sqrt(n)
    return Gain(n, fmean(before for before, _ in scores), fmean(after for _, after in scores), margin)


def tally(deck: Deck, answers: Iterable[Answer], *, by_region: bool = False) -> dict[str, tuple[int, int]]:
    """How many were right, of how many, for each city or region."""
    found: dict[str, tuple[int, int]] = {}
    for answer in answers:
        key = deck.region_of[answer.city] if by_region else answer.city
        right, asked = found.get(key, (0, 0))
        found[key] = right + answer.right, asked + 1
    return found


def weakest_regions(deck: Deck, answers: Iterable[Answer]) -> list[str]:
    found = tally(deck, answers, by_region=True)
    return sorted(found, key=lambda region: (found[region][0] / found[region][1], region))[:WEAKEST]
