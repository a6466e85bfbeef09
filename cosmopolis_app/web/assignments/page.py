"""The console's Work: all that is set for the class, or one assignment."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.assignments.forms import Form, homework_form, test_form
from cosmopolis_app.web.assignments.one_page import ONE, OVERVIEW, one_assignment, out_of_reach
from cosmopolis_app.web.assignments.presenter import Link
from cosmopolis_app.web.assignments.state import AssignState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, count, field, icon, label, link, new_tab, on_deck
from cosmopolis_app.web.ui.frame import are_you_sure, sheet
from cosmopolis_app.web.ui.holder import ask_server
from cosmopolis_app.web.ui.live_state import LiveState

_HERE = f"/host/{OVERVIEW.code}"
_FORM = Form(OVERVIEW.choices, AssignState.latest_made)
SUMMARY: Any = AssignState.summary


def line_words(item: Any) -> rx.Component:
    return rx.el.span(rx.el.b(rx.el.bdi(item.name)), rx.el.small(item.about), rx.el.span(item.summary))


def lines(items: Any, address: Any) -> rx.Component:
    """Each leads to the address with its id at the end."""

    def line(item: Link) -> rx.Component:
        return rx.el.li(rx.el.a(line_words(item), icon("right"), href=f"{address}{item.id}"))

    return rx.el.ul(rx.foreach(items, line), class_name="lines")


def stopping(course: Any, name: Any, event: Any) -> rx.Component:
    sure = are_you_sure(
        f"stop-{course}",
        f"{label('Stop this unit')} · {name}",
        label("No more of its work appears. What has appeared stays, with its marks."),
        label("Yes, stop it"),
        event,
    )
    return rx.fragment(button(label("Stop this unit"), opens=f"stop-{course}"), sure)


def _sheets() -> rx.Component:
    day = field(
        label("Due on"),
        "day",
        type="date",
        required=True,
        min=call("setting_work", "dayIn", 0),
        default_value=call("setting_work", "dayIn", 7),
    )
    homework = homework_form(_FORM, day, go=label("Set the homework"), on_submit=AssignState.set_homework)
    test = test_form(_FORM, go=label("Make the test"), on_submit=AssignState.set_test)
    return rx.fragment(
        sheet("homework", label("Set homework"), out_of_reach(), homework, scope=_FORM.latest),
        sheet("test", label("Set a test"), test, scope=_FORM.latest),
    )


def _overview() -> rx.Component:
    def listed(title: Any, tasks: Any) -> rx.Component:
        return rx.cond(count(tasks) > 0, rx.fragment(rx.el.h2(title), lines(tasks, f"{_HERE}/unit?task=")))

    def add(text: Any, name: str) -> rx.Component:
        return button(icon("plus"), text, opens=name, scope=_FORM.latest, class_name="btn main")

    def course(each: Link) -> rx.Component:
        return boxes.notice(line_words(each), stopping(each.id, each.name, AssignState.stop_course(each.id)))

    return rx.fragment(
        boxes.row(
            add(label("Set homework"), "homework"),
            add(label("Set a test"), "test"),
            new_tab(label("Print"), href=f"{_HERE}/paper/cards"),
        ),
        rx.el.section(
            rx.cond(
                count(OVERVIEW.homework) + count(OVERVIEW.tests) == 0,
                boxes.soft(label("Nothing has been set or played yet.")),
            ),
            listed(label("Homework"), OVERVIEW.homework),
            listed(label("Tests"), OVERVIEW.tests),
        ),
        rx.el.section(
            rx.el.h2(label("Units")),
            rx.foreach(OVERVIEW.courses, course),
            boxes.soft(label("A unit sets each week’s work by itself, for several classes at once.")),
            link(label("Plan units at your desk"), href="/host"),
            class_name="courses",
        ),
        _sheets(),
    )


def work_part() -> rx.Component:
    back = boxes.row(link(icon("left"), label("All work"), href=f"{_HERE}/unit"))
    shown = rx.cond(ONE.id, rx.fragment(back, one_assignment()), _overview())
    return rx.el.main(
        ask_server(AssignState.look, after=LiveState.changes),
        rx.cond(OVERVIEW.code == LiveState.code, on_deck(AssignState.deck, shown)),
        class_name="unit work",
    )


def ask_for_summary() -> rx.Component:
    return ask_server(AssignState.sum_up, after=f"{LiveState.code}/{LiveState.changes}")
