"""The rules of Connections in pictures."""

import reflex as rx

from cosmopolis_app.engine.connections.part import TOKENS
from cosmopolis_app.web.games.rulebook import cards, rule, two_sides, worth
from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.ui.basics import label

token = scripted("connections/tokens", "Token")


def rules() -> list[rx.Component]:
    return [
        two_sides(label("You may use either side, and turn your cards over at any time.")),
        rule(
            label("Start a network"),
            [*cards("paris", "berlin", "dublin"), worth("+3")],
            label("Play exactly 3 cities of one region. Each city that you play puts a token on the map."),
            label(
                "After every play, take the top card of either pile. If you play nothing, draw and discard."
            ),
        ),
        rule(
            label("Link it to another region"),
            cards("paris", "vienna", "prague"),
            label("A linking card has a band for each of its regions. Add one to your network."),
            label("From then on you may add cities of any of its regions, one in a turn."),
        ),
        rule(
            label("Find a partner"),
            [token(seat=0), *cards("vienna", "riga"), token(seat=1), worth("×2")],
            label(
                "Tap a player to invite them. They join by playing a city from the other side of the link."
            ),
            label("A token scores 1, or 2 in a network with a partner."),
        ),
        rule(
            label("Place all 12 tokens"),
            [rx.el.div(*(token(seat=0) for _ in range(TOKENS)), class_name="heap")],
            label("After someone’s 12th token, or 15 turns each, you play on to the end of that lap."),
            label(
                "The publisher’s rules that we found stop early, so the ending and the scoring are our own."
            ),
        ),
    ]
