"""The rules in pictures, for their own pages and for the sheet at the table."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.web.ui.basics import icon, label, symbol
from cosmopolis_app.web.ui.cards import card, other_side


def _cards(*sides: str) -> list[rx.Component]:
    """Each is a front, or "front/back"."""
    return [
        card(front, *([other_side(back)] if back else []))
        for front, _, back in (s.partition("/") for s in sides)
    ]


def _worth(text: Any) -> rx.Component:
    return rx.el.b(text, class_name="gain")


def _rule(title: Any, picture: list[Any], *words: Any) -> rx.Component:
    figure = rx.el.div(*picture, class_name="figure", aria_hidden="true")
    return rx.el.li(figure, rx.el.div(rx.el.h2(title), *map(rx.el.p, words)))


def _two_sides(words: Any) -> rx.Component:
    sides = label("You see your fronts. Everyone else sees your backs.")
    return _rule(
        label("Every card has two cities"),
        [*_cards("tokyo/london"), icon("turn"), *_cards("london/tokyo")],
        sides,
        words,
    )


def _fish() -> list[rx.Component]:
    ask = rx.el.span(symbol("africa", "sym disc"), "?", class_name="said")
    return [
        _two_sides(label("Turn your cards over while the others play. On your own turn you can’t.")),
        _rule(
            label("Collect sets"),
            [*_cards("paris", "london"), _worth("+2")],
            label("Collect sets of 2 to 5 cities of one region. Each card in a set is a point."),
            label("The round ends when the cards run out."),
        ),
        _rule(
            label("On your turn, ask"),
            [*_cards("nairobi"), ask, *_cards("dakar")],
            label(
                "Ask a player for a region on one of your fronts. If they have it, both cards go down. If "
                "not, you draw."
            ),
            label("Only fronts count, so the backs that you see are not what you can ask for."),
        ),
        _rule(
            label("Or play, or swap"),
            [*_cards("rome", "athens"), icon("plus"), rx.el.div("?", class_name="card gap")],
            label("Or play cards that match, and draw. Or draw, and discard."),
            label("Whenever you draw, you choose which side is the front."),
        ),
    ]


def _rummy() -> list[rx.Component]:
    return [
        _two_sides(label("You may use either side, and turn your cards over at any time.")),
        _rule(
            label("Collect sets"),
            [*_cards("lagos", "nairobi", "dakar"), _worth("+3")],
            label("Sets of 3, 4 or 5 cities of one region usually earn 3, 6 or 10 points."),
            label("On your turn, play one set or add to one. Or draw, and discard."),
        ),
        _rule(
            label("Trade while you wait"),
            [*_cards("boston"), icon("turn"), *_cards("kinshasa")],
            label("While the others play, offer one of them a city for any city of a region that you need."),
        ),
        _rule(
            label("Call the end"),
            [*_cards("paris", "london"), _worth("−2")],
            label("After six turns each, you may call the end. Everyone else then takes two more turns."),
            label(
                "Two fronts of one region left in your hand are a widow, which costs 2 points. Turn one over!"
            ),
        ),
    ]


RULEBOOKS: dict[str, Callable[[], list[rx.Component]]] = {"fish": _fish, "rummy": _rummy}


@rx.memo
def rulebook(game: rx.Var[str]) -> rx.Component:
    return rx.el.ol(
        *(rx.cond(game == name, rx.fragment(*rules())) for name, rules in RULEBOOKS.items()),
        class_name="rulebook",
    )
