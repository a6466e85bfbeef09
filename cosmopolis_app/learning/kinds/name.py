"""Which city is at a spot?"""

from math import dist
from random import Random

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.decoding import tidy
from cosmopolis_app.learning.kinds.kind import Kind, Marked
from cosmopolis_app.learning.kinds.spot import MARKER, spread_out
from cosmopolis_app.learning.spelling import LONGEST, read_name
from cosmopolis_app.refusal import Refusal

NAME = "name"


class Naming(Kind):
    """A kind whose answer is a city's name."""

    free = "type"

    def mark_free(self, deck: Deck, city: str, response: object) -> Marked | None:
        if not isinstance(response, str):
            return None
        if not (typed := tidy(response[:LONGEST])):
            raise Refusal("empty_answer")
        given, slip = read_name(deck, city, response)
        return Marked(given == city, given, slip=slip, typed=typed)


class WhichCity(Naming):
    def can_ask(self, deck: Deck, city: str) -> bool:
        return all(dist(deck.spots[city], deck.spots[each]) >= MARKER for each in deck.places if each != city)

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        return spread_out(deck, city, near)
