"""Cities, and the decks that they make up. Ids are stored in records, so they never change."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

REGIONS_IN_A_DECK = 12


class City(NamedTuple):
    id: str
    name: str
    region: str
    country: str
    latitude: float
    longitude: float
    timezone: str


class Deck:
    """The cities with which a game is played. It never changes, and equals only itself: a cheap key."""

    def __init__(self, regions: Mapping[str, str], cities: Iterable[City]) -> None:
        self.regions: Mapping[str, str] = dict(regions)  # their names, by id
        self.cities: Mapping[str, City] = {city.id: city for city in cities}
        self.region_of: Mapping[str, str] = {city.id: city.region for city in self.cities.values()}
        self.cities_of: Mapping[str, list[str]] = {
            region: [city for city, of in self.region_of.items() if of == region] for region in regions
        }
