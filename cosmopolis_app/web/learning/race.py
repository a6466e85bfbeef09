"""A race: its start, its map and its result."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.learning.atlas import PASSPORT
from cosmopolis_app.web.learning.attempt_state import AttemptState
from cosmopolis_app.web.learning.presenter import Course
from cosmopolis_app.web.live.internals import OFFLINE, call, hook, scripted
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    digits,
    icon,
    label,
    name_of,
    note,
    of_region,
    online,
    recall,
    symbol,
)
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import second_thought
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.quiz import options, verdict

ATTEMPT: Any = AttemptState.attempt
_RACE = ATTEMPT.race
_when_drawn = scripted("land", "WhenDrawn")


def answer(given: Any) -> Any:
    return AttemptState.answer(ATTEMPT.id, ATTEMPT.answered + 1, given)


def whose() -> rx.Component:
    return rx.cond(ATTEMPT.name, name_of(ATTEMPT.name, class_name="whose"))


@rx.memo
def race_start() -> rx.Component:
    def course(each: Course) -> rx.Component:
        words = rx.el.span(rx.el.b(each.name), rx.el.small(each.best))
        begin = button(
            symbol(each.region, "sym disc"),
            words,
            sends=AttemptState.race(each.region),
            class_name="",
            custom_attrs=of_region(each.region),
        )
        return rx.el.li(begin)

    courses: Any = PASSPORT.courses
    return boxes.map_and_panel(
        world_map([]),
        rx.el.h2(label("Find every place, against the clock"), custom_attrs={"data-heir": ""}),
        button(courses[0].name, icon("arrow"), sends=AttemptState.race(""), class_name="btn big main"),
        rx.el.p(courses[0].best),
        boxes.soft(label("Or race through one region:")),
        rx.el.ul(rx.foreach(courses[1:], course), class_name="stamps"),
        class_name="quiz start",
    )


@rx.memo
def _time() -> rx.Component:
    spent = _RACE.at_most - hook("local", "useSecondsLeft", ATTEMPT.clock, returns=float)
    whole = call("", "Math.floor", spent)
    return digits(whole)


@rx.memo
def race() -> rx.Component:
    heir = {"data-heir": ""}
    step = f"{ATTEMPT.id}.{ATTEMPT.answered}"
    top = rx.el.div(
        rx.cond(ATTEMPT.result == "", _time()),
        rx.el.b(ATTEMPT.progress),
        whose(),
        rx.cond(
            ~_RACE.with_class & (ATTEMPT.result == ""),
            button(label("Stop"), on_click=note("stopping", "yes", step), class_name="btn bare push"),
        ),
        class_name="row top",
    )
    chart = world_map(
        [],
        chosen=rx.cond(ATTEMPT.result, [], _RACE.last.labelled),
        states=_RACE.placed,
        around=_RACE.around,
        sketch=_RACE.sketch,
        asked=_RACE.asked,
        subject=step,
        uncovered=_RACE.asked,
        zooms=True,
        on_act=lambda given: online(answer(given)),
    )
    running = rx.fragment(
        rx.el.p(verdict(_RACE.last), role="status", class_name="marking"),
        rx.el.div(rx.el.h2(sentence(ATTEMPT.question.prompt)), class_name="asking", role="status"),
        rx.el.details(
            rx.el.summary(label("Choose from a list")), options(ATTEMPT.question, answer), class_name="asking"
        ),
    )
    over = rx.fragment(
        rx.el.h2(ATTEMPT.result, custom_attrs=heir),
        rx.el.p(rx.el.b(_RACE.best)),
        rx.el.p(sentence(_RACE.again)),
        rx.cond(
            _RACE.with_class,
            rx.el.p(label("Well done! Now wait for your teacher.")),
            button(
                label("Back to the start"), sends=AttemptState.stop(ATTEMPT.id), class_name="btn big main"
            ),
        ),
    )
    lost = label("If you stop, this race is lost. Its places stay in your passport.")
    sure = second_thought(lost, note("stopping", ""), label("Yes, stop"), AttemptState.stop(ATTEMPT.id))
    drawing = rx.fragment(
        rx.cond(
            ~OFFLINE, _when_drawn(on_act=lambda _: AttemptState.go_on(ATTEMPT.id, ATTEMPT.answered), key=step)
        ),
        boxes.soft(label("One moment…")),
    )
    running = rx.cond(recall("stopping", step), sure, rx.cond(_RACE.asked, running, drawing))
    panel = rx.el.div(rx.cond(ATTEMPT.result, over, running), class_name="panel")
    return rx.el.div(
        top,
        boxes.chart(chart),
        panel,
        class_name="quiz race",
        custom_attrs={"data-kind": "spot", "data-attempt": step},
    )
