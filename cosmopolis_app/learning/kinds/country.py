"""In which country or state is a city?"""

from random import Random

from cosmopolis_app.atlas.areas import DISPUTED_CITIES, is_country_or_state, nearest_areas
from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.learning.kinds.kind import CHOICES, Kind, gives_away

COUNTRY = "country"


def area_chosen(deck: Deck, choice: str) -> str:
    return deck.area_of(choice) if choice in deck.places else choice


def area_is_askable(deck: Deck, city: str) -> bool:
    return city not in DISPUTED_CITIES and not gives_away(deck, city, lambda n: n.area(deck.area_of(city)))


class WhichCountry(Kind):
    def can_ask(self, deck: Deck, city: str) -> bool:
        areas = set(map(deck.area_of, deck.focus if deck.focus[3:] else deck.cities))
        return area_is_askable(deck, city) and is_country_or_state(deck.area_of(city)) and len(areas) > 1

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        return [city, *rng.sample(nearest_areas(deck.places[city], deck.area_of(city))[:6], CHOICES - 1)]
