"""The map. It is drawn in the browser (assets/js/quiz_map.js), which alone knows how much room there is."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import call, scripted
from cosmopolis_app.web.ui.basics import DECK, icon, label, of_region, quick_button, region_facts, symbol

_map, shape = scripted("quiz_map", "QuizMap"), scripted("quiz_map", "Shape")
peek = scripted("world_map", "Peek")


def map_words(*, zooms: bool) -> dict[str, Any]:
    oceans = {"oceans": [label("Pacific Ocean"), label("Atlantic Ocean"), label("Indian Ocean")]}
    words = [label("Map"), label("Zoom in"), label("Zoom out"), label("Now tap the spot.")]
    return oceans | {"words": words, "zooming": zooms}


def world_map(cities: Any, *, zooms: bool = False, **props: Any) -> rx.Component:
    """It fills an element of the class `map`."""
    return _map(cities=cities, **map_words(zooms=zooms), **props)


def region_chips(
    is_chosen: Callable[[Any], Any], on_click: Callable[[Any], Any], regions: Any = None
) -> rx.Component:
    def chip(region: Any) -> rx.Component:
        return quick_button(
            symbol(region),
            rx.el.span(region_facts(region).short),
            rx.cond(is_chosen(region), icon("check")),
            on_click=on_click(region),
            aria_pressed=is_chosen(region),
            class_name="region",
            custom_attrs=of_region(region),
        )

    every = call("deck", "allRegions", DECK, returns=list[str])
    return rx.el.div(rx.foreach(every if regions is None else regions, chip), class_name="regions")


def flag(sketch: Any) -> rx.Component:
    return rx.cond(sketch.flag, rx.el.img(src=sketch.flag, alt=label("A flag"), class_name="asked-flag"))
