"""/learn."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.learning.attempt import IS_BUSY
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.learning.study import study
from cosmopolis_app.web.ui.basics import button, label, open_sheet
from cosmopolis_app.web.ui.frame import code_form, framed, sheet, shell
from cosmopolis_app.web.ui.holder import HOLDER, ask_server, class_calls, yes_or_no
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.live_state import LiveState


def _whose() -> rx.Component:
    bare: Any = {"scope": HOLDER.name, "class_name": "btn bare"}
    pupil = rx.fragment(
        rx.el.span(HOLDER.greeting, class_name="soft"),
        button(label("Not you?"), opens="who", **bare),
        rx.el.a(label("My work"), href=f"/c/{HOLDER.class_code}/work", class_name="btn bare"),
        rx.el.a(label("Return to your class"), href=f"/c/{HOLDER.class_code}", class_name="btn bare"),
    )
    row = rx.el.div(
        rx.cond(HOLDER.name, pupil, button(label("I have a personal code"), opens="code", **bare)),
        class_name="row whose-passport",
    )
    return rx.cond((StudyState.closed == "") & ~IS_BUSY & ~HOLDER.playing, row)


def learn() -> rx.Component:
    main = rx.el.main(
        rx.el.h1(label("Learn the places"), class_name="unseen"),
        rx.cond(StudyState.closed == "", class_calls()),
        _whose(),
        study(),
        class_name="learning",
    )
    form = code_form(label("Your personal code"), label("12 letters on your slip"), HolderState.sign_in)
    return framed(
        shell(main),
        ask_server(HolderState.look, after=LiveState.changes),
        sheet(
            "who",
            label("Not you?"),
            rx.el.p(HOLDER.greeting),
            yes_or_no(open_sheet("")),
            scope=HOLDER.name,
        ),
        sheet("code", label("Who are you?"), rx.el.div(form, class_name="hall"), scope=HOLDER.name),
    )
