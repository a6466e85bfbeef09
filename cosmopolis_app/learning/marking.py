"""Whether an answer is right."""

from collections.abc import Sequence
from heapq import nsmallest
from math import dist
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.projection import vector
from cosmopolis_app.learning.questions import CHOICES, SPOT, Question
from cosmopolis_app.learning.spelling import read_name
from cosmopolis_app.refusal import Refusal

REACH = 90  # in the map's units: about 850 km on the world's, and 200 km on Europe's
NEAREST = 3  # one spot is right for no more cities than this
_FAR_OFF = 100_000


class Marked(NamedTuple):
    right: bool
    given: str  # the choice, or the city that a typed name meant, if any
    tapped: list[int]
    slip: bool = False  # the name was spelt in another way


def cities_at(deck: Deck, tap: Sequence[int], asked: str = "") -> list[str]:
    """Those for which the tap is right. A linking city crowds no other out, unless it is the one asked."""
    cities = [*deck.cities, asked] if asked in deck.links else deck.cities
    nearest = nsmallest(NEAREST, ((dist(tap, deck.spots[city]), city) for city in cities))
    return [city for away, city in nearest if away <= REACH]


def missed_by(deck: Deck, city: str, tap: Sequence[int]) -> float:
    """In kilometres."""
    return kilometres(vector(*deck.frame.place(*tap)), position(deck.places[city]))


def mark(deck: Deck, question: Question, answer: Any) -> Marked:
    """An answer is a choice's index, a typed name, or a tap: {"x": …, "y": …}."""
    if type(answer) is int and 0 <= answer < CHOICES and not question.is_typed:
        return Marked(question.choices[answer] == question.city, question.choices[answer], [])
    if question.is_typed and isinstance(answer, str):
        if not answer.strip():
            raise Refusal("empty_answer")
        given, slip = read_name(deck, question.city, answer)
        return Marked(given == question.city, given, [], slip)
    if question.free and question.kind == SPOT and isinstance(answer, dict):
        x, y = answer.get("x"), answer.get("y")
        if type(x) is int and type(y) is int and abs(x) + abs(y) < _FAR_OFF:
            return Marked(question.city in cities_at(deck, (x, y), question.city), "", [x, y])
    raise Refusal("malformed_request")
