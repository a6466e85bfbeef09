"""Some 40,000 places from GeoNames, by any of their names. It is read when it is first needed."""

import gzip
from array import array
from bisect import bisect_left, bisect_right
from functools import cache
from math import dist

from rapidfuzz import process
from rapidfuzz.distance import OSA

from cosmopolis_app.atlas.built_in import CITIES, DATA, GEONAMES_IDS
from cosmopolis_app.atlas.cities import City
from cosmopolis_app.atlas.distances import position


def _lines(name: str) -> list[str]:
    return gzip.decompress((DATA / name).read_bytes()).decode().splitlines()


class Gazetteer:
    """Every name that it is given must be bare."""

    def __init__(self) -> None:
        self.places: list[City] = []  # the largest first
        self.suburbs: set[str] = set()
        shared: dict[str, str] = {}
        for line in _lines("places.tsv.gz"):
            number, name, country, state, north, east, zone, people, suburb = line.split("\t")
            country, zone = shared.setdefault(country, country), shared.setdefault(zone, zone)
            place = City(f"g{number}", name, "", country, float(north), float(east), zone, int(people), state)
            self.places.append(CITIES.get(GEONAMES_IDS.get(int(number), ""), place))
            if suburb:
                self.suburbs.add(self.places[-1].id)
        self.by_id = {place.id: place for place in self.places}
        self.positions = list(map(position, self.places))
        names, owners = _lines("names.txt.gz")
        self._names, self._owners = names.split(), array("i", map(int, owners.split()))

    def named(self, name: str) -> list[City]:
        found = self._owners[bisect_left(self._names, name) : bisect_right(self._names, name)]
        return [self.places[index] for index in found]

    def like(self, name: str) -> list[tuple[City, int, str]]:
        """Places with a name that is a few slips away, each with the slips and that name."""
        most = 1 + (len(name) > 5) + (len(name) > 9)
        found = process.extract(name, self._names, scorer=OSA.distance, score_cutoff=most, limit=400)
        return [(self.places[self._owners[at]], int(slips), near) for near, slips, at in found]

    def nearest(self, place: City, people: int = 0) -> City:
        """Among those with at least so many people."""
        here, large = position(place), (n for n, each in enumerate(self.places) if each.population >= people)
        return self.places[min(large, key=lambda n: dist(here, self.positions[n]))]


@cache
def gazetteer() -> Gazetteer:
    return Gazetteer()
