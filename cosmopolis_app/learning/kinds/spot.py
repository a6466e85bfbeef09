"""Where is a place?"""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import islice
from math import dist
from random import Random

import shapely

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.distances import kilometres, neighbours, position
from cosmopolis_app.atlas.flattening import RING, is_small, on_map
from cosmopolis_app.atlas.places import POINTS, RIVER, Place
from cosmopolis_app.atlas.projection import holds, vector
from cosmopolis_app.atlas.rivals import abroad, known, rivals
from cosmopolis_app.atlas.shapes import away
from cosmopolis_app.learning.kinds.kind import CHOICES, Kind, Marked, distinct

SPOT = "spot"
# In the map's units. A finger can tell spots 300 apart on a phone's map of the whole deck.
MARKER = 30  # the mark on a spot covers any city that is nearer
REACH = 90  # about 850 km on the world's map, and 200 km on Europe's
NEAREST = 3  # one spot is right for no more points than this
_BY_A_RIVER, _OFF_AN_EDGE = 60, 14
_MOST_TRIED = 20  # of the nearest, as wrong choices
_APART, _FAR_OFF = (0, MARKER, 100, 150, 200, 300), 100_000


def spot_of(deck: Deck, id: str) -> tuple[int, int]:
    return deck.spots.get(id) or deck.frame.spot(*known(deck, id).degrees)


@lru_cache(maxsize=4096)
def _other_points(deck: Deck, asked: str) -> list[tuple[int, int]]:
    """Those that are close enough to be nearer than it to a tap within reach."""
    others = (deck.spots[id] for id, each in deck.cities.items() if each.kind in POINTS and id != asked)
    return [spot for spot in others if dist(spot, deck.spots[asked]) <= 2 * REACH]


def is_at(deck: Deck, asked: str, tap: Sequence[int]) -> bool:
    """A linking city crowds no other out, unless it is the one asked."""
    own, spot = deck.places[asked], deck.spots[asked]
    if own.kind in POINTS:
        far = dist(tap, spot)
        return far <= REACH and sum(dist(tap, other) < far for other in _other_points(deck, asked)) < NEAREST

    def off(place: Place) -> float:
        return float(shapely.distance(on_map(deck.frame, place), shapely.Point(tap)))

    alike = rivals(deck, asked)
    if own.kind == RIVER:
        return off(own) <= _BY_A_RIVER and all(
            off(own) <= off(each)
            for each in alike
            if each.id in deck.places and _may_be_near(deck, each.id, tap)
        )
    if (
        is_small(deck.frame, own)
        and dist(tap, spot) <= RING + _OFF_AN_EDGE
        and all(dist(tap, spot) <= dist(tap, spot_of(deck, each.id)) for each in alike)
    ):
        return True
    return not off(own) or (
        off(own) <= _OFF_AN_EDGE
        and all(off(each) for each in alike if each.id in deck.places and _may_be_near(deck, each.id, tap))
    )


def _may_be_near(deck: Deck, id: str, tap: Sequence[int]) -> bool:
    """It spares laying a far shape on the map."""
    left, top, right, bottom = deck.box_of(id)
    more = REACH + (right - left + bottom - top) / 4
    return holds((left - more, top - more, right + more, bottom + more), *tap)


def nearest_spot(deck: Deck, city: str, tap: Sequence[int]) -> list[int]:
    """Of the place, to the tap."""
    place = deck.places[city]
    if place.kind in POINTS:
        return list(deck.spots[city])
    return [round(n) for n in shapely.shortest_line(on_map(deck.frame, place), shapely.Point(tap)).coords[0]]


def missed_by(deck: Deck, city: str, tap: Sequence[int]) -> float:
    """In kilometres, from its nearest edge."""
    place, spot = deck.places[city], deck.frame.place(*tap)
    straight = kilometres(vector(*spot), position(place))
    return straight if place.kind in POINTS else min(straight, away(place, spot))


def _finger_width(deck: Deck, cities: list[str]) -> float:
    """In the map's units, on a phone whose map is framed around these cities."""
    across, down = (
        max(axis) - min(axis) for axis in zip(*(spot_of(deck, each) for each in cities), strict=True)
    )
    return max((across + 300) / 10, (down + 180) / 6)


def spread_out(deck: Deck, city: str, near: list[str]) -> list[str]:
    """As close together as a finger allows."""
    chosen = []
    for apart in _APART:
        wider = distinct(
            city, near, lambda a, b, least=apart: dist(spot_of(deck, a), spot_of(deck, b)) >= least
        )
        if len(wider) < CHOICES:
            break
        chosen = wider
        if apart >= _finger_width(deck, chosen):
            break
    return chosen


@lru_cache(maxsize=16384)
def _is_wrong(deck: Deck, city: str, other: str) -> bool:
    """Each paper of a class's test asks this again."""
    spot = spot_of(deck, other)
    return dist(spot, deck.spots[city]) >= MARKER and (
        deck.places[city].kind in POINTS or not is_at(deck, city, spot)
    )


class WhereIsIt(Kind):
    free, scatter = "tap", 14

    def can_ask(self, deck: Deck, city: str) -> bool:
        return True

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        """If the map shows too few of its kind, other places' spots make up the number, and then far ones."""
        if deck.has_only_cities:
            return spread_out(deck, city, near)
        own, wrong = deck.places[city], list[str]()
        shown = (other for other in near if holds(deck.frame.bounds, *spot_of(deck, other)))
        for more in (shown, neighbours(deck, city), abroad(own)):
            wrong += islice(filter(partial(_is_wrong, deck, city), more), _MOST_TRIED)
            if len(set(wrong)) >= CHOICES - 1:
                break
        return spread_out(deck, city, wrong)

    def mark_free(self, deck: Deck, city: str, response: object) -> Marked | None:
        x, y = (response.get("x"), response.get("y")) if isinstance(response, dict) else (None, None)
        if type(x) is int and type(y) is int and abs(x) + abs(y) < _FAR_OFF:
            return Marked(is_at(deck, city, (x, y)), tapped=(x, y))
        return None
