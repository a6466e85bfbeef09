"""What a deck's map shows: land, borders, lakes, and the deck's own rivers, ranges and states."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

import numpy as np
import shapely

from cosmopolis_app.atlas.areas import CODES, is_state
from cosmopolis_app.atlas.decks import WORLD_ID, Deck
from cosmopolis_app.atlas.features import feature_of
from cosmopolis_app.atlas.flattening import COARSE_UNDER, laid_on, path, window, without_insets
from cosmopolis_app.atlas.places import DESERT, LAKE, POINTS, RANGE, RIVER, SEA, STATE, Place
from cosmopolis_app.atlas.projection import Panel
from cosmopolis_app.atlas.rivals import outsiders
from cosmopolis_app.atlas.shapes import INNER_BORDERS, Shape, names_within, packed, shape_of

LAYERS = ELSEWHERE, LAND, *_ = "elsewhere", "land", DESERT, RANGE, "borders", LAKE, RIVER  # from the bottom
_ONLY_LIT = "lit"
_NOBODYS = "ZZ"
_MOST_POINTS = 17_000  # in the map that a first visit loads
_STRAYS, _FINE = (1.0, 1.4, 1.9, 2.5, 3.3, 4.5), 0.4  # in the map's units, as are the sizes
_SPECK, _POND = 4, 22  # widths plus heights, in strays, under which an island or a lake is left out


def key_of(id: str) -> str:
    """What the browser calls a shape. Its id would answer the question that lights it."""
    return sha256(id.encode()).hexdigest()[:6]


class Drawn(NamedTuple):
    """Every part of every shape, in the map's units."""

    layers: Mapping[str, str]  # by the shape's name
    names: np.ndarray
    parts: np.ndarray


def _own_places(deck: Deck) -> dict[str, Place]:
    """With more of each kind that has few, or the only river on the map would be the answer."""
    more = (each for kind in (RIVER, RANGE, DESERT, LAKE) for each in outsiders(deck, kind))
    return {place.id: place for place in (*deck.cities.values(), *more) if place.kind not in POINTS}


def _wanted(deck: Deck, panel: Panel, own: Mapping[str, Place]) -> dict[str, tuple[str, Shape]]:
    """By name, a layer and a shape."""
    coarse, places, in_sight = panel.scale < COARSE_UNDER, deck.places.values(), names_within(*window(panel))
    touched = (found.countries for found in map(feature_of, places) if found)
    lands = {place.country for place in places}.union(*touched)
    divided = {deck.home, *(place.country for place in places if place.kind == STATE)}
    lit = {area for area in map(deck.area_of, deck.places) if is_state(area)}

    def layer(name: str) -> str:
        if name in CODES or name == _NOBODYS:
            return (
                LAND
                if deck.id == WORLD_ID or (name == deck.home if deck.home else name in lands)
                else ELSEWHERE
            )
        if name.endswith(INNER_BORDERS):
            return "borders" if name[:2] in divided else ""
        return _ONLY_LIT if name in lit else LAKE if name.split("-")[0] == LAKE else ""

    wanted = {name: (of, packed(name, coarse)) for name in in_sight if (of := layer(name))}
    for id, place in own.items():
        if id not in wanted:
            wanted[id] = (
                layer(id) or (place.kind if place.kind in LAYERS else _ONLY_LIT),
                shape_of(place, coarse),
            )
    return wanted


@lru_cache(maxsize=8)
def drawn(deck: Deck) -> Drawn:
    frame, own, layers, names, parts = deck.frame, _own_places(deck), dict[str, str](), [], []
    for panel in (frame.main, *frame.insets):
        wanted = _wanted(deck, panel, own)
        laid = laid_on(panel, [shape for _, shape in wanted.values()])
        found, owners = without_insets(frame, *laid) if panel is frame.main else laid
        layers |= {name: layer for name, (layer, _) in wanted.items()}
        names.append(np.array([*wanted], dtype=object)[owners])
        parts.append(shapely.simplify(found, _FINE, preserve_topology=False))
    return Drawn(layers, np.concatenate(names), np.concatenate(parts))


def generalised(deck: Deck, whole: Drawn, stray: float) -> Drawn:
    """More roughly where no place is. A place that is too small to be drawn has a ring."""
    layers, names, parts = whole
    left, top, right, bottom = np.nan_to_num(shapely.bounds(parts)).T
    sizes, is_near = (
        right - left + bottom - top,
        shapely.intersects(shapely.envelope(parts), shapely.box(*deck.frame.bounds)),
    )
    is_sea = np.array([name in deck.places and deck.places[name].kind == SEA for name in names], bool)
    least = np.array(
        [_POND if layers[name] == LAKE and name not in deck.places else _SPECK for name in names]
    )
    strays = stray * np.where(is_near, 1, 3) * np.where(is_sea, 1.5, 1)
    is_kept = (sizes > least * strays) | (shapely.get_dimensions(parts) == 1)
    simple = shapely.simplify(parts, strays, preserve_topology=False)
    return Drawn(layers, names[is_kept], simple[is_kept])


def map_file(deck: Deck, fine: bool = False) -> dict[str, Any]:
    """For assets/js/land.js. The fine one is for a map that has been zoomed."""
    whole = chosen = drawn(deck)
    for stray in (_FINE,) if fine else _STRAYS:
        chosen = generalised(deck, whole, stray)
        if shapely.get_num_coordinates(chosen.parts).sum() <= _MOST_POINTS:
            break
    parts = defaultdict[str, list[Shape]](list)
    for name, part in zip(chosen.names, chosen.parts, strict=True):
        parts[name].append(part)
    paths = {name: written for name, own in parts.items() if (written := path(own, fine))}
    return {
        "shapes": dict(sorted((key_of(name), written) for name, written in paths.items())),
        "layers": {
            layer: sorted(key_of(name) for name in paths if whole.layers[name] == layer) for layer in LAYERS
        },
        "insets": [each.box for each in deck.frame.insets],
    }
