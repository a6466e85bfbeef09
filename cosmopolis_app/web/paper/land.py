"""A deck's land, in greys that any printer can make."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from cosmopolis_app.atlas.borders import outlines
from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.atlas.projection import Frame

Box = Sequence[float]  # left, top, right, bottom
_FEW = 5


@lru_cache(maxsize=8)
def _rings(frame: Frame) -> list[tuple[str, str, Box]]:
    """Each with its area, its path and its box."""
    found = []
    for area, path in outlines(frame).items():
        for ring in re.findall("M[^M]+", path):
            steps = list(map(int, re.findall(r"-?\d+", ring)))
            xs, ys = list(accumulate(steps[::2])), list(accumulate(steps[1::2]))
            found.append((area, ring, (min(xs), min(ys), max(xs), max(ys))))
    return found


def land(frame: Frame, box: Box, lit: str = "") -> tuple[str, str]:
    """With the `lit` area apart. Only what lies in the box, or a PDF would hold a world for each card."""
    left, top, right, bottom = box
    near = [
        each
        for each in _rings(frame)
        if each[2][0] < right and left < each[2][2] and each[2][1] < bottom and top < each[2][3]
    ]
    rest, own = (
        "".join(ring for area, ring, _ in near if (area == lit) == wanted) for wanted in (False, True)
    )
    return rest, own


def is_inland(deck: Deck) -> bool:
    """Of so few countries that a city may have no border near it, and only a wide view shows where it is."""
    return len(set(map(deck.area_of, deck.cities))) <= _FEW


def window(
    frame: Frame, spots: Sequence[Sequence[int]], least: float, shape: float, room: float = 1.4
) -> Box:
    """Around the spots, at `least` so wide, and `shape` times as wide as high. It keeps to the map."""
    xs, ys = zip(*spots, strict=True)
    wide = max(least, room * (max(xs) - min(xs)), room * shape * (max(ys) - min(ys)))
    left, top = (
        max(min((min(axis) + max(axis) - size) / 2, most - size), min(0, (most - size) / 2))
        for axis, size, most in ((xs, wide, frame.width), (ys, wide / shape, frame.height))
    )
    return left, top, left + wide, top + wide / shape


class SmallMap(NamedTuple):
    box: Box
    land: tuple[str, str]
    marks: Sequence[tuple[Sequence[int], str]]  # each a spot with a letter, or with none


def small_map(frame: Frame, box: Box, marks: Sequence[tuple[Sequence[int], str]], lit: str = "") -> SmallMap:
    return SmallMap(box, land(frame, box, lit), marks)
