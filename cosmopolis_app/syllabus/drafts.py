"""A deck while its teacher works on it, and the three ways to begin one: a list, a country and a file."""

import re
from collections import Counter
from collections.abc import Sequence
from math import log10
from typing import NamedTuple

from cosmopolis_app.atlas.built_in import CAPITALS, WORLD
from cosmopolis_app.atlas.deck_file import LONGEST_NAME, read_deck
from cosmopolis_app.atlas.decks import CITIES_IN_A_DECK, Deck
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.places import CITY, POINTS, Place
from cosmopolis_app.language.catalogue import Language, languages
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus.choosing import Doubt, Reading, choose
from cosmopolis_app.syllabus.filling import assembled, filled
from cosmopolis_app.syllabus.finding import matches
from cosmopolis_app.syllabus.grouping import parted
from cosmopolis_app.syllabus.headings import Sorted, sort_out
from cosmopolis_app.syllabus.labelling import labelled_nearby
from cosmopolis_app.syllabus.lists import MOST_PLACES, lines_of
from cosmopolis_app.syllabus.own_places import own_id

FOCUS_OF_A_COUNTRY = 30
_SAME_POINT, _SAME_SHAPE = 30, 1500  # km
_LANDMARKS = 1500  # the best known towns


class Draft(NamedTuple):
    name: str
    deck: Deck | None  # None until one of its places has been found
    doubts: tuple[Doubt, ...] = ()
    skipped: tuple[str, ...] = ()  # titles and headings
    dropped: tuple[str, ...] = ()  # places, which must not come back to fill it up
    arranged: bool = False  # by hand, so that it is not grouped again
    parts: int = 1  # how many decks its list made
    larger: tuple[Place, ...] = ()  # that its list named only to say where others lie


def places_offered(language: Language, doubt: Doubt) -> dict[str, str]:
    """Names that tell them apart, by id. The one that was taken comes first."""
    known, names = gazetteer().by_id, language.names

    def near(id: str) -> str:
        landmark = names.place(gazetteer().nearest(known[id], _LANDMARKS))
        return language.text("{place}, near {city}", place=offered[id], city=landmark)

    def exactly(id: str) -> str:
        return f"{offered[id]} ({known[id].latitude:.2f}, {known[id].longitude:.2f})"

    offered = {id: names.in_full(known[id]) for id in (doubt.taken, *doubt.candidates) if id in known}
    for further in (near, exactly):
        times = Counter(offered.values())
        offered |= {id: further(id) for id, name in offered.items() if times[name] > 1}
    return offered


def read_list(language: Language, content: bytes, beside: Sequence[Place] = ()) -> tuple[Sorted, Reading]:
    found = sort_out(lines_of(content))
    if not 0 < len(found.entries) <= MOST_PLACES:
        raise Refusal("too_many_cities", most=MOST_PLACES) if found.entries else Refusal("no_cities")
    return found, choose(language, found.entries, beside)


def from_places(language: Language, places: Sequence[Place], title: str = "") -> list[Draft]:
    """Several, if there are more than a deck holds."""
    title = title or ", ".join(map(language.names.place, places[:3])) + "…" * (len(places) > 3)
    parts = parted(places)
    names = [f"{title[: LONGEST_NAME - 6]} ({n}/{len(parts)})" for n in range(1, len(parts) + 1)]
    return [
        Draft(name, filled(labelled_nearby(part), name) if part else None, parts=len(parts))
        for name, part in zip(names if parts[1:] else [title[:LONGEST_NAME].strip()], parts, strict=True)
    ]


def from_list(language: Language, content: bytes) -> list[Draft]:
    """What was not found goes with the first deck."""
    (title, skipped, _), (places, doubts, larger) = read_list(language, content)
    drafts = from_places(
        language, places, title or ("" if places else ", ".join(each.name for each in doubts[:3]))
    )
    for n, draft in enumerate(drafts):
        own = {*(draft.deck.focus if draft.deck else ()), *([] if n else [""])}
        drafts[n] = draft._replace(doubts=tuple(doubt for doubt in doubts if doubt.taken in own))
    return [drafts[0]._replace(skipped=tuple(skipped), larger=tuple(larger)), *drafts[1:]]


def main_cities(code: str) -> list[Place]:
    """A country's capital, and then its best known cities."""
    places = gazetteer()
    own = [city for city in places.towns if city.country == code and city.id not in places.districts]
    own.sort(
        key=lambda city: (
            city.id != CAPITALS.get(code),
            -places.fame[city.id] - 0.5 * log10(city.population + 100) - 0.8 * (city.id in WORLD.places),
        )
    )
    first = {city.name: city for city in reversed(own)}
    return [city for city in own if first[city.name] is city]


def from_country(language: Language, code: str) -> Draft:
    """Its main cities are the focus, and the next fill the deck up."""
    if not (own := main_cities(code := code.strip().upper())):
        raise Refusal("no_such_country", code=code[:20])
    given = [city._replace(focus=n < FOCUS_OF_A_COUNTRY) for n, city in enumerate(own[:CITIES_IN_A_DECK])]
    return Draft(name := language.names.area(code), filled(given, name))


def _identified(place: Place) -> Place:
    """A file may call a place by any id, but a passport knows each by one."""
    same = (
        []
        if place.outline
        else [gazetteer().by_id.get(place.id), *(each.place for each in matches(place.name))]
    )
    for known in filter(None, same):
        is_there = kilometres(position(known), position(place)) < (
            _SAME_POINT if place.kind in POINTS else _SAME_SHAPE
        )
        if is_there and known.kind == place.kind and (known.country == place.country or place.kind != CITY):
            is_translated = any(each.names.place(known) == place.name for each in languages().values())
            known = (
                known
                if place.kind in POINTS
                else known._replace(latitude=place.latitude, longitude=place.longitude)
            )
            return known._replace(
                name=known.name if is_translated else place.name, region=place.region, focus=place.focus
            )
    return place._replace(id=own_id(place))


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
