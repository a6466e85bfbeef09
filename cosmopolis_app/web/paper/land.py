"""A deck's land and its maps, in greys that any printer can make. assets/js/printed.js places the labels."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Any, NamedTuple

from cosmopolis_app.atlas.borders import outlines
from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.atlas.projection import Frame
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.web.ui.deck_facts import deck_facts

Box = Sequence[float]  # left, top, right, bottom
_FEW = 5
_LYING, _UPRIGHT = (1000, 660), (740, 900)  # in quarters of a millimetre, which fit both sizes of paper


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


def cities_on_a_map(language: Language, _: object = None) -> dict[str, Any]:
    """Those to learn, from the north, on a page that is turned to suit them."""
    deck, (left, top, right, bottom) = language.deck, deck_facts(language)["bounds"]
    spots = [deck.spots[city] for city in (deck.cities if is_inland(deck) else deck.focus)]
    wide, high = size = _LYING if right - left > bottom - top else _UPRIGHT
    box = window(deck.frame, spots, (right - left) / 2, wide / high, 1.15)
    scale = wide / (box[2] - box[0])
    cities = [
        (
            city,
            language.names.cities[city],
            *(round((at - edge) * scale) for at, edge in zip(deck.spots[city], box, strict=False)),
        )
        for city in sorted(deck.focus, key=lambda city: deck.spots[city][::-1])
    ]
    turned = "landscape" if size == _LYING else "portrait"
    return {
        "cities": cities,
        "extent": size,
        "box": box,
        "scale": scale,
        "paths": land(deck.frame, box),
        "turned": turned,
    }
