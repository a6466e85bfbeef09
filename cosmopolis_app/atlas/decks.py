"""The places with which a game is played. To the games, each is a city on one side of a card."""

from collections.abc import Collection, Iterable, Mapping
from functools import cached_property

from cosmopolis_app.atlas.features import feature_of
from cosmopolis_app.atlas.framing import Site, extent, frame_around
from cosmopolis_app.atlas.places import CITY, POINTS, Place
from cosmopolis_app.atlas.projection import WORLD_FRAME, Box, Frame

REGIONS_IN_A_DECK, CITIES_IN_A_REGION = 12, 7
CITIES_IN_A_DECK = REGIONS_IN_A_DECK * CITIES_IN_A_REGION
WORLD_ID = "world"
LINKS = "links"  # stands for the region of a linking city, which belongs to two or three


def home_of(places: Collection[Place]) -> str:
    """The country whose states a deck goes by: the only one of the places to be learnt, if it has states."""
    focus = [place for place in places if place.focus]
    deciding = [place for place in (focus if focus[3:] else places) if place.country]
    countries = {place.country for place in deciding}
    return (
        countries.pop()
        if len(countries) == 1 and 2 * sum(bool(p.state) for p in deciding) > len(deciding)
        else ""
    )


def _site(place: Place) -> Site:
    feature = feature_of(place)
    return Site(place.degrees, feature.rim if feature else place.outline, place.focus, place.kind)


class Deck:
    """It never changes, and equals only itself: a cheap key.

    `cities` are the 84 of its regions. `places` are those and its linking cities, which only some games use.
    """

    def __init__(
        self,
        id: str,
        name: str,
        regions: Mapping[str, str],
        cities: Iterable[Place],
        unnamed: Iterable[str] = (),
        links: Mapping[Place, tuple[str, ...]] = {},
        key: str = "",
    ) -> None:
        self.id, self.name = id, name
        self.key = key  # by which any worker can look it up, if it is built in or stored
        self.regions: Mapping[str, str] = dict(regions)  # their names, by id
        self.unnamed = frozenset(unnamed)  # regions that each language names after their cities
        self.cities: Mapping[str, Place] = {city.id: city for city in cities}
        self.links: Mapping[str, tuple[str, ...]] = {city.id: of for city, of in links.items()}
        self.places: Mapping[str, Place] = {**self.cities, **{city.id: city for city in links}}
        self.region_of: Mapping[str, str] = {city.id: city.region for city in self.places.values()}
        self.cities_of: Mapping[str, list[str]] = {
            region: [city for city, of in self.region_of.items() if of == region] for region in regions
        }
        self.focus = [city.id for city in self.cities.values() if city.focus]
        self.home = home_of(self.cities.values())
        self.has_only_cities = all(place.kind == CITY for place in self.cities.values())

    def area_of(self, city: str) -> str:
        """Its country or territory, or its state in the deck's home. It has none if it crosses a border."""
        place = self.places[city]
        return place.state if place.state and place.country == self.home else place.country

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
        return WORLD_FRAME if self.id == WORLD_ID else frame_around([*map(_site, self.cities.values())])

    @cached_property
    def spots(self) -> Mapping[str, tuple[int, int]]:
        """Where each place's label lies on the deck's map."""
        return {city.id: self.frame.spot(*city.degrees) for city in self.places.values()}

    def box_of(self, city: str) -> Box:
        """What it covers of the map."""
        place = self.places[city]
        if place.kind in POINTS:
            return *self.spots[city], *self.spots[city]
        panel = self.frame.panel_of(*place.degrees)
        own, most = extent(panel, _site(place)), panel.box
        return max(own[0], most[0]), max(own[1], most[1]), min(own[2], most[2]), min(own[3], most[3])
