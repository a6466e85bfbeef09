"""Explorer mode at the table. A pin or a question takes over the map, the prompt and the buttons."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.table.explorer import PASS
from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.playing.choice import CHOICE, CONTROLS, SENT
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import (
    KEPT,
    button,
    classes,
    count,
    icon,
    kept_switch,
    label,
    note,
    online,
    open_sheet,
    recall,
)
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import sheet
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.quiz import verdict

QUEST: Any = TableState.quest
ANSWER: Any = TableState.answer
_HEADING: Any = TableState.heading


def is_unread(answer: Any) -> Any:
    """Each seat at a shared device numbers its own answers."""
    return recall(f"read-{answer.whose}", KEPT) != f"{TableState.table_id}.{answer.number}"


# Pins come by themselves, and a question when it is wanted.
_LOOKING_AT = recall("looking-at", CONTROLS.scope)
_FREE = (LiveState.screen == "table") & (count(CHOICE.selected) == 0) & (_LOOKING_AT != "cards")
# An answer is shown for a moment, with the next city waiting behind it.
_ANSWERED = f"{TableState.table_id}.{ANSWER.number}"
_READ = note(f"read-{ANSWER.whose}", _ANSWERED, KEPT)  # so that a reload doesn't bring it back
READING = _FREE & (ANSWER.number != 0) & is_unread(ANSWER)
ASKING = _FREE & ~READING & (QUEST.city != "") & ((QUEST.pins > 0) | (_LOOKING_AT == "map"))
EXPLORING = READING | ASKING
_ASKED = f"{CONTROLS.scope}/{QUEST.city}"
_HARDER = recall("harder", KEPT) == "yes"
_RIGHT_SECONDS, _WRONG_SECONDS = 2, 4
_lapse, _veil = scripted("lapse", "Lapse"), scripted("veil", "Veil")
_stray_taps = scripted("stray_taps", "StrayTaps")


def veiled(*content: rx.Component) -> rx.Component:
    """Nothing inside shows the place of a city that waits for its pin, or, if harder, is unplayed."""
    harder = (LiveState.screen == "table") & (_HEADING.harder | _HARDER)
    return _veil(*content, hidden=TableState.unpinned, harder=harder, known=TableState.laid + ANSWER.labelled)


def harder_switch() -> rx.Component:
    switch = kept_switch(label("Harder: no map or country on my cards"), "harder")
    return rx.cond(~_HEADING.harder, switch)


def answer_quest(given: Any) -> Any:
    return online(TableState.explore(QUEST.city, given))


def quest_words() -> rx.Component:
    asked = rx.fragment(rx.el.span(sentence(QUEST.say), class_name="asked"), " ", rx.el.small(QUEST.about))
    earned = rx.cond(ANSWER.about, rx.el.span(ANSWER.about, class_name="streak"))
    return rx.cond(READING, rx.fragment(verdict(ANSWER), " ", earned), asked)


def quest_opener() -> rx.Component:
    opener = button(
        icon("compass"),
        QUEST.opener,
        on_click=[_READ, note("looking-at", "map", CONTROLS.scope)],
        class_name=classes("btn quest", main=QUEST.pins > 0),
    )
    return rx.cond((QUEST.city != "") & (count(CHOICE.selected) == 0), opener)


def quest_actions() -> rx.Component:
    heir = {"data-heir": ""}
    seconds = rx.cond(ANSWER.right, _RIGHT_SECONDS, _WRONG_SECONDS)
    reading = rx.fragment(
        _lapse(after=ANSWER.number, seconds=seconds, on_act=lambda _: _READ),
        button(
            label("Next"), icon("arrow"), on_click=_READ, class_name="btn main", custom_attrs=heir, key="on"
        ),
    )
    asking = rx.fragment(
        button(icon("cards"), label("My cards"), on_click=note("looking-at", "cards", CONTROLS.scope)),
        button(label("Choose from a list"), opens="spots", scope=_ASKED, custom_attrs=heir),
        button(label("Pass"), on_click=[SENT, answer_quest(PASS)], class_name="btn give-up"),
    )
    return rx.el.div(rx.cond(READING, reading, asking), _stray_taps(asking=~READING), class_name="actions")


def spots_sheet() -> rx.Component:
    def spot(option: Any, n: Any) -> rx.Component:
        return button(option.label, on_click=[answer_quest(n), open_sheet("")], class_name="btn option")

    listed = rx.el.div(rx.foreach(QUEST.options, spot), class_name="options")
    return sheet("spots", label("Choose from a list"), rx.el.p(sentence(QUEST.say)), listed, scope=_ASKED)
