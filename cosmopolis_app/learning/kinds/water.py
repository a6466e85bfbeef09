"""Into which sea does a river flow, and on which river does a city lie?"""

from functools import lru_cache
from itertools import islice
from random import Random

import shapely

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.features import feature_of, features
from cosmopolis_app.atlas.places import CITY, RIVER, SEA, Place
from cosmopolis_app.atlas.rivals import best_known
from cosmopolis_app.atlas.shapes import places_near, shape_of
from cosmopolis_app.learning.kinds.kind import CHOICES, Kind, gives_away

WATER = "water"
_WRONG = "water:"  # before an id, since a river that is a wrong choice may be a card of the deck too
_ON_IT, _FAR_FROM_IT = 3, 0.6  # km from a city's centre, and degrees
_OCEAN = 10_000_000  # km²


@lru_cache(maxsize=2048)
def water_of(place: Place) -> Place | None:
    if place.kind == CITY:
        rivers = [each for each in places_near(place.degrees, RIVER, _ON_IT) if "Canal" not in each.name]
        return max(rivers, key=lambda river: features()[river.id].fame, default=None)
    feature = feature_of(place)
    return features()[feature.mouth].place if feature and feature.mouth else None


def water_chosen(deck: Deck, choice: str) -> Place:
    found = (
        features()[choice.removeprefix(_WRONG)].place
        if choice.startswith(_WRONG)
        else water_of(deck.places[choice])
    )
    assert found
    return found


@lru_cache(maxsize=1024)
def _wrong_waters(place: Place, right: Place) -> list[str]:
    """An ocean is never a wrong choice, since a sea may be counted as part of it."""

    def is_wrong(water: Place) -> bool:
        near = (place, right) if right.kind == SEA else (place,)
        apart = min(
            shapely.distance(
                shape_of(water, True).convex_hull if water.kind == SEA else shape_of(water, True),
                shape_of(each, True),
            )
            for each in near
        )
        return (
            water.name != right.name
            and "Canal" not in water.name
            and features()[water.id].area < _OCEAN
            and apart > _FAR_FROM_IT
        )

    return [_WRONG + water.id for water in islice(filter(is_wrong, best_known(right.kind, [place], 40)), 5)]


class WhichWater(Kind):
    def can_ask(self, deck: Deck, city: str) -> bool:
        """A deck of cities alone teaches no rivers."""
        water = None if deck.has_only_cities else water_of(deck.places[city])
        if not water or gives_away(deck, city, lambda names: names.place(water)):
            return False
        return len(_wrong_waters(deck.places[city], water)) >= CHOICES - 1

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        return [city, *rng.sample(_wrong_waters(deck.places[city], water_chosen(deck, city)), CHOICES - 1)]
