"""The map. It is drawn in the browser (assets/js/quiz_map.js), which alone knows how much room there is."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.ui.basics import label

_map, shape = scripted("quiz_map", "QuizMap"), scripted("quiz_map", "Shape")
peek = scripted("world_map", "Peek")


def map_words(*, zooms: bool) -> dict[str, Any]:
    oceans = {"oceans": [label("Pacific Ocean"), label("Atlantic Ocean"), label("Indian Ocean")]}
    return oceans | (
        {"zooming": [label("Map of the world"), label("Zoom in"), label("Zoom out")]} if zooms else {}
    )


def world_map(cities: Any, *, zooms: bool = False, **props: Any) -> rx.Component:
    """It fills an element of the class `map`."""
    return _map(cities=cities, **map_words(zooms=zooms), **props)
