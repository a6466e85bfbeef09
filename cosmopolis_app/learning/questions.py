"""The five kinds of question, and their wrong choices."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from math import dist
from random import Random
from typing import NamedTuple

from cosmopolis_app.atlas.areas import DISPUTED_CITIES, clear_capital, is_country_or_state, nearest_areas
from cosmopolis_app.atlas.bare import bare, bare_words
from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.atlas.distances import neighbours
from cosmopolis_app.language.catalogue import languages

KINDS = REGION, SPOT, NAME, COUNTRY, CAPITAL = "region", "spot", "name", "country", "capital"
CHOICES = 4
# In the map's units. A finger can tell spots 300 apart on a phone's map of the whole deck.
_MARKER = 30  # the mark on a spot covers any city that is nearer
_APART = (0, _MARKER, 100, 150, 200, 300)
_STEM = 5  # letters


class Question(NamedTuple):
    """A choice is a city, which stands for its region, spot, name or country; or a wrong country's code."""

    kind: str
    city: str
    choices: list[str]
    free: bool = False  # the name is typed, or the spot is tapped anywhere on the map

    @property
    def is_typed(self) -> bool:
        return self.free and self.kind in (NAME, CAPITAL)


def area_chosen(deck: Deck, choice: str) -> str:
    return deck.area_of(choice) if choice in deck.places else choice


def _hints_at(name: str, answer: str) -> bool:
    """As Tunis does at Tunisia, and San Salvador at El Salvador."""
    one, other = bare(name), bare(answer)
    stems = [{word[:_STEM] for word in bare_words(each) if len(word) >= _STEM} for each in (name, answer)]
    return one in other or other in one or bool(stems[0] & stems[1])


@lru_cache(maxsize=4096)
def can_ask(deck: Deck, kind: str, city: str) -> bool:
    """Only what has one answer that can be told, hangs on no dispute, and does not give itself away.

    That goes for every language at once, since a class sits one test and a reader can change languages.
    """
    named, area = [language.on(deck).names for language in languages().values()], deck.area_of(city)
    if kind == SPOT:
        return True
    if kind == NAME:
        return all(
            dist(deck.spots[city], deck.spots[other]) >= _MARKER for other in deck.places if other != city
        )
    if kind == REGION:
        region = deck.region_of[city]  # which nobody can know if the product made its name up
        return region in deck.regions.keys() - deck.unnamed and not any(
            _hints_at(names.cities[city], names.regions[region]) for names in named
        )
    if city in DISPUTED_CITIES or any(_hints_at(names.cities[city], names.area(area)) for names in named):
        return False
    if kind == CAPITAL:
        return clear_capital(area) == city
    areas = set(map(deck.area_of, deck.focus if deck.focus[3:] else deck.cities))
    return is_country_or_state(area) and len(areas) > 1


def _differ(deck: Deck, kind: str, one: str, other: str, apart: int) -> bool:
    if kind == REGION:
        return deck.region_of[one] != deck.region_of[other]
    return one != other and dist(deck.spots[one], deck.spots[other]) >= apart


def _choices(deck: Deck, kind: str, city: str, candidates: Iterable[str], apart: int = 0) -> list[str]:
    chosen = [city]
    for other in candidates:
        if len(chosen) < CHOICES and all(_differ(deck, kind, other, each, apart) for each in chosen):
            chosen.append(other)
    return chosen


def _finger_width(deck: Deck, cities: list[str]) -> float:
    """In the map's units, on a phone whose map is framed around these cities."""
    across, down = (max(axis) - min(axis) for axis in zip(*map(deck.spots.__getitem__, cities), strict=True))
    return max((across + 300) / 10, (down + 180) / 6)


def _spots(deck: Deck, city: str, candidates: list[str]) -> list[str]:
    """As close together as a finger allows."""
    chosen = []
    for apart in _APART:
        if len(wider := _choices(deck, SPOT, city, candidates, apart)) < CHOICES:
            break
        chosen = wider
        if apart >= _finger_width(deck, chosen):
            break
    return chosen


def ask(deck: Deck, kind: str, city: str, rng: Random, *, free: bool = False) -> Question:
    """The wrong choices lie around a neighbour, or the right one would be the one in the middle."""
    centre, area = rng.choice(neighbours(deck, city)[: 14 if kind == SPOT else 5]), deck.area_of(city)
    near = [centre, *neighbours(deck, centre)]
    candidates = [*rng.sample(near[:8], 8), *near[8:]]
    if kind == COUNTRY:
        choices = [city, *rng.sample(nearest_areas(deck.places[city], area)[:6], CHOICES - 1)]
    elif kind in (SPOT, NAME):
        choices = _spots(deck, city, candidates)
    elif kind == CAPITAL:  # its country's other cities are what a capital is mistaken for
        rivals = [other for other in candidates if other != city and deck.area_of(other) == area]
        choices = _choices(deck, kind, city, [*rivals[:2], *candidates])
    else:
        choices = _choices(deck, kind, city, candidates)
    rng.shuffle(choices)
    return Question(kind, city, choices, free and kind in (SPOT, NAME, CAPITAL))


@lru_cache(maxsize=2048)
def spot_question(deck: Deck, city: str, seed: Hashable) -> Question:
    """To be tapped on the map. Its list of choices is the same for the same seed, so needs no storing."""
    return ask(deck, SPOT, city, Random(f"{seed} {city}"), free=True)
