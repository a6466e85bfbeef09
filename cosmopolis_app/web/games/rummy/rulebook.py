"""The rules of Region Rummy in pictures."""

import reflex as rx

from cosmopolis_app.web.games.rulebook import cards, rule, two_sides, worth
from cosmopolis_app.web.ui.basics import icon, label


def rules() -> list[rx.Component]:
    return [
        two_sides(label("You may use either side, and turn your cards over at any time.")),
        rule(
            label("Collect sets"),
            [*cards("lagos", "nairobi", "dakar"), worth("+3")],
            label("Sets of 3, 4 or 5 cities of one region usually earn 3, 6 or 10 points."),
            label("On your turn, play one set or add to one. Or draw, and discard."),
        ),
        rule(
            label("Trade while you wait"),
            [*cards("boston"), icon("turn"), *cards("kinshasa")],
            label("While the others play, offer one of them a city for any city of a region that you need."),
        ),
        rule(
            label("Call the end"),
            [*cards("paris", "london"), worth("−2")],
            label("After six turns each, you may call the end. Everyone else then takes two more turns."),
            label(
                "Two fronts of one region left in your hand are a widow, which costs 2 points. Turn one over!"
            ),
        ),
    ]
