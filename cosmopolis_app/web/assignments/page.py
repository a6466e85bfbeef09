"""/host/CODE/unit: all that is set, or one assignment, or one pupil; and its summary on the console."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.assignments.forms import OVERVIEW, homework_sheet, test_sheet
from cosmopolis_app.web.assignments.one_page import ONE, one_assignment
from cosmopolis_app.web.assignments.presenter import Link
from cosmopolis_app.web.assignments.state import AssignState
from cosmopolis_app.web.learning.atlas import legend
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    count,
    icon,
    label,
    link,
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
SUMMARY: Any = AssignState.summary


def _overview() -> rx.Component:
    def listed(title: Any, tasks: Any, text: Any, name: str) -> rx.Component:
        add = button(
            icon("plus"), text, opens=name, scope=AssignState.latest_made, class_name="btn main push"
        )
        return rx.fragment(boxes.row(rx.el.h2(title), add), lines(tasks, f"{_HERE}/unit?task="))

    def pupil(each: Link) -> rx.Component:
        return link(name_of(each.name), href=f"{_HERE}/unit?pupil={each.id}")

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
    def named(state: str) -> rx.Component:
        cities = _PUPIL.cities[state]
        return rx.fragment(rx.el.b(count(cities)), rx.el.span(cities.join(", ")))

    return rx.fragment(
        rx.el.section(
            boxes.row(rx.el.h1(name_of(_PUPIL.name))),
            boxes.chart(world_map([], states=_PUPIL.states)),
            legend(named),
        ),
        rx.el.section(rx.el.h2(label("Homework and tests")), lines(_PUPIL.marks, f"{_HERE}/unit?task=")),
    )


def assignments_page() -> rx.Component:
    inside = (ONE.id != "") | (_PUPIL.id != "")
    tools = rx.el.div(
        link(icon("left"), label("Console"), href=_HERE),
        rx.cond(inside, link(label("Homework and tests"), href=f"{_HERE}/unit")),
        new_tab(label("Markbook"), href=f"{_HERE}/markbook"),
        rx.cond(~inside, new_tab(label("Print"), href=f"{_HERE}/paper/cards")),
        class_name="row",
    )
    shown = rx.cond(ONE.id, one_assignment(), rx.cond(_PUPIL.id, _pupil(), _overview()))
    page = shell(rx.el.main(tools, shown, class_name="unit"))
    return once_read(
        OVERVIEW.code,
        on_deck(AssignState.deck, page),
        ask_server(AssignState.look, after=LiveState.changes),
        refusal=AssignState.refusal,
    )


def lines(items: Any, address: Any) -> rx.Component:
    """Each leads to the address with its id at the end."""

    def line(item: Link) -> rx.Component:
        words = rx.el.span(rx.el.b(rx.el.bdi(item.name)), rx.el.small(item.about), rx.el.span(item.summary))
        return rx.el.li(rx.el.a(words, icon("right"), href=f"{address}{item.id}"))

    return rx.el.ul(rx.foreach(items, line), class_name="lines")


def assignments_summary() -> rx.Component:
    here = f"/host/{LiveState.code}"
    known = rx.fragment(
        lines(SUMMARY.latest, f"{here}/unit?task="),
        rx.cond(
            SUMMARY.help, rx.el.a(SUMMARY.help, icon("right"), href=f"{here}/unit", class_name="btn bare")
        ),
    )
    return rx.el.div(
        ask_server(AssignState.sum_up, after=f"{LiveState.code}/{LiveState.changes}"),
        boxes.row(
            rx.el.h2(label("This term")),
            rx.el.a(icon("pencil"), label("Homework and tests"), href=f"{here}/unit", class_name="btn push"),
            new_tab(label("Markbook"), href=f"{here}/markbook"),
            new_tab(label("Print"), href=f"{here}/paper/cards"),
        ),
        rx.cond(SUMMARY.code == LiveState.code, known),
        class_name="term",
    )
