"""Packs the built-in decks that are not of cities alone: `python -m scripts.atlas.decks`.

Stored games name these decks by id, so one that is packed already stays as it is.
"""

import json
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
import shapely

from cosmopolis_app.atlas.areas import COUNTRIES, is_contested, is_country_or_state
from cosmopolis_app.atlas.built_in import DECKS, FEATURED, OF_A_COUNTRY, REGION_ROWS, capital_of
from cosmopolis_app.atlas.decks import CITIES_IN_A_DECK, CITIES_IN_A_REGION, Deck
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.features import Feature, archive, features, translations
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.places import DESERT, ISLAND, LAKE, PEAK, RANGE, RIVER, SEA, STATE, Place
from cosmopolis_app.atlas.projection import wrapped
from cosmopolis_app.atlas.rivals import overlap
from cosmopolis_app.atlas.shapes import shape_of
from cosmopolis_app.syllabus.drafts import main_cities
from cosmopolis_app.syllabus.filling import assembled, filled
from scripts.atlas.packing import write_archive
from scripts.atlas.sources import table

_OCEANIA = "AU FJ FM KI MH NR NZ PG PW SB TO TV VU WS".split()  # noqa: SIM905
_SOUTH_AMERICA = "AR BO BR CL CO EC GY PE PY SR UY VE".split()  # noqa: SIM905
_FEATURES = {
    RIVER: 7,
    RANGE: 5,
    LAKE: 3,
    SEA: 4,
    ISLAND: 3,
    PEAK: 3,
    DESERT: 2,
}  # at most, in a country's deck
_MOST_STATES, _FEWEST_CITIES, _FIRST_CITIES, _MAIN_CITIES = 50, 4, 8, 20
_A_TOWN, _SPOTS = 5.5, 150  # fame, and spots across a map
_SLIGHT = {ISLAND: 600, LAKE: 2500}  # times smaller than the country
_OFFSHORE = 2  # degrees
_KNOWN_SEA = 7.5  # fame
_EMPTY = 50  # km², under which a division without a town is left out


def _countries_in(capitals: str) -> list[str]:
    return [DECKS[capitals].cities[city].country for city in DECKS[capitals].focus]


def _in_place_of_capitals(id: str, capitals: Deck, more: dict[str, list[str]]) -> Deck:
    places = []
    for region, ids in capitals.cities_of.items():
        cities = sorted(
            (capitals.cities[each] for each in ids), key=lambda city: (not city.focus, -city.population)
        )
        countries = [
            features()[code].place
            for code in (*(c.country for c in cities if c.focus), *more.get(region, ()))
        ]
        own = [*countries, *(city._replace(focus=False) for city in cities)][:CITIES_IN_A_REGION]
        places += [place._replace(region=region) for place in own]
    return assembled(id, FEATURED[id], dict(capitals.regions), places, ())


def _continents() -> Iterator[tuple[str, Deck]]:
    yield (id := "countries-europe"), _in_place_of_capitals(id, DECKS["europe"], {"italy-and-malta": ["VA"]})
    yield (id := "countries-africa"), _in_place_of_capitals(id, DECKS["africa"], {})
    for id, codes in {
        "countries-asia": set(_countries_in("asia-pacific")).difference(_OCEANIA),
        "countries-north-america": set(_countries_in("americas")).difference(_SOUTH_AMERICA),
        "countries-south-america": _SOUTH_AMERICA,
        "countries-oceania": _OCEANIA,
    }.items():
        capitals = [gazetteer().by_id[capital_of(code)]._replace(focus=False) for code in sorted(codes)]
        barred = [town.id for town in gazetteer().towns if town.country not in codes]
        given = [*(features()[code].place for code in sorted(codes)), *capitals][:CITIES_IN_A_DECK]
        yield id, filled(given, FEATURED[id], barred)


def _physical(id: str) -> Deck:
    rows = REGION_ROWS[id]
    places = [
        features()[each].place._replace(region=row["id"]) for row in rows for each in row["cities"].split()
    ]
    return assembled(id, FEATURED[id], {row["id"]: row["name"] for row in rows}, places, ())


def _heart(country: Feature) -> Any:
    """Without its far-flung parts."""
    middle = country.place.longitude
    rim = shapely.MultiPoint([(middle + wrapped(east - middle), north) for north, east in country.rim])
    return shape_of(country.place, coarse=True) & rim.convex_hull.buffer(1)


@cache
def _peaks() -> list[str]:
    return [name for kind, name, *_ in table("nature.txt") if kind == PEAK]


def _nature(code: str) -> Iterator[tuple[float, Place]]:
    """Each with its merit there. One that crosses the border has its label on this side."""
    country = features()[code]
    size = (heart := _heart(country)).area ** 0.5
    land, shore = heart.buffer(0.03), heart.buffer(min(max(size / 8, 0.05), 3))
    for found in (
        each for each in features().values() if each.place.kind in _FEATURES and code in each.countries
    ):
        place = found.place
        is_translated = all(f"{place.id} {place.name}" in translations(each) for each in ("uk", "ar"))
        is_slight = (
            place.kind in (ISLAND, LAKE)
            and not 1 / _SLIGHT[place.kind] < found.area / (country.area + 1) < 0.75
        )
        is_foreign = place.country not in ("", code) or is_contested(place)
        if is_slight or is_foreign or not is_translated or re.search("Reservoir|Embalse", place.name):
            continue
        shape = shapely.make_valid(shape_of(place, coarse=True))
        turned = shapely.union_all(
            [
                shapely.transform(shape, lambda at, east=east: at + np.array([east, 0]))
                for east in (-360, 0, 360)
            ]
        )
        if place.kind in (SEA, ISLAND) and turned.distance(heart) > (0.1 if place.kind == SEA else _OFFSHORE):
            continue
        own = turned & (shore if place.kind == SEA else land)
        extent = own.length if place.kind == RIVER else own.area**0.5
        if place.kind == PEAK:  # nature.txt lists the best known first
            yield found.fame - _peaks().index(place.name) / 1000, place
        elif place.country == code and place.kind != RIVER:
            yield found.fame + 1, place
        elif place.kind == SEA and extent > size / 14:
            yield found.fame / 4 + 8 * extent / size, _labelled_in(own, found)
        elif extent > size / (8 if place.kind == RIVER else 14) and place.kind != ISLAND:
            yield (
                found.fame + 2 * min(extent / size, 1),
                place if place.country == code else _labelled_in(own, found),
            )


def _chief(code: str, states: list[Feature]) -> list[Place]:
    """No island that is a state too, and nothing that is part of another but a well-known sea."""
    chosen, share = list[Place](), 2 if len(states) > _MOST_STATES / 2 else 1
    for _, place in sorted(_nature(code), key=lambda each: -each[0]):
        own, alike = features()[place.id], [each for each in chosen if each.kind == place.kind]
        is_a_state = place.kind == ISLAND and any(
            0.7 < own.area / (each.area + 1) < 1.4 and overlap(place, each.place) for each in states
        )
        is_a_part = (
            (place.kind != SEA or own.fame < _KNOWN_SEA)
            and place.kind != RIVER
            and any(overlap(place, each) for each in alike)
        )
        if len(alike) < _FEATURES[place.kind] / share and not (is_a_state or is_a_part):
            chosen.append(place)
    return chosen


def _labelled_in(own: shapely.Geometry, found: Feature) -> Place:
    if found.place.kind == RIVER:
        spot = max(shapely.get_parts(shapely.line_merge(own)), key=shapely.length).interpolate(
            0.5, normalized=True
        )
    else:
        seas = (
            each
            for each in features().values()
            if each.place.kind == found.place.kind == SEA and each.area < found.area / 2
        )
        parts = [
            shapely.make_valid(shape_of(each.place))
            for each in seas
            if set(each.countries) & set(found.countries)
        ]
        rest = shapely.difference(own, shapely.union_all(parts))
        own = rest if shapely.area(rest) > shapely.area(own) / 5 else own
        spot = shapely.get_point(
            shapely.maximum_inscribed_circle(max(shapely.get_parts(own), key=shapely.area)), 0
        )
    return found.place._replace(latitude=round(spot.y, 3), longitude=round(wrapped(spot.x), 3))


def _main(cities: list[Place]) -> list[Place]:
    """Not villages, nor those that would share a spot on the map of a far-flung country."""
    chosen, first = list[Place](), cities[:_MAIN_CITIES]
    apart = max(kilometres(position(city), position(first[0])) for city in first) / _SPOTS
    for city in first:
        is_known = len(chosen) < _FEWEST_CITIES or gazetteer().fame[city.id] > _A_TOWN
        if is_known and all(kilometres(position(city), position(each)) >= apart for each in chosen):
            chosen.append(city)
    return chosen


def _country(code: str) -> Deck:
    """What does not fit is left out, from the least known of the states' capitals up."""
    settled = {town.state for town in gazetteer().towns if town.country == code}
    own = (
        each
        for each in features().values()
        if each.place.country == code
        and each.place.kind == STATE
        and (each.place.id in settled or each.area > _EMPTY)
    )
    states = sorted(
        (each for each in own if each.is_current and is_country_or_state(each.place.id)),
        key=lambda each: -each.fame,
    )[:_MOST_STATES]
    cities = main_cities(code)
    main = _main(cities)
    capitals = [gazetteer().by_id[id] for each in states if (id := capital_of(each.place.id))]
    wanted = [
        *main[:_FIRST_CITIES],
        *(each.place for each in states),
        *_chief(code, states),
        *capitals,
        *main,
    ]
    given = {place.id: place for place in wanted}
    given |= {city.id: city._replace(focus=False) for city in cities if city.id not in given}
    return filled([*given.values()][:CITIES_IN_A_DECK], features()[code].place.name)


def main() -> None:
    packed = {name: archive("decks.zip").read(name) for name in archive("decks.zip").namelist()}
    decks = {
        **dict(_continents()),
        **{id: _physical(id) for id in ("physical-world", "physical-europe")},
        **{
            id: _country(code)
            for code in sorted(COUNTRIES)
            if (id := OF_A_COUNTRY + code.lower()) not in packed
        },
    }
    for id, deck in decks.items():
        content = deck.name, deck.regions, [*deck.cities.values()], sorted(deck.unnamed)
        packed.setdefault(id, json.dumps(content, ensure_ascii=False, separators=(",", ":")).encode())
    write_archive("decks.zip", packed)


if __name__ == "__main__":
    main()
