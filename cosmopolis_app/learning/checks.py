"""What a test or a check asks, and what a class's answers add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from cosmopolis_app.atlas.decks import REGIONS_IN_A_DECK, WORLD_ID, Deck
from cosmopolis_app.learning.kinds.capital import CAPITAL
from cosmopolis_app.learning.kinds.country import COUNTRY
from cosmopolis_app.learning.kinds.kind import CHOICES, Marked, Question
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.learning.questions import ask, can_ask
from cosmopolis_app.refusal import Refusal

QUESTIONS = REGIONS_IN_A_DECK
GUESSING = QUESTIONS // CHOICES  # the mean score
SECONDS = 180
SHORTEST_TEST, LONGEST_TEST = 6, 60  # questions
# Student's t for a two-sided 95% interval, by degrees of freedom.
_T = (12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228)


class Asked(NamedTuple):
    kind: str
    city: str
    free: bool = False


class Reply(NamedTuple):
    kind: str
    city: str
    marked: Marked = Marked(False)  # as for a question that was not reached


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


def plan_check(deck: Deck, had: Sequence[str], rng: Random) -> list[Asked]:
    """Half of it is on spots. The rest is on capitals and countries, or on names where those can't be asked.

    The world's has no capitals, so that it compares with the checks that classes have taken already.
    """
    cities, asked = rng.sample(_cities(deck, had, rng), QUESTIONS), list[tuple[str, str]]()
    for wanted in (COUNTRY if deck.id == WORLD_ID else CAPITAL, COUNTRY) * (QUESTIONS // 4):
        kinds = (wanted, COUNTRY, NAME)
        fresh = ((k, c) for k in kinds for c in cities if (k, c) not in asked and can_ask(deck, k, c))
        asked.append(next(fresh, (SPOT, cities[0])))
        cities.remove(asked[-1][1])
    return [Asked(kind, city) for kind, city in (*asked, *((SPOT, city) for city in cities))]


def all_to_ask(deck: Deck, cities: Sequence[str], ways: Sequence[tuple[str, bool]]) -> list[Asked]:
    return [Asked(kind, city, free) for kind, free in ways for city in cities if can_ask(deck, kind, city)]


def plan_test(
    deck: Deck, cities: Sequence[str], ways: Sequence[tuple[str, bool]], length: int, rng: Random
) -> list[Asked]:
    """A way is a kind, and whether it is free. A city comes again last, in another kind if it can."""
    if len(left := all_to_ask(deck, cities, ways)) < length:
        raise Refusal("too_few_questions", most=len(left))
    rng.shuffle(left)
    asked, times = list[Asked](), Counter[object]()
    while len(asked) < length:
        asked.append(chosen := min(left, key=lambda q: (times[q.city], times[q[:2]], times[q[::2]])))
        left.remove(chosen)
        times.update((chosen.city, chosen[:2], chosen[::2]))
    return asked


def afresh(deck: Deck, asked: Sequence[Asked], rng: Random) -> list[Asked]:
    """The same cities, each in another of the test's ways where it has one, and the rarest so far."""
    ways, fresh = sorted({(each.kind, each.free) for each in asked}), list[Asked]()
    for city in (each.city for each in asked):
        every = (Asked(kind, city, free) for kind, free in rng.sample(ways, len(ways)))
        possible = (each for each in every if each in asked or can_ask(deck, each.kind, city))
        times = Counter(each[::2] for each in fresh)
        fresh.append(min(possible, key=lambda each: (each in fresh, each in asked, times[each[::2]])))
    return fresh


def questions_for(deck: Deck, asked: Sequence[Asked], rng: Random) -> list[Question]:
    """In an order of their own."""
    return [ask(deck, kind, city, rng, free=free) for kind, city, free in rng.sample(asked, len(asked))]


def gain(scores: Sequence[tuple[float, float]]) -> Gain | None:
    """From each pupil's first and latest score."""
    if not scores:
        return None
    n, margin = len(scores), None
    if len({after - before for before, after in scores}) > 1:
        t = _T[n - 2] if n - 1 <= len(_T) else 1.96 + 2.37 / (n - 1) + 3 / (n - 1) ** 2
        margin = t * stdev(after - before for before, after in scores) / sqrt(n)
    return Gain(n, fmean(before for before, _ in scores), fmean(after for _, after in scores), margin)


def tally(deck: Deck, answers: Iterable[Reply], *, by_region: bool = False) -> dict[str, tuple[int, int]]:
    """How many were right, of how many, for each city or region."""
    found: dict[str, tuple[int, int]] = {}
    for answer in answers:
        key = deck.region_of[answer.city] if by_region else answer.city
        right, asked = found.get(key, (0, 0))
        found[key] = right + answer.marked.right, asked + 1
    return found
