"""The whole table in words, for a screen reader."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.pieces import pieces_at
from cosmopolis_app.web.playing.choice import CONTROLS
from cosmopolis_app.web.playing.fields import ShownCard, ShownSeat, ShownSet
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import button, city_facts, count, label, name_of, region_facts
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import sheet


def table_text_button(class_name: str = "btn") -> rx.Component:
    return button(
        label("Read the table as text"), opens="text", scope=TableState.table_id, class_name=class_name
    )


def _side(name: Any, city: Any) -> rx.Component:
    facts = city_facts(city)
    return rx.cond(city, rx.el.span(f"{name}: {facts.name} ({region_facts(facts.region).name}). "))


def _card(held: ShownCard) -> rx.Component:
    return rx.el.li(_side(label("Front"), held.front), _side(label("Back"), held.back))


def _set(shown: ShownSet) -> rx.Component:
    names = rx.foreach(
        shown.cards, lambda each, n: rx.el.span(rx.cond(n, ", ", ""), city_facts(each.front).name)
    )
    return rx.el.li(
        label("Played"),
        ": ",
        region_facts(shown.region).name,
        " (",
        names,
        "). ",
        *pieces_at("about", shown.number),
    )


def _seat(seat: ShownSeat) -> rx.Component:
    facts = rx.el.li(
        label("Points"), ": ", seat.points, ". ", *pieces_at("supply", seat.number), " ", seat.badge
    )
    cards = rx.cond(seat.you, TableState.hand, seat.backs).to(list[ShownCard])
    return rx.fragment(
        rx.el.h3(rx.cond(seat.you, label("You"), name_of(seat.name))),
        rx.el.ul(facts, rx.foreach(seat.sets, _set), rx.foreach(cards, _card)),
    )


def table_text_sheet() -> rx.Component:
    heading, piles = TableState.heading, TableState.piles

    def pile(name: Any, size: Any, top: Any) -> rx.Component:
        return rx.el.li(name, ": ", size, ". ", _side(label("On top"), top))

    return sheet(
        "text",
        label("The table"),
        rx.el.p(heading.name, ". ", heading.progress, ". ", heading.whose, "."),
        rx.cond(count(CONTROLS.standing) > 0, rx.el.p(sentence(CONTROLS.standing), ". ", CONTROLS.warning)),
        rx.el.ul(
            pile(label("Draw pile"), piles.draw, piles.draw_top),
            pile(label("Discards"), piles.discard, piles.discard_top),
        ),
        rx.foreach(TableState.seats, _seat),
        scope=TableState.table_id,
    )
