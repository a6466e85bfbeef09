"""In which region is a place?"""

from random import Random

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.places import CITY, COUNTRY, ISLAND, LAKE, PEAK, STATE, Place
from cosmopolis_app.learning.kinds.kind import Kind, distinct, gives_away

REGION = "region"
_COMPACT = (CITY, PEAK, COUNTRY, STATE, ISLAND, LAKE)  # the Danube runs through several regions


class WhichRegion(Kind):
    def can_ask(self, deck: Deck, city: str) -> bool:
        region = deck.region_of[city]  # which nobody can know if the product made its name up
        is_named = region in deck.regions.keys() - deck.unnamed and deck.places[city].kind in _COMPACT
        return is_named and not gives_away(deck, city, lambda names: names.regions[region])

    def pool(self, deck: Deck, city: str) -> list[Place]:
        return [place for place in deck.cities.values() if place.id != city]

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        return distinct(city, near, lambda one, other: deck.region_of[one] != deck.region_of[other])
