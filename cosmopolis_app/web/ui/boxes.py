"""The boxes that pages are laid out in."""

from functools import partial
from typing import Any

import reflex as rx

row = partial(rx.el.div, class_name="row")
menu = partial(rx.el.div, class_name="menu")  # of buttons
notice = partial(rx.el.div, class_name="notice")
soft = partial(rx.el.p, class_name="soft")


def problem(words: Any) -> rx.Component:
    return rx.cond(words, rx.el.p(words, class_name="problem", role="alert"))


def map_and_panel(chart: rx.Component, *panel: Any, class_name: str = "quiz") -> rx.Component:
    beside = rx.el.div(*panel, class_name="panel")
    return rx.el.div(rx.el.div(chart, class_name="map"), beside, class_name=class_name)
