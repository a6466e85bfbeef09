"""The names of a list that are in doubt, and the map on which a missing place is drawn."""

from typing import Any

import reflex as rx

from cosmopolis_app.atlas.places import POINTS, RIVER
from cosmopolis_app.language.place_kinds import KIND_NAMES
from cosmopolis_app.syllabus.editing import NONE_OF_THESE
from cosmopolis_app.syllabus.own_places import DRAWN_KINDS
from cosmopolis_app.web.decks.presenter import ShownDoubt
from cosmopolis_app.web.decks.state import LONGEST_PLACE, DeckState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import among, button, count, field, label, online, open_sheet, quick_button
from cosmopolis_app.web.ui.frame import sheet, short_form
from cosmopolis_app.web.ui.map import world_map

_DRAFT: Any = DeckState.draft
MOST_NAMED = 30  # on the whole deck's map


def _placing(doubt: ShownDoubt) -> rx.Component:
    is_point, is_line = among(DeckState.kind, rx.Var.create(list(POINTS))), DeckState.kind == RIVER
    chart = world_map(
        _DRAFT.focus[:MOST_NAMED],
        sketch={"free": True, "outline": DeckState.outline, "closed": ~is_line},
        zooms=True,
        on_act=lambda tap: online(DeckState.point(tap)),
    )
    kinds = rx.el.select(
        *(rx.el.option(label(KIND_NAMES[kind]), value=kind) for kind in DRAWN_KINDS),
        value=DeckState.kind,
        on_change=lambda kind: online(DeckState.choose_kind(kind)),
        aria_label=label("Kind of place"),
        class_name="btn",
    )
    how = rx.cond(
        is_point,
        label("Zoom in and tap the spot, or type its latitude and longitude."),
        rx.cond(is_line, label("Tap along it, from its source to its mouth."), label("Tap round its edge.")),
    )
    undo = quick_button(
        label("Take back a tap"), on_click=online(DeckState.take_back()), class_name="btn bare"
    )
    return sheet(
        f"place {doubt.text}",
        label("Place it on the map"),
        rx.el.div(
            kinds, rx.el.p(how), rx.cond(count(DeckState.outline) > 0, undo), class_name="row drawing-tools"
        ),
        rx.el.div(chart, class_name="map large"),
        short_form(
            DeckState.place,
            label("Add it"),
            field(label("Name"), "name", default_value=doubt.name, max_length=LONGEST_PLACE),
            field(
                label("Latitude, longitude"),
                "degrees",
                default_value=DeckState.degrees,
                key=DeckState.degrees,
            ),
            text=doubt.text,
            kind=DeckState.kind,
        ),
        scope=_DRAFT.id,
    )


def _unfound(doubt: ShownDoubt) -> rx.Component:
    def settle(text: Any, meant: Any, class_name: str) -> rx.Component:
        return button(text, sends=DeckState.settle(doubt.text, meant), class_name=class_name)

    name = field(label("Name"), "city", default_value=doubt.text, required=True)
    retyping = short_form([DeckState.retype, open_sheet("")], label("Save"), name, text=doubt.text)
    return rx.el.li(
        rx.el.p(
            rx.el.b(doubt.say),
            rx.cond(count(doubt.places) > 0, f" {label('Did you mean one of these?')}", ""),
        ),
        rx.el.div(
            rx.foreach(doubt.places, lambda place: settle(place.name, place.id, "btn")),
            button(label("Correct it"), opens=f"type {doubt.text}", scope=_DRAFT.id, class_name="btn bare"),
            button(
                label("Place it on the map"),
                opens=f"place {doubt.text}",
                scope=_DRAFT.id,
                on_click=[online(DeckState.begin_drawing(doubt.name))],
                class_name="btn bare",
            ),
            settle(label("Leave it out"), "", "btn bare"),
            class_name="row answers",
        ),
        _placing(doubt),
        sheet(f"type {doubt.text}", label("Correct it"), retyping, scope=_DRAFT.id),
        class_name="notice urgent",
    )


def _namesake(doubt: ShownDoubt) -> rx.Component:
    places = rx.el.select(
        rx.foreach(doubt.places, lambda place: rx.el.option(place.name, value=place.id)),
        rx.el.option(label("None of these"), value=NONE_OF_THESE),
        value=doubt.places[0].id,
        on_change=lambda meant: online(DeckState.settle(doubt.text, meant)),
        class_name="btn",
    )
    return rx.el.li(rx.el.label(rx.el.bdi(doubt.text), places))


def _larger() -> rx.Component:
    tick = rx.el.input(
        type="checkbox",
        checked=_DRAFT.has_larger,
        on_change=lambda _: online(DeckState.set_larger(~_DRAFT.has_larger)),
    )
    apart = button(_DRAFT.larger, sends=DeckState.make_of_larger(), class_name="btn")
    return rx.cond(
        _DRAFT.larger_fit, rx.el.label(tick, _DRAFT.larger, class_name="row larger"), boxes.row(apart)
    )


def doubts() -> rx.Component:
    rest = button(label("Leave out all that were not found"), sends=DeckState.leave_out_the_rest())
    namesakes = rx.el.section(
        rx.el.h2(label("Are these the places that you meant?")),
        rx.el.ul(rx.foreach(_DRAFT.namesakes, _namesake)),
        class_name="namesakes",
    )
    return rx.fragment(
        rx.cond(count(_DRAFT.unfound) > 1, boxes.row(rest)),
        rx.cond(
            count(_DRAFT.unfound) > 0, rx.el.ul(rx.foreach(_DRAFT.unfound, _unfound), class_name="unfound")
        ),
        rx.cond(count(_DRAFT.namesakes) > 0, namesakes),
        rx.cond(_DRAFT.larger, _larger()),
    )
