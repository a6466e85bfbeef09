"""What the pupils' pages, the console and the projector share."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.lessons.presenter import PodiumRow
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import hook
from cosmopolis_app.web.ui.basics import count, digits, icon, label, name_of
from cosmopolis_app.web.ui.endings import ShownCrew
from cosmopolis_app.web.ui.podium import crew_tag

LESSON: Any = LessonState.lesson
DESK: Any = LessonState.desk


def seconds_left() -> Any:
    return hook("local", "useSecondsLeft", LessonState.timer, returns=float)


@rx.memo
def _digits() -> rx.Component:
    return digits(seconds_left())


def round_timer() -> rx.Component:
    timer = rx.el.span(_digits(), rx.el.span(LESSON.timer_for, class_name="for"), class_name="round-timer")
    return rx.cond(LESSON.timer_for, timer)


def final_places(rows: Any) -> rx.Component:
    def place(row: PodiumRow) -> rx.Component:
        return rx.el.li(
            rx.el.b(row.place),
            rx.el.span(name_of(row.name), " ", rx.el.small(row.apart, class_name="soft")),
            rx.el.b(row.score),
        )

    return rx.el.ol(rx.foreach(rows, place), class_name="standings final")


def crew_standings() -> rx.Component:
    def one(crew: ShownCrew) -> rx.Component:
        star = rx.cond(crew.leads, rx.el.span(icon("star"), role="img", aria_label=label("In the lead")))
        return rx.el.li(crew_tag(crew, rx.el.b(crew.distance), star))

    listed = rx.el.ul(
        rx.foreach(LessonState.crews, one), class_name="crew-standings", aria_label=label("Crews")
    )
    return rx.cond(count(LessonState.crews) > 0, listed)
