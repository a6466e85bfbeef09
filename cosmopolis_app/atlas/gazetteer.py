"""Some 40,000 towns from GeoNames, and every feature, by any of their names. It is read when first needed."""

from bisect import bisect_left
from collections import defaultdict
from functools import cache, cached_property
from itertools import takewhile
from typing import NamedTuple

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from cosmopolis_app.atlas.built_in import CITIES, GEONAMES_IDS
from cosmopolis_app.atlas.distances import position
from cosmopolis_app.atlas.features import archive, features
from cosmopolis_app.atlas.places import Place

# How good a name is. GeoNames lists misspellings among its others. A short name is right but no name for a
# card, as "USA" and "Newcastle" are; and a core is what "Lake" or "Sea" leaves. A right name that
# is not plain has accents, or is in another alphabet.
LISTED, CORE, SHORT, RIGHT, PLAIN = GRADES = range(5)


class Named(NamedTuple):
    place: Place
    grade: int


class Gazetteer:
    """Every name that it is given must be bare."""

    def __init__(self) -> None:
        packed = archive("gazetteer.zip")
        self.towns: list[Place] = []  # the best known first
        self.fame = {id: feature.fame for id, feature in features().items()}
        self.districts: set[str] = set()  # of larger cities
        shared: dict[str, str] = {}
        for line in packed.read("towns.tsv").decode().split("\n"):
            number, name, country, state, north, east, zone, people, fame, district = line.split("\t")
            country, zone = shared.setdefault(country, country), shared.setdefault(zone, zone)
            if int(number) in GEONAMES_IDS:
                town = CITIES[GEONAMES_IDS[int(number)]]._replace(state=state)
            else:
                town = Place(
                    f"g{number}", name, "", country, float(north), float(east), zone, int(people), state
                )
            self.towns.append(town)
            self.fame[town.id] = float(fame)
            if district:
                self.districts.add(town.id)
        self._places = [*self.towns, *(feature.place for feature in features().values())]
        self.by_id = {place.id: place for place in self._places}
        self._names = packed.read("names.txt")  # sorted. As a list, they would take five times the memory.
        self._ends = np.flatnonzero(np.frombuffer(b" " + self._names + b" ", np.uint8) == ord(" "))
        self._owners = np.frombuffer(packed.read("owners"), "<i4")  # each a place's index and a grade

    def _named(self, at: int) -> Named:
        index, grade = divmod(int(self._owners[at]), len(GRADES))
        return Named(self._places[index], grade)

    def named(self, name: str) -> list[Named]:
        def name_at(at: int) -> bytes:
            return self._names[self._ends[at] : self._ends[at + 1] - 1]

        wanted, every = name.encode(), range(len(self._owners))
        return [
            *map(
                self._named,
                takewhile(lambda at: name_at(at) == wanted, every[bisect_left(every, wanted, key=name_at) :]),
            )
        ]

    @cached_property
    def _by_length(self) -> dict[int, dict[int, str]]:
        names, found = self._names.decode().split(), defaultdict[int, dict[int, str]](dict)
        for at in np.flatnonzero(self._owners % len(GRADES)).tolist():
            found[len(names[at])][at] = names[at]
        return found

    def like(self, name: str) -> list[tuple[Named, int]]:
        """Places with a good name that is a few slips away, each with the slips."""
        most = 1 + (len(name) > 5) + (len(name) > 9)
        return [
            (self._named(at), int(slips))
            for length in range(len(name) - most, len(name) + most + 1)
            for _, slips, at in process.extract(
                name, self._by_length.get(length, {}), scorer=OSA.distance, score_cutoff=most, limit=60
            )
        ]

    @cached_property
    def positions(self) -> np.ndarray:
        """Of the towns."""
        return np.array([*map(position, self.towns)])

    def nearest(self, place: Place, among: int | None = None) -> Place:
        """The nearest town, of so many of the best known."""
        return self.towns[int(np.argmax(self.positions[:among] @ position(place)))]


@cache
def gazetteer() -> Gazetteer:
    return Gazetteer()
