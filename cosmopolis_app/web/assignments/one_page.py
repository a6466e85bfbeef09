"""One homework, test or check: who has done it, and which cities were hard."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.assignments.assigning import LONGEST_NAME
from cosmopolis_app.services.progress.markbook import HOMEWORK, TEST
from cosmopolis_app.web.assignments.forms import UNIT, out_of_reach
from cosmopolis_app.web.assignments.presenter import CityMark, PupilMark
from cosmopolis_app.web.assignments.state import UnitState
from cosmopolis_app.web.ui.answers import answer_list
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    field,
    icon,
    label,
    name_of,
    new_tab,
    online,
    share_bar,
    switch,
)
from cosmopolis_app.web.ui.frame import are_you_sure, open_sheet, sheet
from cosmopolis_app.web.ui.ticket import copy_button

TASK: Any = UnitState.task
_IS_HOMEWORK = TASK.kind == HOMEWORK


def _answers(of: Any, name: Any) -> rx.Component:
    opening = [online(UnitState.show_answers(TASK.id, of)), open_sheet(f"answers-{of}")]
    return rx.fragment(
        button(label("Answers"), on_click=opening, class_name="btn bare"),
        sheet(f"answers-{of}", name, rx.cond(UnitState.answers_of == of, answer_list(UnitState.answers))),
    )


def _pupil(pupil: PupilMark) -> rx.Component:
    finish = button(
        label("Let them finish"),
        on_click=online(UnitState.let_finish(TASK.id, pupil.id)),
        class_name="btn bare",
    )
    excuse = button(
        rx.cond(pupil.excused, label("Don’t excuse"), label("Excuse")),
        on_click=online(UnitState.excuse(TASK.id, pupil.id, ~pupil.excused)),
        class_name="btn bare",
    )
    return rx.el.li(
        rx.el.a(name_of(pupil.name), href=f"/host/{UNIT.code}/unit?pupil={pupil.id}"),
        rx.el.span(pupil.mark, class_name=classes("mark", flagged=pupil.flagged)),
        rx.el.div(
            rx.cond(pupil.may_finish, finish),
            rx.cond(pupil.has_answers, _answers(pupil.id, pupil.name)),
            excuse,
        ),
    )


def _city(city: CityMark) -> rx.Component:
    bar = share_bar(city.percent)
    return rx.el.li(rx.el.b(city.name), bar, city.right, rx.cond(~_IS_HOMEWORK, _answers(city.id, city.name)))


def _link() -> rx.Component:
    return rx.el.div(
        rx.el.p(
            label("Post this link in Classroom, Teams or Moodle. Pupils sign in with their personal codes.")
        ),
        rx.el.p(TASK.link, class_name="link"),
        rx.el.div(
            copy_button(label("Copy the link"), TASK.link),
            new_tab(label("Print personal codes"), href=f"/host/{UNIT.code}/slips"),
            class_name="row",
        ),
        class_name="notice",
    )


def _sitting() -> rx.Component:
    start = button(
        label("Start it in class now"), on_click=online(UnitState.start(TASK.id)), class_name="btn main"
    )
    warning = label(
        "Some have yet to sit it, and classmates who see corrections could tell them the answers."
    )
    on_paper = new_tab(label("Print it, with its key"), href=f"/host/{UNIT.code}/paper/test?task={TASK.id}")
    return rx.el.div(
        rx.el.div(rx.cond(TASK.has_unsat, start), rx.cond(TASK.kind == TEST, on_paper), class_name="row"),
        switch(
            label("Pupils who have not sat it can start it by themselves"),
            TASK.is_open,
            UnitState.set_open(TASK.id, ~TASK.is_open),
        ),
        switch(
            label("Pupils see their corrections"), TASK.released, UnitState.release(TASK.id, ~TASK.released)
        ),
        rx.cond(TASK.has_unsat, rx.el.p(warning, class_name=classes("soft", flagged=TASK.released))),
        rx.cond(
            TASK.is_open & TASK.has_unsat,
            rx.el.div(copy_button(label("Copy the link"), TASK.link), class_name="row"),
        ),
        class_name="notice",
    )


def task_page() -> rx.Component:
    change = rx.el.form(
        rx.el.input(type="hidden", name="task", value=TASK.id),
        field(label("Name"), "name", default_value=TASK.name, max_length=LONGEST_NAME),
        rx.cond(_IS_HOMEWORK, field(label("Due on"), "day", type="date", default_value=TASK.day)),
        rx.el.button(label("Save"), type="submit", class_name="btn main"),
        on_submit=UnitState.change_task,
        class_name="setting-work",
    )
    as_it_is = f"{TASK.name}/{TASK.day}"
    return rx.fragment(
        rx.el.section(
            rx.el.div(
                rx.el.h1(rx.el.bdi(TASK.name)),
                button(
                    icon("pencil"),
                    label("Change"),
                    on_click=open_sheet("change", as_it_is),
                    class_name="btn bare",
                ),
                rx.cond(
                    UNIT.is_owner,
                    button(label("Delete"), on_click=open_sheet("delete-task"), class_name="btn bare"),
                ),
                class_name="row",
            ),
            rx.el.p(TASK.about, class_name="soft"),
            rx.el.p(rx.el.b(TASK.summary), role="status"),
            rx.cond(_IS_HOMEWORK, rx.fragment(out_of_reach(), _link()), _sitting()),
            class_name="whole-width",
        ),
        rx.el.section(
            rx.el.h2(label("Pupils")), rx.el.ul(rx.foreach(TASK.pupils, _pupil), class_name="by-pupil")
        ),
        rx.el.section(
            rx.el.h2(label("Cities, the hardest first")),
            rx.cond(count(TASK.cities) == 0, rx.el.p(label("Nobody has answered yet."), class_name="soft")),
            rx.el.ul(rx.foreach(TASK.cities, _city), class_name="by-city"),
        ),
        sheet("change", label("Change"), change, scope=as_it_is),
        are_you_sure(
            "delete-task",
            f"{label('Delete')} · {TASK.name}",
            label("Every pupil’s results in it are deleted for good."),
            label("Yes, delete"),
            UnitState.delete(TASK.id),
        ),
    )
