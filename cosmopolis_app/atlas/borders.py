"""The outlines of countries and states, drawn for a deck's map."""

import gzip
import json
from collections.abc import Iterator
from functools import cache
from itertools import accumulate, pairwise
from math import asin, atan, dist, hypot, radians

from cosmopolis_app.atlas.areas import CODES
from cosmopolis_app.atlas.built_in import DATA
from cosmopolis_app.atlas.projection import Frame, vector, wrapped

Point = tuple[float, float]
_TOLERANCE, _SPECK, _BLEED = 1.6, 5, 20  # in the map's units


@cache
def _packed() -> dict[str, list[list[int]]]:
    """By area, its rings: steps east and north in turn, in thousandths of a degree."""
    return json.loads(gzip.decompress((DATA / "borders.json.gz").read_bytes()))


def _rings(area: str) -> Iterator[list[Point]]:
    """Latitudes and longitudes. A ring that crosses the date line goes on past 180."""
    for steps in _packed()[area]:
        points = zip(accumulate(steps[1::2]), accumulate(steps[::2]), strict=True)
        yield [(north / 1000, east / 1000) for north, east in points]


def country_at(latitude: float, longitude: float) -> str | None:
    def crossings(ring: list[Point], east: float) -> int:
        edges = ((a, b) for a, b in pairwise(ring) if (a[0] > latitude) != (b[0] > latitude))
        return sum(east < a[1] + (latitude - a[0]) * (b[1] - a[1]) / (b[0] - a[0]) for a, b in edges)

    for area in (area for area in _packed() if area in CODES):
        if sum(crossings(ring, longitude + turn) for ring in _rings(area) for turn in (-360, 0, 360)) % 2:
            return area
    return None


def _may_show(frame: Frame, ring: list[Point]) -> bool:
    """Most of the Earth lies beyond most maps, and projecting it would take most of the time."""
    if frame.whole:
        return True
    (south, north), (west, east) = ((min(axis), max(axis)) for axis in zip(*ring, strict=True))
    chord = dist(vector(frame.latitude, frame.longitude), vector((south + north) / 2, (west + east) / 2))
    nearest = 2 * asin(min(chord / 2, 1)) - radians(hypot(north - south, east - west)) / 2
    corner = hypot(max(frame.x, frame.width - frame.x), max(frame.y, frame.height - frame.y)) + 2 * _BLEED
    return nearest < 2 * atan(corner / frame.scale / 2)


def _projected(frame: Frame, ring: list[Point]) -> Iterator[list[Point]]:
    """What lies beyond an edge is pressed onto that edge, which leaves the rest filled as it was."""
    shift = wrapped(ring[0][1] - frame.longitude) - ring[0][1]
    if frame.whole:
        for turn in (shift - 360, shift, shift + 360):
            if any(abs(east + turn) < 180 for _, east in ring):
                yield [frame.flat(north, min(max(east + turn, -180), 180)) for north, east in ring]
        return
    centre = vector(frame.latitude, frame.longitude)
    # A ring round the far side of the Earth would come out inside out.
    if all(dist(centre, vector(*point)) < 1.93 for point in ring[::8]):
        yield [frame.flat(north, east + shift) for north, east in ring]


def _simplified(points: list[Point]) -> list[Point]:
    """By Douglas and Peucker's method."""
    kept, spans = {0, len(points) - 1}, [(0, len(points) - 1)]
    while spans:
        first, last = spans.pop()
        (ax, ay), (bx, by), between = points[first], points[last], points[first + 1 : last]
        length = hypot(bx - ax, by - ay)
        if length:
            away = [abs((bx - ax) * (y - ay) - (by - ay) * (x - ax)) / length for x, y in between]
        else:
            away = [hypot(x - ax, y - ay) for x, y in between]
        if away and (most := max(away)) > _TOLERANCE:
            kept.add(farthest := first + 1 + away.index(most))
            spans += [(first, farthest), (farthest, last)]
    return [points[n] for n in sorted(kept)]


def _path(frame: Frame, ring: list[Point], smallest: float) -> str:
    right, bottom = frame.width + _BLEED, frame.height + _BLEED
    inside = [(min(max(x, -_BLEED), right), min(max(y, -_BLEED), bottom)) for x, y in ring]
    across, down = (max(axis) - min(axis) for axis in zip(*inside, strict=True))
    if not (across and down) or across + down < smallest:
        return ""
    points = [(round(x), round(y)) for x, y in _simplified(inside)]
    steps = " ".join(f"{b[0] - a[0]} {b[1] - a[1]}" for a, b in pairwise(points))
    return f"M{points[0][0]} {points[0][1]}l{steps}z".replace(" -", "-")


def outlines(frame: Frame) -> dict[str, str]:
    """An SVG path for each area that the frame shows. An area's largest island is drawn, however small."""
    areas = [area for area in _packed() if (area != "US" if frame.states else "-" not in area)]
    paths = {
        area: "".join(
            _path(frame, flat, _SPECK if n else 0)
            for n, ring in enumerate(_rings(area))
            if _may_show(frame, ring)
            for flat in _projected(frame, ring)
        )
        for area in areas
    }
    return {area: path for area, path in paths.items() if path}
