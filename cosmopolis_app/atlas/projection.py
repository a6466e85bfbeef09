"""How a deck's part of the Earth is laid flat.

Most decks get a stereographic map, which keeps shapes true. One that spreads over more than a third of the
way round gets Equal Earth (Šavrič, Patterson and Jenny). Either way its cities span about as many of the
map's units as the world's do, so that a distance in units is much the same on any deck's screen.
"""

from collections.abc import Sequence
from itertools import pairwise
from math import asin, atan, atan2, cos, degrees, dist, hypot, radians, sin, sqrt
from typing import NamedTuple

Vector = tuple[float, float, float]
_A1, _A2, _A3, _A4 = 1.340264, -0.081106, 0.000893, 0.003796
_M = sqrt(3) / 2
_SPAN, _SHEET = (3200, 1600), (6400, 3200)  # that of the cities at most, and of the map around them
MOST_SCALE = 150_000  # units to the Earth's radius, at which the map is 70 km high


def vector(latitude: float, longitude: float) -> Vector:
    """From the Earth's centre, where the date line is no edge."""
    north, east = radians(latitude), radians(longitude)
    return cos(north) * cos(east), cos(north) * sin(east), sin(north)


def wrapped(longitude: float) -> float:
    return (longitude + 180) % 360 - 180


def _height(t: float) -> float:
    return _A1 * t + _A2 * t**3 + _A3 * t**7 + _A4 * t**9


def _slope(t: float) -> float:
    return _A1 + 3 * _A2 * t**2 + 7 * _A3 * t**6 + 9 * _A4 * t**8


class Frame(NamedTuple):
    whole: bool  # Equal Earth
    states: bool  # those of the United States are drawn
    latitude: float  # of the centre
    longitude: float
    scale: float
    x: float  # where the centre lies
    y: float
    width: int
    height: int

    def flat(self, latitude: float, east: float) -> tuple[float, float]:
        """`east` is in degrees from the centre."""
        north, east = radians(latitude), radians(east)
        if self.whole:
            t = asin(_M * sin(north))
            x, y = east * cos(t) / (_M * _slope(t)), _height(t)
        else:
            up, out = sin(radians(self.latitude)), cos(radians(self.latitude))
            k = 2 / max(1 + up * sin(north) + out * cos(north) * cos(east), 1e-9)
            x, y = k * cos(north) * sin(east), k * (out * sin(north) - up * cos(north) * cos(east))
        return self.x + self.scale * x, self.y - self.scale * y

    def spot(self, latitude: float, longitude: float) -> tuple[int, int]:
        x, y = self.flat(latitude, wrapped(longitude - self.longitude))
        return round(x), round(y)

    def place(self, x: float, y: float) -> tuple[float, float]:
        """The latitude and longitude at a spot. Beyond the Earth's outline, those of its edge."""
        x, y = (x - self.x) / self.scale, (self.y - y) / self.scale
        if self.whole:
            pole = _height(asin(_M))
            t = y = min(max(y, -pole), pole)
            for _ in range(8):
                t -= (_height(t) - y) / _slope(t)
            sine, east = sin(t) / _M, min(max(degrees(x * _M * _slope(t) / cos(t)), -180), 180)
        else:
            up, out, away = sin(radians(self.latitude)), cos(radians(self.latitude)), hypot(x, y) or 1e-9
            angle = 2 * atan(away / 2)
            sine = cos(angle) * up + y * sin(angle) * out / away
            east = degrees(atan2(x * sin(angle), away * out * cos(angle) - y * up * sin(angle)))
        return degrees(asin(min(max(sine, -1), 1))), wrapped(self.longitude + east)


WORLD_FRAME = Frame(True, False, 0, 11, 738.926, 2000, 973.43, 4000, 1947)


def frame_around(places: Sequence[tuple[float, float]], states: bool) -> Frame:
    vectors = [vector(*place) for place in places]
    x, y, z = map(sum, zip(*vectors, strict=True))
    centre = round(degrees(atan2(z, hypot(x, y)))), round(degrees(atan2(y, x)))
    whole = max(dist(vector(*centre), each) for each in vectors) > 1  # which is 60 degrees
    if whole:  # the Earth is cut open in the widest gap between the cities
        round_trip = sorted(longitude for _, longitude in places)
        west, east = max(pairwise([*round_trip, round_trip[0] + 360]), key=lambda gap: gap[1] - gap[0])
        centre = 0, round(wrapped((west + east) / 2 + 180))
    unit = Frame(whole, states, *centre, 1, 0, 0, *_SHEET)
    axes = list(zip(*(unit.flat(north, wrapped(east - centre[1])) for north, east in places), strict=True))
    fits = (span / (max(axis) - min(axis) + 1e-9) for span, axis in zip(_SPAN, axes, strict=True))
    scale = int(min(*fits, MOST_SCALE))
    x, y = (round((side - scale * (min(a) + max(a))) / 2) for side, a in zip(_SHEET, axes, strict=True))
    return unit._replace(scale=scale, x=x, y=y)
