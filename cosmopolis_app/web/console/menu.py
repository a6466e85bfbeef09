"""The console's menu, and the sheets that open from it."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.classes import teaching
from cosmopolis_app.web.classes.list_sheet import class_list_sheet
from cosmopolis_app.web.console.pupil_sheet import pupil_sheet
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.desk.keys import key_sheets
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
)
from cosmopolis_app.web.ui.frame import are_you_sure, language_button, second_thought, sheet, short_form
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.setting_rows import setting_rows

_HERE = f"/host/{LiveState.code}"
_THIS_YEAR = f"{LiveState.code}/{DESK.is_archived}"
_UP_TO_ROUNDS = 3  # settings, of which the deck is the first


def decks_link() -> rx.Component:
    return link(icon("cards"), label("Own places"), href=f"{_HERE}/decks")


def result_links(export: Any) -> rx.Component:
    kinds = {"xlsx": label("Excel"), "csv": label("CSV"), "zip": label("Records")}
    links = (download(name, f"{_HERE}/results/{export.number}.{kind}") for kind, name in kinds.items())
    return rx.el.div(*links, class_name="result-links")


def _menu() -> rx.Component:
    running = (LESSON.stage == "playing") | (LESSON.stage == "between")
    own = rx.fragment(
        button(label("New year"), opens="year", scope=_THIS_YEAR),
        button(label("Delete the class"), opens="delete"),
    )
    return sheet(
        "menu",
        label("Menu"),
        boxes.menu(
            rx.cond(
                count(DESK.exports) + count(DESK.races) > 0, button(label("Past results"), opens="results")
            ),
            rx.cond(running, button(label("End the tournament"), opens="end", scope=DESK.moment)),
            language_button(),
            rx.cond(DESK.is_owner, own),
        ),
    )


def _new_year() -> rx.Component:
    name = field(label("Name of the new class"), "name", max_length=teaching.LONGEST_NAME, required=True)
    return sheet(
        "year",
        label("New year"),
        rx.el.h3(label("Move the class up")),
        rx.el.p(
            label(
                "Its pupils go on in a new class, with their passports and personal codes. This one is "
                "archived."
            )
        ),
        boxes.soft(label("Colleagues do not move with it. Tick the new class for them at your desk.")),
        short_form(TeacherState.move_up, label("Move up"), name, main=True),
        rx.el.h3(label("Or only archive it")),
        rx.el.p(label("Its marks stay readable, but pupils can no longer come in. You can bring it back.")),
        button(label("Archive"), sends=TeacherState.archive, opens=""),
        scope=_THIS_YEAR,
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
        label("Past results"),
        rx.foreach(DESK.exports, lambda each: one(each, "tournament", result_links(each))),
        rx.foreach(DESK.races, lambda each: one(each, "race")),
        on_close=[TeacherState.hide_places],
    )


def _settings() -> rx.Component:
    name = short_form(
        TeacherState.name_class,
        label("Save"),
        field(
            label("Name of the class"), "name", default_value=LESSON.name, max_length=teaching.LONGEST_NAME
        ),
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
        setting_rows(settings[1:_UP_TO_ROUNDS], TeacherState.choose),
        rx.cond(TeacherState.last_round, last_round),
        setting_rows(settings[_UP_TO_ROUNDS:], TeacherState.choose),
        on_close=[TeacherState.make_last_round(False)],
    )


def console_sheets() -> rx.Component:
    return rx.fragment(
        _menu(),
        _new_year(),
        key_sheets(DESK.key_saved, f"{_HERE}/key"),
        _results(),
        _settings(),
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
            "delete",
            label("Delete this class?"),
            label("Its pupils, codes, games and results are deleted for good."),
            label("Yes, delete"),
            TeacherState.delete_class(),
        ),
    )
