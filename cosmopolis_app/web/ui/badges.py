"""The travellers' badges, which are drawn in assets/badges.svg."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.services.table.badges import BADGES
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import label, quick_button, svg, use


def badge(name: Any) -> rx.Component:
    return svg(use(href=f"/badges.svg#{name}"), class_name="traveller", aria_hidden="true")


def badge_choice(chosen: Any, choose: Callable[[str], Any]) -> rx.Component:
    names = (
        label("Aeroplane"),
        label("Boat"),
        label("Balloon"),
        label("Bicycle"),
        label("Train"),
        label("Tent"),
        label("Rocket"),
        label("Kite"),
    )
    buttons = (
        quick_button(badge(each), on_click=choose(each), aria_label=name, aria_pressed=chosen == each)
        for each, name in zip(BADGES, names, strict=True)
    )
    title = label("Your traveller’s badge")
    return boxes.group(title, rx.el.span(title, class_name="caps"), *buttons, class_name="badges")
