"""GeoNames' towns: which are kept, how well known each is, and how it is spelt."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from math import log10
from typing import Any

import shapely

from cosmopolis_app.atlas.areas import CODES
from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.built_in import CITIES, GEONAMES_IDS
from cosmopolis_app.atlas.deck_file import LONGEST_NAME
from cosmopolis_app.atlas.distances import kilometres
from cosmopolis_app.atlas.projection import vector
from scripts.atlas.sources import Found, geonames, table, tagged_names

Town = dict[str, Any]
_SMALLEST, _OF_EACH_COUNTRY, _FAMOUS = 15_000, 100, 20  # people; places that are kept however small; names
_DISTRICTS = ("PPLX", "PPLH", "PPLQ", "PPLW", "PPLL")
_SEATS = {"PPLC": 1.0, "PPLG": 0.6, "PPLA": 0.4}
_KEEPS_MARKS = ("LV", "LT", "NZ", "RO", "MD", "TR", "AZ", "VN", "MT", "WS", "TO")
# Each is listed with the people of a whole city or district. Model-labelled, as towns.txt is.
_MISCOUNTED = {("Rasapūdipalem", "IN"), ("Kallakurichi", "IN"), ("New South Memphis", "US")}
_BETTER_KNOWN, _A_CAPITAL = 1.2, 8.5


def _amendments() -> dict[tuple[str, str], str]:
    entries = ((line[:2], each) for (line,) in table("towns.txt") for each in line[3:].split(", "))
    return {(country, each.lstrip("+-").partition(" > ")[0]): each for country, each in entries}


def _fame(town: Town) -> float:
    """By its people, unless they have more than doubled in a few years, and by how many names it has."""
    people = town["earlier"] if town["population"] > 2 * town["earlier"] > 0 else town["population"]
    is_new = not town["code"] and town["geonameid"] not in GEONAMES_IDS
    return (
        1.5 * log10(people + 100)
        - 1.9
        + 1.6 * log10(1 + len(town["alternatenames"]))
        + _BETTER_KNOWN * town["amendment"].startswith("+")
        + _SEATS.get(town["code"], 0)
        - is_new
    )


def _is_district(town: Town, around: list[Town]) -> bool:
    """GeoNames lists many as if they were towns. They lie close to a far larger place."""
    if town["amendment"][:1] in ("+", "-") or town["geonameid"] in GEONAMES_IDS or town["code"] in _SEATS:
        return town["amendment"].startswith("-")
    for other in (each for each in around if each["countrycode"] == town["countrycode"]):
        reach = 9 * (other["population"] / 1e6) ** (1 / 3)
        away = kilometres(*(vector(each["latitude"], each["longitude"]) for each in (town, other)))
        if other["fame"] > town["fame"] and (
            away < min(2, reach)
            or (away < reach and other["population"] > 2.5 * town["population"])
            or (away < 2 * reach and other["name"] in town["name"])
        ):
            return True
    return town["code"] in _DISTRICTS


def _spelt(town: Town) -> str:
    """Without a scholar's marks, which no schoolbook has."""
    name, country = town["name"].split(" / ")[-1], town["countrycode"]  # a card has room for one
    is_marked = re.search("[\u0304\u0306\u0323\u0331‘]|[hHzZdD]\u0327", unicodedata.normalize("NFD", name))
    if country == "GR" or (is_marked and country not in _KEEPS_MARKS):
        english = tagged_names()[str(town["geonameid"])].get("en") or name
        name = re.sub("[\u0300-\u036f‘’]", "", unicodedata.normalize("NFD", english))
    return re.sub(r"-(si|shi)$| District$|^Mueang ", "", name)


def _kept() -> Iterator[Town]:
    rank, amendments = Counter[str](), dict(_amendments())
    # An amendment is for the largest of its name. A seat comes first: Madrid has a larger Salamanca.
    for town in sorted(geonames(), key=lambda town: town["code"] not in (*_SEATS, "PPLA2")):
        town["spelt"] = _spelt(town)
        town["amendment"] = amendments.pop((town["countrycode"], town["spelt"]), "")
    for town in geonames():
        rank[country := town["countrycode"]] += 1
        town["fame"] = max(_fame(town), _A_CAPITAL * (town["code"] == "PPLC"))
        is_wanted = (
            town["population"] >= _SMALLEST
            or rank[country] <= _OF_EACH_COUNTRY
            or len(town["alternatenames"]) >= _FAMOUS
        )
        is_sound = (
            country in CODES
            and len(town["name"]) <= LONGEST_NAME
            and (town["name"], country) not in _MISCOUNTED
        )
        if town["geonameid"] in GEONAMES_IDS or (is_sound and (is_wanted or town["code"] in _SEATS)):
            yield town
    if amendments:
        raise SystemExit(f"towns.txt: GeoNames has no {[*amendments]}.")


def _put_in_states(towns: list[Town], states: list[Found]) -> None:
    """A border drawn a little off must not move a town, so it goes with most of its GeoNames division."""
    tree, votes = (
        shapely.STRtree([one.shape for one in states]),
        defaultdict[tuple[str, str], Counter[str]](Counter),
    )
    for town in towns:
        spot = shapely.Point(town["longitude"], town["latitude"])
        near = [states[n] for n in tree.query(spot.buffer(0.2)) if states[n].country == town["countrycode"]]
        coded = [one for one in near if f"{one.country}.{town['admin1code']}" in one.geonames_codes]
        nearest = min(coded or near, key=lambda one: one.shape.distance(spot), default=None)
        town["state"] = nearest.id if nearest else ""
        votes[town["countrycode"], town["admin1code"]][town["state"]] += 1
    by_id = {one.id: one for one in states}
    for town in towns:
        theirs = votes[town["countrycode"], town["admin1code"]]
        ((usual, times),) = theirs.most_common(1)
        # Those that were put together may be newer than GeoNames knows.
        is_newer = town["state"] and not by_id[town["state"]].geonames_codes
        if town["countrycode"] == "US":
            town["state"] = f"US-{town['admin1code']}"
        elif times >= 0.7 * theirs.total() and town["admin1code"] not in ("", "00") and not is_newer:
            town["state"] = usual


def _translate(towns: list[Town]) -> None:
    """The best known of its name. What GeoNames had still finds it."""
    named = {(town["countrycode"], town["name"]): town for town in reversed(towns)}
    for language, country, entries in table("translated.txt"):
        for english, theirs in (each.split(" > ") for each in entries.split(", ")):
            town = named[country, english]
            town["alternatenames"] = [*town["alternatenames"], town["names"].get(language, theirs)]
            town["names"] = town["names"] | {language: theirs}


def towns(states: list[Found]) -> list[Town]:
    """The best known first."""
    found, squares = (
        sorted(_kept(), key=lambda town: -town["fame"]),
        defaultdict[tuple[int, int], list[Town]](list),
    )
    for town in found:
        north, east = round(town["latitude"] * 2), round(town["longitude"] * 2)
        around = [each for dy, dx in product((-1, 0, 1), repeat=2) for each in squares[north + dy, east + dx]]
        town["is_district"], built_in = _is_district(town, around), GEONAMES_IDS.get(town["geonameid"])
        squares[north, east].append(town)
        town["names"], own = tagged_names()[str(town["geonameid"])], town["name"]
        town["id"], town["name"] = (
            built_in or f"g{town['geonameid']}",
            CITIES[built_in].name if built_in else town["amendment"].partition(" > ")[2] or town["spelt"],
        )
        town["others"] = {own} if bare(own) != bare(town["name"]) else set()
    _translate(found)
    _put_in_states(found, [one for one in states if one.is_current])
    return found
