"""The atlas to browse, and the passport."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.decks import LINKS
from cosmopolis_app.learning.memory import KNOWN, LEARNING, MET
from cosmopolis_app.web.learning.presenter import Stamp
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.live.internals import call, hook
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    DECK,
    button,
    city_facts,
    classes,
    icon,
    label,
    note,
    of_region,
    quick_button,
    recall,
    region_facts,
    share_bar,
    symbol,
)
from cosmopolis_app.web.ui.cards import city_name, homeland
from cosmopolis_app.web.ui.frame import second_thought
from cosmopolis_app.web.ui.map import region_chips, shape, world_map
from cosmopolis_app.web.ui.speech import SPOKEN, speaker

PASSPORT: Any = StudyState.passport
STATES = MET, LEARNING, KNOWN
_REGION, _CITY = recall("atlas-region", PASSPORT.deck_id), recall("atlas-city", PASSPORT.deck_id)


def _show(region: Any, city: Any = "") -> list[Any]:
    return [note("atlas-region", region, PASSPORT.deck_id), note("atlas-city", city, PASSPORT.deck_id)]


def _state_name(state: Any) -> Any:
    return rx.match(state, (KNOWN, label("Known")), (LEARNING, label("Learning")), (MET, label("Met")), "")


def _city(city: Any) -> rx.Component:
    facts, state = city_facts(city), PASSPORT.states[city]
    time = call("times", "timeAt", facts.zone, hook("local", "useNow", returns=float))
    return rx.el.li(
        quick_button(
            rx.el.span(
                city_name(city, "serif"),
                homeland(city),
                custom_attrs={"data-spoken": rx.cond(city == _CITY, "", None)},
            ),
            rx.el.span(
                rx.cond(facts.people, rx.el.span(label("Population"), " ", facts.people)),
                rx.el.small(
                    rx.el.time(time), rx.cond(state, f" · {_state_name(state)}", ""), class_name="soft"
                ),
            ),
            on_click=_show(_REGION, city),
            aria_pressed=city == _CITY,
        ),
        rx.cond((city == _CITY) & (facts.note != ""), rx.el.p(facts.note, role="status")),
    )


@rx.memo
def atlas() -> rx.Component:
    cities = call("deck", "citiesOf", DECK, _REGION, returns=list[str])
    chart = world_map(
        cities,
        around=cities,
        chosen=[_CITY],
        names=rx.cond(_REGION == LINKS, "roomy", "always"),
        browsing=True,
        zooms=True,
        on_act=lambda city: _show(city_facts(city).region, city),
    )
    one = rx.fragment(
        rx.el.div(
            rx.el.h2(
                symbol(_REGION, "sym disc"),
                region_facts(_REGION).name,
                custom_attrs={"data-heir": ""} | SPOKEN,
            ),
            speaker(),
            button(icon("left"), label("All regions"), on_click=_show("")),
            class_name="row heading",
        ),
        rx.el.ul(rx.foreach(cities, _city), class_name="gazetteer"),
    )
    every = rx.fragment(
        rx.el.h2(label("Choose a region, or tap the map"), custom_attrs={"data-heir": ""}),
        region_chips(lambda _: False, _show, call("deck", "regionsAndLinks", DECK, returns=list[str])),
        boxes.soft(
            rx.cond(
                PASSPORT.deck_id == WORLD.id,
                label(
                    "The regions are the game’s, not a school atlas’s: Cairo is in Mediterranea, and "
                    "Mumbai in Western Asia."
                ),
                label("The underlined places are the ones to learn."),
            ),
            " ",
            label("A star marks a capital."),
        ),
    )
    return boxes.map_and_panel(chart, rx.cond(_REGION, one, every))


def _stamp(stamp: Stamp) -> rx.Component:
    progress = rx.fragment(
        rx.el.small(stamp.met), rx.el.small(stamp.progress), rx.cond(stamp.percent, share_bar(stamp.percent))
    )
    words = rx.el.span(
        rx.el.b(region_facts(stamp.region).short),
        rx.cond(stamp.earned, rx.el.small(label("Mastered")), progress),
    )
    to_its_cities = quick_button(
        symbol(stamp.region, "sym disc"),
        words,
        on_click=[*_show(stamp.region), note("study", "atlas")],
        class_name=classes("", earned_stamp=stamp.earned),
        custom_attrs=of_region(stamp.region),
    )
    return rx.el.li(to_its_cities)


def legend(entry: Callable[[str], Any]) -> rx.Component:
    return rx.el.ul(
        *(rx.el.li(shape(state=each), _state_name(each), entry(each)) for each in STATES), class_name="legend"
    )


def _erasing() -> rx.Component:
    effect = label("This forgets every place, for good.")
    sure = second_thought(effect, note("erasing", ""), label("Yes, erase it"), StudyState.erase)
    erase = button(label("Erase my passport"), on_click=note("erasing", "yes"), class_name="btn bare soft")
    return rx.cond(recall("erasing"), sure, erase)


@rx.memo
def passport() -> rx.Component:
    return boxes.map_and_panel(
        world_map([], states=PASSPORT.states, zooms=True),
        rx.el.h2(PASSPORT.title),
        rx.cond(
            PASSPORT.on_the_way,
            rx.el.p(share_bar(PASSPORT.percent), rx.el.b(PASSPORT.on_the_way), class_name="on-the-way"),
        ),
        legend(lambda state: rx.cond(PASSPORT.counts[state], rx.el.b(PASSPORT.counts[state]))),
        rx.el.p(
            icon("compass"),
            rx.el.span(rx.el.b(label("Explorer’s stamp")), rx.el.small(PASSPORT.first_stamp)),
            class_name=classes("first-stamp", earned=PASSPORT.has_first_stamp),
        ),
        rx.foreach(PASSPORT.bests, lambda line: rx.el.p(line)),
        boxes.soft(label("Tap a region to see its places.")),
        rx.el.ul(rx.foreach(PASSPORT.stamps, _stamp), class_name="stamps"),
        boxes.soft(PASSPORT.rule),
        rx.cond(~PASSPORT.is_pupils, _erasing()),
    )
