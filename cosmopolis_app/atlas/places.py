"""Somewhere on Earth. Ids are stored in records and passports, so they never change."""

from typing import NamedTuple

CITY, PEAK, RIVER, COUNTRY, STATE, SEA = "city", "peak", "river", "country", "state", "sea"
ISLAND, LAKE, RANGE, DESERT, REGION = "island", "lake", "range", "desert", "region"
PLACE_KINDS = (CITY, COUNTRY, STATE, RIVER, LAKE, SEA, RANGE, PEAK, ISLAND, DESERT, REGION)
POINTS = (CITY, PEAK)  # a river is a line, and the rest are shapes

Degrees = tuple[float, float]  # latitude, longitude


class Place(NamedTuple):
    id: str  # of a country or a state, its code
    name: str
    region: str  # empty outside a deck
    country: str  # the ISO code of a country or a territory; empty if it crosses a border
    latitude: float  # of its label
    longitude: float
    timezone: str = ""
    population: int = 0
    state: str = ""  # its country's division, if it lies in one: "US-TX"
    capital: bool = False  # of its area
    focus: bool = True  # it is to be learnt, and doesn't just fill the deck up
    kind: str = CITY
    outline: tuple[Degrees, ...] = ()  # if a teacher drew it

    @property
    def degrees(self) -> Degrees:
        return self.latitude, self.longitude
