"""Whether a typed name means the place that was asked for."""

import re
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from cosmopolis_app.atlas.bare import bare, bare_forms, bare_words
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.gazetteer import LISTED, gazetteer
from cosmopolis_app.atlas.generics import without_generics
from cosmopolis_app.atlas.places import CITY, Place
from cosmopolis_app.language.aliases import areas_by_name, cities_by_name, names_of_cities
from cosmopolis_app.language.catalogue import languages

LONGEST = 80  # letters
_TWINS = {"delhi": "new-delhi", "new-delhi": "delhi"}  # one city to a schoolbook, and two to GeoNames
# Words that people add to a name or leave out, to tell a capital from its country. They are bare.
_CITY_WORDS = re.compile(
    r"^(ciudad de|ville de|city of|місто|ель|مدينه) | (city|stadt|ville|сіті|سيتي|العاصمه)$"
)


class Reading(NamedTuple):
    city: str = ""  # of the deck, if the name meant one
    slip: bool = False


@lru_cache(maxsize=16)
def _names(deck: Deck) -> dict[str, set[str]]:
    def own(place: Place) -> set[str]:
        names = {place.name, *(language.names.place(place) for language in languages().values())}
        cores = {without_generics(bare_words(name))[0] for name in names if place.kind != CITY}
        return {form for name in names for form in bare_forms(name)} | cores - {""}

    known = names_of_cities()
    return {
        c.id: own(c) | known.get(c.id, set()) | known.get(_TWINS.get(c.id, ""), set())
        for c in deck.places.values()
    }


def _without_area(city: Place, typed: str) -> str:
    """ "Lima Peru" is Lima, but "Lima, Chile" is not."""
    words, areas, own = bare_words(typed), areas_by_name(), {city.country, city.state}
    for n in range(1, len(words)):
        if areas.get("".join(words[n:]), set()) & own:
            return _without_area(city, " ".join(words[:n]))
    name, _, rest = typed.partition(",")
    return typed if bare(rest) in areas else name


def _core(name: str) -> str:
    return bare(_CITY_WORDS.sub("", " ".join(bare_words(name))))


def _is_usual_name(city: Place, typed: str) -> bool:
    """Djibouti City is Djibouti, and Panama is Panama City.

    But Benin is no name for Benin City, nor La Paz for the smaller Ciudad de la Paz.
    """
    if any(each.population > city.population for each in _others_named(bare(typed), city)):
        return False
    core, own = _core(typed), {_core(language.names.place(city)) for language in languages().values()}
    areas = areas_by_name().get(core)
    return core in own and (not areas or bool(areas & {city.country, city.state}))


def _is_another_name(place: Place, typed: str) -> bool:
    """ "River Rhine", "Holland" or "Ayers Rock". But "Lake Kenya" is not Mount Kenya."""
    core, kinds = without_generics(bare_words(typed))
    names = {bare(typed), *([core] if place.kind in kinds or not kinds else [])}
    return any(
        each.id == place.id and grade > LISTED for name in names for each, grade in gazetteer().named(name)
    )


def _others_named(name: str, city: Place) -> list[Place]:
    """By their main name: other names, in a hundred languages, would match almost any slip."""
    places = gazetteer()
    others = (
        each for each, _ in places.named(name) if each.id != city.id and each.id not in places.districts
    )
    return [each for each in others if bare(each.name) == name and each.kind == city.kind]


def _is_another_place(name: str, city: Place) -> bool:
    return name in areas_by_name() or name in cities_by_name() or bool(_others_named(name, city))


def read_name(deck: Deck, asked: str, typed: str) -> Reading:
    """One slip is forgiven, or two in a long name, unless it names another place or is as close to one."""
    city, names = deck.places[asked], _names(deck)
    alone = _without_area(city, typed[:LONGEST])
    whole, name = bare(typed[:LONGEST]), bare(alone)
    for meant in (whole, name):
        if exact := [
            each for each in (asked, *names) if meant in names[each] and deck.places[each].kind == city.kind
        ]:
            return Reading(exact[0])
    if city.kind != CITY and _is_another_name(city, typed[:LONGEST]):
        return Reading(asked)
    if city.kind == CITY and (_is_usual_name(city, typed[:LONGEST]) or _is_usual_name(city, alone)):
        return Reading(asked)
    if _is_another_place(whole, city) or _is_another_place(name, city):
        return Reading()
    if any(each.id == asked for each, _ in gazetteer().named(name)):
        return Reading(asked, slip=True)
    close = [
        (slips, each)
        for each, own in names.items()
        if deck.places[each].kind == city.kind
        for spelling in own
        if (slips := OSA.distance(name, spelling)) <= (len(spelling) > 3) + (len(spelling) > 8)
    ]
    closest = {each for slips, each in close if slips == min(close)[0]}
    return Reading(closest.pop(), slip=True) if len(closest) == 1 else Reading()
