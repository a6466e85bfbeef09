"""What is set, at a glance, on the console."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.assignments.presenter import Link
from cosmopolis_app.web.assignments.state import AssignState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import icon, label, new_tab
from cosmopolis_app.web.ui.holder import ask_server
from cosmopolis_app.web.ui.live_state import LiveState

SUMMARY: Any = AssignState.summary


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
