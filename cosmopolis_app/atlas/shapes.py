"""The outlines and courses of places, in degrees east and north. Across the date line they pass 180."""

from collections.abc import Iterator
from functools import cache, lru_cache
from math import cos, radians
from typing import Any

import numpy as np
import shapely

from cosmopolis_app.atlas.distances import kilometres
from cosmopolis_app.atlas.features import archive, feature_of, features
from cosmopolis_app.atlas.places import RIVER, Degrees, Place
from cosmopolis_app.atlas.projection import vector

Shape = Any  # one of shapely's, whose functions have no types
STEPS = 1000  # to a degree
COARSE, INNER_BORDERS = ".coarse", ".inner"  # after an id, in the name of a packed shape
KM = 111.2  # to a degree of latitude


@cache
def packed_names() -> frozenset[str]:
    return frozenset(archive("shapes.zip").namelist())


@lru_cache(maxsize=1024)
def packed(name: str, coarse: bool = False) -> Shape:
    """Its numbers are stored a byte at a time: how many parts, rings and points; their offsets; and steps."""
    stored = archive("shapes.zip").read(name + COARSE if coarse and name + COARSE in packed_names() else name)
    numbers = np.frombuffer(stored, np.uint8).reshape(4, -1).T.copy().view("<i4").ravel()
    *offsets, steps = np.split(numbers[3:], np.cumsum(numbers[:3]))
    offsets = [each for each in offsets if len(each)]
    kind = shapely.GeometryType.MULTIPOLYGON if offsets[2:] else shapely.GeometryType.MULTILINESTRING
    return shapely.from_ragged_array(kind, steps.reshape(2, -1).T.copy().cumsum(axis=0) / STEPS, offsets)[0]


def shape_of(place: Place, coarse: bool = False) -> Shape:
    """A point, if nothing more is known of it."""
    if place.outline:
        turned = [
            ((east - place.longitude + 180) % 360 - 180 + place.longitude, north)
            for north, east in place.outline
        ]
        return (
            shapely.LineString(turned)
            if place.kind == RIVER
            else shapely.make_valid(shapely.Polygon(turned), method="structure")
        )
    if feature_of(place) and place.id in packed_names():
        return packed(place.id, coarse)
    return shapely.Point(place.longitude, place.latitude)


def away(place: Place, spot: Degrees) -> float:
    """In kilometres, to about its nearest point. It is 0 inside."""
    north, east = spot
    across = np.array([max(cos(radians(north)), 0.01), 1])
    here = shapely.multipoints([np.array([east + turn, north]) * across for turn in (-360, 0, 360)])
    line = shapely.shortest_line(shapely.transform(shape_of(place), lambda at: at * across), here)
    (x, y), _ = shapely.get_coordinates(line) / across
    return kilometres(vector(y, x), vector(*spot)) if shapely.length(line) else 0


@cache
def boxes() -> tuple[list[str], Any]:
    """The names of all packed shapes, and their west, south, east and north edges."""
    names, *edges = archive("shapes.zip").read("boxes").split(b"\n", 1)
    return names.decode().split(), np.frombuffer(edges[0], "<f4").reshape(-1, 4)


def names_within(west: float, south: float, east: float, north: float) -> list[str]:
    names, edges = boxes()
    across = np.any(
        [(edges[:, 0] + turn <= east) & (edges[:, 2] + turn >= west) for turn in (-360, 0, 360)], axis=0
    )
    return [names[n] for n in np.flatnonzero(across & (edges[:, 1] <= north) & (edges[:, 3] >= south))]


def places_near(spot: Degrees, kind: str, km: float) -> list[Place]:
    """The nearest first."""

    def measured() -> Iterator[tuple[float, Place]]:
        (north, east), high = spot, km / KM
        wide = high / max(cos(radians(north)), 0.05)
        for name in names_within(east - wide, north - high, east + wide, north + high):
            if (found := features().get(name)) and found.place.kind == kind:
                yield away(found.place, spot), found.place

    return [place for distance, place in sorted(measured()) if distance <= km]
