"""/host/CODE, the teacher's console."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.assignments.page import work_part
from cosmopolis_app.web.console.activities import (
    activity_sheets,
)
from cosmopolis_app.web.console.lesson import lesson_part
from cosmopolis_app.web.console.menu import (
    console_sheets,
)
from cosmopolis_app.web.console.pupil_sheet import pupil_button
from cosmopolis_app.web.console.pupils import pupils_part
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.home.expiring import expiry_warnings
from cosmopolis_app.web.lessons.parts import DESK, LESSON, round_timer, seconds_left
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.help import help_sheet
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.menu import replay_link
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.table.scoreboard_page import scoreboard
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    icon,
    label,
    link,
    new_tab,
    online,
    plain_link,
)
from cosmopolis_app.web.ui.frame import airmail
from cosmopolis_app.web.ui.live_state import LiveState

LESSON_PART, WORK, PUPILS = "", "/unit", "/pupils"  # how the address of each part ends


@rx.memo
def _ending() -> rx.Component:
    return rx.el.span(
        label("Lesson ends about"), " ", rx.el.b(call("times", "timeIn", seconds_left() + DESK.seconds_after))
    )


def _deskbar() -> rx.Component:
    def stop(state: Any, index: Any) -> rx.Component:
        return rx.el.li(rx.cond(state == "done", icon("check"), index + 1), class_name=state)

    held = LESSON.paused & ~LESSON.waiting
    pause = button(
        rx.cond(held, icon("play"), icon("pause")),
        rx.cond(held, label("Resume"), label("Pause all")),
        sends=TeacherState.pause(~held),
        class_name="btn main",
    )
    add = online(TeacherState.add_time(DESK.moment, DESK.round_seconds))
    live = rx.el.div(
        round_timer(),
        pause,
        rx.cond(DESK.round_seconds, button(icon("plus"), label("2 min"), on_click=add)),
        new_tab(icon("screen"), label("Projector"), href=DESK.projector),
        class_name="row push",
    )
    progress = rx.fragment(
        rx.el.ol(rx.foreach(DESK.route, stop), class_name="route", aria_hidden="true"),
        rx.el.p(rx.el.b(LESSON.where), rx.cond(LESSON.stage != "podium", _ending()), class_name="stage"),
    )
    return rx.el.header(
        link(icon("left"), rx.el.span(label("My desk")), href="/host", class_name="btn bare to-desk"),
        rx.el.div(
            rx.el.h1(LESSON.name),
            boxes.soft(LESSON.game, " · ", label("code"), " ", rx.el.b(LiveState.code)),
            class_name="which-class",
        ),
        rx.cond(~DESK.is_archived, rx.fragment(progress, live)),
        rx.cond(
            ~DESK.is_archived,
            button(icon("menu"), opens="menu", aria_label=label("Menu"), class_name="btn square"),
        ),
        class_name="deskbar cloth",
    )


def _pause_banner() -> rx.Component:
    carry_on = button(
        label("Carry on without them"),
        sends=TeacherState.carry_on,
        disabled=~DESK.can_carry_on,
        class_name="btn",
    )
    waiting = rx.fragment(
        rx.el.p(
            rx.el.b(DESK.why_waiting),
            " ",
            label("The lesson goes on by itself when they are back."),
            rx.cond(DESK.missing, rx.el.bdi(" (", DESK.missing, ")")),
        ),
        carry_on,
    )
    paused = rx.el.p(label("Paused: every clock has stopped, and every hand is covered."))
    banner = boxes.banner(rx.cond(LESSON.waiting, waiting, paused))
    return rx.cond(LESSON.paused, banner)


def _address_banner() -> rx.Component:
    banner = boxes.banner(
        rx.el.p(LessonState.moved),
        new_tab(label("Print personal codes"), href=f"/host/{LiveState.code}/slips"),
        button(label("OK"), sends=TeacherState.address_is_told),
    )
    return rx.cond(LessonState.moved, banner)


def _parts(part: Any) -> rx.Component:
    here = f"/host/{LiveState.code}"

    def tab(text: Any, name: str) -> rx.Component:
        return rx.el.a(text, href=here + name, aria_current=rx.cond(part == name, "page", "false"))

    return rx.el.nav(
        rx.cond(
            ~DESK.is_archived,
            rx.fragment(
                tab(label("Lesson"), LESSON_PART), tab(label("Work"), WORK), tab(label("Pupils"), PUPILS)
            ),
        ),
        plain_link(label("Progress"), href=f"{here}/progress", class_name="push"),
        class_name="parts",
    )


def _archived() -> rx.Component:
    own = rx.fragment(
        button(label("Bring it back"), sends=TeacherState.bring_back),
        button(label("Delete the class"), opens="delete"),
    )
    progress = plain_link(
        label("Read its marks"), href=f"/host/{LiveState.code}/progress", class_name="btn main"
    )
    return rx.el.main(
        rx.el.h2(label("This class is archived."), class_name="whole-width"),
        boxes.row(progress, rx.cond(DESK.is_owner, own)),
        rx.el.div(rx.foreach(LessonState.register, pupil_button), class_name="register whole-width"),
        class_name="unit work",
    )


@rx.memo
def console(part: rx.Var[str]) -> rx.Component:
    def back(class_name: str) -> rx.Component:
        return button(
            icon("left"),
            rx.el.span(label("Console")),
            on_click=LessonState.watch(LESSON.round, 0),
            class_name=class_name,
        )

    feature = button(
        icon("screen"), label("Show on the projector"), sends=TeacherState.feature(TableState.heading.table)
    )
    stage = rx.match(part, (WORK, work_part()), (PUPILS, pupils_part()), lesson_part())
    return live_page(
        {
            "console": rx.el.div(
                airmail(),
                _deskbar(),
                _parts(part),
                _pause_banner(),
                _address_banner(),
                expiry_warnings(LiveState.code),
                rx.cond(DESK.is_archived, _archived(), stage),
                console_sheets(),
                activity_sheets(),
                class_name="page",
            ),
            "table": rx.fragment(
                table(
                    back("btn"), rx.el.div(back("btn main"), feature, class_name="chair-offer"), round_timer()
                ),
                help_sheet(LiveState.game),
            ),
            "scores": scoreboard(replay_link(TableState.table_id), back("btn main big")),
        },
        LessonState.enter_as_teacher,
    )
