"""The console's menu, and the sheets that open from it."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.classes.list_sheet import class_list_sheet
from cosmopolis_app.web.console.activities import report_link
from cosmopolis_app.web.console.colleagues import colleagues_button, colleagues_sheet
from cosmopolis_app.web.console.crews import crews_button
from cosmopolis_app.web.console.pupil_sheet import SECRET, pupil_button, pupil_sheet, shown_secret
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.lessons.console_presenter import Export
from cosmopolis_app.web.lessons.parts import DESK, LESSON, final_places
from cosmopolis_app.web.lessons.state import LessonState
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
    new_tab,
    online,
    open_sheet,
)
from cosmopolis_app.web.ui.frame import are_you_sure, language_button, second_thought, sheet, short_form
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.setting_rows import setting_rows
from cosmopolis_app.web.ui.ticket import copy_button

_HERE = f"/host/{LiveState.code}"
_UP_TO_ROUNDS = 2  # settings


def lock_button(class_name: str = "btn") -> rx.Component:
    text = rx.cond(LESSON.locked, label("Unlock joining"), label("Lock joining"))
    sign = rx.cond(LESSON.locked, icon("lock"), icon("unlocked"))
    return button(sign, text, sends=TeacherState.lock(~LESSON.locked), class_name=class_name)


def decks_link() -> rx.Component:
    return link(icon("cards"), label("Own places"), href=f"{_HERE}/decks")


def list_buttons(class_name: str = "btn") -> rx.Component:
    slips = new_tab(label("Print personal codes"), href=f"{_HERE}/slips", class_name=class_name)
    add = button(label("Add a class list"), opens="list", class_name=class_name)
    return rx.fragment(add, rx.cond(count(LessonState.register) > 0, slips))


def result_links(export: Any) -> rx.Component:
    kinds = {"xlsx": label("Excel"), "csv": label("CSV"), "zip": label("Records")}
    links = (download(name, f"{_HERE}/results/{export.number}.{kind}") for kind, name in kinds.items())
    return rx.el.div(*links, class_name="result-links")


def _menu() -> rx.Component:
    running = (LESSON.stage == "playing") | (LESSON.stage == "between")
    return sheet(
        "menu",
        label("Menu"),
        boxes.menu(
            button(label("All pupils"), opens="register"),
            button(label("Settings"), opens="settings"),
            crews_button(),
            list_buttons(),
            lock_button(),
            report_link(),
            new_tab(label("Homework and tests"), href=f"{_HERE}/unit"),
            new_tab(label("Markbook"), href=f"{_HERE}/markbook"),
            language_button(),
            rx.cond(
                DESK.is_owner, rx.fragment(button(label("Teacher’s key"), opens="key"), colleagues_button())
            ),
            rx.cond(count(DESK.exports) + count(DESK.races) > 0, button(label("Results"), opens="results")),
            rx.cond(running, button(label("End the tournament"), opens="end", scope=DESK.moment)),
            button(label("Sign out of this device"), opens="sign-out"),
            rx.cond(DESK.is_owner, button(label("Delete the class"), opens="delete")),
        ),
    )


def _key() -> rx.Component:
    saved = [online(TeacherState.key_is_saved), TeacherState.hide_secret, open_sheet("")]
    show = button(icon("eye"), label("Show the key"), sends=TeacherState.show_key, class_name="btn main")
    return sheet(
        "key",
        label("Teacher’s key"),
        rx.el.p(
            label(
                "The key is a link that opens this console on any device. Without it, only this browser can."
            )
        ),
        rx.el.p(rx.el.b(label("Is this screen on the projector? Then wait, or switch that off first."))),
        shown_secret("key", copy_button(label("Copy the link"), SECRET.link)),
        boxes.menu(
            rx.cond(SECRET.of != "key", show),
            new_tab(label("Print the key"), href=f"{_HERE}/key"),
            button(label("Replace the key"), opens="replace"),
            rx.cond(~DESK.key_saved, button(icon("check"), label("I have saved it"), on_click=saved)),
        ),
        on_close=[TeacherState.hide_secret],
    )


def _results() -> rx.Component:
    def one(past: Export, kind: str, *links: rx.Component) -> rx.Component:
        show = button(label("Standings"), sends=TeacherState.show_places(kind, past.number))
        return rx.el.div(
            rx.el.h3(past.name, " · ", call("times", "dayOf", past.started)),
            *links,
            rx.cond(
                TeacherState.places_of == f"{kind} {past.number}", final_places(TeacherState.places), show
            ),
            class_name="past",
        )

    return sheet(
        "results",
        label("Results"),
        rx.foreach(DESK.exports, lambda each: one(each, "tournament", result_links(each))),
        rx.foreach(DESK.races, lambda each: one(each, "race")),
        on_close=[TeacherState.hide_places],
    )


def _settings() -> rx.Component:
    name = short_form(
        TeacherState.name_class,
        label("Save"),
        field(label("Name of the class"), "name", default_value=LESSON.name, max_length=40),
    )
    settings: Any = LessonState.class_settings
    last_round = second_thought(
        TeacherState.last_round_warning,
        TeacherState.make_last_round(False),
        label("Yes, make it the last"),
        TeacherState.make_last_round(True),
    )
    later = boxes.soft(label("Changes to games and clocks count from the next round."))
    return sheet(
        "settings",
        label("Settings"),
        name,
        later,
        setting_rows(settings[:_UP_TO_ROUNDS], TeacherState.choose),
        rx.cond(TeacherState.last_round, last_round),
        setting_rows(settings[_UP_TO_ROUNDS:], TeacherState.choose),
        on_close=[TeacherState.make_last_round(False)],
    )


def console_sheets() -> rx.Component:
    everyone = rx.el.div(rx.foreach(LessonState.register, pupil_button), class_name="register")
    return rx.fragment(
        _menu(),
        _key(),
        colleagues_sheet(),
        _results(),
        _settings(),
        sheet("register", DESK.attendance, everyone),
        pupil_sheet(),
        class_list_sheet(),
        are_you_sure(
            "bell",
            label("Ring the bell now?"),
            label("Every table plays its last lap, and then the round is over."),
            label("Yes, ring it"),
            TeacherState.ring_bell(DESK.moment),
            DESK.moment,
        ),
        are_you_sure(
            "finish",
            label("Finish this round now?"),
            label("Stand-ins play the last lap now. Anyone who has hardly played yet gets 50 at most."),
            label("Yes, finish it"),
            TeacherState.finish_now(DESK.moment, False),
            DESK.moment,
        ),
        are_you_sure(
            "end",
            label("End the tournament now?"),
            label("Stand-ins finish any round that is being played. Then comes the podium."),
            label("Yes, end it"),
            TeacherState.finish_now(DESK.moment, True),
            DESK.moment,
        ),
        are_you_sure(
            "replace",
            label("Replace the key?"),
            label(
                "The old key, colleagues’ keys and the projector link stop working, and other devices are "
                "signed out."
            ),
            label("Yes, replace it"),
            TeacherState.replace_key(),
            then="key",
        ),
        are_you_sure(
            "sign-out",
            label("Sign out of this device?"),
            label("You will need the teacher’s key to come back."),
            label("Yes, sign out"),
            TeacherState.sign_out(),
        ),
        are_you_sure(
            "delete",
            label("Delete this class?"),
            label("Its pupils, codes, games and results are deleted for good."),
            label("Yes, delete"),
            TeacherState.delete_class(),
        ),
    )
