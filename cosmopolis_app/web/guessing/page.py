"""The map on which everyone guesses, and the panel beside it."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.web.guessing.state import GuessState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, classes, count, icon, label, online
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.podium import podium
from cosmopolis_app.web.ui.quiz import options
from cosmopolis_app.web.ui.speech import SPOKEN

GUESSING: Any = GuessState.guessing
ENDING: Any = GuessState.ending
_QUESTION = GUESSING.question


def guess_map(**props: Any) -> rx.Component:
    return world_map(
        [],
        chosen=_QUESTION.labelled,
        sketch=_QUESTION.sketch,
        around=_QUESTION.sketch.around,
        subject=GUESSING.moment + GUESSING.guesser,
        **props,
    )


def findings() -> rx.Component:
    return rx.el.p(
        rx.el.b(GUESSING.tally),
        " ",
        rx.el.span(GUESSING.mistake),
        role="status",
        class_name="findings verdict-late",
    )


def pace(go_on: Callable[..., Any], leave: Any) -> rx.Component:
    """The host's buttons. The main one keeps the focus from place to place."""
    main = button(
        rx.cond(GUESSING.is_over, leave, GUESSING.onward),
        icon("arrow"),
        sends=go_on(GUESSING.moment, False),
        class_name="btn big main",
    )
    end = button(label("End the guessing"), sends=go_on(GUESSING.moment, True), class_name="btn bare")
    return rx.el.div(main, rx.cond(~GUESSING.is_over, end), class_name="pace")


def guessing(guess: Callable[..., Any] | None, *more: rx.Component) -> rx.Component:
    """Without a way to `guess`, it is only watched."""

    def answer(given: Any) -> Any:
        return guess(GUESSING.moment, GUESSING.guesser, given) if guess else rx.noop()

    own = rx.el.div(
        rx.foreach(GUESSING.own, lambda line: rx.el.p(line)),
        role="status",
        class_name="own-guess verdict-late",
    )
    listed = rx.el.details(
        rx.el.summary(label("Choose from a list")), options(_QUESTION, answer), class_name="asking"
    )
    panel = rx.el.div(
        rx.el.div(
            rx.el.h2(sentence(_QUESTION.prompt), custom_attrs=SPOKEN), class_name="asking", role="status"
        ),
        rx.cond(GUESSING.guesser, rx.fragment(boxes.soft(label("Tap the map. Nearer earns more.")), listed)),
        own,
        findings(),
        *more,
        class_name="panel",
    )
    chart = guess_map(zooms=True, on_act=lambda given: online(answer(given)))
    asking = rx.el.div(
        rx.el.div(rx.el.b(GUESSING.progress), class_name="row top"),
        boxes.chart(chart),
        panel,
        class_name=classes("quiz guessing", revealing=GUESSING.is_shown),
        custom_attrs={"data-kind": "spot", "data-moment": GUESSING.moment + GUESSING.guesser},
    )
    over = rx.el.div(
        rx.foreach(GUESSING.own, lambda line: rx.el.p(line, class_name="notice earned", role="status")),
        rx.cond(count(ENDING.steps) > 0, podium(ENDING)),
        *more,
        class_name="guessed",
    )
    return rx.el.div(rx.cond(GUESSING.is_over, over, asking), class_name="study")
