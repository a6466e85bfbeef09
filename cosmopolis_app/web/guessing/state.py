"""The fields of a round of guessing, and of any podium, which the hub fills in."""

import reflex as rx

from cosmopolis_app.web.guessing.presenter import ShownGuessing
from cosmopolis_app.web.ui.endings import ShownEnding
from cosmopolis_app.web.ui.state import PageState


class GuessState(PageState):
    guessing: rx.Field[ShownGuessing] = rx.field(default_factory=ShownGuessing)
    ending: rx.Field[ShownEnding] = rx.field(default_factory=ShownEnding)
