"""/show/LINK, for the wall. It has no controls."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.pieces import BOARD, pieces_at
from cosmopolis_app.web.lessons.parts import LESSON, round_timer
from cosmopolis_app.web.lessons.presenter import PodiumRow
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.playing.fields import ShownSeat
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.table.seats import set_chip
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import classes, count, icon, label, name_of
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.frame import airmail
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.ticket import code_tiles, qr_or_advice

SHOW: Any = LessonState.show
_CROWD = 16  # tables; the names of more need the room of the map
_fitting = scripted("fitting", "Fitting")


def _side() -> rx.Component:
    way_in = rx.el.div(
        rx.el.div(
            rx.el.p(rx.el.span(label("Join at"), class_name="soft"), rx.el.b(LiveState.invite.address)),
            qr_or_advice(),
            class_name="way-in",
        ),
        code_tiles(),
    )
    return rx.el.section(
        rx.el.div(rx.el.p(icon("globe"), "Cosmopolis", class_name="brand"), boxes.soft(LESSON.name)),
        rx.el.div(rx.el.h1(LESSON.where), round_timer(), rx.el.p(LESSON.status)),
        rx.cond(LESSON.locked, boxes.soft(label("Joining is locked")), way_in),
        class_name="cloth",
    )


def _featured() -> rx.Component:
    def seat(shown: ShownSeat) -> rx.Component:
        sets = rx.el.span(rx.foreach(shown.sets, lambda each: set_chip(each, False)), class_name="sets")
        name = rx.el.span(*pieces_at("seat", shown.number), name_of(shown.name))
        return rx.el.li(name, sets, class_name=classes("", on_turn=shown.on_turn))

    log: Any = TableState.log
    return rx.el.div(
        boxes.chart(world_map(TableState.laid, board=BOARD)),
        rx.el.p(
            rx.el.span(TableState.heading.name, class_name="soft"),
            rx.cond(count(log) > 0, rx.fragment(" — ", sentence(log[-1].say))),
        ),
        rx.el.ul(rx.foreach(TableState.seats, seat)),
        class_name="featured",
    )


def _playing() -> rx.Component:
    def one(names: Any, index: Any) -> rx.Component:
        sitting = rx.el.span(rx.foreach(names, lambda name: rx.el.span(name_of(name))))
        return rx.el.li(rx.el.span(index + 1, class_name="no"), sitting)

    crowd = count(SHOW.seating) > _CROWD
    seating = rx.el.ul(rx.foreach(SHOW.seating, one), class_name=classes("seating", crowd=crowd))
    paused = rx.el.p(label("Paused"), class_name="paused")
    below = rx.cond(LESSON.paused, paused, rx.cond(TableState.table_id, _featured()))
    return rx.fragment(seating, _fitting(selector=".seating"), below)


def _place(row: PodiumRow) -> rx.Component:
    return rx.el.li(
        rx.el.span(row.place, class_name=classes("place", first=row.first)),
        name_of(row.name),
        rx.cond(row.shared, rx.el.small(label("shared place"))),
        rx.cond(row.apart, rx.el.small(row.apart)),
        rx.el.span(row.score, class_name="push"),
    )


@rx.memo
def projector() -> rx.Component:
    here = rx.el.ul(rx.foreach(SHOW.here, lambda name: rx.el.li(name_of(name))), class_name="here")
    podium = rx.fragment(
        rx.el.ol(
            rx.foreach(SHOW.podium, _place),
            class_name=classes(
                "podium", crowd=count(SHOW.podium) > 5, final=(LESSON.stage == "podium") | LESSON.race_over
            ),
        ),
        _fitting(selector=".podium"),
        rx.el.p(SHOW.more, class_name="more"),
        rx.cond(count(SHOW.podium) <= 5, boxes.chart(world_map([]))),
    )
    race = rx.fragment(
        rx.el.div(world_map([], states=SHOW.placed, around=SHOW.around), class_name="map filling"),
        rx.el.ol(rx.foreach(SHOW.podium, _place), class_name="podium leaders"),
    )
    stage = rx.match(
        rx.cond(
            (LESSON.guide != "") | LESSON.checking,
            "joining",
            rx.cond(LESSON.race_over, "podium", LESSON.stage),
        ),
        ("joining", rx.fragment(here, _fitting(selector=".here"))),
        ("playing", _playing()),
        podium,
    )
    big_code = rx.el.div(
        rx.el.p(label("Type this code at"), " ", rx.el.b(LiveState.invite.address)),
        code_tiles(),
        class_name="big-code",
    )
    wall = rx.el.main(
        _side(),
        rx.el.section(
            rx.cond(
                (LESSON.stage == "joining")
                & ~LESSON.locked
                & ~LESSON.checking
                & ~LESSON.race
                & ~LESSON.race_over,
                big_code,
            ),
            rx.el.h2(SHOW.heading, class_name=rx.cond(LESSON.checking, "instruction", "caps")),
            rx.cond(LESSON.race, race, stage),
        ),
        class_name="projector",
    )
    page = rx.el.div(airmail(), wall, class_name="page")
    guide = rx.el.fieldset(table(rx.fragment(), rx.fragment()), disabled=True, class_name="on-the-wall")
    return live_page({"projector": page, "guide": guide, "guided": page}, LessonState.enter_as_projector)
