"""A race: its start, its map and its result."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.learning.atlas import PASSPORT
from cosmopolis_app.web.learning.presenter import Course
from cosmopolis_app.web.learning.race_state import RaceState
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.live.internals import OFFLINE, call, hook, scripted
from cosmopolis_app.web.ui.basics import button, icon, label, note, of_region, on_deck, online, recall, symbol
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.quiz import options, verdict

RACE: Any = RaceState.race
_when_drawn = scripted("land", "WhenDrawn")


@rx.memo
def race_start() -> rx.Component:
    def course(each: Course) -> rx.Component:
        words = rx.el.span(rx.el.b(each.name), rx.el.small(each.best))
        begin = button(
            symbol(each.region, "sym disc"),
            words,
            on_click=online(RaceState.begin(each.region)),
            class_name="",
            custom_attrs=of_region(each.region),
        )
        return rx.el.li(begin)

    courses: Any = PASSPORT.courses
    panel = rx.el.div(
        rx.el.h2(label("Place every city, against the clock"), custom_attrs={"data-heir": ""}),
        button(
            courses[0].name, icon("arrow"), on_click=online(RaceState.begin("")), class_name="btn big main"
        ),
        rx.el.p(courses[0].best),
        rx.el.p(label("Or race through one region:"), class_name="soft"),
        rx.el.ul(rx.foreach(courses[1:], course), class_name="stamps"),
        class_name="panel",
    )
    return rx.el.div(rx.el.div(world_map([]), class_name="map"), panel, class_name="quiz start")


@rx.memo
def _time() -> rx.Component:
    spent = RACE.at_most - hook("local", "useSecondsLeft", RACE.clock, returns=float)
    whole = call("", "Math.floor", spent)
    return rx.el.span(call("times", "minutesAndSeconds", whole), class_name="digits", role="timer")


@rx.memo
def _race() -> rx.Component:
    def answer(given: Any) -> Any:
        return RaceState.answer(RACE.attempt, given)

    heir, stop = {"data-heir": ""}, [online(RaceState.stop), online(StudyState.open)]
    top = rx.el.div(
        rx.cond(RACE.result == "", _time()),
        rx.el.b(RACE.progress),
        rx.cond(
            ~RACE.with_class & (RACE.result == ""),
            button(label("Stop"), on_click=note("stopping", "yes", RACE.attempt), class_name="btn bare push"),
        ),
        class_name="row top",
    )
    chart = world_map(
        [],
        chosen=rx.cond(RACE.result, [], RACE.last.labelled),
        states=RACE.placed,
        around=RACE.around,
        sketch=RACE.sketch,
        asked=RACE.asked,
        subject=RACE.attempt,
        uncovered=RACE.asked,
        zooms=True,
        on_act=lambda given: online(answer(given)),
    )
    running = rx.fragment(
        rx.el.p(verdict(RACE.last), role="status", class_name="marking"),
        rx.el.div(rx.el.h2(sentence(RACE.question.prompt)), class_name="asking", role="status"),
        rx.el.details(
            rx.el.summary(label("Choose from a list")), options(RACE.question, answer), class_name="asking"
        ),
    )
    over = rx.fragment(
        rx.el.h2(RACE.result, custom_attrs=heir),
        rx.el.p(rx.el.b(RACE.best)),
        rx.el.p(sentence(RACE.again)),
        rx.cond(
            RACE.with_class,
            rx.el.p(label("Well done! Now wait for your teacher.")),
            button(label("Back to the start"), on_click=stop, class_name="btn big main"),
        ),
    )
    keep_on = note("stopping", "")
    sure = rx.el.div(
        rx.el.p(label("If you stop, this race is lost. Its cities stay in your passport.")),
        rx.el.div(
            button(label("Keep racing"), on_click=keep_on, custom_attrs=heir),
            button(label("Yes, stop"), on_click=[*stop, keep_on], class_name="btn main"),
            class_name="row",
        ),
        class_name="notice urgent",
    )
    drawing = rx.fragment(
        rx.cond(
            ~OFFLINE, _when_drawn(on_act=lambda _: RaceState.start_clock(RACE.attempt), key=RACE.attempt)
        ),
        rx.el.p(label("One moment…"), class_name="soft"),
    )
    running = rx.cond(recall("stopping", RACE.attempt), sure, rx.cond(RACE.asked, running, drawing))
    panel = rx.el.div(rx.cond(RACE.result, over, running), class_name="panel")
    return rx.el.div(
        top,
        rx.el.div(chart, class_name="map"),
        panel,
        class_name="quiz race",
        custom_attrs={"data-kind": "spot", "data-attempt": RACE.attempt},
    )


def race() -> rx.Component:
    return on_deck(RaceState.deck, _race())
