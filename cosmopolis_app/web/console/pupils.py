"""The console's Pupils: the class list, their codes and their crews."""

import reflex as rx

from cosmopolis_app.web.console.crews import crews_row
from cosmopolis_app.web.console.pupil_sheet import pupil_button
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.lessons.parts import DESK, LESSON
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, count, icon, label, new_tab
from cosmopolis_app.web.ui.live_state import LiveState


def pupils_part() -> rx.Component:
    pupils = count(LessonState.register)
    lock = button(
        rx.cond(LESSON.locked, icon("lock"), icon("unlocked")),
        rx.cond(LESSON.locked, label("Unlock joining"), label("Lock joining")),
        sends=TeacherState.lock(~LESSON.locked),
    )
    return rx.el.main(
        boxes.row(
            button(icon("plus"), label("Add a class list"), opens="list", class_name="btn main"),
            rx.cond(pupils > 0, new_tab(label("Print personal codes"), href=f"/host/{LiveState.code}/slips")),
            lock,
        ),
        rx.el.section(
            rx.el.h2(DESK.attendance),
            rx.cond(pupils > 0, boxes.soft(label("Tap a name to change, move or remove that pupil."))),
            rx.cond(pupils > 1, crews_row()),
            rx.el.div(rx.foreach(LessonState.register, pupil_button), class_name="register"),
            class_name="whole-width",
        ),
        class_name="unit work",
    )
