"""A deck while its teacher works on it, and the three ways to begin one: a list, a country and a file."""

import re
from collections import Counter
from hashlib import sha256
from typing import NamedTuple

from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.borders import country_at
from cosmopolis_app.atlas.built_in import CAPITALS, CITIES
from cosmopolis_app.atlas.cities import CITIES_IN_A_DECK, City, Deck
from cosmopolis_app.atlas.deck_file import LONGEST_NAME, read_deck
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.language.catalogue import Language, languages
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus.filling import assembled, filled
from cosmopolis_app.syllabus.finding import (
    MOST_SHOWN,
    WELL_KNOWN,
    Company,
    Hit,
    as_typed,
    matches,
    near_matches,
)
from cosmopolis_app.syllabus.grouping import parted
from cosmopolis_app.syllabus.lists import Item, is_area, read_list

FOCUS_OF_A_COUNTRY = 30
_SAME_PLACE = 30  # km
_MOST_CORRECTED = 100  # of a list's names that were not found, since each takes a search


class Doubt(NamedTuple):
    """A name that was not found, or one that has namesakes."""

    line: int
    text: str
    name: str
    candidates: list[str]  # ids in the gazetteer
    taken: str = ""
    far: bool = False  # it was found, but too far from the others to be believed


class Draft(NamedTuple):
    name: str
    deck: Deck | None  # None until one of its cities has been found
    doubts: tuple[Doubt, ...] = ()
    skipped: tuple[str, ...] = ()  # titles and headings
    dropped: tuple[str, ...] = ()  # cities, which must not come back to fill it up
    arranged: bool = False  # by hand, so that it is not grouped again
    parts: int = 1  # how many decks its list made


def places_offered(language: Language, doubt: Doubt) -> dict[str, str]:
    """Names that tell them apart, by id. The one that was taken comes first."""
    known, names = gazetteer().by_id, language.names
    offered = {id: names.place_and_area(known[id]) for id in (doubt.taken, *doubt.candidates) if id in known}
    times = Counter(offered.values())
    for id, name in offered.items():
        if times[name] > 1 and (large := gazetteer().nearest(known[id], 4 * WELL_KNOWN)).id != id:
            offered[id] = language.text("{place}, near {city}", place=name, city=names.place(large))
    return offered


def _own_id(place: City) -> str:
    """The same in every deck that has the place at this spot."""
    key = f"{bare(place.name)} {place.latitude:.2f} {place.longitude:.2f}"
    return f"own-{sha256(key.encode()).hexdigest()[:12]}"


def own_place(name: str, latitude: float, longitude: float) -> City:
    """One that the gazetteer lacks."""
    place = City("", name, "", "", round(latitude, 3), round(longitude, 3))
    nearest = gazetteer().nearest(place)
    country = nearest.country if kilometres(position(place), position(nearest)) < 5 else None
    country = country or country_at(latitude, longitude) or nearest.country
    return place._replace(
        id=_own_id(place),
        country=country,
        state=nearest.state if country == nearest.country else "",
        timezone=nearest.timezone,
    )


def unfound(entry: Item, company: Company, correct: bool = True) -> Doubt:
    near = company.ranked(near_matches(entry.name, entry.areas)[:30]) if correct else []
    return Doubt(entry.line, entry.text, entry.name, [match.city.id for match in near[:MOST_SHOWN]])


def _likeliest(found: list[list[Hit]]) -> list[list[Hit]]:
    """Each name's places, ranked by the places that the other names most likely mean."""
    for _ in range(2):
        company = Company([each[0].city for each in found if each])
        found = [company.ranked(each, each[0].city) if each else [] for each in found]
    return found


def place_entries(entries: list[Item], beside: list[City]) -> tuple[list[City], list[Doubt]]:
    found = [[] if is_area(e.name) and not e.areas else matches(e.name, e.areas)[:12] for e in entries]
    found = _likeliest(found + [[Hit(city, 0, True)] for city in beside])[: len(entries)]
    company = Company([*beside, *(each[0].city for each in found if each)])
    cities, doubts, missing = dict[str, City](), list[Doubt](), 0
    for entry, each in zip(entries, found, strict=True):
        if not each:
            doubts.append(unfound(entry, company, (missing := missing + 1) <= _MOST_CORRECTED))
        elif not entry.areas and company.is_stranger(each[0]):
            offered = [match.city.id for match in each[:MOST_SHOWN]]
            doubts.append(Doubt(entry.line, entry.text, entry.name, offered, far=True))
        elif (city := each[0].city).id not in cities:
            cities[city.id] = as_typed(each[0], entry.name[:LONGEST_NAME])
            others = [m for m in (matches(entry.name) if entry.unsure else each) if m.city.id != city.id]
            rivals = [m.city.id for m in others if m.by_main_name or m.city.population > WELL_KNOWN]
            if (rivals and (entry.unsure or not entry.areas)) or (entry.unsure and not entry.areas):
                doubts.append(Doubt(entry.line, entry.text, entry.name, rivals[:MOST_SHOWN], city.id))
    return list(cities.values()), doubts


def from_list(language: Language, content: bytes) -> list[Draft]:
    """Several, if the list is longer than a deck. What was not found goes with the first."""
    titles, entries = read_list(content)
    cities, doubts = place_entries(entries, [])
    first = [language.names.place(city) for city in cities[:3]] or [entry.name for entry in entries[:3]]
    title = titles[0] if titles else ", ".join(first) + "…" * (len(entries) > 3)
    drafts, parts = [], parted(cities)
    for n, part in enumerate(parts):
        name = f"{title[: LONGEST_NAME - 6]} ({n + 1}/{len(parts)})" if parts[1:] else title[:LONGEST_NAME]
        own = {city.id for city in part} | ({""} if n == 0 else set())
        theirs = tuple(doubt for doubt in doubts if doubt.taken in own)
        drafts.append(
            Draft(
                name,
                filled(part, name) if part else None,
                theirs,
                () if n else tuple(titles[1:]),
                parts=len(parts),
            )
        )
    return drafts


def from_country(language: Language, code: str) -> Draft:
    """Its capital and its largest cities are the focus, and the next largest fill the deck up."""
    places, code = gazetteer(), code.strip().upper()
    own = [city for city in places.places if city.country == code and city.id not in places.suburbs]
    if not own:
        raise Refusal("no_such_country", code=code[:20])
    own.sort(key=lambda city: city.id != CAPITALS.get(code))
    largest = list({city.name: city for city in reversed(own[:CITIES_IN_A_DECK])}.values())
    largest.sort(key=own.index)
    given = [city._replace(focus=n < FOCUS_OF_A_COUNTRY) for n, city in enumerate(largest)]
    return Draft(name := language.names.area(code), filled(given, name))


def _identified(city: City) -> City:
    """A file may call a city by any id, but a passport knows each by one."""
    same = [gazetteer().by_id.get(city.id), *(match.city for match in matches(city.name))]
    for known in filter(None, same):
        if kilometres(position(known), position(city)) < _SAME_PLACE and known.country == city.country:
            translated = known.id in CITIES and any(
                e.names.place(known) == city.name for e in languages().values()
            )
            return known._replace(
                name=known.name if translated else city.name, region=city.region, focus=city.focus
            )
    return city._replace(id=_own_id(city))


def from_file(content: bytes) -> Draft:
    try:
        deck = read_deck(content)
        cities = list(map(_identified, deck.cities.values()))
        ids = [city.id for city in cities]
        if twice := next((city for city in cities if ids.count(city.id) > 1), None):
            raise Refusal("deck_city_twice", name=twice.name)
    except Refusal as fault:
        raise Refusal("not_a_deck", fault=fault) from None
    return Draft(
        deck.name, assembled("own", deck.name, dict(deck.regions), cities, deck.unnamed), arranged=True
    )


def from_upload(language: Language, content: bytes) -> list[Draft]:
    """A deck's file begins with a brace, in any encoding, and no list does."""
    is_file = re.match(rb"[\s\0\xef\xbb\xbf\xfe\xff]*\{(?!\\rtf)", content)
    return [from_file(content)] if is_file else from_list(language, content)
