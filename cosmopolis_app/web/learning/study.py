"""Practice, with the atlas and the passport beside it: a page of its own, and a sheet for waiting pupils."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.learning.atlas import PASSPORT, atlas, passport
from cosmopolis_app.web.learning.attempt import IS_THEIRS, attempt_or
from cosmopolis_app.web.learning.attempt_state import AttemptState
from cosmopolis_app.web.learning.race import ATTEMPT, race_start
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    among,
    button,
    city_facts,
    count,
    icon,
    label,
    note,
    on_deck,
    quick_button,
    recall,
)
from cosmopolis_app.web.ui.holder import CHANGES, HOLDER, ask_server, carry_offer, yes_or_no
from cosmopolis_app.web.ui.map import region_chips, world_map
from cosmopolis_app.web.ui.setting_rows import setting_rows

# What the teacher has set is chosen, until the pupil chooses otherwise.
_SET = f"{PASSPORT.deck_id}/{PASSPORT.class_regions}"
_PICKED = recall("regions", _SET)
_REGIONS = call("local", "listed", rx.cond(_PICKED, _PICKED, PASSPORT.class_regions), returns=list[str])
_HARD, _TAB = recall("hard") == "yes", recall("study")


@rx.memo
def _start() -> rx.Component:
    def toggle(region: Any) -> Any:
        return note("regions", call("local", "toggled", _REGIONS, region), _SET)

    is_news = IS_THEIRS & (AttemptState.deck == StudyState.deck)
    missed: Any = rx.cond(is_news, ATTEMPT.missed, []).to(list[str])
    names = missed.foreach(lambda city: city_facts(city).name).join(", ")
    begin = button(
        rx.cond(count(_REGIONS) > 0, label("Practise these regions"), label("Practise them all")),
        icon("arrow"),
        sends=AttemptState.practise(_REGIONS, _HARD),
        class_name="btn big main",
    )
    level = rx.el.div(
        quick_button(label("Choose the answer"), on_click=note("hard", ""), aria_pressed=~_HARD),
        quick_button(label("Harder: type and tap"), on_click=note("hard", "yes"), aria_pressed=_HARD),
        class_name="pick",
    )
    return boxes.map_and_panel(
        world_map(missed, around=missed, states=PASSPORT.states),
        rx.el.h2(
            rx.cond(is_news & (ATTEMPT.result != ""), ATTEMPT.result, label("Two minutes of questions")),
            custom_attrs={"data-heir": ""},
        ),
        rx.cond(count(missed) > 0, rx.el.p(rx.el.b(label("Look at these again:")), " ", names)),
        begin,
        level,
        boxes.soft(
            rx.cond(
                PASSPORT.class_regions,
                label("Your teacher has chosen regions for the class."),
                label("Or choose some regions:"),
            )
        ),
        region_chips(lambda region: among(region, _REGIONS), toggle, PASSPORT.regions),
        class_name="quiz start",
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
    return rx.el.div(rx.cond(HOLDER.question, asking, waiting), class_name="closed-door")


@rx.memo
def study() -> rx.Component:
    names = {
        "": label("Practise"),
        "race": label("Race"),
        "atlas": label("Atlas"),
        "passport": label("Passport"),
    }
    tabs = rx.el.div(
        *(
            quick_button(text, on_click=note("study", name), aria_pressed=name == _TAB)
            for name, text in names.items()
        ),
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
    shown = rx.cond(
        StudyState.closed, _closed(), rx.cond(StudyState.deck, on_deck(StudyState.deck, browsing))
    )
    return attempt_or(rx.fragment(ask_server(StudyState.open, after=CHANGES), shown))
