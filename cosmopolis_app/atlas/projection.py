"""How a part of the Earth is laid flat: stereographically, which keeps shapes true, or as Equal Earth
(Šavrič, Patterson and Jenny).
"""

import math
from math import asin, atan, atan2, cos, degrees, hypot, radians, sin, sqrt
from typing import Any, NamedTuple

Box = tuple[float, float, float, float]  # left, top, right, bottom
Vector = tuple[float, float, float]
_A1, _A2, _A3, _A4 = 1.340264, -0.081106, 0.000893, 0.003796
_M = sqrt(3) / 2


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


def holds(box: Box, x: float, y: float) -> bool:
    return box[0] <= x <= box[2] and box[1] <= y <= box[3]


class Panel(NamedTuple):
    """A map's main part, or one of its insets."""

    whole: bool  # Equal Earth
    latitude: float  # of the centre
    longitude: float
    scale: float = 1  # units to the Earth's radius
    x: float = 0  # where the centre lies
    y: float = 0
    box: Box = (0, 0, 0, 0)  # to which it is cut

    def flat(self, latitude: Any, east: Any, maths: Any = math) -> tuple[Any, Any]:
        """`east` is in degrees from the centre. With numpy for `maths`, it takes arrays."""
        north, east = maths.radians(latitude), maths.radians(east)
        if self.whole:
            t = maths.asin(_M * maths.sin(north))
            x, y = east * maths.cos(t) / (_M * _slope(t)), _height(t)
        else:
            up, out = sin(radians(self.latitude)), cos(radians(self.latitude))
            high, round_it = maths.sin(north), maths.cos(north)
            k = 2 / (1 + 1e-9 + up * high + out * round_it * maths.cos(east))
            x, y = k * round_it * maths.sin(east), k * (out * high - up * round_it * maths.cos(east))
        return self.x + self.scale * x, self.y - self.scale * y

    def spot(self, latitude: float, longitude: float) -> tuple[float, float]:
        return self.flat(latitude, wrapped(longitude - self.longitude))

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


class Frame(NamedTuple):
    """A deck's map."""

    main: Panel
    core: Box  # round the main part's places
    bounds: Box  # round those and the insets: what a map shows unless it is zoomed
    insets: tuple[Panel, ...] = ()

    @property
    def width(self) -> int:
        return int(self.main.box[2])

    @property
    def height(self) -> int:
        return int(self.main.box[3])

    def panel_of(self, latitude: float, longitude: float) -> Panel:
        if holds(self.core, *self.main.spot(latitude, longitude)):
            return self.main
        showing = (each for each in self.insets if holds(each.box, *each.spot(latitude, longitude)))
        return max(showing, key=lambda each: each.scale, default=self.main)

    def spot(self, latitude: float, longitude: float) -> tuple[int, int]:
        x, y = self.panel_of(latitude, longitude).spot(latitude, longitude)
        return round(x), round(y)

    def place(self, x: float, y: float) -> tuple[float, float]:
        return next((each for each in self.insets if holds(each.box, x, y)), self.main).place(x, y)


_WORLD_BOUNDS = (560, 60, 3900, 1680)  # every city of the regions, and some sea
WORLD_FRAME = Frame(
    Panel(True, 0, 11, 738.926, 2000, 973.43, (0, 0, 4000, 1947)), _WORLD_BOUNDS, _WORLD_BOUNDS
)
