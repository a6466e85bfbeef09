"""The four kinds of question, and their marking."""

from collections.abc import Iterable
from math import dist
from random import Random
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.atlas.distances import neighbours
from cosmopolis_app.atlas.projection import HEIGHT, WIDTH, spot
from cosmopolis_app.learning.spelling import city_named
from cosmopolis_app.refusal import Refusal

KINDS = REGION, SPOT, NAME, COUNTRY = "region", "spot", "name", "country"
CHOICES = 4
# In the map's units, of about 10 km.
_APART = (100, 150, 200, 300)  # a finger can tell spots 300 apart on a phone's map of the whole world
_PART_OF = {"Hong Kong": "China", "Puerto Rico": "United States"}  # so that no two choices are both right
_NEAR, _NEAR_ON_A_SMALL_MAP = 130, 220


class Question(NamedTuple):
    """Each choice is a city, which stands for its region, spot, name or country."""

    kind: str
    city: str
    choices: list[str]
    free: bool = False  # the name is typed, or the spot is tapped anywhere on the map


class Marked(NamedTuple):
    right: bool
    given: str  # the city that the answer stood for, if any
    tapped: list[int]


def can_ask(deck: Deck, kind: str, city: str) -> bool:
    """Not for the country of Mexico City, or of Tunis."""
    name, country = deck.cities[city].name, deck.cities[city].country
    return kind != COUNTRY or not (country in name or name in country)


def _state(deck: Deck, city: str) -> str:
    return _PART_OF.get(deck.cities[city].country, deck.cities[city].country)


def _differ(deck: Deck, kind: str, one: str, other: str, apart: int) -> bool:
    if kind == SPOT:
        return dist(spot(deck, one), spot(deck, other)) >= apart
    if kind == COUNTRY:
        return _state(deck, one) != _state(deck, other) and deck.cities[one].country not in _PART_OF
    return deck.region_of[one] != deck.region_of[other] if kind == REGION else one != other


def _choices(deck: Deck, kind: str, city: str, candidates: Iterable[str], apart: int) -> list[str]:
    chosen = [city]
    for other in candidates:
        if len(chosen) < CHOICES and all(_differ(deck, kind, other, each, apart) for each in chosen):
            chosen.append(other)
    return chosen


def _finger_width(deck: Deck, cities: list[str]) -> float:
    """In the map's units, on a phone whose map is framed around these cities."""
    across, down = (
        max(axis) - min(axis) for axis in zip(*(spot(deck, city) for city in cities), strict=True)
    )
    return max((across + 300) / 10, (down + 180) / 6)


def ask(deck: Deck, kind: str, city: str, rng: Random, *, free: bool = False) -> Question:
    """The wrong choices lie around a neighbour, or the right one would be the one in the middle."""
    centre = rng.choice(neighbours(deck, city)[: 14 if kind == SPOT else 5])
    near = [centre, *neighbours(deck, centre)]
    candidates, choices = [*rng.sample(near[:8], 8), *near[8:]], []
    for apart in _APART:
        choices = _choices(deck, kind, city, candidates, apart)
        if kind != SPOT or apart >= _finger_width(deck, choices):
            break
    rng.shuffle(choices)
    return Question(kind, city, choices, free and kind in (SPOT, NAME))


def is_rough(deck: Deck, question: Question, marked: Marked) -> bool:
    """Whether a tap that counts as right was still well off."""
    return bool(marked.right and marked.tapped) and dist(marked.tapped, spot(deck, question.city)) > _NEAR / 2


def mark(deck: Deck, question: Question, answer: Any) -> Marked:
    """An answer is a choice's index, a typed name, or a tap: {"x": …, "y": …, "small": …}."""
    if type(answer) is int and 0 <= answer < CHOICES and not (question.free and question.kind == NAME):
        return Marked(question.choices[answer] == question.city, question.choices[answer], [])
    if question.free and question.kind == NAME and isinstance(answer, str):
        if not answer.strip():
            raise Refusal("empty_answer")
        given = city_named(deck, answer) or ""
        return Marked(given == question.city, given, [])
    if question.free and question.kind == SPOT and isinstance(answer, dict):
        x, y = answer.get("x"), answer.get("y")
        if type(x) is int and type(y) is int and abs(x) < 3 * WIDTH and abs(y) < 5 * HEIGHT:
            reach = _NEAR_ON_A_SMALL_MAP if answer.get("small") is True else _NEAR
            return Marked(dist((x, y), spot(deck, question.city)) <= reach, "", [x, y])
    raise Refusal("malformed_request")
