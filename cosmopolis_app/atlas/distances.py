"""How far apart places are, and in which direction."""

from functools import lru_cache
from math import asin, atan2, cos, degrees, dist, radians, sin

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.places import Place
from cosmopolis_app.atlas.projection import Vector, vector

EARTH_RADIUS = 6371  # km


def position(place: Place) -> Vector:
    return vector(place.latitude, place.longitude)


def kilometres(one: Vector, other: Vector) -> float:
    return 2 * EARTH_RADIUS * asin(min(1, dist(one, other) / 2))


def compass_point(start: Place, end: Place) -> int:
    """Eighths of a turn, clockwise from north."""
    a, b, across = radians(start.latitude), radians(end.latitude), radians(end.longitude - start.longitude)
    bearing = atan2(sin(across) * cos(b), cos(a) * sin(b) - sin(a) * cos(b) * cos(across))
    return round(degrees(bearing) / 45) % 8


@lru_cache(maxsize=1024)
def neighbours(deck: Deck, city: str) -> tuple[str, ...]:
    """All other cities of the regions, the nearest first."""
    here = position(deck.places[city])
    others = deck.cities.keys() - {city}
    return tuple(sorted(others, key=lambda other: (dist(here, position(deck.cities[other])), other)))
