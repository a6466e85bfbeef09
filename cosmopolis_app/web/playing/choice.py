"""The selection, which lives in the browser, and what it lets the player do."""

from dataclasses import dataclass
from typing import Any

import reflex as rx

from cosmopolis_app.language.catalogue import Sentence
from cosmopolis_app.web.live.internals import call, in_browser
from cosmopolis_app.web.playing.controls import Action, Flag
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import button, classes, note, online, open_sheet, recall


@dataclass(frozen=True)
class Play:
    regions: list[str]
    move: dict[str, Any]


@dataclass(frozen=True)
class Selection:
    """What choiceOf in assets/js/selection.js returns."""

    say: Sentence
    warns: bool
    aim: dict[str, Any]  # empty if there is none
    tools: list[str]
    actions: list[Action]
    plays: list[Play]
    selected: list[int]
    lit: dict[str, Flag]
    unlit: list[int]  # of those, for now
    front: str
    back: str
    left: dict[str, Any] | None
    right: dict[str, Any] | None


CONTROLS: Any = TableState.controls
HINT: Any = TableState.hint
CHOICE: Any = call(
    "selection", "choiceOf", CONTROLS, TableState.hand, recall("picked", CONTROLS.scope), returns=Selection
)
SENT = in_browser(call("signals", "markSent"))


def pick(selection: Any) -> Any:
    return note("picked", selection, CONTROLS.scope)


def tap(key: int) -> Any:
    return pick(call("selection", "selectionAfterTap", CONTROLS, CHOICE.selected, key))


def send(move: Any, decision: Any = None) -> Any:
    return [SENT, online(TableState.move(move, CONTROLS.decision if decision is None else decision))]


def skip_wait() -> Any:
    return [SENT, online(TableState.skip_wait(CONTROLS.decision))]


def hold_bots(busy_with: str) -> Any:
    return rx.cond(CONTROLS.may_hold, online(TableState.hold_bots(busy_with)), rx.noop())


def is_hinted(move: Any) -> Any:
    return call("selection", "isHinted", HINT, move, returns=bool)


def action_button(action: Action) -> rx.Component:
    move: Any = rx.cond(action.move, action.move, {}).to(dict)

    def doing(on_click: Any) -> rx.Component:
        return button(
            action.label,
            on_click=on_click,
            class_name=classes(
                "btn",
                main=action.main,
                play=action.lays,
                hinted=(HINT.do != "") & rx.cond(action.move, is_hinted(move), action.pick == HINT.do),
            ),
        )

    decision = rx.cond(action.decision, action.decision, CONTROLS.decision)
    local = rx.cond(
        action.sheet,
        doing(open_sheet(action.sheet, TableState.table_id)),
        doing(pick(rx.cond(action.pick, action.pick, ""))),
    )
    # The key keeps a press from ending on another button that has taken this one's place.
    return rx.fragment(rx.cond(action.move, doing(send(action.move, decision)), local), key=action.label)
