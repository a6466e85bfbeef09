"""A round in play."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.pieces import BOARD, PIECES, pieces_at
from cosmopolis_app.web.live.internals import OFFLINE, call, scripted
from cosmopolis_app.web.playing.choice import CHOICE, CONTROLS, hold_bots, pick, send
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.as_text import table_text_button, table_text_sheet
from cosmopolis_app.web.table.dock import dock
from cosmopolis_app.web.table.explorer import (
    ANSWER,
    ASKING,
    EXPLORING,
    QUEST,
    READING,
    answer_quest,
    spots_sheet,
    veiled,
)
from cosmopolis_app.web.table.help import help_button
from cosmopolis_app.web.table.reactions import react_button
from cosmopolis_app.web.table.seats import seat_sheets, seats
from cosmopolis_app.web.ui.basics import button, classes, icon, label, online
from cosmopolis_app.web.ui.cards import card
from cosmopolis_app.web.ui.frame import brand, sheet
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.map import peek, world_map

_motion, _dragging = scripted("motion", "Motion"), scripted("dragging", "Dragging")
_sending = scripted("signals", "Sending")


def _bar(tools: rx.Component, timer: rx.Component | None) -> rx.Component:
    heading = TableState.heading
    asking = [rx.cond(CHOICE.warns, pick(""), rx.noop()), online(TableState.ask_for_hint), hold_bots("card")]
    hint = button(icon("bulb"), rx.el.span(label("Hint")), on_click=asking)
    return rx.el.header(
        brand(),
        rx.el.div(
            rx.el.h1(heading.name),
            heading.progress,
            rx.fragment() if timer is None else timer,
            class_name="round",
        ),
        rx.el.div(
            rx.cond(CONTROLS.may_hint & ~EXPLORING, hint),
            help_button(label("Rules"), "btn"),
            tools,
            class_name="tools",
        ),
        class_name="bar",
    )


def _pile(name: Any, size: Any, top: Any) -> list[rx.Component]:
    empty = rx.el.div(label("Empty"), class_name="card gap")
    return [rx.el.span(name, rx.el.b(size), class_name="label"), rx.cond(top, card(top), empty)]


def _piles() -> rx.Component:
    piles: Any = TableState.piles
    discards = _pile(label("Discards"), piles.discard, piles.discard_top)
    look = classes("pile", many=piles.discard > 1)
    return rx.el.div(
        button(
            *_pile(label("Draw pile"), piles.draw, piles.draw_top),
            on_click=send(CONTROLS.pile),
            disabled=~CONTROLS.pile,
            class_name=classes("pile", many=piles.draw > 1),
        ),
        rx.cond(
            CONTROLS.discards,
            button(*discards, on_click=send(CONTROLS.discards), class_name=look),
            rx.el.div(*discards, class_name=look),
        ),
        class_name="piles",
    )


def _pins(cities: Any, **props: Any) -> rx.Component:
    heading, seats, claimed = TableState.heading, TableState.seats, TableState.claimed
    pinned = [pieces.pinned for pieces in PIECES.values() if pieces.pinned is not None]
    return world_map(
        cities,
        board=BOARD,
        own=call("selection", "ownCities", seats, rx.cond(heading.explorer, claimed, None), returns=list),
        badges=call("selection", "badgesOn", seats, claimed, returns=dict),
        chosen=rx.cond(
            EXPLORING,
            rx.cond(READING, ANSWER.labelled, []),
            call("selection", "chosenCities", [*pinned, CONTROLS.beside, CHOICE.front], returns=list[str]),
        ),
        **props,
    )


def _map() -> rx.Component:
    enlarge = button(
        icon("expand"),
        opens="map",
        scope=CONTROLS.scope,
        aria_label=label("Open the map"),
        class_name="btn square enlarge",
    )
    chart = _pins(
        TableState.laid,
        pointable=True,
        avoid=".table :is(.piles, .tools, .enlarge, .shore)",
        sketch=rx.cond(READING, ANSWER.sketch, {"free": ASKING, "rings": rx.cond(ASKING, QUEST.rings, [])}),
        asked=rx.cond(ASKING, QUEST.city, ""),
        on_act=answer_quest,
    )
    return rx.el.section(
        chart,
        rx.el.div(class_name="shore"),
        _piles(),
        react_button("btn square enlarge react"),
        enlarge,
        class_name="map",
    )


@rx.memo
def _board() -> rx.Component:
    return rx.fragment(seats(), _map())


@rx.memo
def _around() -> rx.Component:
    hand: Any = TableState.hand
    cities = hand.foreach(lambda held: held.front) + TableState.laid
    large = rx.el.div(_pins(cities, zooms=True, spread=True, names="always"), class_name="map large")
    return rx.fragment(
        seat_sheets(),
        *pieces_at("sheets"),
        table_text_sheet(),
        sheet("map", label("Map"), large, scope=CONTROLS.scope),
        spots_sheet(),
        peek(),
        _motion(
            heading=TableState.heading, hand=TableState.hand, seats=TableState.seats, piles=TableState.piles
        ),
        _dragging(allowed=CONTROLS.may_sort, on_act=lambda move: send(move)[-1]),
        _sending(answered=TableState.answered, offline=OFFLINE),
    )


def table(
    tools: rx.Component,
    watching: rx.Component,
    timer: rx.Component | None = None,
    *,
    asides: rx.Component | None = None,
    actions: rx.Component | None = None,
) -> rx.Component:
    # The decision names the step that the page shows, so that a script can wait for the next one.
    shown = {"data-decision": CONTROLS.scope, "data-screen": LiveState.screen}
    main = rx.el.main(
        table_text_button("btn main unseen"),
        _bar(tools, timer),
        _board(),
        dock(watching, rx.fragment() if asides is None else asides, actions),
        class_name=classes("table", exploring=EXPLORING, on_map=BOARD),
        custom_attrs=shown,
    )
    return veiled(main, _around())
