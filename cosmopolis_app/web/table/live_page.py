"""A page that the hub keeps up to date, and whose screen the server picks."""

from collections.abc import Mapping
from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import call, hook, scripted
from cosmopolis_app.web.table.reactions import reactions
from cosmopolis_app.web.table.signals import signals
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import DECK, button, label
from cosmopolis_app.web.ui.frame import dead_end, framed, shell
from cosmopolis_app.web.ui.live_state import LiveState

_leaving = scripted("local", "Leaving")


def live_page(screens: Mapping[str, rx.Component], enter: Any) -> rx.Component:
    refused = dead_end(LiveState.refusal, button(label("Try again"), on_click=enter))
    waiting = rx.el.main(boxes.soft(label("One moment…")), class_name="dead-end")
    news = rx.el.p(LiveState.news, class_name="toast news", role="status", key=LiveState.news_count)
    is_fresh = call("local", "isFresh", LiveState.path, LiveState.opening, returns=bool)
    has_deck = (LiveState.deck == "") | (DECK["id"] != "")  # its scope can be drawn a moment after this is
    place = rx.cond(LiveState.is_routed & is_fresh & (LiveState.screen != "refused"), LiveState.code, "")
    screen = rx.cond(
        is_fresh & has_deck & hook("routing", "useRightWorker", place, returns=bool), LiveState.screen, ""
    )
    blank = shell(waiting)
    return framed(
        rx.match(screen, *screens.items(), ("refused", refused), blank),
        signals(screen),
        rx.cond((screen == "table") | (screen == "scores"), reactions()),
        _leaving(opening=LiveState.opening),
        rx.cond(LiveState.news, news),
    )
