"""Makes a whole deck round some cities, with the large and well-known ones of their area."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from hashlib import sha256
from heapq import nlargest
from math import dist, log10
from statistics import median_low

from cosmopolis_app.atlas.built_in import CITIES, with_capitals
from cosmopolis_app.atlas.cities import CITIES_IN_A_DECK, CITIES_IN_A_REGION, REGIONS_IN_A_DECK, City, Deck
from cosmopolis_app.atlas.distances import EARTH_RADIUS, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.projection import Vector
from cosmopolis_app.language.catalogue import SOURCE, languages
from cosmopolis_app.syllabus.grouping import Group, gathered, middle, tightened

_LEAST_REACH, _MOST_REACH = 80 / EARTH_RADIUS, 450 / EARTH_RADIUS
_SHORTLIST = 300


class Fillers:
    """Merit is in powers of ten of people. It falls away beyond a `reach`, about a region's radius."""

    def __init__(self, given: Sequence[City], barred: Collection[str]) -> None:
        spots, places = list(map(position, given)), gazetteer()
        # Of the half that keeps closest together, since a syllabus may have a few cities overseas.
        spread = min(median_low(dist(centre, spot) for spot in spots) for centre in (middle(given), *spots))
        self.reach = min(max(spread / 3, _LEAST_REACH), _MOST_REACH)
        self._taken = {city.name: position(city) for city in given}
        countries, barred = Counter(city.country for city in given), {*barred, *(city.id for city in given)}
        loyalty = {country: 1 + 3 * n / len(given) for country, n in countries.items()}
        self._merits = [
            (
                log10(city.population + 100)
                + loyalty.get(city.country, 0)
                + 0.7 * (city.id in CITIES)
                - 1.5 * (city.id in places.suburbs),
                where,
                city,
            )
            for city, where in zip(places.places, places.positions, strict=True)
            if city.id not in barred
        ]

    def around(self, centre: Vector, reaches: float = 1) -> list[tuple[float, Vector, City]]:
        """The best first."""
        reach, widest = reaches * self.reach, 4 * reaches * self.reach
        while len(near := [m for m in self._merits if dist(m[1], centre) < widest]) < 2 * CITIES_IN_A_DECK:
            widest *= 3
        rated = (
            (merit - 2 * log10(1 + (dist(at, centre) / reach) ** 2), at, city) for merit, at, city in near
        )
        return nlargest(_SHORTLIST, rated)

    def take(self, shortlist: list[tuple[float, Vector, City]], apart: float = 0.25) -> City:
        """Not a namesake, and preferably none that is within so many reaches of one that has been taken."""
        best, most = shortlist[0][2], -99.0
        for merit, where, city in shortlist:
            if merit <= most:
                break
            gap = min(dist(where, other) for other in self._taken.values()) / (apart * self.reach)
            if (merit := merit - 4 * max(0, 1 - gap)) > most and city.name not in self._taken:
                best, most = city, merit
        self._taken[best.name] = position(best)
        return best._replace(focus=False)


def _groups(given: Sequence[City], barred: Collection[str]) -> list[Group]:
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
    id: str, name: str, regions: dict[str, str], cities: Iterable[City], unnamed: Iterable[str]
) -> Deck:
    """With its capitals marked, and an English name for each region that nobody has named."""
    deck = Deck(id, name, regions, with_capitals(cities), unnamed)
    made = languages()[SOURCE].on(deck).names.regions
    return Deck(
        id, name, regions | {each: made[each][:60] for each in deck.unnamed}, deck.cities.values(), unnamed
    )


def filled(given: Sequence[City], name: str, barred: Collection[str] = ()) -> Deck:
    """`given` are 1 to 84 different cities, and all of them will be in the deck."""
    groups = sorted(_groups(given, barred), key=lambda group: -middle(group)[2])
    regions = {f"region-{n}": "" for n in range(1, REGIONS_IN_A_DECK + 1)}
    cities = [
        city._replace(region=region)
        for region, group in zip(regions, groups, strict=True)
        for city in sorted(group, key=lambda city: (not city.focus, -city.population, city.id))
    ]
    id = sha256(" ".join(sorted(city.id for city in given)).encode()).hexdigest()[:12]
    return assembled(f"own-{id}", name, regions, cities, regions)
