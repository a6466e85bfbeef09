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
from cosmopolis_app.atlas.decks import CITIES_IN_A_REGION, REGIONS_IN_A_DECK, WORLD_ID, Deck
from cosmopolis_app.atlas.features import features
from cosmopolis_app.atlas.places import CITY, PLACE_KINDS, POINTS, RIVER, Degrees, Place
from cosmopolis_app.decoding import decode, tidy
from cosmopolis_app.refusal import Refusal

FORMAT, FORMAT_OF_PLACES = "cosmopolis-deck/1", "cosmopolis-deck/2"  # the first is for cities alone
MOST_POINTS = 200  # of an outline
MOST_MEGABYTES, LONGEST_NAME = 1, 60
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_ID = re.compile(r"[A-Za-z0-9][A-Za-z0-9_.-]{0,63}")
_zones = cache(available_timezones)


def as_file(
    deck: Deck, name: str = "", cities: Mapping[str, str] = {}, regions: Mapping[str, str] = {}
) -> Any:
    """The names that are given replace the deck's own."""

    def city(place: Place) -> dict[str, Any]:
        keys = place._asdict() | {"name": cities.get(place.id, place.name)}
        keys |= {"country": place.country or None, "region": "", "kind": "" if is_plain else place.kind}
        return {key: value for key, value in keys.items() if value not in ("", ())}

    is_plain = deck.has_only_cities
    return {
        "format": FORMAT if is_plain else FORMAT_OF_PLACES,
        "id": deck.id,
        "name": name or deck.name,
        "regions": [
            {"id": region, "name": regions.get(region, own)}
            | ({"unnamed": True} if region in deck.unnamed else {})
            | {
                "cities" if is_plain else "places": [
                    city(deck.cities[each]) for each in deck.cities_of[region]
                ]
            }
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


def fewest_points(kind: str) -> int:
    return 1 if kind in POINTS else 2 if kind == RIVER else 3


def _outline(given: Any, kind: str, where: str) -> tuple[Degrees, ...]:
    def is_point(point: Any) -> bool:
        is_pair = isinstance(point, list | tuple) and [type(n) in (int, float) for n in point] == [True, True]
        return is_pair and abs(point[0]) <= 90 and abs(point[1]) <= 180

    if given is None or kind in POINTS:
        return ()
    least = fewest_points(kind)
    if not (
        isinstance(given, list | tuple) and least <= len(given) <= MOST_POINTS and all(map(is_point, given))
    ):
        raise Refusal("deck_outline", where=f"{where}outline", least=least, most=MOST_POINTS)
    return tuple((north, east) for north, east in given)


def _place(given: Any, region: str, where: str, is_plain: bool) -> Place:
    id, name = _id_and_name(given, where)
    kind, country = CITY if is_plain else given.get("kind"), given.get("country")
    if kind not in PLACE_KINDS:
        raise Refusal("deck_kind", where=f"{where}kind", kinds=", ".join(PLACE_KINDS))
    if country is None and kind != CITY:
        country = ""
    elif not isinstance(country, str) or (country := country.upper()) not in CODES:
        raise Refusal("deck_country", where=f"{where}country")
    for key, most in (("latitude", 90), ("longitude", 180)):
        if type(given.get(key)) not in (int, float) or not -most <= given[key] <= most:
            raise Refusal("deck_degrees", where=where + key, most=most)
    for key in ("capital", "focus"):
        if type(given.get(key, False)) is not bool:
            raise Refusal("deck_yes_or_no", where=where + key)
    known = CITIES[id]._asdict() if id in CITIES and CITIES[id].country == country else {}
    zone, people, state = ((known | given).get(key) for key in ("timezone", "population", "state"))
    is_state = (
        isinstance(state, str) and state[:3] == f"{country}-" and (state in STATES or state in features())
    )
    return Place(
        id,
        name,
        region,
        country,
        given["latitude"],
        given["longitude"],
        timezone=zone if isinstance(zone, str) and zone in _zones() else "",
        population=people if type(people) is int and 0 <= people < 10**9 else 0,
        state=state if is_state else "",
        capital=given.get("capital", False),
        focus=given.get("focus", False),
        kind=kind,
        outline=_outline(given.get("outline"), kind, where),
    )


def from_file(data: Any, key: str = "") -> Deck:
    if not isinstance(data, dict) or data.get("format") not in (FORMAT, FORMAT_OF_PLACES):
        raise Refusal("deck_format", format=FORMAT)
    key_of_list = "cities" if (is_plain := data["format"] == FORMAT) else "places"
    (id, name), regions, cities, unnamed = _id_and_name(data, ""), [], list[Place](), []
    for n, given in enumerate(_list(data, "regions", "", REGIONS_IN_A_DECK)):
        regions.append(region := _id_and_name(given, where := f"regions[{n}]."))
        unnamed += [region[0]] * (given.get("unnamed") is True)
        listed = enumerate(_list(given, key_of_list, where, CITIES_IN_A_REGION))
        cities += [_place(each, region[0], f"{where}{key_of_list}[{m}].", is_plain) for m, each in listed]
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
