"""A deck's land and its maps, in greys for any printer. assets/js/printed_labels.js places the names."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
import shapely

from cosmopolis_app.atlas.cartography import LAYERS, Drawn, drawn, generalised, key_of
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.flattening import is_small, path
from cosmopolis_app.atlas.places import COUNTRY, ISLAND, POINTS, RIVER, STATE
from cosmopolis_app.atlas.projection import Frame, holds
from cosmopolis_app.language.catalogue import Language

Box = Sequence[float]  # left, top, right, bottom
_FEW, _MANY = 5, 20  # countries, and places
_LAND = (COUNTRY, STATE, ISLAND)
_LYING, _UPRIGHT = (1000, 660), (740, 900)  # in quarters of a millimetre, which fit both sizes of paper
_SMALL_DETAIL, _LARGE_DETAIL = 300, 2500  # into how many steps a map's width is cut


@lru_cache(maxsize=16)
def _printable(deck: Deck, stray: int) -> tuple[Drawn, np.ndarray, np.ndarray]:
    """With each part's layer and key."""
    found = generalised(deck, drawn(deck), stray)
    return (
        found,
        np.array([found.layers[name] for name in found.names]),
        np.array([*map(key_of, found.names)]),
    )


def land(deck: Deck, box: Box, lit: str = "", detail: int = _SMALL_DETAIL) -> dict[str, str]:
    """A path for each layer. Only what lies in the box, or a PDF would hold a world for each card."""
    more = (box[2] - box[0]) / 50
    found, layers, keys = _printable(deck, 2 ** round(np.log2(max((box[2] - box[0]) / detail, 1))))
    parts = shapely.clip_by_rect(found.parts, *np.add(box, (-more, -more, more, more)))
    shown = ~shapely.is_empty(parts)
    paths = {layer: path(parts[shown & (layers == layer)]) for layer in LAYERS}
    own = path(parts[shown & (keys == lit)])
    insets = path([shapely.box(*each.box) for each in deck.frame.insets])
    every = paths | {"lit" if own.endswith("z") else "lit course": own, "insets": insets}
    return {layer: written for layer, written in every.items() if written}


def is_inland(deck: Deck) -> bool:
    """Of so few countries that a city may have no border near it, and only a wide view shows where it is."""
    return len({place.country for place in deck.cities.values()}) <= _FEW and deck.home != "US"


def window(
    frame: Frame, spots: Sequence[Sequence[float]], least: float, shape: float, room: float = 1.4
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
    land: dict[str, str]
    marks: Sequence[tuple[Sequence[int], str]]  # each a spot with a letter, or with none
    rings: Sequence[Sequence[int]] = ()


class Labelled(NamedTuple):
    id: str
    name: str
    kind: str  # and "area", if its name may stand over its spot
    x: float
    y: float


def cities_on_a_map(language: Language, _: object = None) -> dict[str, Any]:
    """Those to learn, from the north, on a page that is turned to suit them."""
    deck, (left, top, right, bottom) = language.deck, language.deck.frame.bounds
    shown = deck.cities if is_inland(deck) and len(deck.focus) < _MANY else deck.focus
    boxes = [deck.box_of(id) if deck.places[id].kind in _LAND else deck.spots[id] * 2 for id in shown]
    boxes += [each.box for each in deck.frame.insets if any(holds(each.box, *deck.spots[id]) for id in shown)]
    corners = [
        (min(max(x, left), right), min(max(y, top), bottom)) for box in boxes for x, y in (box[:2], box[2:])
    ]
    wide, high = size = _LYING if right - left > bottom - top else _UPRIGHT
    box = window(deck.frame, corners, (right - left) / 3, wide / high, 1.12)
    scale = wide / (box[2] - box[0])

    def labelled(id: str) -> Labelled:
        place, (x, y) = deck.places[id], deck.spots[id]
        is_area = place.kind not in (*POINTS, RIVER) and not is_small(deck.frame, place)
        name = language.names.cities[id] if place.kind in POINTS else language.names.place(place)
        return Labelled(
            id,
            name,
            place.kind + " area" * is_area,
            round((x - box[0]) * scale, 1),
            round((y - box[1]) * scale, 1),
        )

    return {
        "cities": [*map(labelled, sorted(deck.focus, key=lambda city: deck.spots[city][::-1]))],
        "extent": size,
        "box": box,
        "scale": scale,
        "paths": land(deck, box, detail=_LARGE_DETAIL),
        "turned": "landscape" if size == _LYING else "portrait",
    }
