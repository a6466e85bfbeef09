"""One deck, on its map: its regions and its places."""

from typing import Any

import reflex as rx

from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.language.places import LONGEST_REGION
from cosmopolis_app.web.decks.doubts import MOST_NAMED, doubts
from cosmopolis_app.web.decks.state import DeckState
from cosmopolis_app.web.live.internals import call, raw
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    DECK,
    among,
    asking_for,
    button,
    city_facts,
    download,
    field,
    icon,
    label,
    link,
    note,
    on_deck,
    open_sheet,
    quick_button,
    recall,
    region_facts,
    symbol,
)
from cosmopolis_app.web.ui.cards import city_name, homeland, kind_sign
from cosmopolis_app.web.ui.frame import are_you_sure, sheet, short_form
from cosmopolis_app.web.ui.map import region_chips, world_map

SHELF: Any = DeckState.shelf
_DRAFT: Any = DeckState.draft
_REGION, _CITY = recall("deck-region", _DRAFT.id), recall("deck-city", _DRAFT.id)
_optgroup = raw("optgroup")


def _show(region: Any, city: Any = "") -> list[Any]:
    return [note("deck-region", region, _DRAFT.id), note("deck-city", city, _DRAFT.id)]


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
        rx.cond(_REGION, cities, _DRAFT.focus[:MOST_NAMED]),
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
            label("There you can rename it, and swap or drop its places."),
            " ",
            label("The underlined places are the ones to learn."),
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
        field(label("Add a place"), "city", required=True),
        empties=True,
    )
    title = rx.el.div(
        rx.el.h1(rx.el.bdi(_DRAFT.name)),
        rx.el.p(_DRAFT.summary, role="status"),
        rx.el.ul(
            rx.foreach(_DRAFT.kinds, lambda each: rx.el.li(kind_sign(each.id), each.name)),
            class_name="kind-counts",
        ),
        rx.foreach(_DRAFT.remarks, lambda line: boxes.soft(line)),
    )
    main = rx.el.main(
        tools,
        rx.el.div(title, adding, class_name="deck-title"),
        doubts(),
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
            label("The places to learn stay. The others, the regions and their names are made anew."),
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
