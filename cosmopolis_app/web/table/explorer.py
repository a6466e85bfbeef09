"""Explorer mode's question, which lies where the log does, and so covers no card or control."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.playing.choice import CONTROLS
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import button, icon, label
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import open_sheet
from cosmopolis_app.web.ui.quiz import options, verdict

QUEST: Any = TableState.quest


def answer_quest(given: Any) -> Any:
    return TableState.explore(QUEST.number, given)


def quest_words() -> rx.Component:
    return rx.cond(
        QUEST.verdict, verdict(QUEST), rx.fragment(sentence(QUEST.prompt), " ", label("Tap the map."))
    )


def map_button(class_name: str) -> rx.Component:
    opener = open_sheet("map", CONTROLS.scope)
    return button(icon("expand"), on_click=opener, aria_label=label("Open the map"), class_name=class_name)


def quest_strip() -> rx.Component:
    as_list = map_button("btn square bare")
    streak = rx.cond(QUEST.about, rx.el.span(QUEST.about, class_name="streak"))
    words = rx.el.p(rx.cond(QUEST.number, quest_words()), role="status")
    return rx.el.div(
        rx.cond(QUEST.number, icon("compass")),
        words,
        rx.cond(QUEST.number, rx.fragment(streak, rx.cond(QUEST.verdict == "", as_list))),
        class_name=rx.cond(QUEST.number, "quest", "unseen"),
    )


def quest_choices() -> rx.Component:
    listed = rx.el.details(
        rx.el.summary(label("Choose from a list")), options(QUEST, answer_quest, open_sheet(""))
    )
    return rx.cond(QUEST.sketch.free, listed)
