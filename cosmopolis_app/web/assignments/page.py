"""/host/CODE/unit: all that is set, or one assignment, or one pupil."""

from typing import Any

import reflex as rx

from cosmopolis_app.learning.memory import KNOWN, LEARNING, MET
from cosmopolis_app.web.assignments.forms import OVERVIEW, homework_sheet, test_sheet
from cosmopolis_app.web.assignments.one_page import ONE, one_assignment
from cosmopolis_app.web.assignments.presenter import Link
from cosmopolis_app.web.assignments.state import AssignState
from cosmopolis_app.web.assignments.summary import lines
from cosmopolis_app.web.learning.atlas import legend
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    city_facts,
    count,
    icon,
    label,
    name_of,
    new_tab,
    on_deck,
)
from cosmopolis_app.web.ui.frame import once_read, shell
from cosmopolis_app.web.ui.holder import ask_server
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.setting_rows import setting_rows

_PUPIL: Any = AssignState.pupil
_HERE = f"/host/{OVERVIEW.code}"


def _overview() -> rx.Component:
    def listed(title: Any, tasks: Any, text: Any, name: str) -> rx.Component:
        add = button(
            icon("plus"), text, opens=name, scope=AssignState.latest_made, class_name="btn main push"
        )
        return rx.fragment(boxes.row(rx.el.h2(title), add), lines(tasks, f"{_HERE}/unit?task="))

    def pupil(each: Link) -> rx.Component:
        return rx.el.a(name_of(each.name), href=f"{_HERE}/unit?pupil={each.id}", class_name="btn")

    nobody = boxes.soft(label("Nobody has overdue homework, or under half in the latest test."))
    return rx.fragment(
        rx.el.section(
            boxes.row(rx.el.h1(rx.el.bdi(OVERVIEW.name)), setting_rows(OVERVIEW.decks, AssignState.choose)),
            listed(label("Homework"), OVERVIEW.homework, label("Set homework"), "homework"),
            listed(label("Tests"), OVERVIEW.tests, label("Set a test"), "test"),
        ),
        rx.el.section(
            rx.el.h2(label("Who may need help")),
            rx.cond(
                count(OVERVIEW.needing_help) > 0, lines(OVERVIEW.needing_help, f"{_HERE}/unit?pupil="), nobody
            ),
            rx.el.h2(label("Passports")),
            rx.el.div(rx.foreach(OVERVIEW.pupils, pupil), class_name="singles"),
        ),
        homework_sheet(),
        test_sheet(),
    )


def _pupil() -> rx.Component:
    states = (
        (KNOWN, label("Known"), _PUPIL.known),
        (LEARNING, label("Learning"), _PUPIL.learning),
        (MET, label("Met"), _PUPIL.met),
    )

    def named(title: Any, cities: Any) -> rx.Component:
        names = cities.foreach(lambda city: city_facts(city).name).join(", ")
        return rx.cond(count(cities) > 0, rx.el.p(rx.el.b(title, ": "), names))

    return rx.fragment(
        rx.el.section(
            boxes.row(rx.el.h1(name_of(_PUPIL.name))),
            rx.el.div(world_map([], states=_PUPIL.states), class_name="map"),
            legend(*((state, title, count(cities)) for state, title, cities in states)),
            *(named(title, cities) for _, title, cities in states),
        ),
        rx.el.section(rx.el.h2(label("Homework and tests")), lines(_PUPIL.marks, f"{_HERE}/unit?task=")),
    )


def assignments_page() -> rx.Component:
    inside = (ONE.id != "") | (_PUPIL.id != "")
    tools = rx.el.div(
        rx.el.a(icon("left"), label("Console"), href=_HERE, class_name="btn"),
        rx.cond(inside, rx.el.a(label("Homework and tests"), href=f"{_HERE}/unit", class_name="btn")),
        new_tab(label("Markbook"), href=f"{_HERE}/markbook"),
        rx.cond(~inside, new_tab(label("Print"), href=f"{_HERE}/paper/cards")),
        class_name="row whole-width",
    )
    shown = rx.cond(ONE.id, one_assignment(), rx.cond(_PUPIL.id, _pupil(), _overview()))
    page = shell(rx.el.main(tools, shown, class_name="unit"))
    return once_read(
        OVERVIEW.code,
        on_deck(AssignState.deck, page),
        ask_server(AssignState.look, after=LiveState.changes),
        refusal=AssignState.refusal,
    )
