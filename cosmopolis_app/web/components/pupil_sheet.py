"""All that the teacher can do about one pupil. It opens only when asked for, so it may be private."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.web.components.basics import (
    button,
    classes,
    count,
    field,
    icon,
    label,
    note,
    online,
    recall,
)
from cosmopolis_app.web.components.frame import open_sheet, sheet
from cosmopolis_app.web.present.console import Excuse, Line
from cosmopolis_app.web.state.lesson import LessonState
from cosmopolis_app.web.state.teacher import TeacherState

PUPIL: Any = LessonState.pupil
SECRET: Any = TeacherState.secret
_ASKING = recall("asking", PUPIL.id)  # "delete", or the id of a pupil to merge with


def open_pupil(pupil_id: Any) -> list[Any]:
    return [open_sheet(f"pupil-{pupil_id}"), note("asking", ""), LessonState.open_pupil(pupil_id)]


def pupil_button(line: Line) -> rx.Component:
    return button(
        rx.el.b(rx.el.bdi(line.name)),
        rx.el.small(line.about),
        on_click=open_pupil(line.id),
        class_name=classes("pupil", absent=~line.here, done=line.done),
    )


def shown_secret(of: Any, *buttons: rx.Component) -> rx.Component:
    qr = rx.el.img(src=SECRET.qr, alt=label("QR code"), class_name="qr")
    words = rx.el.div(rx.el.b(SECRET.code), rx.el.p(SECRET.link, class_name="link soft"), *buttons)
    return rx.cond(SECRET.of == of, rx.el.div(qr, words, class_name="secret"))


def _switch(text: Any, on: Any, on_click: Any) -> rx.Component:
    box = rx.el.span(rx.cond(on, icon("check")), class_name="box")
    return button(box, text, on_click=online(on_click), aria_pressed=on, class_name="switch")


def _classmate(prompt: Any, value: Any, on_change: Callable[[Any], Any]) -> rx.Component:
    def option(line: Line) -> rx.Component:
        return rx.cond(line.id != PUPIL.id, rx.el.option(f"{line.name} ({line.about})", value=line.id))

    options = rx.el.option(prompt, value="", disabled=True), rx.foreach(LessonState.register, option)
    return rx.el.select(*options, value=value, on_change=on_change, aria_label=prompt, class_name="btn")


def _name_form() -> rx.Component:
    return rx.el.form(
        rx.el.input(type="hidden", name="pupil", value=PUPIL.id),
        field(label("Name"), "name", default_value=PUPIL.name),
        field(label("School id"), "school_id", default_value=PUPIL.school_id),
        rx.el.button(label("Save"), type="submit", class_name="btn main"),
        on_submit=TeacherState.rename,
        class_name="rename",
        key=PUPIL.id,
    )


def _in_the_tournament() -> rx.Component:
    def excuse(missed: Excuse) -> rx.Component:
        return _switch(
            missed.label, missed.excused, TeacherState.excuse(PUPIL.id, missed.round, ~missed.excused)
        )

    def apart(other: Line) -> rx.Component:
        text = rx.el.span(label("Kept apart from"), " ", rx.el.bdi(other.name))
        return _switch(text, True, TeacherState.keep_apart(PUPIL.id, other.id, False))

    doubled = PUPIL.double_time
    return rx.el.div(
        _switch(
            label("Double time (nobody else is told)"), doubled, TeacherState.double_time(PUPIL.id, ~doubled)
        ),
        rx.foreach(PUPIL.missed, excuse),
        rx.cond(
            count(PUPIL.missed) > 0,
            rx.el.p(label("An excused round earns 50 out of 100."), class_name="soft"),
        ),
        rx.foreach(PUPIL.apart_from, apart),
    )


def _second_thought() -> rx.Component:
    def asking(question: Any, yes: Any, event: Any) -> rx.Component:
        confirm = button(yes, on_click=[online(event), note("asking", "")], class_name="btn main")
        buttons = rx.el.div(button(label("Cancel"), on_click=note("asking", "")), confirm, class_name="menu")
        return rx.el.div(rx.el.p(question), buttons, class_name="notice urgent")

    delete = label("This deletes the pupil’s name, id and results from every tournament, for good.")
    merge = label("The two become one, for good. The name at the top stays, unless it is a made-up one.")
    return rx.cond(
        _ASKING == "delete",
        asking(delete, label("Yes, delete"), TeacherState.delete_pupil(PUPIL.id)),
        rx.cond(_ASKING, asking(merge, label("Yes, merge"), TeacherState.merge(PUPIL.id, _ASKING))),
    )


def pupil_sheet() -> rx.Component:
    def move(text: Any, new_code: bool) -> rx.Component:
        return button(text, on_click=online(TeacherState.move_to_new_device(PUPIL.id, new_code)))

    removal = rx.cond(PUPIL.removed, label("Let back in"), label("Remove from the class"))
    return sheet(
        f"pupil-{PUPIL.id}",
        PUPIL.name,
        _name_form(),
        rx.el.p(PUPIL.about, class_name="soft"),
        rx.el.div(
            button(label("Show personal code"), on_click=online(TeacherState.show_code(PUPIL.id))),
            move(label("Move to a new device"), False),
            class_name="menu",
        ),
        shown_secret(PUPIL.id, move(label("Replace this code"), True)),
        _in_the_tournament(),
        rx.el.div(
            _classmate(
                label("Keep apart from…"),
                "",
                lambda other: online(TeacherState.keep_apart(PUPIL.id, other, True)),
            ),
            _classmate(
                label("Merge with a double…"),
                rx.cond(_ASKING == "delete", "", _ASKING),
                lambda other: note("asking", other, PUPIL.id),
            ),
            button(removal, on_click=online(TeacherState.set_removed(PUPIL.id, ~PUPIL.removed))),
            button(label("Delete for good"), on_click=note("asking", "delete", PUPIL.id)),
            class_name="menu",
        ),
        _second_thought(),
        on_close=[TeacherState.hide_secret, LessonState.open_pupil("")],
    )
