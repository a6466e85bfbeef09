"""The decks that come with Cosmopolis, and the cities in them. Stored games name these decks by id alone."""

import csv
import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cache

from cosmopolis_app.atlas.decks import LINKS, WORLD_ID, Deck, home_of
from cosmopolis_app.atlas.features import DATA, archive, features
from cosmopolis_app.atlas.places import CITY, Place

OF_A_COUNTRY = "country-"  # and its code in small letters: the id of a country's deck
_OF_CITIES = {
    WORLD_ID: "Cities of the world",
    "europe": "Capitals of Europe",
    "africa": "Capitals of Africa",
    "asia-pacific": "Capitals of Asia-Pacific",
    "americas": "Capitals of the Americas",
    "united-states": "US state capitals",
}
FEATURED = _OF_CITIES | {
    "countries-europe": "Countries of Europe",
    "countries-africa": "Countries of Africa",
    "countries-asia": "Countries of Asia",
    "countries-north-america": "Countries of North America",
    "countries-south-america": "Countries of South America",
    "countries-oceania": "Countries of Oceania",
    "physical-world": "Physical features of the world",
    "physical-europe": "Physical features of Europe",
}


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines()))


def _city(row: dict[str, str]) -> Place:
    place, state = (float(row["latitude"]), float(row["longitude"])), row["state"] and f"US-{row['state']}"
    return Place(
        row["id"], row["name"], "", row["country"], *place, row["timezone"], int(row["population"]), state
    )


_CITIES, _REGIONS = _rows("cities.csv"), _rows("regions.csv")
CITIES = {row["id"]: _city(row) for row in _CITIES}
GEONAMES_IDS = {int(row["geonames_id"]): row["id"] for row in _CITIES}
CAPITALS = {row["capital_of"]: row["id"] for row in _CITIES if row["capital_of"]}  # by country or state
_LINKS = {row["id"]: tuple(row["regions"].split()) for row in _rows("links.csv")}
STATES = {row["code"]: row["name"] for row in _rows("states.csv")}
REGION_ROWS = {deck: [row for row in _REGIONS if row["deck"] == deck] for deck in FEATURED}
REGION_NAMES = {(row["id"], row["name"]) for row in _REGIONS}


def capital_of(area: str) -> str:
    is_listed = area in STATES or "-" not in area or area not in features()
    return CAPITALS.get(area, "") if is_listed else features()[area].capital


def with_capitals(places: Iterable[Place]) -> list[Place]:
    """For all the places of a deck, since together they decide whether it goes by states."""
    home = home_of(places := list(places))
    areas = (each.state if each.state and each.country == home else each.country for each in places)
    return [
        p._replace(capital=p.kind == CITY and capital_of(area) == p.id)
        for p, area in zip(places, areas, strict=True)
    ]


def _of_cities(deck: str) -> Deck:
    rows = REGION_ROWS[deck]
    cities = with_capitals(
        CITIES[c]._replace(region=row["id"]) for row in rows for c in row["cities"].split()
    )
    cities = [city._replace(focus=city.capital or deck == WORLD_ID) for city in cities]
    linking = with_capitals(CITIES[city]._replace(region=LINKS) for city in _LINKS if deck == WORLD_ID)
    links = {city: _LINKS[city.id] for city in linking}
    return Deck(deck, FEATURED[deck], {row["id"]: row["name"] for row in rows}, cities, links=links, key=deck)


@cache
def _deck(deck: str) -> Deck:
    if deck in _OF_CITIES:
        return _of_cities(deck)
    name, regions, places, unnamed = json.loads(archive("decks.zip").read(deck))
    return Deck(deck, name, regions, (Place(*each[:-1]) for each in places), unnamed, key=deck)


class _Decks(Mapping[str, Deck]):
    """Each is read when it is first wanted."""

    def __init__(self) -> None:
        self._ids = dict.fromkeys([*FEATURED, *archive("decks.zip").namelist()])

    def __getitem__(self, id: str) -> Deck:
        if id not in self._ids:
            raise KeyError(id)
        return _deck(id)

    def __iter__(self) -> Iterator[str]:
        return iter(self._ids)

    def __len__(self) -> int:
        return len(self._ids)


DECKS = _Decks()
WORLD = DECKS[WORLD_ID]
DECK_IDS = f"{', '.join(FEATURED)}, or a country's, such as {OF_A_COUNTRY}nl"  # for a message
