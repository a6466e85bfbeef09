"""Reading aloud: see assets/js/speech.js. Where the device has no voice for the language, nothing shows."""

import reflex as rx

from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.ui.basics import KEPT, icon, kept_switch, label, recall

SPOKEN = {"data-spoken": ""}
_speaker, _reader = scripted("speech", "Speaker"), scripted("speech", "Reader")
_unlocking = scripted("speech", "ReadingSwitch")
_BY_ITSELF = recall("reading", KEPT) == "yes"


def speaker() -> rx.Component:
    return _speaker(icon("sound"), name=label("Read aloud"))


def reader() -> rx.Component:
    return _reader(on=_BY_ITSELF)


def reading_switch() -> rx.Component:
    return _unlocking(kept_switch(label("Read everything aloud"), "reading"))
