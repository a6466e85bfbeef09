"""The four kinds of question, and their marking."""

from collections.abc import Iterable
from math import dist
from random import Random
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import CITIES, REGION_OF
from cosmopolis_app.atlas.distances import neighbours
from cosmopolis_app.atlas.projection import HEIGHT, WIDTH, spot
from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.learning.spelling import city_named

KINDS = REGION, SPOT, NAME, COUNTRY = "region", "spot", "name", "country"
CHOICES = 4
# In the map's units, of about 10 km.
_APART = 300  # two spots that a finger can tell apart on a phone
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


def can_ask(kind: str, city: str) -> bool:
    """Not for the country of Mexico City, or of Tunis."""
    name, country = CITIES[city].name, CITIES[city].country
    return kind != COUNTRY or not (country in name or name in country)


def _differ(kind: str, one: str, other: str) -> bool:
    if kind == SPOT:
        return dist(spot(one), spot(other)) >= _APART
    if kind == COUNTRY:
        return CITIES[one].country != CITIES[other].country
    return REGION_OF[one] != REGION_OF[other] if kind == REGION else one != other


def _choices(kind: str, city: str, candidates: Iterable[str]) -> list[str]:
    chosen = [city]
    for other in candidates:
        if len(chosen) < CHOICES and all(_differ(kind, other, each) for each in chosen):
            chosen.append(other)
    return chosen


def ask(kind: str, city: str, rng: Random, *, free: bool = False) -> Question:
    """The wrong choices lie around a neighbour, or the right one would be the one in the middle."""
    centre = rng.choice(neighbours(city)[: 14 if kind == SPOT else 5])
    near = [centre, *neighbours(centre)]
    choices = _choices(kind, city, [*rng.sample(near[:8], 8), *near[8:]])
    rng.shuffle(choices)
    return Question(kind, city, choices, free and kind in (SPOT, NAME))


def mark(question: Question, answer: Any) -> Marked:
    """An answer is a choice's index, a typed name, or a tap: {"x": …, "y": …, "small": …}."""
    if type(answer) is int and 0 <= answer < CHOICES and not (question.free and question.kind == NAME):
        return Marked(question.choices[answer] == question.city, question.choices[answer], [])
    if question.free and question.kind == NAME and isinstance(answer, str):
        if not answer.strip():
            raise Refusal("empty_answer")
        given = city_named(answer) or ""
        return Marked(given == question.city, given, [])
    if question.free and question.kind == SPOT and isinstance(answer, dict):
        x, y = answer.get("x"), answer.get("y")
        if type(x) is int and type(y) is int and abs(x) < 3 * WIDTH and abs(y) < 5 * HEIGHT:
            reach = _NEAR_ON_A_SMALL_MAP if answer.get("small") is True else _NEAR
            return Marked(dist((x, y), spot(question.city)) <= reach, "", [x, y])
    raise Refusal("malformed_request")
