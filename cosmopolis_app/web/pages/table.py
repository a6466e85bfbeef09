"""A round in play."""

from typing import Any

import reflex as rx

from cosmopolis_app.atlas.pins import Chart
from cosmopolis_app.web.components.basics import button, classes, count, label
from cosmopolis_app.web.components.cards import card
from cosmopolis_app.web.components.charts import chart_of, chosen_pin, dots, oceans, pins
from cosmopolis_app.web.components.choice import CHOICE, CONTROLS, send
from cosmopolis_app.web.components.dock import dock
from cosmopolis_app.web.components.frame import brand
from cosmopolis_app.web.components.help import help_button
from cosmopolis_app.web.components.seats import seat_sheets, seats
from cosmopolis_app.web.components.trade import trade_sheet
from cosmopolis_app.web.present.charts import NARROW, WIDE
from cosmopolis_app.web.state.room import RoomState


def _bar(tools: rx.Component, timer: rx.Component | None) -> rx.Component:
    heading = RoomState.heading
    return rx.el.header(
        brand(),
        rx.el.div(
            rx.el.h1(heading.name),
            heading.progress,
            rx.fragment() if timer is None else timer,
            class_name="round",
        ),
        rx.el.nav(help_button(label("Rules"), "btn"), tools, class_name="tools"),
        class_name="bar",
    )


def _pile(name: Any, size: Any, top: Any) -> list[rx.Component]:
    empty = rx.el.div(label("Empty"), class_name="card gap")
    return [rx.el.span(name, rx.el.b(size), class_name="label"), rx.cond(top, card(top), empty)]


def _piles() -> rx.Component:
    piles: Any = RoomState.piles
    return rx.el.div(
        button(
            *_pile(label("Draw"), piles.draw, piles.draw_top),
            on_click=send({"do": "draw"}),
            disabled=~CONTROLS.can_draw,
            class_name=classes("pile", many=piles.draw > 1),
        ),
        rx.el.div(
            *_pile(label("Discard"), piles.discard, piles.discard_top),
            class_name=classes("pile", many=piles.discard > 1),
        ),
        class_name="piles",
    )


def _chosen(chart: Chart) -> rx.Component:
    return rx.fragment(
        rx.foreach(CONTROLS.keep, lambda side: chosen_pin(chart, side.city)),
        chosen_pin(chart, CONTROLS.offered),
        chosen_pin(chart, CHOICE.front),
    )


def _map() -> rx.Component:
    few = RoomState.narrow_pins
    played = rx.cond(count(few) > 0, pins(NARROW, few), dots(NARROW, RoomState.pins))
    return rx.el.section(
        chart_of(WIDE, *oceans(), pins(WIDE, RoomState.pins), _chosen(WIDE), class_name="chart wide"),
        chart_of(NARROW, played, _chosen(NARROW), class_name="chart narrow"),
        _piles(),
        class_name="map",
    )


def table(tools: rx.Component, watching: rx.Component, timer: rx.Component | None = None) -> rx.Component:
    # Names the step that the page shows, so that a script can wait for the next one.
    shown = {"data-decision": CONTROLS.scope}
    return rx.fragment(
        rx.el.main(
            _bar(tools, timer), seats(), _map(), dock(watching), class_name="table", custom_attrs=shown
        ),
        seat_sheets(),
        trade_sheet(),
    )
