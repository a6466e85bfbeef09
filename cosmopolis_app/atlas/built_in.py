"""The decks that come with Cosmopolis, and the cities in them. Stored games name these decks by id alone."""

import csv
from collections.abc import Iterable
from importlib.resources import files

from cosmopolis_app.atlas.cities import LINKS, WORLD_ID, City, Deck

DATA = files("cosmopolis_app.atlas") / "data"
_NAMES = {
    WORLD_ID: "Cities of the world",
    "europe": "Capitals of Europe",
    "africa": "Capitals of Africa",
    "asia-pacific": "Capitals of Asia-Pacific",
    "americas": "Capitals of the Americas",
    "united-states": "US state capitals",
}


def _rows(name: str) -> list[dict[str, str]]:
    return list(csv.DictReader((DATA / name).read_text(encoding="utf-8").splitlines()))


def _city(row: dict[str, str]) -> City:
    place, state = (float(row["latitude"]), float(row["longitude"])), row["state"] and f"US-{row['state']}"
    return City(
        row["id"], row["name"], "", row["country"], *place, row["timezone"], int(row["population"]), state
    )


_CITIES, _REGIONS = _rows("cities.csv"), _rows("regions.csv")
CITIES = {row["id"]: _city(row) for row in _CITIES}
GEONAMES_IDS = {int(row["geonames_id"]): row["id"] for row in _CITIES}
CAPITALS = {row["capital_of"]: row["id"] for row in _CITIES if row["capital_of"]}  # by country or state
_LINKS = {row["id"]: tuple(row["regions"].split()) for row in _rows("links.csv")}
STATES = {row["code"]: row["name"] for row in _rows("states.csv")}
REGION_NAMES = {(row["id"], row["name"]) for row in _REGIONS}


def with_capitals(cities: Iterable[City]) -> list[City]:
    """For all the cities of a deck, since together they decide whether it is one of states."""
    cities = list(cities)
    by_state = all(city.state for city in cities)
    return [c._replace(capital=CAPITALS.get(c.state if by_state else c.country) == c.id) for c in cities]


def _deck(deck: str) -> Deck:
    rows = [row for row in _REGIONS if row["deck"] == deck]
    cities = with_capitals(
        CITIES[c]._replace(region=row["id"]) for row in rows for c in row["cities"].split()
    )
    cities = [city._replace(focus=city.capital or deck == WORLD_ID) for city in cities]
    linking = with_capitals(CITIES[city]._replace(region=LINKS) for city in _LINKS if deck == WORLD_ID)
    links = {city: _LINKS[city.id] for city in linking}
    return Deck(deck, _NAMES[deck], {row["id"]: row["name"] for row in rows}, cities, links=links, key=deck)


DECKS = {deck: _deck(deck) for deck in _NAMES}
WORLD = DECKS[WORLD_ID]
