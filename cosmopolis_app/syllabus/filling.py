"""Makes a whole deck round some places, with the best known cities of their area."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cache
from hashlib import sha256
from math import dist, log10
from statistics import median_low

import numpy as np

from cosmopolis_app.atlas.built_in import CITIES, with_capitals
from cosmopolis_app.atlas.decks import CITIES_IN_A_DECK, CITIES_IN_A_REGION, REGIONS_IN_A_DECK, Deck
from cosmopolis_app.atlas.distances import EARTH_RADIUS, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.places import Place
from cosmopolis_app.atlas.projection import Vector
from cosmopolis_app.language.catalogue import SOURCE, languages
from cosmopolis_app.syllabus.grouping import Group, gathered, middle, tightened

_LEAST_REACH, _MOST_REACH = 80 / EARTH_RADIUS, 450 / EARTH_RADIUS
_CROWDED = 25 / EARTH_RADIUS  # a list that keeps within this, as Malta's does, is filled up as closely
_SHORTLIST = 200


@cache
def _towns() -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Their merits, their countries, and whether each is built in."""
    places = gazetteer()
    merits = [0.75 * places.fame[town.id] - 3 * (town.id in places.districts) for town in places.towns]
    return (
        np.array(merits),
        np.array([town.country for town in places.towns]),
        np.array([town.id in CITIES for town in places.towns]),
    )


class Fillers:
    """Merit is about a power of ten of people. It falls away beyond a `reach`, about a region's radius."""

    def __init__(self, given: Sequence[Place], barred: Collection[str]) -> None:
        spots, (merits, countries, built_in) = list(map(position, given)), _towns()
        # Of the half that keeps closest together, since a syllabus may have a few places overseas.
        spread = min(median_low(dist(centre, spot) for spot in spots) for centre in (middle(given), *spots))
        is_crowded = 0 < spread < _CROWDED and len(given) > CITIES_IN_A_REGION
        self.reach = spread if is_crowded else min(max(spread / 3, _LEAST_REACH), _MOST_REACH)
        self._taken = {city.name: position(city) for city in given}
        self._barred = {*barred, *(city.id for city in given)}
        # On a wide map, only a city that the whole world knows is well known.
        self._merits = merits + built_in * (0.7 + 2 * self.reach / _MOST_REACH)
        for country, n in Counter(city.country for city in given).items():
            self._merits[countries == country] += 4 * n / len(given)

    def around(self, centre: Vector, reaches: float = 1) -> list[tuple[float, Vector, Place]]:
        """The best first."""
        places = gazetteer()
        away = np.linalg.norm(places.positions - centre, axis=1) / (reaches * self.reach)
        widest = max(4, np.partition(away, 3 * CITIES_IN_A_DECK)[3 * CITIES_IN_A_DECK])
        rated = self._merits - 2 * np.log10(1 + away**2) - 99 * (away > widest)
        best = np.argsort(-rated, kind="stable")[: _SHORTLIST + len(self._barred)]
        towns = ((float(rated[n]), places.towns[n]) for n in best)
        return [(merit, position(town), town) for merit, town in towns if town.id not in self._barred]

    def take(self, shortlist: list[tuple[float, Vector, Place]], apart: float = 0.25) -> Place:
        """Not a namesake, and preferably none that is within so many reaches of one that has been taken."""
        best, most = shortlist[0][2], -999.0
        for merit, where, city in shortlist:
            if merit <= most:
                break
            gap = min(dist(where, other) for other in self._taken.values()) / (apart * self.reach)
            if (merit := merit - 4 * max(0, 1 - gap)) > most and city.name not in self._taken:
                best, most = city, merit
        self._taken[best.name] = position(best)
        return best._replace(focus=False)


def _groups(given: Sequence[Place], barred: Collection[str]) -> list[Group]:
    fillers = Fillers(given, barred)
    groups = gathered(given, fillers.reach)
    if len(groups) < REGIONS_IN_A_DECK:
        wider = []
        for centre in map(middle, groups):  # one far city must not draw half the deck to its continent
            company = 6 * log10(1 + sum(dist(centre, position(city)) < 10 * fillers.reach for city in given))
            wider += [(merit + company, at, city) for merit, at, city in fillers.around(centre, 2.5)]
        wider.sort(reverse=True)
        groups += [[fillers.take(wider, apart=1.5)] for _ in range(REGIONS_IN_A_DECK - len(groups))]
    lacking = [(group, fillers.around(middle(group))) for group in groups if len(group) < CITIES_IN_A_REGION]
    for size in range(1, CITIES_IN_A_REGION):
        for group, shortlist in lacking:
            group += [fillers.take(shortlist)] if len(group) == size else []
    return tightened(groups)


def assembled(
    id: str, name: str, regions: dict[str, str], cities: Iterable[Place], unnamed: Iterable[str]
) -> Deck:
    """With its capitals marked, and an English name for each region that nobody has named."""
    deck = Deck(id, name, regions, with_capitals(cities), unnamed)
    made = languages()[SOURCE].on(deck).names.regions
    return Deck(
        id, name, regions | {each: made[each][:60] for each in deck.unnamed}, deck.cities.values(), unnamed
    )


def filled(given: Sequence[Place], name: str, barred: Collection[str] = ()) -> Deck:
    """`given` are 1 to 84 different places, and all of them will be in the deck."""
    groups = sorted(_groups(given, barred), key=lambda group: -middle(group)[2])
    regions = {f"region-{n}": "" for n in range(1, REGIONS_IN_A_DECK + 1)}
    cities = [
        city._replace(region=region)
        for region, group in zip(regions, groups, strict=True)
        for city in sorted(group, key=lambda city: (not city.focus, -city.population, city.id))
    ]
    id = sha256(" ".join(sorted(city.id for city in given)).encode()).hexdigest()[:12]
    return assembled(f"own-{id}", name, regions, cities, regions)
