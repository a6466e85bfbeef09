"""One deck, on its map: the names that are in doubt, its regions and its cities."""

from typing import Any

import reflex as rx

from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.language.places import LONGEST_REGION
from cosmopolis_app.web.decks.presenter import ShownDoubt
from cosmopolis_app.web.decks.state import LONGEST_PLACE, DeckState
from cosmopolis_app.web.live.internals import call, raw
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    DECK,
    among,
    asking_for,
    button,
    city_facts,
    count,
    download,
    field,
    icon,
    label,
    link,
    note,
    on_deck,
    online,
    open_sheet,
    quick_button,
    recall,
    region_facts,
    symbol,
)
from cosmopolis_app.web.ui.cards import city_name, homeland
from cosmopolis_app.web.ui.frame import are_you_sure, sheet, short_form
from cosmopolis_app.web.ui.map import region_chips, world_map

SHELF: Any = DeckState.shelf
_DRAFT: Any = DeckState.draft
_REGION, _CITY = recall("deck-region", _DRAFT.id), recall("deck-city", _DRAFT.id)
_MOST_NAMED = 30  # on the whole deck's map
_optgroup = raw("optgroup")


def _show(region: Any, city: Any = "") -> list[Any]:
    return [note("deck-region", region, _DRAFT.id), note("deck-city", city, _DRAFT.id)]


def _placing(doubt: ShownDoubt) -> rx.Component:
    chart = world_map(
        _DRAFT.focus[:_MOST_NAMED],
        sketch={"free": True, "tapped": DeckState.tapped, "hit": True},
        zooms=True,
        on_act=lambda tap: online(DeckState.point(tap)),
    )
    return sheet(
        f"place {doubt.text}",
        label("Place it on the map"),
        rx.el.p(label("Zoom in and tap the spot, or type its latitude and longitude.")),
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
        value=doubt.places[0].id,
        on_change=lambda meant: online(DeckState.settle(doubt.text, meant)),
        class_name="btn",
    )
    return rx.el.li(rx.el.label(rx.el.bdi(doubt.text), places))


def _doubts() -> rx.Component:
    namesakes = rx.el.section(
        rx.el.h2(label("Are these the places that you meant?")),
        rx.el.ul(rx.foreach(_DRAFT.namesakes, _namesake)),
        class_name="namesakes",
    )
    return rx.fragment(
        rx.cond(
            count(_DRAFT.unfound) > 0, rx.el.ul(rx.foreach(_DRAFT.unfound, _unfound), class_name="unfound")
        ),
        rx.cond(count(_DRAFT.namesakes) > 0, namesakes),
    )


def _swapping(city: Any) -> rx.Component:
    def group(region: Any) -> rx.Component:
        cities = call("deck", "citiesOf", DECK, region, returns=list[str])
        options = rx.foreach(cities, lambda each: rx.el.option(city_facts(each).name, value=each))
        return rx.cond(region != _REGION, _optgroup(options, label=region_facts(region).name))

    others = asking_for(
        label("Swap it with…"),
        "other",
        rx.foreach(call("deck", "allRegions", DECK, returns=list[str]), group),
    )
    return short_form(DeckState.swap, label("Swap"), others, key=city, one=city)


def _city(city: Any) -> rx.Component:
    learnt = among(city, _DRAFT.focus)
    tools = rx.el.div(
        _swapping(city),
        boxes.row(
            button(
                rx.cond(learnt, label("Don’t ask about it"), label("Ask about it")),
                sends=DeckState.set_focus(city, ~learnt),
            ),
            button(label("Drop it"), sends=DeckState.drop(city)),
        ),
        class_name="city-tools",
    )
    return rx.el.li(
        quick_button(
            city_name(city, "serif"),
            homeland(city),
            on_click=_show(_REGION, rx.cond(city == _CITY, "", city)),
            aria_pressed=city == _CITY,
        ),
        rx.cond(city == _CITY, tools),
    )


def _on_the_map() -> rx.Component:
    cities, name = call("deck", "citiesOf", DECK, _REGION, returns=list[str]), region_facts(_REGION).name
    chart = world_map(
        rx.cond(_REGION, cities, _DRAFT.focus[:_MOST_NAMED]),
        around=cities,
        chosen=[_CITY],
        browsing=True,
        zooms=True,
        names=rx.cond(_REGION, "always", "roomy"),
        on_act=lambda city: _show(city_facts(city).region, city),
    )
    naming = field(label("Name of the region"), "name", default_value=name, max_length=LONGEST_REGION)
    one = rx.fragment(
        rx.el.div(
            rx.el.h2(symbol(_REGION, "sym disc"), name, custom_attrs={"data-heir": ""}),
            button(icon("left"), label("All regions"), on_click=_show("")),
            class_name="row heading",
        ),
        short_form(DeckState.rename_region, label("Save"), naming, key=f"{_REGION} {name}", region=_REGION),
        rx.el.ul(rx.foreach(cities, _city), class_name="gazetteer"),
    )
    every = rx.fragment(
        rx.el.h2(label("Choose a region, or tap the map"), custom_attrs={"data-heir": ""}),
        region_chips(lambda _: False, _show),
        boxes.soft(
            label("There you can rename it, and swap or drop its cities."),
            " ",
            label("The underlined cities are the ones to learn."),
        ),
        rx.cond(_DRAFT.arranged, button(label("Group them again"), opens="regroup", scope=_DRAFT.id)),
    )
    return boxes.map_and_panel(chart, rx.cond(_REGION, one, every))


def editor() -> rx.Component:
    here = f"/host/{SHELF.code}/decks"
    use = button(
        label("Use it with the class"), icon("arrow"), sends=DeckState.use, class_name="btn main push"
    )
    tools = boxes.row(
        link(icon("left"), label("All decks"), href=here),
        button(icon("pencil"), label("Rename"), opens="rename", scope=_DRAFT.id, class_name="btn bare"),
        rx.cond(_DRAFT.playable, download(label("Download"), f"{here}/{_DRAFT.id}.json", "btn bare")),
        button(label("Delete"), opens="delete", scope=_DRAFT.id, class_name="btn bare"),
        rx.cond(_DRAFT.playable, use),
    )
    naming = field(label("Name"), "name", default_value=_DRAFT.name, max_length=LONGEST_NAME)
    adding = short_form(
        DeckState.add,
        label("Add it"),
        field(label("Add a city"), "city", required=True),
        empties=True,
    )
    title = rx.el.div(
        rx.el.h1(rx.el.bdi(_DRAFT.name)),
        rx.el.p(_DRAFT.summary, role="status"),
        rx.foreach(_DRAFT.remarks, lambda line: boxes.soft(line)),
    )
    main = rx.el.main(
        tools,
        rx.el.div(title, adding, class_name="deck-title"),
        _doubts(),
        rx.cond(_DRAFT.playable, _on_the_map()),
        sheet(
            "rename",
            label("Rename"),
            short_form([DeckState.rename, open_sheet("")], label("Save"), naming),
            scope=_DRAFT.id,
        ),
        are_you_sure(
            "regroup",
            label("Group them again"),
            label("The cities to learn stay. The other cities, the regions and their names are made anew."),
            label("Yes, group them again"),
            DeckState.regroup(),
            _DRAFT.id,
        ),
        are_you_sure(
            "delete",
            label("Delete this deck?"),
            label(
                "Games and checks that used it stay as they are. If the class is using it, it "
                "goes back to the world’s cities."
            ),
            label("Yes, delete"),
            DeckState.delete(),
            _DRAFT.id,
        ),
        class_name="learning study deck-editor",
    )
    return on_deck(DeckState.deck, main)
