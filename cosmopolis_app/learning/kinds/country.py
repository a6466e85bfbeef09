"""In which country or state is a place?"""

from collections import Counter
from random import Random

from cosmopolis_app.atlas.areas import is_contested, is_country_or_state, nearest_areas
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.kinds.kind import CHOICES, Kind, gives_away

COUNTRY = "country"
_USUAL = 0.7  # of a deck's places: with more in one country, the answer is always that


def area_chosen(deck: Deck, choice: str) -> str:
    """A wrong choice is an area's code, which stands for itself if it is a card of the deck too."""
    return deck.area_of(choice) if choice in deck.places else choice


def area_is_askable(deck: Deck, city: str) -> bool:
    area = deck.area_of(city)
    return (
        area not in ("", city)
        and not is_contested(deck.places[city])
        and not gives_away(deck, city, lambda n: n.area(area))
    )


class WhichCountry(Kind):
    def can_ask(self, deck: Deck, city: str) -> bool:
        area, areas = (
            deck.area_of(city),
            Counter(map(deck.area_of, deck.focus if deck.focus[3:] else deck.cities)),
        )
        del areas[""]
        is_usual = len(areas) < 2 or (areas[area] > _USUAL * areas.total() and not deck.has_only_cities)
        is_open = area != deck.home and is_country_or_state(area) and not is_usual
        return (
            is_open
            and area_is_askable(deck, city)
            and len(nearest_areas(deck.places[city], area)) >= CHOICES - 1
        )

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        return [city, *rng.sample(nearest_areas(deck.places[city], deck.area_of(city))[:6], CHOICES - 1)]
