"""The scores after a round, and after the game."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.fields import Earning, Placed, Postcard, ScoredRound, ShownJourney
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.explorer import is_unread
from cosmopolis_app.web.table.help import note_played
from cosmopolis_app.web.table.reactions import react_button
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    classes,
    count,
    icon,
    label,
    name_of,
    note,
    quick_button,
    recall,
    symbol,
)
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import shell
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.quiz import verdict
from cosmopolis_app.web.ui.speech import SPOKEN

BOARD: Any = TableState.board
_SCOPE = f"{TableState.table_id}/{count(BOARD.rounds)}"
_PICKED = recall("round", _SCOPE)
_SHOWN: Any = rx.cond(_PICKED, call("", "parseInt", _PICKED, returns=int), count(BOARD.rounds) - 1)
# With a column for each of more rounds, a phone would have no room for the total.
_LONG = count(BOARD.rounds) > 3


def _round_heading(scored: ScoredRound, index: Any) -> rx.Component:
    show = note("round", f"{index}", _SCOPE)
    return rx.el.th(
        quick_button(scored.short, on_click=show, aria_pressed=index == _SHOWN, title=scored.name)
    )


def _round_choice() -> rx.Component:
    choice = rx.el.select(
        rx.foreach(BOARD.rounds, lambda scored, index: rx.el.option(scored.short, value=index)),
        value=_SHOWN.to_string(),
        on_change=lambda index: note("round", index, _SCOPE),
        aria_label=label("Rounds"),
    )
    return rx.el.th(choice)


def _standing(row: Placed) -> rx.Component:
    def by_round(element: Any, class_name: str) -> rx.Component:
        return rx.foreach(
            row.points, lambda points, i: element(points, class_name=classes(class_name, shown=i == _SHOWN))
        )

    place = rx.el.td(
        rx.el.span(row.place, class_name=classes("place", first=row.first)),
        rx.cond(row.sharing > 1, rx.el.span(label("shared"), class_name="shared")),
        row_span=row.sharing,
        class_name=classes("", several=row.sharing > 1),
    )
    you = rx.cond(row.you, rx.el.small(label("you"), class_name="soft"))
    apart = rx.cond(row.apart, rx.el.div(row.apart, class_name="apart"))
    every_round = rx.cond(_LONG, rx.el.div(by_round(rx.el.span, ""), class_name="by-round"))
    return rx.el.tr(
        rx.cond(row.sharing, place),
        rx.el.td(name_of(row.name, class_name="serif"), " ", you, apart, every_round, class_name="left"),
        rx.cond(_LONG, rx.el.td(row.points[_SHOWN], class_name="points shown"), by_round(rx.el.td, "points")),
        rx.el.td(row.total, class_name="total"),
        class_name=classes("", you=row.you),
    )


def _ledger() -> rx.Component:
    headings = rx.el.tr(
        rx.el.th(label("Place")),
        rx.el.th(label("Player"), class_name="left"),
        rx.cond(_LONG, _round_choice(), rx.foreach(BOARD.rounds, _round_heading)),
        rx.el.th(rx.cond(count(BOARD.rounds) > 1, label("Total"), label("Points"))),
    )
    table = rx.el.table(
        rx.el.thead(headings), rx.el.tbody(rx.foreach(BOARD.standings, _standing)), class_name="ledger"
    )
    return rx.el.div(table, class_name="ledger-frame")


def _reason(reason: Earning) -> rx.Component:
    return rx.el.li(
        rx.cond(reason.region, symbol(reason.region, "sym disc"), icon("compass")),
        rx.el.span(rx.el.b(reason.cities), rx.el.small(reason.about)),
        rx.el.span(reason.points, class_name="worth"),
        class_name=classes("", costs=reason.costs),
    )


def _postcard(postcard: Postcard) -> rx.Component:
    pins: Any = postcard.pins
    reasons = rx.el.ul(rx.foreach(postcard.reasons, _reason), rx.cond(pins, _reason(pins)))
    return rx.el.article(
        boxes.chart(world_map(postcard.cities, names="never")),
        rx.el.span(postcard.points, rx.el.small(BOARD.rounds[_SHOWN].name), class_name="postmark"),
        rx.el.h2(name_of(postcard.name)),
        rx.cond(
            count(postcard.reasons) > 0,
            reasons,
            boxes.soft(label("Nothing played this round")),
        ),
        class_name="postcard",
    )


def _last_pin(journey: ShownJourney) -> rx.Component:
    answer: Any = journey.last_pin
    chart = world_map(
        [], chosen=answer.labelled, around=answer.labelled, sketch=answer.sketch, names="always"
    )
    whose = rx.cond(journey.name, rx.fragment(name_of(journey.name), ": "))
    earned = rx.cond(answer.about, rx.el.span(answer.about, class_name="streak"))
    words = rx.el.p(whose, verdict(answer), " ", earned, role="status")
    shown = rx.el.div(boxes.chart(chart), words, class_name="last-pin")
    return rx.cond((answer.number != 0) & is_unread(answer), shown)


def _journey(journey: ShownJourney) -> rx.Component:
    chart = world_map(
        journey.cities,
        around=journey.cities,
        own=journey.right,
        chosen=journey.again,
        names="always",
        route=True,
    )
    words = rx.el.div(
        rx.cond(journey.name, rx.el.p(name_of(journey.name), class_name="caps")),
        rx.el.h2(journey.title),
        rx.foreach(journey.awards, lambda award: rx.el.p(award, class_name="stamp")),
        rx.foreach(journey.lines, lambda line: rx.el.p(sentence(line))),
    )
    return rx.el.article(boxes.chart(chart), words, class_name="journey")


def scoreboard(tools: rx.Component, onward: rx.Component, lead: rx.Component | None = None) -> rx.Component:
    """On a phone, the journey and the way `onward` come first, and the postcards are folded away."""
    is_open = recall("postcards", TableState.table_id) == "open"
    unfold = quick_button(
        label("How everyone scored"),
        on_click=note("postcards", rx.cond(is_open, "", "open"), TableState.table_id),
        aria_expanded=is_open,
        class_name="btn unfold",
    )
    return shell(
        rx.el.main(
            rx.el.section(
                rx.foreach(BOARD.journeys, _last_pin),
                rx.fragment() if lead is None else lead,
                rx.el.h1(BOARD.headline, custom_attrs=SPOKEN),
                rx.cond(BOARD.own_place, rx.el.p(BOARD.own_place, class_name="own-place")),
                rx.el.p(BOARD.ending, class_name="soft how-it-ended"),
                _ledger(),
                onward,
            ),
            rx.el.div(
                rx.foreach(BOARD.journeys, _journey),
                unfold,
                rx.foreach(BOARD.rounds[_SHOWN].postcards, _postcard),
                class_name=classes("postcards", unfolded=is_open),
            ),
            note_played(),
            class_name="results",
        ),
        where=BOARD.title,
        tools=[react_button("btn bare"), tools],
    )
