"""Reading aloud: see assets/js/speech.js. Where the device has no voice for the language, nothing shows."""

import reflex as rx

from cosmopolis_app.web.live.internals import hook, scripted
from cosmopolis_app.web.ui.basics import KEPT, icon, label, note, recall

SPOKEN = {"data-spoken": ""}
_speaker, _reader = scripted("speech", "Speaker"), scripted("speech", "Reader")
_BY_ITSELF = recall("reading", KEPT) == "yes"


def speaker() -> rx.Component:
    return _speaker(icon("sound"), name=label("Read aloud"))


def reader() -> rx.Component:
    return _reader(on=_BY_ITSELF)


def reading_switch() -> rx.Component:
    switch = rx.el.button(
        rx.el.span(rx.cond(_BY_ITSELF, icon("check")), class_name="box"),
        label("Read everything aloud"),
        type="button",
        on_click=note("reading", rx.cond(_BY_ITSELF, "", "yes"), KEPT),
        aria_pressed=_BY_ITSELF,
        class_name="switch",
    )
    return rx.cond(hook("speech", "useHasVoice", returns=bool), switch)
