"""Places the heads and labels of pins so that they cover each other as little as they can."""

from collections.abc import Sequence
from functools import lru_cache
from math import cos, radians, sin
from typing import NamedTuple

from cosmopolis_app.atlas.cities import CITIES
from cosmopolis_app.atlas.projection import spot

Box = tuple[float, float, float, float]  # left, top, right, bottom


class Chart(NamedTuple):
    """A drawing of the map: its size, how the land is fitted into it, and what lies on top of it."""

    width: int
    height: int
    scale: float
    left: int
    top: int
    head: float
    labelled: bool
    covered: tuple[Box, ...] = ()

    def place(self, city: str) -> tuple[int, int]:
        x, y = spot(city)
        return round((x + self.left) * self.scale), round((y + self.top) * self.scale)


class Pin(NamedTuple):
    """The head's offset from the city, and the label's side: 1 right, -1 left, 0 for no label."""

    city: str
    dx: int
    dy: int
    side: int


_ANGLES = (-90, -45, -135, 0, 180, 45, 135, 90)
_OFFSETS = [
    (round(reach * cos(radians(angle))), round(reach * sin(radians(angle))))
    for reach in (16, 28, 42, 58, 76)
    for angle in _ANGLES
]


def label_width(name: str) -> int:
    return round(6.9 * len(name)) + 12


def footprint(chart: Chart, pin: Pin) -> Box:
    x, y = chart.place(pin.city)
    x, y, head = x + pin.dx, y + pin.dy, chart.head
    label = label_width(CITIES[pin.city].name)
    return x - head - label * (pin.side < 0), y - head, x + head + label * (pin.side > 0), y + head


def overlap(a: Box, b: Box) -> float:
    return max(0, min(a[2], b[2]) - max(a[0], b[0])) * max(0, min(a[3], b[3]) - max(a[1], b[1]))


def _best_pin(chart: Chart, city: str, taken: Sequence[Box]) -> Pin:
    best, least = Pin(city, 0, 0, 0), float("inf")
    for dx, dy in _OFFSETS:
        for side in (1, -1) if chart.labelled else (0,):
            pin = Pin(city, dx, dy, side)
            box = footprint(chart, pin)
            if box[0] < 0 or box[1] < 0 or box[2] > chart.width or box[3] > chart.height:
                continue
            covered = sum(overlap(box, other) for other in taken)
            if covered == 0:
                return pin
            if covered < least:
                best, least = pin, covered
    return best


@lru_cache(maxsize=4096)
def place_pins(chart: Chart, cities: tuple[str, ...]) -> tuple[Pin, ...]:
    """Earlier pins keep their places when a city is added, so that nothing jumps about."""
    if not cities:
        return ()
    earlier = place_pins(chart, cities[:-1])
    dots = [(x - 2, y - 2, x + 2, y + 2) for x, y in map(chart.place, cities)]
    taken = [*chart.covered, *dots, *(footprint(chart, pin) for pin in earlier)]
    return (*earlier, _best_pin(chart, cities[-1], taken))
