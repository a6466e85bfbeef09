"""The ways to the rules and to the guided games."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.pieces import rulebook
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import KEPT, button, icon, label, note, recall
from cosmopolis_app.web.ui.frame import sheet
from cosmopolis_app.web.ui.live_state import LiveState


def help_button(text: Any, class_name: str = "btn bare", scope: Any = "") -> rx.Component:
    return button(icon("book"), rx.el.span(text), opens="help", scope=scope, class_name=class_name)


def help_sheet(game: Any, scope: Any = "") -> rx.Component:
    return sheet("help", label("How to play"), rulebook(game=game), scope=scope)


@rx.memo
def note_played() -> rx.Component:
    """A component of its own: Reflex runs any other `on_mount` when the whole page opens."""
    return rx.fragment(on_mount=note(f"played-{LiveState.game}", "yes", KEPT))


def for_first_timers(game: Any, offer: rx.Component) -> rx.Component:
    """Shown until this browser has seen a scoreboard of the game."""
    return rx.cond(recall(f"played-{game}", KEPT) == "", offer)


def guide_offer(game: Any, link: Any = rx.el.a) -> rx.Component:
    learn = link(label("Learn in 3 minutes"), href=f"/guide/{game}", class_name="btn")
    return for_first_timers(game, boxes.aside(rx.el.p(label("First time?")), learn))
