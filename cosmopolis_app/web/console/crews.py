"""Splitting the class into crews, and moving a pupil to another."""

from typing import Any

import reflex as rx

from cosmopolis_app.tournament.crews import CREWS, FEWEST
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.lessons.console_presenter import ShownLine
from cosmopolis_app.web.lessons.parts import DESK
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, count, label, name_of, online, person_name
from cosmopolis_app.web.ui.frame import sheet
from cosmopolis_app.web.ui.podium import crew_tag


def _counts() -> rx.Component:
    def choice(text: Any, crews: int) -> rx.Component:
        return button(
            text, sends=TeacherState.make_crews(crews), aria_pressed=count(DESK.crews) == crews, class_name=""
        )

    choices = (choice(str(n), n) for n in range(FEWEST, len(CREWS) + 1))
    return boxes.group(label("Crews"), choice(label("Off"), 0), *choices, class_name="pick")


def crews_row() -> rx.Component:
    """Crews that exist are made anew only from their sheet, since they may have been kept for a term."""
    made = rx.fragment(
        rx.foreach(DESK.crews, lambda crew: crew_tag(crew)),
        button(label("Change the crews"), opens="crews", class_name="btn bare"),
    )
    return rx.el.div(
        rx.cond(
            count(DESK.crews) > 0, made, rx.fragment(rx.el.span(label("Crews"), class_name="caps"), _counts())
        ),
        class_name="row crews-row",
    )


def _member(line: ShownLine) -> rx.Component:
    crew = rx.el.select(
        rx.foreach(DESK.crews, lambda each, n: rx.el.option(each.name, value=n)),
        value=f"{line.crew}",
        on_change=lambda n: online(TeacherState.move_to_crew(line.id, call("", "Number", n, returns=int))),
        aria_label=person_name(line.name),
        class_name="btn bare push",
    )
    return rx.el.li(name_of(line.name), crew, class_name="row", key=line.id)


def crews_sheet() -> rx.Component:
    register: Any = LessonState.register

    def crew(shown: Any, n: Any) -> rx.Component:
        own = register.filter(lambda line: line.crew == n)
        return rx.el.div(rx.el.h3(crew_tag(shown)), rx.el.ul(rx.foreach(own, _member)))

    about = label("Choose a number to make new crews of even strength. They stay until you change them.")
    return sheet(
        "crews",
        label("Crews"),
        rx.el.p(about),
        _counts(),
        rx.el.div(rx.foreach(DESK.crews, crew), class_name="crew-lists"),
    )
