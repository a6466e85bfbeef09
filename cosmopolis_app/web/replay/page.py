"""/replay, which takes a record, and /replay/GAME, which shows one on the table."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.replay import MOST_BYTES
from cosmopolis_app.web.live.internals import call, in_browser, scripted
from cosmopolis_app.web.replay.presenter import SPECTATOR
from cosmopolis_app.web.replay.state import ReplayState
from cosmopolis_app.web.table.help import help_sheet
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import classes, count, icon, label, link, note, online, quick_button, recall
from cosmopolis_app.web.ui.frame import plain_page
from cosmopolis_app.web.ui.live_state import LiveState

REEL: Any = ReplayState.reel
_PLAYING = recall("playing") != ""
_reeling = scripted("replay", "Reeling")


def choose_record() -> rx.Component:
    offline = label("The file could not be sent. Check the connection, and try again.")
    send = in_browser(call("replay", "sendRecord", MOST_BYTES, offline))
    file = rx.el.input(type="file", name="record", accept=".json,.txt", on_change=send)
    return plain_page(
        rx.el.h1(label("Replay a game")),
        rx.el.p(label("Every scoreboard has a Replay button. Or choose a game record that you downloaded.")),
        rx.el.label(icon("upload"), label("Choose a file"), file, class_name="btn big main file"),
        boxes.problem(recall("record")),
        class_name="dead-end hall",
    )


def _look(at: Any = REEL.at, seat: Any = REEL.seat, all_cards: Any = REEL.all_cards) -> Any:
    return online(ReplayState.look(at, seat, all_cards))


def _whole(text: Any) -> Any:
    return call("", "parseInt", text, returns=int)


def _controls() -> rx.Component:
    def key(sign: Any, name: Any, on_click: Any, class_name: str = "btn square") -> rx.Component:
        """Unlike other buttons, it may be tapped quickly."""
        return quick_button(sign, on_click=on_click, aria_label=name, class_name=class_name)

    stop = note("playing", "")
    play = key(
        rx.cond(_PLAYING, icon("pause"), icon("play")),
        rx.cond(_PLAYING, label("Pause"), label("Play on")),
        note("playing", rx.cond(_PLAYING, "", "yes")),
        "btn square main",
    )
    slider = rx.el.input(
        type="range",
        min=0,
        max=REEL.last,
        value=REEL.at,
        on_change=lambda at: _look(_whole(at)),
        aria_label=label("Move"),
    )
    seat = rx.el.select(
        rx.foreach(REEL.players, lambda name, n: rx.el.option(name, value=n)),
        rx.el.option(label("Spectator"), value=SPECTATOR),
        value=REEL.seat.to_string(),
        on_change=lambda seat: _look(seat=_whole(seat)),
        aria_label=label("See it as"),
        class_name="btn",
    )
    box = rx.el.span(rx.cond(REEL.all_cards, icon("check")), class_name="box")
    everything = quick_button(
        box,
        label("All cards"),
        on_click=_look(all_cards=~REEL.all_cards),
        aria_pressed=REEL.all_cards,
        class_name="switch",
    )

    def chance(at: Any, n: Any) -> rx.Component:
        return quick_button(
            n + 1, on_click=[stop, _look(at)], class_name=classes("btn square", main=at == REEL.at)
        )

    missed = boxes.group(
        label("Missed chances"),
        icon("bulb"),
        rx.el.span(label("Missed chances")),
        rx.foreach(REEL.chances, chance),
        class_name="row chances",
    )
    return rx.el.div(
        rx.cond(count(REEL.chances) > 0, missed),
        boxes.row(
            key(icon("left"), label("Previous move"), [stop, _look(REEL.at - 1)]),
            play,
            key(icon("right"), label("Next move"), [stop, _look(REEL.at + 1)]),
            slider,
        ),
        boxes.row(seat, everything),
        _reeling(reel=REEL, playing=_PLAYING, on_act=lambda at: _look(at)),
        class_name="actions reel",
    )


@rx.memo
def replay() -> rx.Component:
    leave = link(icon("close"), rx.el.span(label("Close")), href=REEL.back)
    screens = {"replay": table(leave, rx.fragment(), actions=_controls())}
    return rx.fragment(live_page(screens, ReplayState.enter), help_sheet(LiveState.game))
