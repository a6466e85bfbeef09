"""How far apart cities are, and in which direction."""

from functools import lru_cache
from math import acos, atan2, cos, degrees, radians, sin

from cosmopolis_app.atlas.cities import Deck

_EARTH_RADIUS = 6371  # km


def _angles(deck: Deck, start: str, end: str) -> tuple[float, float, float]:
    a, b = deck.cities[start], deck.cities[end]
    return radians(a.latitude), radians(b.latitude), radians(b.longitude - a.longitude)


def kilometres(deck: Deck, start: str, end: str) -> float:
    a, b, across = _angles(deck, start, end)
    return _EARTH_RADIUS * acos(min(1, sin(a) * sin(b) + cos(a) * cos(b) * cos(across)))


def compass_point(deck: Deck, start: str, end: str) -> int:
    """Eighths of a turn, clockwise from north."""
    a, b, across = _angles(deck, start, end)
    bearing = atan2(sin(across) * cos(b), cos(a) * sin(b) - sin(a) * cos(b) * cos(across))
    return round(degrees(bearing) / 45) % 8


@lru_cache(maxsize=1024)
def neighbours(deck: Deck, city: str) -> tuple[str, ...]:
    """All other cities, the nearest first."""
    return tuple(
        sorted(deck.cities.keys() - {city}, key=lambda other: (kilometres(deck, city, other), other))
    )
