"""A pupil's paper in a check, and what a class's papers add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from cosmopolis_app.atlas.cities import REGIONS_IN_A_DECK, WORLD_ID, Deck
from cosmopolis_app.learning.questions import CAPITAL, CHOICES, COUNTRY, NAME, SPOT, Question, ask, can_ask
from cosmopolis_app.refusal import Refusal

QUESTIONS = REGIONS_IN_A_DECK
GUESSING = QUESTIONS // CHOICES  # the mean score
SECONDS = 180
SHORTEST_TEST, LONGEST_TEST = 6, 60  # questions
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


def _cities(deck: Deck, had: Sequence[str], rng: Random) -> list[str]:
    """From as many regions as can be, those that the pupil has had least. A short list comes round again."""
    times, now, regions, chosen = Counter(had), Counter[str](), Counter[str](), []
    shuffled = rng.sample(deck.focus, len(deck.focus))
    while len(chosen) < QUESTIONS:
        chosen.append(city := min(shuffled, key=lambda c: (now[c], regions[deck.region_of[c]], times[c])))
        now[city] += 1
        regions[deck.region_of[city]] += 1
    return chosen


def paper(deck: Deck, had: Sequence[str], rng: Random) -> list[Question]:
    """Half of it is on spots. The rest is on capitals and countries, or on names where those can't be asked.

    The world's has no capitals, so that it compares with the checks that classes have taken already.
    """
    cities, asked = rng.sample(_cities(deck, had, rng), QUESTIONS), list[tuple[str, str]]()
    for wanted in (COUNTRY if deck.id == WORLD_ID else CAPITAL, COUNTRY) * (QUESTIONS // 4):
        kinds = (wanted, COUNTRY, NAME)
        fresh = ((k, c) for k in kinds for c in cities if (k, c) not in asked and can_ask(deck, k, c))
        asked.append(next(fresh, (SPOT, cities[0])))
        cities.remove(asked[-1][1])
    asked += [(SPOT, city) for city in cities]
    return [ask(deck, kind, city, rng) for kind, city in rng.sample(asked, QUESTIONS)]


def plan_test(
    deck: Deck, cities: Sequence[str], kinds: Sequence[str], length: int, rng: Random
) -> list[tuple[str, str]]:
    """The kinds and cities that every pupil is asked. No city comes twice until all have come once."""
    left = [(kind, city) for kind in kinds for city in cities if can_ask(deck, kind, city)]
    if len(left) < length:
        raise Refusal("too_few_questions", most=len(left))
    rng.shuffle(left)
    asked, times = list[tuple[str, str]](), Counter[str]()
    while len(asked) < length:
        asked.append(chosen := min(left, key=lambda each: (times[each[1]], times[each[0]])))
        left.remove(chosen)
        times.update(chosen)
    return asked


def paper_for(deck: Deck, asked: Sequence[Sequence[str]], rng: Random) -> list[Question]:
    """A test, in an order of its own."""
    return [ask(deck, kind, city, rng) for kind, city in rng.sample(asked, len(asked))]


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
