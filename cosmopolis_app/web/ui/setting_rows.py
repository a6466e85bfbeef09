"""A setting, as a row of choices."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import call, scripted
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import classes, count, icon, label, online, quick_button
from cosmopolis_app.web.ui.settings import Choice, Setting

_chooser = scripted("deck_chooser", "DeckChooser")


def deck_chooser(
    choices: Any, value: Any, choose: Callable[[Any], Any], disabled: Any = False
) -> rx.Component:
    words = [
        label("Places"),
        label("Search for a country or a deck…"),
        label("No deck has that name."),
        label("Close"),
    ]
    return _chooser(
        choices=choices, value=value, words=words, disabled=disabled, on_act=lambda deck: choose(deck["id"])
    )


def setting_rows(settings: Any, handler: Callable[..., Any], disabled: Any = False) -> rx.Component:
    def row(setting: Setting) -> rx.Component:
        def choose(value: Any) -> Any:
            return online(handler(setting.name, call("", "JSON.parse", value)))

        def choice(offered: Choice) -> rx.Component:
            return quick_button(
                rx.cond(offered.chosen, icon("check")),
                offered.label,
                on_click=choose(offered.value),
                disabled=disabled,
                aria_pressed=offered.chosen,
            )

        more = rx.el.select(
            rx.cond(count(setting.choices) > 0, rx.el.option(label("Other"), value="", disabled=True)),
            rx.foreach(setting.more, lambda offered: rx.el.option(offered.label, value=offered.value)),
            value=setting.other,
            on_change=lambda value: choose(value),
            disabled=disabled,
            aria_label=rx.cond(count(setting.choices) > 0, label("Other"), setting.label),
            class_name=classes("", chosen=setting.other),
        )
        decks = deck_chooser(
            setting.more,
            call("", "JSON.parse", setting.other),
            lambda id: online(handler("deck", id)),
            disabled,
        )
        more = rx.cond(setting.name == "deck", decks, more)
        return boxes.group(
            setting.label,
            rx.el.span(setting.label, class_name="caps"),
            rx.el.div(
                rx.foreach(setting.choices, choice), rx.cond(count(setting.more) > 0, more), class_name="pick"
            ),
            rx.cond(setting.about, boxes.soft(setting.about)),
            class_name="setting",
        )

    return rx.foreach(settings, row)
