"""All that the teacher can do about one pupil. It opens only when asked for, so it may be private."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.web.assignments.page import SUMMARY, ask_for_summary
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.desk.keys import KeyState, shown_secret
from cosmopolis_app.web.lessons.console_presenter import Excuse, ShownLine
from cosmopolis_app.web.lessons.parts import DESK, LESSON
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    download,
    field,
    label,
    name_of,
    new_tab,
    note,
    online,
    open_sheet,
    person_name,
    recall,
    switch,
)
from cosmopolis_app.web.ui.frame import agreeing, second_thought, sheet, short_form
from cosmopolis_app.web.ui.live_state import LiveState

PUPIL: Any = LessonState.pupil
_ASKING = recall("asking", PUPIL.id)  # the name of one of _questions
_DOUBLE, _TARGET = recall("double", PUPIL.id), recall("target", PUPIL.id)


def open_pupil(pupil_id: Any) -> list[Any]:
    return [open_sheet(f"pupil-{pupil_id}"), note("asking", ""), LessonState.open_pupil(pupil_id)]


def pupil_button(line: ShownLine) -> rx.Component:
    return button(
        rx.el.b(name_of(line.name)),
        rx.el.small(line.about),
        on_click=open_pupil(line.id),
        class_name=classes("pupil", absent=~line.here, done=line.done),
    )


def _classmate(prompt: Any, value: Any, on_change: Callable[[Any], Any]) -> rx.Component:
    def option(line: ShownLine) -> rx.Component:
        return rx.cond(
            line.id != PUPIL.id, rx.el.option(f"{person_name(line.name)} ({line.about})", value=line.id)
        )

    options = rx.el.option(prompt, value="", disabled=True), rx.foreach(LessonState.register, option)
    return rx.el.select(*options, value=value, on_change=on_change, aria_label=prompt, class_name="btn")


def _name_form() -> rx.Component:
    return short_form(
        TeacherState.rename,
        label("Save"),
        field(label("Name"), "name", default_value=PUPIL.name),
        field(label("School id"), "school_id", default_value=PUPIL.school_id),
        main=True,
        key=PUPIL.id,
        pupil=PUPIL.id,
    )


def _in_the_tournament() -> rx.Component:
    def excuse(missed: Excuse) -> rx.Component:
        return switch(
            missed.label, missed.excused, TeacherState.excuse(PUPIL.id, missed.round, ~missed.excused)
        )

    def apart(other: ShownLine) -> rx.Component:
        text = rx.el.span(label("Kept apart from"), " ", name_of(other.name))
        return switch(text, True, TeacherState.keep_apart(PUPIL.id, other.id, False))

    doubled = PUPIL.double_time
    return rx.el.div(
        switch(
            label("Double time (nobody else is told)"), doubled, TeacherState.double_time(PUPIL.id, ~doubled)
        ),
        rx.foreach(PUPIL.missed, excuse),
        rx.cond(
            count(PUPIL.missed) > 0,
            boxes.soft(label("An excused round earns 50 out of 100.")),
        ),
        rx.foreach(PUPIL.apart_from, apart),
    )


def _questions() -> rx.Component:
    def asking(name: str, question: Any, yes: Any, event: Any, *others: rx.Component) -> rx.Component:
        return rx.cond(name == _ASKING, second_thought(question, done, yes, event, *others))

    done, removal = note("asking", ""), TeacherState.set_removed(PUPIL.id, True)
    merger: Any = TeacherState.merger
    removing = rx.fragment(
        label("This pupil can play no more until you let them back in. Their past results stay."),
        " ",
        rx.cond(~LESSON.locked, label("Unless you lock joining, they can come back under a new name."), ""),
    )
    lock_too = agreeing(label("Remove, and lock joining"), done, TeacherState.lock(True), removal)
    replacing = label("The old code, and any slip that has it, stop working for good.")
    deleting = label("This deletes all that is stored about the pupil, in your other classes too, for good.")
    moving = label("They keep their passport and their personal code. Their marks so far stay in this class.")
    merging = rx.fragment(
        label(
            "The two become one, for good, and both personal codes keep working. The name and id at the "
            "top stay, unless that name is a made-up one."
        ),
        rx.foreach(merger.losses, lambda loss: rx.el.b(" ", loss)),
    )
    merge = asking("merge", merging, label("Yes, merge"), TeacherState.merge(PUPIL.id, _DOUBLE))
    return rx.fragment(
        asking("remove", removing, label("Yes, remove"), removal, rx.cond(~LESSON.locked, lock_too)),
        asking(
            "replace", replacing, label("Yes, replace it"), TeacherState.move_to_new_device(PUPIL.id, True)
        ),
        asking("move", moving, label("Yes, move them"), TeacherState.move_pupil(PUPIL.id, _TARGET)),
        asking("delete", deleting, label("Yes, delete"), TeacherState.delete_pupil(PUPIL.id)),
        rx.cond((merger.pupil == PUPIL.id) & (merger.other == _DOUBLE), merge),
    )


def pupil_sheet() -> rx.Component:
    def ask(text: Any, question: str) -> rx.Component:
        return button(text, on_click=note("asking", question, PUPIL.id))

    here = f"/host/{LiveState.code}"
    other_class = rx.el.select(
        rx.el.option(label("Move to another class…"), value="", disabled=True),
        rx.foreach(SUMMARY.other_classes, lambda each: rx.el.option(each.name, value=each.id)),
        value=rx.cond(_ASKING == "move", _TARGET, ""),
        on_change=lambda code: [note("target", code, PUPIL.id), note("asking", "move", PUPIL.id)],
        aria_label=label("Move to another class…"),
        class_name="btn",
    )
    move = online(TeacherState.move_to_new_device(PUPIL.id, False))
    readmit = button(label("Let back in"), sends=TeacherState.set_removed(PUPIL.id, False))
    merge = _classmate(
        label("Merge with a double…"),
        rx.cond(_ASKING == "merge", _DOUBLE, ""),
        lambda other: [
            note("double", other, PUPIL.id),
            note("asking", "merge", PUPIL.id),
            online(TeacherState.weigh_merge(PUPIL.id, other)),
        ],
    )
    to_read = (
        new_tab(label("Passport and marks"), href=f"{here}/progress/parents?pupil={PUPIL.id}"),
        rx.cond(DESK.is_owner, download(label("All that is stored"), f"{here}/pupils/{PUPIL.id}.json")),
    )
    delete = rx.cond(DESK.is_owner, ask(label("Delete for good"), "delete"))
    everything = rx.fragment(
        ask_for_summary(),
        _name_form(),
        boxes.soft(PUPIL.about),
        boxes.menu(
            button(label("Show personal code"), sends=TeacherState.show_code(PUPIL.id)),
            button(label("Move to a new device"), on_click=move),
            *to_read,
        ),
        shown_secret(PUPIL.id, rx.cond(DESK.is_owner, ask(label("Replace this code"), "replace"))),
        _in_the_tournament(),
        boxes.menu(
            _classmate(
                label("Keep apart from…"),
                "",
                lambda other: online(TeacherState.keep_apart(PUPIL.id, other, True)),
            ),
            rx.cond(DESK.is_owner, merge),
            rx.cond(DESK.is_owner & (count(SUMMARY.other_classes) > 0), other_class),
            rx.cond(PUPIL.removed, readmit, ask(label("Remove from the class"), "remove")),
            delete,
        ),
    )
    return sheet(
        f"pupil-{PUPIL.id}",
        person_name(PUPIL.name),
        rx.cond(DESK.is_archived, boxes.menu(*to_read, delete), everything),
        _questions(),
        on_close=[KeyState.hide_secret, LessonState.open_pupil("")],
    )
