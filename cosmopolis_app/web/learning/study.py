"""Practice, with the atlas and the passport beside it: a page of its own, and a sheet for waiting pupils."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.learning.atlas import PASSPORT, atlas, passport
from cosmopolis_app.web.learning.race import RACE, race, race_start
from cosmopolis_app.web.learning.race_state import RaceState
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.live.internals import call, hook
from cosmopolis_app.web.ui.basics import (
    among,
    button,
    city_facts,
    count,
    field,
    icon,
    label,
    note,
    on_deck,
    online,
    recall,
)
from cosmopolis_app.web.ui.holder import HOLDER, ask_server, carry_offer, yes_or_no
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.map import region_chips, world_map
from cosmopolis_app.web.ui.quiz import quiz
from cosmopolis_app.web.ui.setting_rows import setting_rows

QUESTION: Any = StudyState.question
# What the teacher has set is chosen, until the pupil chooses otherwise.
_SET = f"{PASSPORT.deck_id}/{PASSPORT.class_regions}"
_PICKED = recall("regions", _SET)
_REGIONS = call("local", "listed", rx.cond(_PICKED, _PICKED, PASSPORT.class_regions), returns=list[str])
_HARD, _TAB = recall("hard") == "yes", recall("study")


def _choice(text: Any, chosen: Any, on_click: Any) -> rx.Component:
    return rx.el.button(text, type="button", on_click=on_click, aria_pressed=chosen)


@rx.memo
def _start() -> rx.Component:
    def toggle(region: Any) -> Any:
        return note("regions", call("local", "toggled", _REGIONS, region), _SET)

    missed: Any = StudyState.missed
    names = missed.foreach(lambda city: city_facts(city).name).join(", ")
    begin = button(
        rx.cond(count(_REGIONS) > 0, label("Practise these regions"), label("Practise them all")),
        icon("arrow"),
        on_click=online(StudyState.begin(_REGIONS, _HARD)),
        class_name="btn big main",
    )
    level = rx.el.div(
        _choice(label("Choose the answer"), ~_HARD, note("hard", "")),
        _choice(label("Harder: type and tap"), _HARD, note("hard", "yes")),
        class_name="pick",
    )
    panel = rx.el.div(
        rx.el.h2(
            rx.cond(StudyState.result, StudyState.result, label("Two minutes of questions")),
            custom_attrs={"data-heir": ""},
        ),
        rx.cond(count(missed) > 0, rx.el.p(rx.el.b(label("Look at these again:")), " ", names)),
        begin,
        level,
        rx.el.p(
            rx.cond(
                PASSPORT.class_regions,
                label("Your teacher has chosen regions for the class."),
                label("Or choose some regions:"),
            ),
            class_name="soft",
        ),
        region_chips(lambda region: among(region, _REGIONS), toggle, PASSPORT.regions),
        class_name="panel",
    )
    return rx.el.div(
        rx.el.div(world_map(missed, around=missed, states=PASSPORT.states), class_name="map"),
        panel,
        class_name="quiz start",
    )


@rx.memo
def _time_left() -> rx.Component:
    left = hook("local", "useSecondsLeft", StudyState.time_left, returns=float)
    return rx.el.span(call("times", "minutesAndSeconds", left), class_name="digits", role="timer")


@rx.memo
def sitting() -> rx.Component:
    plain = {"autoCapitalize": "words", "autoCorrect": "off", "data-heir": ""}
    typing = rx.el.form(
        field(
            label("Type its name"),
            "city",
            max_length=40,
            spell_check=False,
            auto_focus=True,
            custom_attrs=plain,
        ),
        rx.el.button(label("Answer"), type="submit", class_name="btn main"),
        on_submit=StudyState.answer_typed,
        class_name="rename",
    )
    onward = button(
        label("Next"),
        icon("arrow"),
        on_click=online(StudyState.go_on(QUESTION.number)),
        class_name="btn big main",
        custom_attrs={"data-heir": ""},
    )
    top = rx.el.div(
        _time_left(),
        button(label("Stop"), on_click=online(StudyState.stop), class_name="btn bare push"),
        class_name="row top",
    )
    return quiz(
        QUESTION,
        lambda given: StudyState.answer(QUESTION.number, given),
        top,
        rx.cond(QUESTION.verdict == "", typing),
        rx.cond(QUESTION.verdict, onward),
    )


def _closed() -> rx.Component:
    asking = rx.fragment(
        rx.el.h2(HOLDER.question),
        rx.el.p(label("Your answers go in your own passport.")),
        yes_or_no(),
    )
    to_class = rx.el.a(
        label("Return to your class"),
        icon("arrow"),
        href=f"/c/{HOLDER.class_code}",
        class_name="btn big main",
    )
    waiting = rx.fragment(
        rx.el.p(StudyState.closed, role="status"),
        rx.cond(HOLDER.class_code, to_class),
    )
    return rx.el.div(
        rx.cond(HOLDER.question, asking, rx.cond(~StudyState.asking_who, waiting)), class_name="closed-door"
    )


@rx.memo
def study() -> rx.Component:
    names = {
        "": label("Practise"),
        "race": label("Race"),
        "atlas": label("Atlas"),
        "passport": label("Passport"),
    }
    tabs = rx.el.div(
        *(_choice(text, name == _TAB, note("study", name)) for name, text in names.items()),
        class_name="pick tabs",
    )
    deck = rx.cond(
        count(PASSPORT.decks) > 0,
        setting_rows(PASSPORT.decks, StudyState.choose),
        rx.el.b(PASSPORT.deck_name),
    )
    browsing = rx.fragment(
        carry_offer(),
        rx.el.div(tabs, deck, class_name="row study-top"),
        rx.match(_TAB, ("race", race_start()), ("atlas", atlas()), ("passport", passport()), _start()),
    )
    browsing = rx.cond(RACE.attempt, race(), browsing)
    shown = rx.cond(StudyState.closed, _closed(), rx.cond(QUESTION.number, sitting(), browsing))
    whose = f"{HolderState.handovers}/{HOLDER.name}/{HOLDER.question}/{HOLDER.checking}"
    return rx.el.div(
        ask_server(StudyState.open, RaceState.open, after=whose),
        on_deck(StudyState.deck, shown),
        class_name="study",
    )
