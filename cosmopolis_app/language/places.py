"""The names of a deck, and of its cities, regions and countries, in one language.

Only what Cosmopolis named is translated. A name that a teacher gave is shown as it is.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from babel import Locale

from cosmopolis_app.atlas.built_in import CAPITALS, CITIES, DECKS, REGION_NAMES, STATES
from cosmopolis_app.atlas.cities import LINKS, City, Deck
from cosmopolis_app.atlas.distances import neighbours

LONGEST_REGION = 24  # letters that fit on a card


class PlaceNames:
    def __init__(self, text: Callable[..., str], locale: Locale, deck: Deck) -> None:
        self.text, self._locale, self._deck = text, locale, deck

    @cached_property
    def _areas(self) -> dict[str, str]:
        text = self.text
        return {
            **self._locale.territories,
            # CLDR's names for these are not a schoolbook's.
            "CD": text("Democratic Republic of the Congo"),
            "CG": text("Republic of the Congo"),
            "HK": text("Hong Kong"),
            "MM": text("Myanmar"),
            "MO": text("Macao"),
            "US": text("United States"),
            **{code: text(name) for code, name in STATES.items()},
        }

    def area(self, code: str) -> str:
        """Of a country, a territory or a state."""
        return self._areas.get(code, code)

    def place(self, city: City) -> str:
        return self.text(city.name) if city.id in CITIES and CITIES[city.id].name == city.name else city.name

    def place_and_area(self, city: City) -> str:
        return ", ".join([self.place(city), *map(self.area, filter(None, (city.state, city.country)))])

    @property
    def deck(self) -> str:
        name, built_in = self._deck.name, DECKS.get(self._deck.id)
        return self.text(name) if built_in and built_in.name == name else name

    @cached_property
    def cities(self) -> dict[str, str]:
        """Namesakes have their countries beside them, or a neighbour if they share that too.

        Two that are spelt alike stay namesakes in a language into which only one of them is translated.
        """
        deck = self._deck
        names = {city.id: self.place(city) for city in deck.places.values()}
        areas = {city.id: self.area(city.state or city.country) for city in deck.places.values()}
        spellings = {id: {name, deck.places[id].name} for id, name in names.items()}
        times = Counter(
            (name, area) for id, own in spellings.items() for name in own for area in (None, areas[id])
        )

        def is_alone(id: str, area: str | None = None) -> bool:
            return all(times[name, area] == 1 for name in spellings[id])

        def told_apart(id: str) -> str:
            if is_alone(id, areas[id]):
                return f"{names[id]} ({areas[id]})"
            neighbour = next(filter(is_alone, neighbours(deck, id)), id)
            return self.text("{city} (near {other})", city=names[id], other=names[neighbour])

        return {id: name if is_alone(id) else told_apart(id) for id, name in names.items()}

    @cached_property
    def regions(self) -> dict[str, str]:
        deck = self._deck
        names = {
            region: self.text(name) if (region, name) in REGION_NAMES else name
            for region, name in deck.regions.items()
        }
        by_areas = {region: self._after_areas(region) for region in deck.unnamed}
        times = Counter([*by_areas.values(), *(names[region] for region in names.keys() - deck.unnamed)])
        for region, name in by_areas.items():
            fits = 0 < len(name) <= LONGEST_REGION and times[name] == 1
            names[region] = (
                name if fits else self.text("Around {city}", city=self.cities[self._centre(region)])
            )
        return names

    def region(self, id: str) -> str:
        return self.text("Linking cities") if id == LINKS else self.regions[id]

    def _centre(self, region: str) -> str:
        """Its largest city to be learnt, or else the largest of the country that has most of them."""
        cities = [self._deck.cities[city] for city in self._deck.cities_of[region]]
        countries = Counter(city.country for city in cities)
        return max(cities, key=lambda city: (city.focus, countries[city.country], city.population)).id

    def _after_areas(self, region: str) -> str:
        """If it lies in one or two countries or states, and holds most of the deck's cities in each."""
        deck = self._deck
        own = Counter(map(deck.area_of, deck.cities_of[region]))
        everywhere = Counter(map(deck.area_of, deck.cities))
        names = [self.area(area) for area, _ in own.most_common()]
        if len(own) > 2 or any(2 * n <= everywhere[area] or area not in CAPITALS for area, n in own.items()):
            return ""
        return self.text("{one} and {other}", one=names[0], other=names[1]) if names[1:] else names[0]
