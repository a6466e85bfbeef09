"""How to play, in a few lines."""

from typing import Any

import reflex as rx

from cosmopolis_app.language.names import GAME_NAMES, HOW_TO_PLAY
from cosmopolis_app.web.components.basics import button, icon, label
from cosmopolis_app.web.components.frame import open_sheet, sheet


def help_button(text: Any, class_name: str = "btn bare") -> rx.Component:
    return button(icon("book"), rx.el.span(text), on_click=open_sheet("help"), class_name=class_name)


def help_sheet(only: Any = None) -> rx.Component:
    def rules(game: str) -> rx.Component:
        lines = rx.el.ul(*(rx.el.li(label(line)) for line in HOW_TO_PLAY[game]), class_name="rules")
        section = rx.fragment(rx.el.h3(label(GAME_NAMES[game])), lines)
        return section if only is None else rx.cond(only == game, section)

    two_sides = label("Every card has a city on both sides. You see your fronts; the others see your backs.")
    return sheet("help", label("How to play"), rx.el.p(two_sides), *map(rules, HOW_TO_PLAY))
