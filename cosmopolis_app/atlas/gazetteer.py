"""Some 40,000 towns from GeoNames, and every feature, by any of their names. It is read when first needed."""

from bisect import bisect_left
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


def _lengths_and_letters(words: str) -> tuple[np.ndarray, np.ndarray]:
    """Of each word. Its letters are bits, some of which stand for several."""
    codes = np.frombuffer(f" {words}".encode("utf-32-le"), "<u4")
    starts = np.flatnonzero(codes == ord(" "))
    bits = np.uint32(1) << (codes % 32)
    return np.diff(starts, append=len(codes)) - 1, np.bitwise_or.reduceat(bits, starts)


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

    def _name_at(self, at: int) -> bytes:
        return self._names[self._ends[at] : self._ends[at + 1] - 1]

    def named(self, name: str) -> list[Named]:
        wanted, every = name.encode(), range(len(self._owners))
        later = every[bisect_left(every, wanted, key=self._name_at) :]
        return [*map(self._named, takewhile(lambda at: self._name_at(at) == wanted, later))]

    @cached_property
    def _good(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where the good names are, their lengths and their letters."""
        good = np.flatnonzero(self._owners % len(GRADES))
        lengths, letters = _lengths_and_letters(self._names.decode())
        return good, lengths[good], letters[good]

    def like(self, name: str) -> list[tuple[Named, int]]:
        """Places with a good name that is a few slips away, each with the slips."""
        most = 1 + (len(name) > 5) + (len(name) > 9)
        (good, lengths, letters), (own,) = self._good, _lengths_and_letters(name)[1]
        # A slip brings in one letter at most, and loses one at most. Few names are left to be compared.
        strange = np.maximum(np.bitwise_count(letters & ~own), np.bitwise_count(own & ~letters))
        near = good[(strange <= most) & (abs(lengths - len(name)) <= most)].tolist()
        names = {at: self._name_at(at).decode() for at in near}
        found = process.extract(name, names, scorer=OSA.distance, score_cutoff=most, limit=200)
        return [(self._named(at), int(slips)) for _, slips, at in found]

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
