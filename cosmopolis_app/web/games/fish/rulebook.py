"""The rules of Cosmople-Fish in pictures."""

import reflex as rx

from cosmopolis_app.web.games.rulebook import cards, rule, two_sides, worth
from cosmopolis_app.web.ui.basics import icon, label, symbol


def rules() -> list[rx.Component]:
    ask = rx.el.span(symbol("africa", "sym disc"), "?", class_name="said")
    return [
        two_sides(label("Turn your cards over while the others play. On your own turn you can’t.")),
        rule(
            label("Collect sets"),
            [*cards("paris", "london"), worth("+2")],
            label("Collect sets of 2 to 5 cities of one region. Each card in a set is a point."),
            label("The round ends when the cards run out."),
        ),
        rule(
            label("On your turn, ask"),
            [*cards("nairobi"), ask, *cards("dakar")],
            label(
                "Ask a player for a region on one of your fronts. If they have it, both cards go down. If "
                "not, you draw."
            ),
            label("Only fronts count, so the backs that you see are not what you can ask for."),
        ),
        rule(
            label("Or play, or swap"),
            [*cards("rome", "athens"), icon("plus"), rx.el.div("?", class_name="card gap")],
            label("Or play cards that match, and draw. Or draw, and discard."),
            label("Whenever you draw, you choose which side is the front."),
        ),
    ]
