"""What each game's rules in pictures are made of."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.ui.basics import icon, label
from cosmopolis_app.web.ui.cards import card, other_side


def cards(*sides: str) -> list[rx.Component]:
    """Each is a front, or "front/back"."""
    return [
        card(front, *([other_side(back)] if back else []))
        for front, _, back in (s.partition("/") for s in sides)
    ]


def worth(text: Any) -> rx.Component:
    return rx.el.b(text, class_name="gain")


def rule(title: Any, picture: list[Any], *words: Any) -> rx.Component:
    figure = rx.el.div(*picture, class_name="figure", aria_hidden="true")
    return rx.el.li(figure, rx.el.div(rx.el.h2(title), *map(rx.el.p, words)))


def two_sides(words: Any) -> rx.Component:
    sides = label("You see your fronts. Everyone else sees your backs.")
    return rule(
        label("Every card has two cities"),
        [*cards("tokyo/london"), icon("turn"), *cards("london/tokyo")],
        sides,
        words,
    )
