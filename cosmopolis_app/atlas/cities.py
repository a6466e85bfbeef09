"""Cities, and the decks that they make up. Ids are stored in records, so they never change."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from typing import NamedTuple

from cosmopolis_app.atlas.projection import WORLD_FRAME, Frame, frame_around

REGIONS_IN_A_DECK, CITIES_IN_A_REGION = 12, 7
CITIES_IN_A_DECK = REGIONS_IN_A_DECK * CITIES_IN_A_REGION
WORLD_ID = "world"
LINKS = "links"  # stands for the region of a linking city, which belongs to two or three


class City(NamedTuple):
    id: str
    name: str
    region: str  # empty outside a deck
    country: str  # the ISO code of a country or a territory
    latitude: float
    longitude: float
    timezone: str = ""
    population: int = 0
    state: str = ""  # in the United States: "US-TX"
    capital: bool = False  # of its area
    focus: bool = True  # it is to be learnt, and doesn't just fill the deck up


class Deck:
    """The cities with which a game is played. It never changes, and equals only itself: a cheap key.

    `cities` are the 84 of its regions. `places` are those and its linking cities, which only some games use.
    """

    def __init__(
        self,
        id: str,
        name: str,
        regions: Mapping[str, str],
        cities: Iterable[City],
        unnamed: Iterable[str] = (),
        links: Mapping[City, tuple[str, ...]] = {},
        key: str = "",
    ) -> None:
        self.id, self.name = id, name
        self.key = key  # by which any worker can look it up, if it is built in or stored
        self.regions: Mapping[str, str] = dict(regions)  # their names, by id
        self.unnamed = frozenset(unnamed)  # regions that each language names after their cities
        self.cities: Mapping[str, City] = {city.id: city for city in cities}
        self.links: Mapping[str, tuple[str, ...]] = {city.id: of for city, of in links.items()}
        self.places: Mapping[str, City] = {**self.cities, **{city.id: city for city in links}}
        self.region_of: Mapping[str, str] = {city.id: city.region for city in self.places.values()}
        self.cities_of: Mapping[str, list[str]] = {
            region: [city for city, of in self.region_of.items() if of == region] for region in regions
        }
        self.focus = [city.id for city in self.cities.values() if city.focus]
        self.by_state = all(city.state for city in self.cities.values())

    def area_of(self, city: str) -> str:
        """Its country or territory; or its state, in a deck that lies wholly in the United States."""
        return self.places[city].state if self.by_state else self.places[city].country

    @cached_property
    def focus_of(self) -> Mapping[str, list[str]]:
        """By region, for those that have any."""
        found = {each: [c for c in cities if self.cities[c].focus] for each, cities in self.cities_of.items()}
        return {region: cities for region, cities in found.items() if cities}

    @cached_property
    def passport_pages(self) -> Mapping[str, list[str]]:
        """The same, and then the linking cities, which only those who choose them practise."""
        return {**self.focus_of, LINKS: list(self.links)} if self.links else self.focus_of

    @cached_property
    def frame(self) -> Frame:
        places = [(city.latitude, city.longitude) for city in self.cities.values()]
        return WORLD_FRAME if self.id == WORLD_ID else frame_around(places, self.by_state)

    @cached_property
    def spots(self) -> Mapping[str, tuple[int, int]]:
        """Where each city lies on the deck's map."""
        return {city.id: self.frame.spot(city.latitude, city.longitude) for city in self.places.values()}
