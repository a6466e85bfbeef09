"""What a browser is told of a deck, so that the server can name cities by id: see assets/js/deck.js."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from babel.numbers import format_decimal

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.cities import LINKS, City, Deck
from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.language.geography import note_on
from cosmopolis_app.web.live.changes import encode

UPLOADED_DECK = "uploaded"  # in a map's address: that of the record which the caller has sent in
_WORLD_BOUNDS = (560, 60, 3900, 1680)  # every city of the regions, and some sea
_WIDTHS = dict.fromkeys("mwMWжшщюмфЖШЩЮМФسشصض", 1.55) | dict.fromkeys("fijlt іїاأإآلرزنيبت", 0.6)
_WINDOW = 1200, 500
_SHORT_REGIONS = {
    "pacific-north-america": later("Pacific N.\u00a0America"),
    "atlantic-north-america": later("Atlantic N.\u00a0America"),
}


@dataclass(frozen=True)
class CityFacts:
    name: str
    country: str  # or its state
    area: str  # the code of that
    flag: str  # its country's code
    region: str
    links: list[str]  # the regions of a linking city
    fit: str  # the classes that make the name fit a card
    x: int
    y: int
    window: str  # on the map, for its card
    zone: str
    people: str
    capital: bool
    focus: bool  # and the deck has others too
    note: str


@dataclass(frozen=True)
class RegionFacts:
    name: str
    short: str
    look: str  # the world's region at the same place in the list, whose colour and symbol it has


def _width(text: str) -> float:
    """Roughly, in average letters of the cards' serif."""
    return sum(_WIDTHS.get(c) or (1.2 if c.isupper() else 1 if c < "\u0400" else 1.1) for c in text)


def _fit(name: str) -> str:
    word = max(map(_width, name.split()))
    unbroken = max(map(_width, name.replace("-", " ").split()), default=0)
    if unbroken > 12.4:
        return "long widest endless" if unbroken > 14 else "long widest squeezed"
    if word > 11 or _width(name) > 17:
        return "long widest"
    if word > 9.5:
        return "long wide"
    return "long" if word > 8.2 or _width(name) > 9.6 else ""


def _city(language: Language, city: City) -> CityFacts:
    deck, names = language.deck, language.names
    (x, y), (wide, high), area = deck.spots[city.id], _WINDOW, deck.area_of(city.id)
    top = min(max(y - high // 2, 0), deck.frame.height - high)
    people = (
        format_decimal(float(f"{city.population:.2g}"), locale=language.locale) if city.population else ""
    )
    return CityFacts(
        name=names.cities[city.id],
        country=names.area(area),
        area=area,
        flag=city.country,
        region=city.region,
        links=list(deck.links.get(city.id, ())),
        fit=_fit(names.cities[city.id]),
        x=x,
        y=y,
        window=f"{x - wide // 2} {top} {wide} {high}",
        zone=city.timezone,
        people=people,
        capital=city.capital,
        focus=city.focus and len(deck.focus) < len(deck.cities),
        note=note_on(language, city.id),
    )


def deck_facts(language: Language) -> dict[str, Any]:
    deck = language.deck
    linking = language.names.region(LINKS)
    xs, ys = zip(*deck.spots.values(), strict=True)
    shorts = {region: language.text(name) for region, name in _SHORT_REGIONS.items() if deck is WORLD}
    return {
        "id": deck.id,
        "map": f"/maps/{deck.key or UPLOADED_DECK}.json",
        "size": [deck.frame.width, deck.frame.height],
        "bounds": _WORLD_BOUNDS
        if deck is WORLD
        else [min(xs) - 130, min(ys) - 110, max(xs) + 130, max(ys) + 70],
        "cities": {city.id: vars(_city(language, city)) for city in deck.places.values()},
        "linking": vars(RegionFacts(linking, linking, LINKS)) if deck.links else None,
        "regions": {
            region: vars(RegionFacts(name, shorts.get(region, name), look))
            for (region, name), look in zip(language.names.regions.items(), WORLD.regions, strict=True)
        },
    }


@lru_cache(maxsize=128)
def _encoded(language: Language) -> str:
    return encode(deck_facts(language))


def deck_field(language: Language, deck: Deck) -> str:
    """Only the id of the world's, which comes with the catalogue."""
    return deck.id if deck is WORLD else _encoded(language.on(deck))


@lru_cache(maxsize=128)
def bare_deck_field(language: Language) -> str:
    """For a test: its map, without the cities, which would answer every question."""
    return encode(deck_facts(language) | {"cities": {}})
