"""Pages that are only read: the rules, and the credits."""

from functools import partial

import reflex as rx

from cosmopolis_app.language.names import GAME_CREDITS, GAME_NAMES, GAME_SUMMARIES
from cosmopolis_app.web.games.pieces import rulebook
from cosmopolis_app.web.home.next_step import NextState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, icon, label, new_tab
from cosmopolis_app.web.ui.frame import plain_page


def rules(game: str) -> rx.Component:
    others = (
        rx.el.a(icon("book"), label(name), href=f"/rules/{other}", class_name="btn big")
        for other, name in GAME_NAMES.items()
        if other != game
    )
    return plain_page(
        rx.el.h1(label(GAME_NAMES[game])),
        rx.el.p(label(GAME_SUMMARIES[game]), class_name="lede"),
        rulebook(game=game),
        boxes.row(
            rx.el.a(
                label("Learn in 3 minutes"), icon("arrow"), href=f"/guide/{game}", class_name="btn big main"
            ),
            button(
                label("Play a real game"),
                on_click=NextState.play(game),
                class_name="btn big",
            ),
            *others,
        ),
        class_name="reading",
    )


def _credits() -> rx.Component:
    typeface = label("A typeface under the Open Font License.")
    places = label("The cities’ places, names, populations and time zones (CC BY 4.0).")
    coasts = label("Coasts, borders, rivers and other features (public domain), brought to the UN’s view.")
    districts = label("The borders of some newer divisions (CC BY 4.0).")
    credits = (
        ("GeoNames", "https://www.geonames.org", places),
        ("Natural Earth", "https://www.naturalearthdata.com", coasts),
        ("geoBoundaries", "https://www.geoboundaries.org", districts),
        ("flag-icons", "/flags-LICENSE.txt", label("The flags (MIT licence).")),
        ("Unicode CLDR", "https://cldr.unicode.org", label("The names of countries and their divisions.")),
        ("Alegreya", "/fonts/alegreya-OFL.txt", typeface),
        ("Source Sans 3", "/fonts/source-sans-3-OFL.txt", typeface),
    )
    link = partial(new_tab, class_name="btn bare", rel="noreferrer")
    lines = (rx.el.li(link(name, href=address), rx.el.span(what)) for name, address, what in credits)
    return rx.el.ul(*lines, class_name="credits")


def about() -> rx.Component:
    return plain_page(
        rx.el.h1(label("About Cosmopolis")),
        rx.el.p(
            label(
                "Three card games that teach the world’s cities. There are no accounts, adverts or trackers."
            ),
            class_name="lede",
        ),
        rx.el.h2(label("The games")),
        rx.el.p(
            label(
                "The games, and the names and colours of the 12 regions, belong to the publisher of "
                "Cosmopolis World City Games. This is not the publisher’s product."
            )
        ),
        *(rx.el.p(label(credit)) for credit in GAME_CREDITS),
        rx.el.p(
            label(
                "The choice of cities and their regions is this project’s own, and was made by a language "
                "model, as were the translations."
            )
        ),
        rx.el.p(
            label(
                "The regions are the game’s, not a school atlas’s: Cairo is in Mediterranea, and Mumbai in "
                "Western Asia."
            )
        ),
        rx.el.h2(label("With thanks to")),
        _credits(),
        class_name="reading",
    )
