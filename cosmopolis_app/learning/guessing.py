"""Everyone guesses: all are asked for one place at once, and a nearer tap earns more."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from heapq import nsmallest
from math import dist, exp
from random import Random
from statistics import fmean
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.learning.kinds.kind import Marked
from cosmopolis_app.learning.kinds.spot import is_at, missed_by, spot_of

PLACES, MOST_POINTS = 8, 100  # in a round, which then takes about five minutes; and for one guess
_FADING = 3  # a miss by a third of the usual distance between the deck's places keeps 37 points


class Guess(NamedTuple):
    city: str
    spot: tuple[int, ...]
    points: int
    right: bool
    mistaken: str = ""  # the place for which it would have been right


class Round(NamedTuple):
    """As far as its host has taken it."""

    id: str
    cities: tuple[str, ...]
    number: int = 1  # of the place that is asked
    is_shown: bool = False  # the guesses at that place, which are then closed
    is_over: bool = False

    @property
    def city(self) -> str:
        return self.cities[self.number - 1]

    @property
    def moment(self) -> str:
        """Names this step, so that a late or doubled tap is void."""
        return f"{self.id[:8]}.{self.number}.{self.is_shown:d}{self.is_over:d}"

    @property
    def counted(self) -> tuple[str, ...]:
        """The places whose points are out. Sooner, they would tell how near a guess was."""
        return self.cities[: self.number - (not self.is_shown)]

    def onward(self, to_the_end: bool = False) -> "Round":
        if to_the_end:
            return self._replace(is_shown=True, is_over=True)
        if not self.is_shown:
            return self._replace(is_shown=True)
        if self.number == len(self.cities):
            return self._replace(is_over=True)
        return self._replace(number=self.number + 1, is_shown=False)


@lru_cache(maxsize=64)
def _usual_distance(deck: Deck) -> float:
    spots = [*map(position, deck.cities.values())]
    return fmean(kilometres(one, other) for one in spots[::7] for other in spots) or 1


def weighed(deck: Deck, city: str, marked: Marked) -> Guess:
    """A choice from the list counts as a tap on its spot. Every guess earns something."""
    spot = marked.tapped or spot_of(deck, marked.given)
    points = round(MOST_POINTS * exp(-_FADING * missed_by(deck, city, spot) / _usual_distance(deck)))
    alike = (id for id, each in deck.cities.items() if id != city and each.kind == deck.places[city].kind)
    nearest = () if marked.right else nsmallest(3, alike, key=lambda id: dist(spot, deck.spots[id]))
    mistaken = next((id for id in nearest if is_at(deck, id, spot)), "")
    return Guess(city, tuple(spot), max(points, 1), marked.right, mistaken)


def usual_mistake(guesses: Iterable[Guess]) -> tuple[str, int] | None:
    """The place for which it was most often taken, if by two or more, and by how many."""
    usual = Counter(each.mistaken for each in guesses if each.mistaken).most_common(1)
    return usual[0] if usual and usual[0][1] > 1 else None


def hardest_first(cities: Iterable[str], results: Mapping[str, Sequence[int]]) -> list[str]:
    """By their misses and answers. One miss in one answer counts for less than eight in ten."""

    def hardness(city: str) -> float:
        misses, answers = results.get(city, (0, 0))
        return misses / (answers + 2)

    return sorted(cities, key=hardness, reverse=True)


def drawn(deck: Deck, rng: Random, results: Mapping[str, Sequence[int]] | None = None) -> tuple[str, ...]:
    """With the `results` for each place, as misses and answers, the hardest come first."""
    return tuple(hardest_first(rng.sample(deck.focus, len(deck.focus)), results or {})[:PLACES])
