"""The choice of a drawn card's front, and the word on a seat that can be asked."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.fish.controls import Keeping, Side
from cosmopolis_app.web.games.fish.rulebook import rules
from cosmopolis_app.web.playing.choice import CHOICE, HINT, send
from cosmopolis_app.web.playing.pieces import Pieces, own_controls
from cosmopolis_app.web.ui.basics import button, classes, count, icon, label, symbol
from cosmopolis_app.web.ui.cards import card_face, card_marks

_SIDES: Any = own_controls("fish", Keeping()).sides


def _side(side: Side) -> rx.Component:
    return button(
        card_face(city=side.city),
        rx.el.span(label("Keep this side"), rx.el.small(side.hint), class_name="choose"),
        on_click=send({"do": "keep", "city": side.city}),
        disabled=side.closed,
        class_name=classes("card", hinted=HINT.city == side.city),
        custom_attrs=card_marks(side.city),
    )


def _keep() -> rx.Component:
    sides = (_side(_SIDES[0]), icon("turn"), _side(_SIDES[1]))
    return rx.cond(count(_SIDES) > 0, rx.el.div(*sides, class_name="keep", custom_attrs={"data-drawn": ""}))


def _ask(seat: int) -> rx.Component:
    region = symbol(CHOICE.aim["region"].to(str), "sym disc", named=True)
    return rx.cond(CHOICE.aim["do"] == "ask", rx.fragment(rx.el.span(label("Ask"), class_name="ask"), region))


PIECES = Pieces(rules, dock=_keep, aim=_ask, pinned=_SIDES.map(lambda side: side.city))
