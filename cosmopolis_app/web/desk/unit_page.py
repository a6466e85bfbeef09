"""/host?unit=ID: a unit's work, and the classes for which it is set."""

from typing import Any

import reflex as rx

from cosmopolis_app.learning.units import LAST_DAY, MOST_DAYS
from cosmopolis_app.services.desk.courses import MOST_WEEKS
from cosmopolis_app.web.assignments import forms
from cosmopolis_app.web.assignments.forms import Form, long_form, name_field, number, tick
from cosmopolis_app.web.assignments.page import line_words, stopping
from cosmopolis_app.web.assignments.presenter import Link
from cosmopolis_app.web.desk.unit_presenter import ClassRow, ShownStep
from cosmopolis_app.web.desk.unit_state import UnitState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    count,
    download,
    field,
    icon,
    label,
    link,
    note,
    on_deck,
    recall,
)
from cosmopolis_app.web.ui.frame import are_you_sure, second_thought, sheet, short_form

UNIT: Any = UnitState.unit
_FORM = Form(UNIT.choices, f"{UNIT.id}/{UnitState.saves}")
_TODAY = call("setting_work", "dayIn", 0)


def _opener(*content: Any, opens: Any, **props: Any) -> rx.Component:
    return button(*content, opens=opens, scope=_FORM.latest, **props)


def _day(usual: Any = "1") -> rx.Component:
    return number(label("Appears on day"), "day", 1, LAST_DAY, usual, required=True)


def _days(usual: Any = "6") -> rx.Component:
    return number(label("Days to do it"), "days", 0, MOST_DAYS, usual, required=True)


def _at_home(is_ticked: Any = False) -> rx.Component:
    return tick(label("Pupils sit it at home, without my starting it"), "home", is_ticked)


def _step(step: ShownStep) -> rx.Component:
    when = rx.el.input(type="hidden", name="step", value=step.id), _day(f"{step.day}")
    saving: Any = {"go": label("Save"), "terms": step}
    form = rx.match(
        step.kind,
        (
            "homework",
            forms.homework_form(_FORM, *when, _days(step.days), on_submit=UnitState.save_homework, **saving),
        ),
        (
            "test",
            forms.test_form(_FORM, *when, _at_home(step.at_home), on_submit=UnitState.save_test, **saving),
        ),
        long_form(
            name_field(default_value=step.name), *when, go=label("Save"), on_submit=UnitState.save_check
        ),
    )
    sure = second_thought(
        label("Where it has appeared already, it stays as it is."),
        note("dropping", ""),
        label("Yes, remove"),
        UnitState.drop_step(step.id),
    )
    name = f"step-{step.id}"
    opening = [*_FORM.opening(name, step.places, step.goal), note("dropping", "")]
    return rx.el.li(
        _opener(line_words(step), icon("pencil"), on_click=opening, opens=name, class_name=""),
        sheet(
            name,
            label("Change"),
            boxes.soft(label("Where it has appeared already, it stays as it is.")),
            form,
            button(label("Take it out of the unit"), on_click=note("dropping", step.id)),
            rx.cond(recall("dropping") == step.id, sure),
            scope=_FORM.latest,
        ),
        key=step.id,
    )


def _class(row: ClassRow) -> rx.Component:
    def holiday(each: Link) -> rx.Component:
        return button(
            rx.el.span(label("Holiday"), ": ", each.name),
            icon("close"),
            sends=UnitState.drop_holiday(row.course, each.id),
            aria_label=f"{label('Remove the holiday')}: {each.name}",
        )

    start = rx.el.input(
        type="date",
        name=f"start-{row.code}",
        default_value=row.start,
        key=row.start,
        min=_TODAY,
        aria_label=f"{label('First day')}: {row.name}",
    )
    return rx.el.li(
        rx.el.span(rx.el.b(rx.el.bdi(row.name)), rx.el.small(row.about, class_name="soft")),
        rx.cond(~row.is_under_way, start),
        rx.cond(row.course, stopping(row.course, row.name, UnitState.stop(row.course))),
        rx.foreach(row.holidays, holiday),
        key=row.code,
    )


def _sheets() -> rx.Component:
    holiday = long_form(
        rx.el.div(
            field(label("First day off"), "day", type="date", required=True),
            number(label("Weeks"), "weeks", 1, MOST_WEEKS, "1", required=True),
            class_name="fields",
        ),
        rx.el.fieldset(
            rx.el.legend(label("Classes"), class_name="caps"),
            rx.foreach(UNIT.running, lambda each: tick(rx.el.bdi(each.name), f"course-{each.id}", True)),
        ),
        go=label("Shift the work"),
        on_submit=UnitState.add_holiday,
    )
    adding = label("Add it")
    homework = forms.homework_form(_FORM, _day(), _days(), go=adding, on_submit=UnitState.save_homework)
    test = forms.test_form(_FORM, _day(), _at_home(), go=adding, on_submit=UnitState.save_test)
    name = short_form(UnitState.rename, label("Save"), name_field(default_value=UNIT.name), main=True)
    about = rx.el.p(label("All work from that day on comes so many weeks later. So do its due dates."))
    return rx.fragment(
        sheet("holiday", label("Holiday"), about, holiday, scope=_FORM.latest),
        sheet("homework", label("Add homework"), homework, scope=_FORM.latest),
        sheet("test", label("Add a test"), test, scope=_FORM.latest),
        sheet("name", label("Change"), name, scope=_FORM.latest),
        are_you_sure(
            "delete-unit",
            f"{label('Delete')} · {UNIT.name}",
            label("No more of its work appears. What has appeared stays, with its marks."),
            label("Yes, delete"),
            UnitState.delete(),
        ),
    )


def unit_page() -> rx.Component:
    starts = long_form(
        forms.zone_field(),
        rx.el.ul(rx.foreach(UNIT.classes, _class), class_name="starts"),
        go=label("Set it for these classes"),
        on_submit=UnitState.set_for,
    )
    page = rx.el.main(
        boxes.row(link(icon("left"), label("My desk"), href="/host")),
        rx.el.section(
            boxes.row(
                rx.el.h1(rx.el.bdi(UNIT.name)),
                _opener(icon("pencil"), label("Change"), opens="name", class_name="btn bare"),
                download(label("File"), f"/desk/units/{UNIT.id}.json", "btn bare"),
                button(label("Delete"), opens="delete-unit", class_name="btn bare"),
            ),
            boxes.soft(UNIT.about),
            class_name="whole-width",
        ),
        rx.el.section(
            rx.el.h2(label("Classes")),
            boxes.soft(label("Choose each class’s first day. Its work then appears by itself.")),
            rx.cond(count(UNIT.classes) > 0, starts),
            rx.cond(count(UNIT.running) > 0, _opener(label("Add a holiday"), opens="holiday")),
        ),
        rx.el.section(
            rx.el.h2(label("Homework and tests")),
            rx.el.ul(rx.foreach(UNIT.steps, _step), class_name="lines"),
            boxes.row(
                _opener(icon("plus"), label("Add homework"), opens="homework"),
                _opener(icon("plus"), label("Add a test"), opens="test"),
            ),
        ),
        _sheets(),
        class_name="unit planning",
    )
    return on_deck(UnitState.unit_deck, page)
