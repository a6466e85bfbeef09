"""What a browser is told of a deck, so that the server can name cities by id: see assets/js/deck.js."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from babel.numbers import format_decimal

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.atlas.cartography import key_of
from cosmopolis_app.atlas.decks import LINKS, Deck
from cosmopolis_app.atlas.flattening import is_small
from cosmopolis_app.atlas.places import CITY, POINTS, Place
from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.language.geography import note_on
from cosmopolis_app.web.live.changes import encode
from cosmopolis_app.web.ui.drawings import with_area

UPLOADED_DECK = "uploaded"  # in a map's address: that of the record which the caller has sent in
_WIDTHS = dict.fromkeys("mwMWжшщюмфЖШЩЮМФسشصض", 1.55) | dict.fromkeys("fijlt іїاأإآلرزنيبت", 0.6)
_SHORT_REGIONS = {
    "pacific-north-america": later("Pacific N.\u00a0America"),
    "atlantic-north-america": later("Atlantic N.\u00a0America"),
}


@dataclass(frozen=True)
class CityFacts:
    """Of any kind of place. What is empty is not sent."""

    name: str
    kind: str  # empty for a city
    sort: str  # the word for that
    country: str  # or its state
    lit: str  # the key of its shape, or of its country's or state's
    ring: bool  # round a shape that is too small to see
    flag: str  # its country's code
    region: str
    links: list[str]  # the regions of a linking city
    fit: str  # the classes that make the name fit a card
    x: int
    y: int
    box: list[int]  # that a shape covers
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
    if _width(name) > 19:
        return "long widest endless wordy"
    unbroken = max(map(_width, name.replace("-", " ").split()), default=0)
    if unbroken > 12.4:
        return "long widest endless" if unbroken > 14 else "long widest squeezed"
    if word > 11 or _width(name) > 17:
        return "long widest"
    if word > 9.5:
        return "long wide"
    return "long" if word > 8.2 or _width(name) > 9.6 else ""


def city_facts(language: Language, city: Place) -> CityFacts:
    deck, names = language.deck, language.names
    (x, y), is_point = deck.spots[city.id], city.kind in POINTS
    people = (
        format_decimal(float(f"{city.population:.2g}"), locale=language.locale) if city.population else ""
    )
    return CityFacts(
        name=names.cities[city.id],
        kind=city.kind * (city.kind != CITY),
        sort=names.kind(city) * (city.kind != CITY),
        country=with_area(language, city.id),
        lit=key_of(deck.area_of(city.id) if is_point else city.id),
        ring=is_small(deck.frame, city),
        flag=city.country,
        region=city.region,
        links=list(deck.links.get(city.id, ())),
        fit=_fit(names.cities[city.id]),
        x=x,
        y=y,
        box=[] if is_point else [*map(round, deck.box_of(city.id))],
        zone=city.timezone,
        people=people,
        capital=city.capital,
        focus=city.focus and len(deck.focus) < len(deck.cities),
        note=note_on(language, city.id),
    )


def deck_facts(language: Language) -> dict[str, Any]:
    deck = language.deck
    linking = language.names.region(LINKS)
    shorts = {region: language.text(name) for region, name in _SHORT_REGIONS.items() if deck is WORLD}
    return {
        "id": deck.id,
        "map": f"/maps/{deck.key or UPLOADED_DECK}.json",
        "size": [deck.frame.width, deck.frame.height],
        "bounds": deck.frame.bounds,
        "cities": {
            id: {key: fact for key, fact in vars(city_facts(language, place)).items() if fact}
            for id, place in deck.places.items()
        },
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
