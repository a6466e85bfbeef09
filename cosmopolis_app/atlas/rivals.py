"""The places that one may be mistaken for. They are of its kind, and from outside the deck if it has few."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from heapq import nsmallest
from itertools import islice
from math import dist, log10

import shapely

from cosmopolis_app.atlas.areas import COUNTRIES
from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.distances import position
from cosmopolis_app.atlas.features import features
from cosmopolis_app.atlas.flattening import is_small
from cosmopolis_app.atlas.places import CITY, COUNTRY, POINTS, RIVER, Place
from cosmopolis_app.atlas.projection import holds
from cosmopolis_app.atlas.shapes import shape_of

_ENOUGH, _TOUCHING = 6, 0.05  # places of a kind; degrees


def known(deck: Deck, id: str) -> Place:
    return deck.places.get(id) or CITIES.get(id) or features()[id].place


def overlap(one: Place, other: Place) -> bool:
    """As the Aegean and the Mediterranean do: either name would be right."""

    def covers(place: Place, label: Place) -> bool:
        spots = shapely.points([(label.longitude + turn, label.latitude) for turn in (-360, 0, 360)])
        return bool(
            shapely.dwithin(shape_of(place, coarse=True), spots, _TOUCHING * (place.kind == RIVER)).any()
        )

    return one.kind not in POINTS and (covers(one, other) or covers(other, one))


def best_known(kind: str, near: Iterable[Place], count: int) -> list[Place]:
    """Of the atlas's places of a kind, for their distance from these."""
    spots = [*map(position, near)]
    if kind == CITY:
        famous = [(9.0, city) for city in CITIES.values()]
    else:
        alike = (each for each in features().values() if each.place.kind == kind and each.is_current)
        famous = [(each.fame, each.place) for each in alike if kind != COUNTRY or each.place.id in COUNTRIES]
    rated = (
        (3 * log10(0.02 + min(dist(position(place), spot) for spot in spots)) - fame, place)
        for fame, place in famous
    )
    return [place for _, place in nsmallest(count, rated)]


@lru_cache(maxsize=512)
def outsiders(deck: Deck, kind: str) -> list[Place]:
    """Those on the deck's map come first."""
    own = [place for place in deck.cities.values() if place.kind == kind]
    if not 0 < len(own) < _ENOUGH:
        return []
    names = {place.name: place for place in own}
    for place in best_known(kind, own, 5 * _ENOUGH):
        if place.id not in deck.places and not any(
            overlap(place, each) or place.degrees == each.degrees for each in own
        ):
            names.setdefault(place.name, place)
    more = [*names.values()][len({place.name for place in own}) :]
    return sorted(more, key=lambda place: not holds(deck.frame.bounds, *deck.frame.spot(*place.degrees)))[
        : _ENOUGH - len(own)
    ]


@lru_cache(maxsize=2048)
def rivals(deck: Deck, id: str) -> list[Place]:
    own = deck.places[id]
    alike = (place for place in deck.cities.values() if place.kind == own.kind and place.id != id)
    return [*(place for place in alike if not overlap(own, place)), *outsiders(deck, own.kind)]


def nearest_first(places: Iterable[Place], to: Place) -> list[str]:
    here = position(to)
    return [id for _, id in sorted((dist(here, position(place)), place.id) for place in places)]


def abroad(place: Place) -> Iterator[str]:
    """The built-in cities, the nearest first."""
    yield from nearest_first(CITIES.values(), place)


@lru_cache(maxsize=512)
def ringed(deck: Deck, kind: str) -> list[Place]:
    """Its places of a kind that are too small for a finger, with others: a lone ring would give it away."""
    own = [place for place in deck.cities.values() if place.kind == kind and is_small(deck.frame, place)]
    more = (
        place
        for place in (best_known(kind, own, 15 * _ENOUGH) if 0 < len(own) < _ENOUGH else ())
        if place.id not in deck.places
    )
    shown = (
        place
        for place in more
        if is_small(deck.frame, place) and holds(deck.frame.core, *deck.frame.spot(*place.degrees))
    )
    return [*own, *islice(shown, max(_ENOUGH - len(own), 0))]
