"""Reads and writes a deck's file. docs/decks.md describes the format."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from cosmopolis_app.atlas.areas import CODES
from cosmopolis_app.atlas.built_in import CITIES, DECKS, STATES
from cosmopolis_app.atlas.cities import CITIES_IN_A_REGION, REGIONS_IN_A_DECK, WORLD_ID, City, Deck
from cosmopolis_app.decoding import decode, tidy
from cosmopolis_app.refusal import Refusal

FORMAT = "cosmopolis-deck/1"
MOST_MEGABYTES, LONGEST_NAME = 1, 60
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
_zones = cache(available_timezones)


def as_file(
    deck: Deck, name: str = "", cities: Mapping[str, str] = {}, regions: Mapping[str, str] = {}
) -> Any:
    """The names that are given replace the deck's own."""

    def city(place: City) -> dict[str, Any]:
        keys = place._asdict() | {"name": cities.get(place.id, place.name)}
        return {key: value for key, value in keys.items() if key != "region" and value != ""}

    return {
        "format": FORMAT,
        "id": deck.id,
        "name": name or deck.name,
        "regions": [
            {"id": region, "name": regions.get(region, own)}
            | ({"unnamed": True} if region in deck.unnamed else {})
            | {"cities": [city(deck.cities[each]) for each in deck.cities_of[region]]}
            for region, own in deck.regions.items()
        ],
    }


def read_deck(content: bytes) -> Deck:
    if len(content) > MOST_BYTES:
        raise Refusal("deck_too_big", most=MOST_MEGABYTES)
    try:
        data = json.loads(decode(content, older="cp1252").text)
    except json.JSONDecodeError as error:
        raise Refusal("deck_not_json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal("deck_format", format=FORMAT) from None
    return from_file(data)


def _id_and_name(given: Any, where: str) -> tuple[str, str]:
    id, name = (given.get("id"), given.get("name")) if isinstance(given, dict) else (None, None)
    if not isinstance(id, str) or not _ID.fullmatch(id):
        raise Refusal("deck_id", where=f"{where}id")
    if not isinstance(name, str) or not 0 < len(tidy(name)) <= LONGEST_NAME:
        raise Refusal("deck_name", where=f"{where}name", most=LONGEST_NAME)
    return id, tidy(name)


def _list(given: dict[str, Any], key: str, where: str, count: int) -> list[Any]:
    found = given.get(key)
    if not isinstance(found, list) or len(found) != count:
        raise Refusal(
            "deck_count", where=where + key, count=count, found=len(found) if type(found) is list else 0
        )
    return found


def _city(given: Any, region: str, where: str) -> City:
    id, name = _id_and_name(given, where)
    country = given.get("country")
    if not isinstance(country, str) or (country := country.upper()) not in CODES:
        raise Refusal("deck_country", where=f"{where}country")
    for key, most in (("latitude", 90), ("longitude", 180)):
        if type(given.get(key)) not in (int, float) or not -most <= given[key] <= most:
            raise Refusal("deck_degrees", where=where + key, most=most)
    for key in ("capital", "focus"):
        if type(given.get(key, False)) is not bool:
            raise Refusal("deck_yes_or_no", where=where + key)
    known = CITIES[id]._asdict() if id in CITIES and CITIES[id].country == country else {}
    zone, people, state = ((known | given).get(key) for key in ("timezone", "population", "state"))
    return City(
        id,
        name,
        region,
        country,
        given["latitude"],
        given["longitude"],
        timezone=zone if isinstance(zone, str) and zone in _zones() else "",
        population=people if type(people) is int and 0 <= people < 10**9 else 0,
        state=state if isinstance(state, str) and state in STATES and country == "US" else "",
        capital=given.get("capital", False),
        focus=given.get("focus", False),
    )


def from_file(data: Any, key: str = "") -> Deck:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Refusal("deck_format", format=FORMAT)
    (id, name), regions, cities, unnamed = _id_and_name(data, ""), [], list[City](), []
    for n, given in enumerate(_list(data, "regions", "", REGIONS_IN_A_DECK)):
        regions.append(region := _id_and_name(given, where := f"regions[{n}]."))
        unnamed += [region[0]] * (given.get("unnamed") is True)
        listed = enumerate(_list(given, "cities", where, CITIES_IN_A_REGION))
        cities += [_city(each, region[0], f"{where}cities[{m}].") for m, each in listed]
    for ids in ([region for region, _ in regions], [city.id for city in cities]):
        ((commonest, times),) = Counter(ids).most_common(1)
        if times > 1:
            raise Refusal("deck_id_twice", id=commonest)
    if not any(city.focus for city in cities):
        raise Refusal("deck_no_focus")
    deck = Deck(id, name, dict(regions), cities, unnamed, key=key)
    if id in DECKS and as_file(deck) == as_file(DECKS[id]):
        return DECKS[id]
    return Deck("world-edited", name, deck.regions, cities, unnamed, key=key) if id == WORLD_ID else deck
