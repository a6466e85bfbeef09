"""The names of a deck, and of its places, regions and countries, in one language.

Only what Cosmopolis named is translated. A name that a teacher gave is shown as it is.
"""

from collections import Counter
from collections.abc import Callable
from functools import cached_property

from babel import Locale

from cosmopolis_app.atlas.areas import CODES, COUNTRIES, is_state
from cosmopolis_app.atlas.bare import bare_words
from cosmopolis_app.atlas.built_in import CAPITALS, CITIES, FEATURED, OF_A_COUNTRY, REGION_NAMES, STATES
from cosmopolis_app.atlas.decks import LINKS, Deck
from cosmopolis_app.atlas.distances import neighbours
from cosmopolis_app.atlas.features import features, translations
from cosmopolis_app.atlas.generics import kinds_in
from cosmopolis_app.atlas.places import CITY, COUNTRY, STATE, Place
from cosmopolis_app.language.place_kinds import KIND_NAMES, TERRITORY, state_word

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
        if code in self._areas or not is_state(code):
            return self._areas.get(code, code)
        return self.place(features()[code].place)

    def place(self, place: Place) -> str:
        if place.id in CITIES:
            return self.text(place.name) if CITIES[place.id].name == place.name else place.name
        if (place.id in CODES or place.id in STATES) and features()[place.id].place.name == place.name:
            return self.area(place.id)
        return translations(self._locale.language).get(f"{place.id} {place.name}", place.name)

    def kind(self, place: Place) -> str:
        if place.kind == STATE:
            return self.text(state_word(place.country))
        return self.text(
            TERRITORY if place.kind == COUNTRY and place.id not in COUNTRIES else KIND_NAMES[place.kind]
        )

    def with_kind(self, place: Place, name: str) -> str:
        """ "Danube (River)", but "Lake Garda" and "Paris"."""
        kind = self.kind(place)
        is_plain = (
            place.kind in (CITY, COUNTRY)
            or kind in name
            or any(place.kind in kinds_in(word) for word in bare_words(name))
        )
        return name if is_plain else f"{name} ({kind})"

    def in_full(self, place: Place) -> str:
        name = self.place(place) if place.kind == CITY else f"{self.place(place)} ({self.kind(place)})"
        areas = (self.area(code) for code in (place.state, place.country) if code and code != place.id)
        return ", ".join(dict.fromkeys([name, *areas]))

    def of_deck(self, id: str, name: str = "") -> str:
        """A built-in deck's name, unless a file has given it another."""
        if id.startswith(OF_A_COUNTRY) and (code := id.removeprefix(OF_A_COUNTRY).upper()) in COUNTRIES:
            return self.area(code) if not name or name == features()[code].place.name else name
        return self.text(FEATURED[id]) if id in FEATURED and name in ("", FEATURED[id]) else name

    @property
    def deck(self) -> str:
        return self.of_deck(self._deck.id, self._deck.name)

    @cached_property
    def cities(self) -> dict[str, str]:
        """Namesakes have their kinds or their countries beside them, or a neighbour if they share those too.

        Two that are spelt alike stay namesakes in a language into which only one of them is translated.
        """
        deck, places = self._deck, self._deck.places
        names = {id: self.place(place) for id, place in places.items()}
        spellings = {id: {name, places[id].name} for id, name in names.items()}
        times = Counter(name for own in spellings.values() for name in own)

        def is_alone(id: str) -> bool:
            return all(times[name] == 1 for name in spellings[id])

        def told_apart(id: str) -> str:
            own, kind = places[id], self.kind(places[id])
            alike = [
                p
                for p in places.values()
                if p is not own and spellings[p.id] & spellings[id] and self.kind(p) == kind
            ]
            marks = [kind] * (own.kind != CITY)
            if alike:
                by_country = own.country not in ("US", *(each.country for each in alike))
                if not (area := own.country if by_country else own.state or own.country) or any(
                    area == (each.state or each.country) for each in alike
                ):
                    neighbour = next(filter(is_alone, neighbours(deck, id)), id)
                    return self.text("{city} (near {other})", city=names[id], other=names[neighbour])
                marks.append(self.area(area))
            return f"{names[id]} ({', '.join(marks)})" if marks else names[id]

        told = {id: name if is_alone(id) else told_apart(id) for id, name in names.items()}
        seen = Counter[str]()
        for id, name in told.items():
            seen[name] += 1
            told[id] = name if seen[name] == 1 else f"{name} {seen[name]}"
        return told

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
        return max(
            cities, key=lambda city: (city.kind == CITY, city.focus, countries[city.country], city.population)
        ).id

    def _after_areas(self, region: str) -> str:
        """If it lies in one or two countries or states, and holds most of the deck's cities in each."""
        deck = self._deck
        own = Counter(map(deck.area_of, deck.cities_of[region]))
        everywhere = Counter(map(deck.area_of, deck.cities))
        names = [self.area(area) for area, _ in own.most_common()]
        if len(own) > 2 or any(
            2 * n <= everywhere[area] or not (area in CAPITALS or is_state(area)) for area, n in own.items()
        ):
            return ""
        return self.text("{one} and {other}", one=names[0], other=names[1]) if names[1:] else names[0]
