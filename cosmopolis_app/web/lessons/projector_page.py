"""/show/LINK, for the wall. It has no controls."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.guessing.page import ENDING, GUESSING, findings, guess_map
from cosmopolis_app.web.lessons import wall
from cosmopolis_app.web.lessons.commentary import Contender
from cosmopolis_app.web.lessons.parts import LESSON, crew_standings, round_timer
from cosmopolis_app.web.lessons.presenter import PodiumRow
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import city_facts, classes, count, icon, label, name_of
from cosmopolis_app.web.ui.cards import sentence
from cosmopolis_app.web.ui.endings import ShownCrew
from cosmopolis_app.web.ui.frame import airmail
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.podium import crew_tag, podium
from cosmopolis_app.web.ui.ticket import code_tiles, qr_or_advice

SHOW: Any = LessonState.show
_SPOTLIGHT: Any = LessonState.spotlight
_CREWS: Any = LessonState.crews
_LISTED = 5  # places; more need the room of the map
_fitting = scripted("fitting", "Fitting")


def _side() -> rx.Component:
    way_in = rx.el.div(
        rx.el.div(
            rx.el.p(
                rx.el.span(label("Join at"), class_name="soft"),
                rx.el.b(LiveState.invite.address),
                class_name="join-at",
            ),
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


def _strip() -> rx.Component:
    """In place of the side, when the map needs the whole width."""
    way_in = rx.el.div(rx.el.p(LiveState.invite.address), code_tiles(), class_name="push")
    return rx.el.section(
        rx.el.div(
            rx.el.h1(LESSON.where),
            rx.el.p(rx.cond(SHOW.scene == wall.GUESSES, GUESSING.progress, LESSON.status)),
        ),
        round_timer(),
        rx.cond(~LESSON.locked, way_in),
        class_name="cloth",
    )


def _listed(names: Any) -> rx.Component:
    return rx.el.span(rx.foreach(names, lambda name: rx.el.span(name_of(name))))


def _names() -> rx.Component:
    big_code = rx.el.div(
        rx.el.p(label("Type this code at"), " ", rx.el.b(LiveState.invite.address)),
        code_tiles(),
        class_name="big-code",
    )
    here = rx.el.ul(rx.foreach(SHOW.here, lambda name: rx.el.li(name_of(name))), class_name="here")
    crews = rx.el.ul(
        rx.foreach(SHOW.gathered, lambda each: rx.el.li(crew_tag(each.crew), _listed(each.names))),
        class_name="seating gathered",
    )
    return rx.fragment(
        rx.cond((LESSON.stage == "joining") & ~LESSON.locked & ~LESSON.checking, big_code),
        rx.el.h2(SHOW.heading, class_name=rx.cond(LESSON.checking, "instruction", "caps")),
        rx.cond(
            count(SHOW.gathered) > 0,
            rx.fragment(crews, _fitting(selector=".seating", key="crews")),
            rx.fragment(here, _fitting(selector=".here", key="here")),
        ),
    )


def _seats() -> rx.Component:
    def one(names: Any, index: Any) -> rx.Component:
        return rx.el.li(rx.el.span(index + 1, class_name="no"), _listed(names))

    return rx.fragment(
        rx.el.h2(SHOW.heading, class_name="caps"),
        rx.el.ul(rx.foreach(SHOW.seating, one), class_name="seating"),
        _fitting(selector=".seating", key="tables"),
        rx.cond(LESSON.paused, rx.el.p(label("Paused"), class_name="paused")),
    )


def _atlas(chart: rx.Component) -> rx.Component:
    """The crews travel across its foot."""

    def lane(crew: ShownCrew) -> rx.Component:
        travelled = {"style": {"--done": crew.percent}}
        return rx.el.li(crew_tag(crew, rx.el.b(crew.distance)), custom_attrs=travelled)

    lanes = rx.el.ul(rx.foreach(_CREWS, lane), class_name="voyage", aria_label=label("Crews"))
    return rx.el.div(
        chart,
        rx.cond(count(_CREWS) > 0, lanes),
        class_name="map",
        custom_attrs={"style": {"--crews": count(_CREWS)}},
    )


def _pins() -> rx.Component:
    def seat(shown: Contender) -> rx.Component:
        return rx.el.li(name_of(shown.name), rx.el.b(shown.points), class_name=classes("", leads=shown.leads))

    number = rx.el.span(
        rx.el.span(label("Table"), " ", class_name="caps"), _SPOTLIGHT.table, class_name="which"
    )
    spotlight = rx.el.div(
        rx.el.p(number, " ", rx.el.span(_SPOTLIGHT.say), role="status"),
        rx.el.ul(rx.foreach(_SPOTLIGHT.seats, seat)),
        class_name="featured",
    )
    return rx.fragment(
        rx.cond(SHOW.heading, rx.el.h2(SHOW.heading, class_name="count")),
        _atlas(world_map([], sketch=SHOW.sketch)),
        spotlight,
        _fitting(selector=".featured", key="featured"),
    )


def _place(row: PodiumRow) -> rx.Component:
    return rx.el.li(
        rx.el.span(row.place, class_name=classes("place", first=row.first)),
        name_of(row.name),
        rx.cond(row.shared, rx.el.small(label("shared place"))),
        rx.el.span(row.score, class_name="push"),
    )


def _places() -> rx.Component:
    listed = rx.el.ol(
        rx.foreach(SHOW.podium, _place), class_name=classes("podium", crowd=count(SHOW.podium) > _LISTED)
    )
    return rx.fragment(listed, _fitting(selector=".podium", key="places"))


@rx.memo
def _named() -> rx.Component:
    """Its names are drawn larger than on any other map."""
    said = rx.el.p(SHOW.named.foreach(lambda city: city_facts(city).name).join(", "), class_name="unseen")
    return rx.el.div(world_map(SHOW.named, names="always"), said, class_name="enlarged-names")


def _ranks() -> rx.Component:
    return rx.fragment(
        rx.cond(count(SHOW.podium) > _LISTED, crew_standings(), _atlas(_named())),
        rx.el.h2(SHOW.heading, class_name="caps"),
        _places(),
        rx.el.p(SHOW.more, class_name="more"),
    )


def _guesses() -> rx.Component:
    question = rx.el.div(
        rx.el.div(rx.el.h2(sentence(GUESSING.question.prompt)), role="status"),
        findings(),
        class_name="asked-of-all",
    )
    return rx.fragment(
        question, rx.cond(LESSON.paused, rx.el.p(label("Paused"), class_name="paused"), _atlas(guess_map()))
    )


def _race() -> rx.Component:
    chart = world_map([], states=SHOW.placed, around=SHOW.around)
    return rx.fragment(rx.el.h2(SHOW.heading, class_name="count"), _atlas(chart), _places())


def _ending() -> rx.Component:
    return rx.fragment(
        podium(ENDING),
        _fitting(selector=".ending", key="ending"),
        crew_standings(),
        rx.cond(
            count(SHOW.podium) > _LISTED, _places(), rx.cond(count(SHOW.named) > 0, boxes.chart(_named()))
        ),
    )


@rx.memo
def projector() -> rx.Component:
    scenes = {
        wall.SEATS: _seats,
        wall.PINS: _pins,
        wall.RANKS: _ranks,
        wall.GUESSES: _guesses,
        wall.RACE: _race,
        wall.ENDING: _ending,
    }
    is_wide = (SHOW.scene != wall.NAMES) & (SHOW.scene != wall.SEATS)
    shown = rx.el.main(
        rx.cond(is_wide, _strip(), _side()),
        rx.el.section(
            rx.match(SHOW.scene, *((name, scene()) for name, scene in scenes.items()), _names()),
            key=SHOW.scene,
        ),
        class_name=classes("projector", wide=is_wide, revealing=GUESSING.is_shown & ~GUESSING.is_over),
        custom_attrs={"data-scene": SHOW.scene},
    )
    page = rx.el.div(airmail(), shown, class_name="page")
    guide = rx.el.fieldset(table(rx.fragment(), rx.fragment()), disabled=True, class_name="on-the-wall")
    return live_page({"projector": page, "guide": guide, "guided": page}, LessonState.enter_as_projector)
