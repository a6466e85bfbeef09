"""Which place a name means."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from math import log10
from statistics import median
from typing import NamedTuple

from cosmopolis_app.atlas.bare import bare, bare_forms
from cosmopolis_app.atlas.built_in import CAPITALS, CITIES
from cosmopolis_app.atlas.cities import City
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.language.aliases import areas_by_name, cities_by_name, names_of_cities
from cosmopolis_app.language.catalogue import languages

MOST_SHOWN = 6
WELL_KNOWN = 100_000  # people
_LANDMARKS = 12  # of a long list's cities, to which distances are measured
_FAR = 2000  # km
_CAPITALS = set(CAPITALS.values())


class Hit(NamedTuple):
    city: City
    weight: float  # how likely it is before the rest of the list is known, in powers of ten
    by_main_name: bool


def lies_in(city: City, areas: Collection[str]) -> bool:
    return not areas or city.country in areas or city.state in areas


@lru_cache(maxsize=4096)  # each line of a list is looked up several times, and so is each of its namesakes
def _match(city: City, name: str) -> Hit:
    main = name in (names_of_cities().get(city.id) or bare_forms(city.name))
    shown = main and name in {
        form for each in languages().values() for form in bare_forms(each.names.place(city))
    }
    fame = 0.3 + 0.5 * shown if city.id in CITIES else -0.5 * (city.id in gazetteer().suburbs)
    return Hit(city, log10(city.population + 1000) + 1.3 * shown + fame, main)


def _best_first(found: list[Hit]) -> list[Hit]:
    ranked = sorted(found, key=lambda match: (-match.weight, match.city.id))
    return [match for n, match in enumerate(ranked) if all(match.city.id != m.city.id for m in ranked[:n])]


def matches(typed: str, areas: Collection[str] = ()) -> list[Hit]:
    name = bare(typed)
    cities = [*gazetteer().named(name), *map(CITIES.__getitem__, cities_by_name().get(name, ()))]
    return _best_first([_match(city, name) for city in cities if lies_in(city, areas)])


def near_matches(typed: str, areas: Collection[str] = ()) -> list[Hit]:
    """For a name that was not found: misspelt, in another country than was said, or that of a country."""
    name = bare(typed)
    capitals = (CITIES[CAPITALS[area]] for area in areas_by_name().get(name, ()) if area in CAPITALS)
    found = [Hit(city, 20, True) for city in capitals]
    for city, slips, near in gazetteer().like(name):
        if (match := _match(city, near)).by_main_name or (slips < 2 and city.id in CITIES):
            found.append(match._replace(weight=match.weight - 2 * slips + 2 * lies_in(city, areas)))
    words = typed.split()[:5]  # its beginning may be a name, as in "Freiburg i. Br."
    begun = (match for n in range(1, len(words)) for match in matches(" ".join(words[:n]), areas))
    return _best_first([*found, *(m._replace(weight=m.weight - 3) for m in begun if m.by_main_name)])


class Company:
    """A list's other cities. A place is likelier if it is of their countries, near them, or a capital too."""

    def __init__(self, cities: Sequence[City]) -> None:
        self._cities, self._countries = cities, Counter(city.country for city in cities)
        self._capitals = sum(city.id in _CAPITALS for city in cities)

    def is_stranger(self, match: Hit) -> bool:
        """A little-known place, far from a list that keeps together, is more likely a misreading."""
        city = match.city
        if (
            len(self._cities) < 4
            or city.id in CITIES
            or (match.by_main_name and city.population > WELL_KNOWN)
        ):
            return False
        landmarks = [position(each) for each in self._cities[:: len(self._cities) // _LANDMARKS + 1]]
        own, *usual = (
            median(kilometres(here, other) for other in landmarks) for here in (position(city), *landmarks)
        )
        return own > max(_FAR, 5 * median(usual))

    def ranked(self, found: list[Hit], own: City | None = None) -> list[Hit]:
        """`own` is what the name is taken for so far, which must not vote for itself."""
        others = [city for city in self._cities if city is not own]
        if not others or len(found) < 2:
            return found
        landmarks = [position(city) for city in others[:: len(others) // _LANDMARKS + 1]]
        capitals = (self._capitals - bool(own and own.id in _CAPITALS)) / len(others)

        def weight(match: Hit) -> float:
            city, here = match.city, position(match.city)
            compatriots = (self._countries[city.country] - bool(own and own.country == city.country)) / len(
                others
            )
            away = log10(300 + median(kilometres(here, landmark) for landmark in landmarks))
            trust = len(others) / (len(others) + 1)
            return match.weight + trust * (
                1.2 * compatriots + 1.5 * capitals * (city.id in _CAPITALS) - 2.2 * away
            )

        return sorted(found, key=weight, reverse=True)


def as_typed(match: Hit, typed: str) -> City:
    """A teacher who wrote "Breslau" wants it on the card. Built-in cities have a name in each language."""
    if match.by_main_name or match.city.id in CITIES:
        return match.city
    return match.city._replace(name=typed.title() if typed.islower() or typed.isupper() else typed)
