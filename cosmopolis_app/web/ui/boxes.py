"""The boxes that pages are laid out in."""

from functools import partial
from typing import Any

import reflex as rx

row = partial(rx.el.div, class_name="row")
menu = partial(rx.el.div, class_name="menu")  # of buttons
notice = partial(rx.el.div, class_name="notice")
aside = partial(rx.el.div, class_name="aside")  # about something that can wait
banner = partial(rx.el.div, class_name="notice urgent banner", role="status")
chart = partial(rx.el.div, class_name="map")
soft = partial(rx.el.p, class_name="soft")


def group(name: Any, *content: Any, **props: Any) -> rx.Component:
    return rx.el.div(*content, role="group", aria_label=name, **props)


def problem(words: Any) -> rx.Component:
    return rx.cond(words, rx.el.p(words, class_name="problem", role="alert"))


def map_and_panel(drawn: rx.Component, *panel: Any, class_name: str = "quiz") -> rx.Component:
    return rx.el.div(chart(drawn), rx.el.div(*panel, class_name="panel"), class_name=class_name)
