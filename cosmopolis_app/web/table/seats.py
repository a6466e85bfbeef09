"""The players round the table, and the sheet that names a player's cards."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.pieces import pieces_at
from cosmopolis_app.web.playing.choice import CHOICE, CONTROLS, HINT, pick, send
from cosmopolis_app.web.playing.fields import Bubble, ShownCard, ShownSeat, ShownSet
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.waiting import clock
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.badges import badge
from cosmopolis_app.web.ui.basics import (
    among,
    city_facts,
    classes,
    count,
    counted,
    icon,
    label,
    name_of,
    of_region,
    open_sheet,
    person_name,
    quick_button,
    symbol,
)
from cosmopolis_app.web.ui.cards import card, card_face, card_marks, other_side, region_tag, sentence
from cosmopolis_app.web.ui.frame import sheet
from cosmopolis_app.web.ui.live_state import LiveState

_ALL_SHOWN = (LiveState.screen == "replay") & TableState.all_cards


def _back(held: ShownCard) -> rx.Component:
    """In a replay with all cards shown it is the front, with the back's symbol in a corner."""
    city: Any = rx.cond(held.front, held.front, held.back)
    facts = city_facts(city)
    under = rx.cond(held.front, symbol(city_facts(held.back).region, "sym disc"))
    tile = rx.el.span(symbol(facts.region, named=True), facts.name, under)
    marks = {**card_marks(city), "data-key": held.key}
    return rx.el.span(tile, class_name=f"back {facts.fit}", custom_attrs=marks, key=held.key)


def _bubble(bubble: Bubble) -> rx.Component:
    return rx.el.span(
        sentence(bubble.say),
        class_name=classes("bubble", answer=bubble.answer),
        key=bubble.n,
        aria_hidden="true",
    )


_FITS_A_LINE = 10  # letters of a name, on a phone


def set_chip(shown: ShownSet, you: bool) -> rx.Component:
    cards: Any = shown.cards
    names = rx.foreach(shown.cards, lambda each: rx.el.span(city_facts(each.front).name))
    return rx.el.span(
        symbol(shown.region, named=True),
        rx.cond(you, rx.el.span(names, class_name="names")),
        rx.el.span(count(shown.cards), class_name="count"),
        *pieces_at("chip", shown.number),
        class_name=classes("set", named=you),
        custom_attrs={
            **of_region(shown.region),
            "data-city": cards.foreach(lambda each: each.front).join(" "),
        },
    )


def _seat_button(seat: ShownSeat, stub: rx.Component, on_click: Any, aiming: Any) -> rx.Component:
    talk: Any = TableState.talk
    name = rx.el.span(
        *pieces_at("seat", seat.number),
        rx.cond(seat.traveller, badge(seat.traveller)),
        rx.cond(seat.you, label("You"), ""),
        name_of(seat.name),
        rx.cond(seat.bot, rx.el.span(icon("bot"), role="img", aria_label=label("Bot"))),
        class_name=classes("name", long=person_name(seat.name).length() > _FITS_A_LINE),
    )
    own = rx.cond(count(seat.sets) == 0, rx.el.span(TableState.heading.no_sets, class_name="note"))
    return quick_button(
        name,
        rx.el.span(
            rx.foreach(seat.sets, lambda shown: set_chip(shown, seat.you)),
            class_name=counted("sets", seat.sets, 2, 3, 4),
        ),
        rx.cond(
            seat.you,
            own,
            rx.el.span(rx.foreach(seat.backs, _back), class_name=counted("backs", seat.backs, 4)),
        ),
        rx.el.span(stub, class_name="stub"),
        *pieces_at("supply", seat.number),
        rx.cond(seat.badge, rx.el.span(seat.badge, class_name=classes("stamp", warning=seat.absent))),
        rx.foreach(talk.filter(lambda bubble: bubble.seat == seat.number), _bubble),
        on_click=on_click,
        class_name=classes(
            "seat", askable=aiming, hinted=HINT.seat == seat.number, me=seat.you, on_turn=seat.on_turn
        ),
        custom_attrs={"data-seat": seat.number, "data-once": ""},
    )


def _seat(seat: Any) -> rx.Component:
    points = rx.fragment(rx.el.b(seat.points), rx.cond(seat.points == 1, label("pt"), label("pts")))
    timed = seat.on_turn & ~seat.you & (TableState.clock.seconds != 0)
    look = open_sheet(f"seat-{seat.number}", TableState.table_id)
    aiming = (
        (among("do", CHOICE.aim))
        & ~seat.you
        & ((CONTROLS.only_seat < 0) | (CONTROLS.only_seat == seat.number))
    )
    # One button for both, so that it keeps the focus.
    aimed = [
        rx.cond(aiming, event, rx.noop())
        for event in send(CHOICE.aim.merge(rx.Var.create({"whom": seat.number})))
    ]
    stub = rx.cond(aiming, rx.fragment(*pieces_at("aim", seat.number)), rx.cond(timed, clock(), points))
    return _seat_button(seat, stub, [*aimed, rx.cond(aiming, rx.noop(), look)], aiming)


def seats() -> rx.Component:
    return rx.el.section(
        rx.el.p(
            rx.el.span(rx.cond(_ALL_SHOWN, label("Their fronts"), label("You see their backs"))),
            rx.el.span(TableState.heading.sets),
            class_name="caps",
        ),
        rx.foreach(TableState.seats, _seat),
        class_name=counted("seats", TableState.seats, 4, 5, 6),
        aria_label=label("Players"),
    )


def _card_of_set(shown: ShownCard) -> rx.Component:
    """It can be picked if the controls have a panel for it, as when it can be discarded."""
    key = f"{shown.key}"
    pickable = quick_button(
        card_face(city=shown.front),
        other_side(shown.back),
        on_click=[pick(key), open_sheet("")],
        class_name="card playable",
        custom_attrs={**card_marks(shown.front), "data-once": ""},
    )
    return rx.cond(among(key, CONTROLS.panels), pickable, card(shown.front, other_side(shown.back)))


def _seat_sheet(seat: Any) -> rx.Component:
    def one_set(shown: ShownSet) -> rx.Component:
        cards = rx.el.div(rx.foreach(shown.cards, _card_of_set), class_name="spread")
        return rx.el.div(region_tag(shown.region), *pieces_at("about", shown.number), cards)

    def held(shown: ShownCard) -> rx.Component:
        return rx.cond(shown.front, card(shown.front, other_side(shown.back)), card(shown.back))

    backs = rx.fragment(
        rx.el.h3(rx.cond(_ALL_SHOWN, label("Their fronts"), label("The backs of their cards"))),
        rx.cond(~_ALL_SHOWN, boxes.soft(label("Only they can see the fronts."))),
        rx.el.div(rx.foreach(seat.backs, held), class_name="spread"),
    )
    return sheet(
        f"seat-{seat.number}",
        person_name(seat.name),
        rx.cond(count(seat.backs) > 0, backs),
        rx.el.h3(TableState.heading.sets),
        rx.cond(count(seat.sets) > 0, rx.foreach(seat.sets, one_set), rx.el.p(TableState.heading.no_sets)),
        scope=TableState.table_id,
    )


def seat_sheets() -> rx.Component:
    return rx.foreach(TableState.seats, _seat_sheet)
