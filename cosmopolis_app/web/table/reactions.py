"""Sending a reaction, seeing the others', and muting them."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.playing.fields import Reaction
from cosmopolis_app.web.playing.reactions import REACTIONS
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import KEPT, button, icon, kept_switch, label, name_of, recall
from cosmopolis_app.web.ui.frame import sheet


def react_button(class_name: str) -> rx.Component:
    opener = button(
        icon("smile"),
        opens="react",
        scope=TableState.table_id,
        aria_label=label("React"),
        class_name=class_name,
    )
    return rx.cond(TableState.may_react, opener)


def _reaction(shown: Reaction) -> rx.Component:
    sign: Any = rx.match(shown.sign, *((name, icon(name)) for name in REACTIONS), rx.fragment())
    return rx.el.p(
        rx.cond(
            shown.name, name_of(shown.name), rx.el.span(icon("eye"), role="img", aria_label=label("Watching"))
        ),
        sign,
        rx.el.span(shown.words, class_name="unseen"),
        key=shown.n,
    )


@rx.memo
def reactions() -> rx.Component:
    signs = (
        button(
            icon(name), sends=TableState.react(name), opens="", aria_label=label(words), title=label(words)
        )
        for name, words in REACTIONS.items()
    )
    heard = rx.cond(recall("muted", KEPT) != "yes", rx.foreach(TableState.reactions, _reaction))
    choice = sheet(
        "react",
        label("React"),
        rx.el.div(*signs, class_name="signs"),
        kept_switch(label("Hide all reactions from me"), "muted"),
        scope=TableState.table_id,
    )
    return rx.cond(
        TableState.may_react, rx.fragment(rx.el.div(heard, class_name="reactions", role="log"), choice)
    )
