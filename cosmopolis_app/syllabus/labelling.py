"""Moves the label of a vast place to where it meets the rest of the list."""

from collections.abc import Sequence
from math import cos, degrees, dist, radians

import shapely
from shapely import affinity

from cosmopolis_app.atlas.distances import position
from cosmopolis_app.atlas.features import feature_of
from cosmopolis_app.atlas.places import RIVER, SEA, Place
from cosmopolis_app.atlas.shapes import Shape, shape_of

_FEW, _MOST, _BEYOND = 6, 0.7, 1.7  # places; the share that makes up the list's area; and how far round that
_WIDEST = 25  # degrees


def labelled_nearby(places: Sequence[Place]) -> list[Place]:
    """For a French list the Atlantic is off Brittany. Its usual spot would draw the map to the equator."""
    spots = [*map(position, places)]

    def reach_from(centre: Place) -> float:
        return sorted(dist(position(centre), spot) for spot in spots)[int(_MOST * len(spots))]

    if len(places) < _FEW:
        return [*places]
    centre = min(places, key=reach_from)
    if (radius := degrees(_BEYOND * reach_from(centre))) > _WIDEST or not radius:
        return [*places]
    circle = shapely.Point(centre.longitude, centre.latitude).buffer(radius)
    area = affinity.scale(circle, 1 / max(cos(radians(centre.latitude)), 0.2), 1)

    def labelled(place: Place) -> Place:
        if place.kind not in (SEA, RIVER) or not feature_of(place):
            return place
        parts = shapely.get_parts(shapely.intersection(shapely.make_valid(shape_of(place, True)), area))
        part: Shape = max(parts, key=lambda each: (each.area, each.length), default=shapely.Point())
        if area.contains(shapely.Point(place.longitude, place.latitude)) or not part.length:
            return place
        spot: Shape = (
            shapely.get_point(shapely.maximum_inscribed_circle(part), 0)
            if part.area
            else shapely.line_interpolate_point(part, 0.5, normalized=True)
        )
        return place._replace(latitude=round(spot.y, 3), longitude=round(spot.x, 3))

    return [*map(labelled, places)]
