"""What tells a player of the game when they aren't looking at it: speech, sounds, and the tab's title."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import KEPT, among, button, icon, label, note, recall
from cosmopolis_app.web.ui.live_state import LiveState

_signals = scripted("signals", "Signals")
_HEADING: Any = TableState.heading
_YOURS = (LiveState.screen == "table") & _HEADING.yours
# A class has a switch of its own, which is off until a pupil turns it on.
_IN_CLASS = _HEADING.table > 0
_SWITCH = rx.cond(_IN_CLASS, "sound-in-class", "sound")
_SOUND = rx.cond(_IN_CLASS, recall(_SWITCH, KEPT) == "on", recall(_SWITCH, KEPT) != "off")


def page_title(name: Any) -> Any:
    return rx.cond(name, f"{name} · Cosmopolis", "Cosmopolis")


def live_title(name: Any) -> Any:
    return page_title(
        rx.cond(_YOURS, f"▶ {_HEADING.whose}", rx.cond(LiveState.screen == "table", _HEADING.name, name))
    )


def signals(screen: Any) -> rx.Component:
    return _signals(
        deal=rx.cond(among(screen, rx.Var.create(["table", "scores", "guide"])), _HEADING.deal, ""),
        log=TableState.log,
        turn=rx.cond((screen == "table") & _YOURS, _HEADING.whose, ""),
        over=screen == "scores",
        sound=_SOUND & (screen != "guide"),
    )


def sound_button() -> rx.Component:
    return button(
        rx.cond(_SOUND, icon("sound"), icon("mute")),
        rx.cond(_SOUND, label("Turn sounds off"), label("Turn sounds on")),
        on_click=note(_SWITCH, rx.cond(_SOUND, "off", "on"), KEPT),
    )
