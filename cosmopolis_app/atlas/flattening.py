"""Lays shapes onto a deck's map, and writes them as SVG paths."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import cos, radians

import numpy as np
import shapely

from cosmopolis_app.atlas.distances import EARTH_RADIUS
from cosmopolis_app.atlas.features import feature_of
from cosmopolis_app.atlas.places import POINTS, RIVER, Place
from cosmopolis_app.atlas.projection import Box, Frame, Panel, holds, wrapped
from cosmopolis_app.atlas.shapes import KM, Shape, shape_of

COARSE_UNDER = 4500  # the scale at which the coarse shapes stray by two units
RING = 45  # units, round a shape that is too small for a finger
_SMALL = 65**2
_BLEED = 20  # units beyond the sheet's edge, where the cut is not seen


@lru_cache(maxsize=256)
def window(panel: Panel) -> Box:
    """The west, south, east and north edges of what it shows."""
    if panel.whole:
        return panel.longitude - 180, -90, panel.longitude + 180, 90
    left, top, right, bottom = np.add(panel.box, (-_BLEED, -_BLEED, _BLEED, _BLEED))
    seen = [panel.place(x, y) for x, y in product(np.linspace(left, right, 17), np.linspace(top, bottom, 17))]
    norths, easts = [north for north, _ in seen], [wrapped(east - panel.longitude) for _, east in seen]
    if poles := [pole for pole in (-90, 90) if holds(panel.box, *panel.flat(pole, 0))]:
        norths += poles
        # A shape round the far side of the Earth would come out inside out.
        reach = 165 if min(norths) - 15 < -panel.latitude < max(norths) + 15 else 180
        easts = [-reach, reach]
    more = (max(norths) - min(norths)) / 50
    return panel.longitude + min(easts), min(norths) - more, panel.longitude + max(easts), max(norths) + more


def laid_on(panel: Panel, shapes: Sequence[Shape]) -> tuple[np.ndarray, np.ndarray]:
    """The parts of them that the panel shows, and the index of each part's shape."""

    def flat(at: np.ndarray, turn: int) -> np.ndarray:
        return np.column_stack(panel.flat(at[:, 1], at[:, 0] - turn - panel.longitude, np))

    (west, south, east, north), found, owners = window(panel), [], []
    parts, whose = shapely.get_parts(np.array(shapes, dtype=object), return_index=True)
    for turn in (-360, 0, 360):
        cut = shapely.clip_by_rect(parts, west + turn, south - 1e-6, east + turn, north + 1e-6)
        shown = ~shapely.is_empty(cut)
        found.append(
            shapely.transform(shapely.segmentize(cut[shown], 2), lambda at, turn=turn: flat(at, turn))
        )
        owners.append(whose[shown])
    bleed = _BLEED * (panel.box[0] == 0)
    cut = shapely.clip_by_rect(np.concatenate(found), *np.add(panel.box, (-bleed, -bleed, bleed, bleed)))
    parts, whose = shapely.get_parts(cut, return_index=True)
    shown = ~shapely.is_empty(parts)
    return parts[shown], np.concatenate(owners)[whose[shown]]


def without_insets(frame: Frame, parts: np.ndarray, owners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if not frame.insets:
        return parts, owners
    insets, parts = shapely.union_all([shapely.box(*each.box) for each in frame.insets]), parts.copy()
    under = shapely.intersects(shapely.envelope(parts), insets)
    parts[under] = shapely.difference(
        shapely.make_valid(parts[under], method="structure", keep_collapsed=False), insets
    )
    parts, whose = shapely.get_parts(parts, return_index=True)
    shown = ~shapely.is_empty(parts)
    return parts[shown], owners[whose[shown]]


@lru_cache(maxsize=1024)
def on_map(frame: Frame, place: Place) -> Shape:
    """In the map's units. Its label's spot belongs to it, even if the rest is too small to be drawn."""
    parts = [shapely.Point(frame.spot(*place.degrees))]
    for panel in (frame.main, *frame.insets):
        laid = laid_on(panel, [shape_of(place, panel.scale < COARSE_UNDER)])
        parts += [*(without_insets(frame, *laid) if panel is frame.main else laid)[0]]
    return shapely.geometrycollections(shapely.simplify(parts, 0.5))


def is_small(frame: Frame, place: Place) -> bool:
    if place.kind in POINTS:
        return False
    feature, shape = feature_of(place), shape_of(place) if place.outline else None
    area = feature.area if feature else shape.area * KM**2 * cos(radians(place.latitude)) if shape else 0
    scale = frame.panel_of(*place.degrees).scale / EARTH_RADIUS
    return area * scale**2 < _SMALL and (place.kind != RIVER or not (feature or shape))


def path(parts: Sequence[Shape] | np.ndarray, digits: int = 0) -> str:
    """Holes run the other way round, so that the parts may overlap."""
    parts = shapely.orient_polygons(shapely.get_parts(np.array(parts, dtype=object)))
    written, lines = [], parts[shapely.get_dimensions(parts) == 1]
    for line, end in (*product(shapely.get_rings(parts), "z"), *product(lines, [""])):
        points = np.round(shapely.get_coordinates(line)[: -1 if end else None] * 10**digits)
        steps = np.diff(points, axis=0)
        if len(steps := steps[steps.any(axis=1)]):
            numbers = [
                f"{n:g}" for n in (np.concatenate([points[:1], steps]).ravel() / 10**digits + 0).tolist()
            ]
            written.append(f"M{' '.join(numbers[:2])}l{' '.join(numbers[2:])}{end}")
    return "".join(written).replace(" -", "-")
