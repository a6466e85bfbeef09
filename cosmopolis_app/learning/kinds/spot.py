"""Where is a city?"""

from collections.abc import Sequence
from heapq import nsmallest
from math import dist
from random import Random

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.projection import vector
from cosmopolis_app.learning.kinds.kind import CHOICES, Kind, Marked, distinct

SPOT = "spot"
# In the map's units. A finger can tell spots 300 apart on a phone's map of the whole deck.
MARKER = 30  # the mark on a spot covers any city that is nearer
REACH = 90  # about 850 km on the world's map, and 200 km on Europe's
NEAREST = 3  # one spot is right for no more cities than this
_APART, _FAR_OFF = (0, MARKER, 100, 150, 200, 300), 100_000


def cities_at(deck: Deck, tap: Sequence[int], asked: str = "") -> list[str]:
    """Those for which the tap is right. A linking city crowds no other out, unless it is the one asked."""
    cities = [*deck.cities, asked] if asked in deck.links else deck.cities
    nearest = nsmallest(NEAREST, ((dist(tap, deck.spots[city]), city) for city in cities))
    return [city for away, city in nearest if away <= REACH]


def missed_by(deck: Deck, city: str, tap: Sequence[int]) -> float:
    """In kilometres."""
    return kilometres(vector(*deck.frame.place(*tap)), position(deck.places[city]))


def _finger_width(deck: Deck, cities: list[str]) -> float:
    """In the map's units, on a phone whose map is framed around these cities."""
    across, down = (max(axis) - min(axis) for axis in zip(*map(deck.spots.__getitem__, cities), strict=True))
    return max((across + 300) / 10, (down + 180) / 6)


def spread_out(deck: Deck, city: str, near: list[str]) -> list[str]:
    """As close together as a finger allows."""
    chosen = []
    for apart in _APART:
        wider = distinct(city, near, lambda a, b, least=apart: dist(deck.spots[a], deck.spots[b]) >= least)
        if len(wider) < CHOICES:
            break
        chosen = wider
        if apart >= _finger_width(deck, chosen):
            break
    return chosen


class WhereIsIt(Kind):
    free, scatter = "tap", 14

    def can_ask(self, deck: Deck, city: str) -> bool:
        return True

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        return spread_out(deck, city, near)

    def mark_free(self, deck: Deck, city: str, response: object) -> Marked | None:
        x, y = (response.get("x"), response.get("y")) if isinstance(response, dict) else (None, None)
        if type(x) is int and type(y) is int and abs(x) + abs(y) < _FAR_OFF:
            return Marked(city in cities_at(deck, (x, y), city), tapped=(x, y))
        return None
