"""The sheet on which an offer is put together: a player, then a region."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.rummy.controls import Trading
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.choice import CHOICE, CONTROLS, HINT, hold_bots, pick, send
from cosmopolis_app.web.playing.pieces import own_controls
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import (
    DECK,
    among,
    button,
    city_facts,
    classes,
    label,
    name_of,
    note,
    of_region,
    open_sheet,
    quick_button,
    recall,
    region_facts,
    symbol,
)
from cosmopolis_app.web.ui.cards import card, sentence
from cosmopolis_app.web.ui.frame import sheet

TRADING: Any = own_controls("rummy", Trading())
_PARTNER = recall("partner", TRADING.offering)
_WHOM = call("", "parseInt", _PARTNER, returns=int)


def _partner(seat: Any) -> rx.Component:
    backs = rx.foreach(seat.backs, lambda each: symbol(city_facts(each.back).region, "sym disc", named=True))
    chooser = quick_button(
        name_of(seat.name),
        rx.el.span(backs, class_name="marks"),
        on_click=note("partner", f"{seat.number}", TRADING.offering),
        aria_pressed=seat.number == _WHOM,
        class_name=classes("btn partner", hinted=HINT.seat == seat.number),
    )
    return rx.cond(among(seat.number, TRADING.partners), chooser)


def _region(region: str) -> rx.Component:
    offer = {"do": "offer", "whom": _WHOM, "city": CHOICE.front, "region": region}
    return button(
        symbol(region),
        region_facts(region).short,
        on_click=[*send(offer, TRADING.offering), open_sheet(""), pick("")],
        disabled=~among(_WHOM, TRADING.partners)
        | ((TRADING.only_region != "") & (TRADING.only_region != region)),
        class_name=classes("region", hinted=HINT.region == region),
        custom_attrs=of_region(region),
    )


def trade_sheet() -> rx.Component:
    return rx.cond(
        among("offer", CHOICE.tools),
        sheet(
            "trade",
            label("Offer a trade"),
            rx.cond(TRADING.only_region, rx.el.p(sentence(CHOICE.say))),
            rx.el.h3(label("1. Who should get this card?")),
            rx.el.div(
                card(CHOICE.front),
                rx.el.div(rx.foreach(TableState.seats, _partner), class_name="partners"),
                class_name="giving",
            ),
            rx.el.h3(label("2. Which region do you want for it?")),
            rx.el.div(
                rx.foreach(call("deck", "allRegions", DECK, returns=list[str]), _region), class_name="regions"
            ),
            scope=CONTROLS.scope,
            on_close=[hold_bots("nothing")],
        ),
    )
