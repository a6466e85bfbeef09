"""Which place is marked, or lit?"""

from math import dist
from random import Random

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.places import POINTS
from cosmopolis_app.atlas.rivals import known
from cosmopolis_app.decoding import tidy
from cosmopolis_app.learning.kinds.kind import CHOICES, Kind, Marked, distinct
from cosmopolis_app.learning.kinds.spot import MARKER, spread_out
from cosmopolis_app.learning.spelling import LONGEST, read_name
from cosmopolis_app.refusal import Refusal

NAME = "name"


class Naming(Kind):
    """A kind whose answer is a place's name."""

    free = "type"

    def mark_free(self, deck: Deck, city: str, response: object) -> Marked | None:
        if not isinstance(response, str):
            return None
        if not (typed := tidy(response[:LONGEST])):
            raise Refusal("empty_answer")
        given, slip = read_name(deck, city, response)
        return Marked(given == city, given, slip=slip, typed=typed)


class WhichPlace(Naming):
    def can_ask(self, deck: Deck, city: str) -> bool:
        own, spots = deck.places[city], deck.spots
        alike = (each.id for each in deck.places.values() if each.kind == own.kind and each is not own)
        is_clear = own.kind not in POINTS or all(dist(spots[city], spots[each]) >= MARKER for each in alike)
        return (
            is_clear
            and len(self.choices(deck, city, [each.id for each in self.pool(deck, city)], Random(0)))
            == CHOICES
        )

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        if deck.places[city].kind in POINTS:
            return spread_out(deck, city, near)
        return distinct(city, near, lambda one, other: known(deck, one).name != known(deck, other).name)
