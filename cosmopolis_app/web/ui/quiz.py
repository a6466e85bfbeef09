"""A question about a place: its map, its choices and its answer."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.web.ui.basics import button, classes, count, icon, label, online, symbol
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.drawings import Option
from cosmopolis_app.web.ui.map import flag, world_map
from cosmopolis_app.web.ui.speech import SPOKEN, speaker

Answering = Callable[[Any], Any]  # makes the event that gives an answer


def options(question: Any, answer: Answering, *after: Any) -> rx.Component:
    def option(shown: Option, n: Any) -> rx.Component:
        return button(
            rx.cond(shown.letter, rx.el.b(shown.letter, class_name="letter")),
            rx.cond(shown.region, symbol(shown.region, "sym disc")),
            rx.el.span(
                shown.label,
                class_name=classes("", unseen=shown.letter),
                custom_attrs={"data-spoken": rx.cond(shown.letter, None, "")},
            ),
            rx.cond(shown.right, icon("check")),
            rx.cond(shown.wrong, icon("close")),
            on_click=[online(answer(n)), *after],
            disabled=question.verdict != "",
            class_name=classes("btn option", lone_letter=shown.letter, right=shown.right, wrong=shown.wrong),
        )

    return rx.el.div(rx.foreach(question.options, option), class_name="options")


def verdict(question: Any) -> rx.Component:
    note = rx.cond(question.note, rx.el.small(question.note))
    said = rx.fragment(
        rx.el.b(question.verdict, class_name=classes("verdict", right=question.right)),
        " ",
        sentence(question.answer),
        note,
    )
    return rx.cond(question.verdict, said)


def quiz(
    question: Any, answer: Answering, top: rx.Component, typing: rx.Component, onward: rx.Component
) -> rx.Component:
    chart = world_map(
        question.labelled[1:],
        chosen=question.labelled[:1],
        names="always",
        sketch=question.sketch,
        around=question.sketch.around,
        zooms=True,
        on_act=lambda given: online(answer(given)),
    )
    as_list = rx.el.details(rx.el.summary(label("Choose from a list")), options(question, answer))
    tapping = rx.cond(question.verdict == "", rx.fragment(rx.el.p(label("Tap the map.")), as_list))
    heir = {"data-heir": rx.cond((question.verdict == "") & (count(question.options) > 0), "", None)}
    asking = rx.el.div(
        rx.el.h2(sentence(question.prompt), custom_attrs=heir | SPOKEN),
        rx.cond(question.about, rx.el.p(question.about, class_name="unseen")),
        rx.cond(
            question.free, rx.cond(count(question.options) > 0, tapping, typing), options(question, answer)
        ),
        key=question.number,
        class_name="asking",
    )
    return rx.el.div(
        top,
        rx.el.div(
            rx.cond(question.sketch.flag, flag(question.sketch), chart), class_name="map", key=question.number
        ),
        rx.el.div(
            asking,
            rx.el.p(verdict(question), role="status", class_name="marking", custom_attrs=SPOKEN),
            onward,
            speaker(),
            class_name="panel",
        ),
        class_name="quiz",
        custom_attrs={"data-kind": question.kind, "data-number": question.number},
    )
