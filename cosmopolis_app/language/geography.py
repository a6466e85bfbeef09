"""Where a city is, and what else there is to say of it, in words."""

from collections.abc import Container
from functools import lru_cache

from babel.numbers import format_decimal

from cosmopolis_app.atlas.areas import COUNTRIES, DISPUTED, DISPUTED_STATES
from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.atlas.decks import WORLD_ID, Deck
from cosmopolis_app.atlas.distances import compass_point, kilometres, position
from cosmopolis_app.atlas.places import CITY, Place
from cosmopolis_app.atlas.rivals import known, nearest_first
from cosmopolis_app.language.catalogue import Language, city, later, region

# Where a schoolbook would not put the city under a name like its region's. Model-labelled.
_SCHOOLBOOK = {
    later("{city} is in Africa; this game puts it in {region}."): ("cairo", "algiers", "tunis"),
    later("{city} is in Europe; this game puts it in {region}."): ("rome", "athens", "barcelona"),
    later("{city} is in Asia; this game puts it in {region}."): ("beirut",),
    later("{city} is in North America; this game puts it in {region}."): ("mexico-city",),
    later("{city} is in Central America; this game puts it in {region}."): ("guatemala-city",),
    later("{city} is in South Asia; this game puts it in {region}."): ("karachi", "mumbai", "delhi"),
    later("{city} is in East Asia; this game puts it in {region}."): (
        "tokyo",
        "seoul",
        "beijing",
        "shanghai",
        "hong-kong",
        "osaka",
        "sapporo",
    ),
    later("{city} is in Northern Europe; this game puts it in {region}."): ("stockholm", "riga"),
    later("{city} is in Central Europe; this game puts it in {region}."): ("prague", "warsaw", "budapest"),
    later("{city} is in Oceania; this game puts it in {region}."): ("suva", "port-moresby"),
}
_NEW_CAPITAL = later("Ciudad de la Paz replaced Malabo as the capital of Equatorial Guinea in 2026.")
# For each of atlas.areas.UNCLEAR_CAPITALS, and where older schoolbooks differ. Model-labelled.
_CAPITALS = {
    "amsterdam": later("Amsterdam is the capital, but the government sits in The Hague."),
    "bern": later("The government sits in Bern, though no law names a capital."),
    "g12226438": _NEW_CAPITAL,  # teachers' decks had it under this id before it was built in
    "gitega": later("Gitega is the political capital, and Bujumbura the economic one."),
    "jakarta": later("Indonesia is building a new capital, Nusantara."),
    "jerusalem": later(
        "Israelis and Palestinians both claim Jerusalem as their capital. Its status is disputed."
    ),
    "kotte": later("Parliament sits in Sri Jayawardenepura Kotte, and the president in Colombo next to it."),
    "kuala-lumpur": later("Kuala Lumpur is the capital, but the government sits in Putrajaya."),
    "malabo": _NEW_CAPITAL,
    "mbabane": later("The government sits in Mbabane, and parliament in Lobamba."),
    "porto-novo": later("Porto-Novo is the capital, but the government sits in Cotonou."),
    "pretoria": later("South Africa has three capitals: Pretoria, Cape Town and Bloemfontein."),
    "sanaa": later("Sanaa is the capital by law, but a rival government has its seat in Aden."),
    "sucre": later("Sucre is the capital, but the government sits in La Paz."),
    "yamoussoukro": later("Yamoussoukro is the capital, but most of the government sits in Abidjan."),
    "yaren": later(
        "The government sits in Yaren, though no law names a capital. Nauru is also called Naoero."
    ),
}
_DIRECTIONS = (
    later("{km} km north of {city}"),
    later("{km} km north-east of {city}"),
    later("{km} km east of {city}"),
    later("{km} km south-east of {city}"),
    later("{km} km south of {city}"),
    later("{km} km south-west of {city}"),
    later("{km} km west of {city}"),
    later("{km} km north-west of {city}"),
)


def note_on(language: Language, city_id: str) -> str:
    deck, text, notes = language.deck, language.text, []
    if deck.id == WORLD_ID:
        where = {"city": city(city_id), "region": region(deck.region_of[city_id])}
        notes += [text(note, **where) for note, cities in _SCHOOLBOOK.items() if city_id in cities]
    if regions := [region(each) for each in deck.links.get(city_id, ())]:
        notes.append(text("{city} links {regions}.", city=city(city_id), regions=language.listing(regions)))
    if city_id in _CAPITALS:
        notes.append(text(_CAPITALS[city_id]))
    code, state = deck.places[city_id].country, deck.places[city_id].state
    if code in DISPUTED or state in DISPUTED_STATES:
        notes.append(
            text(
                "{area}: its status is disputed.",
                area=language.names.area(code if code in DISPUTED else state),
            )
        )
    elif code and code not in COUNTRIES:
        notes.append(text("{area} is a territory, not a country.", area=language.names.area(code)))
    return " ".join(notes)


def rounded_km(language: Language, km: float) -> str:
    """To two figures."""
    return _figure(language, max(1, round(float(f"{km:.2g}"))))


@lru_cache(maxsize=2048)
def _figure(language: Language, number: int) -> str:
    return format_decimal(number, locale=language.locale)


@lru_cache(maxsize=1024)
def _landmarks(deck: Deck, id: str) -> list[Place]:
    """ "North of the Danube" would say little, so a deck with other kinds of place may borrow a capital."""
    cities = {
        **({} if deck.has_only_cities else CITIES),
        **{c.id: c for c in deck.cities.values() if c.kind == CITY},
    }
    return [cities[each] for each in nearest_first(cities.values(), known(deck, id)) if each != id]


@lru_cache(maxsize=4096)
def _bearing(language: Language, own: Place, anchor: Place) -> str:
    km, names = rounded_km(language, kilometres(position(anchor), position(own))), language.names
    name = names.cities.get(anchor.id) or names.place(anchor)
    return language.text(_DIRECTIONS[compass_point(anchor, own)], km=km, city=name)


def whereabouts(language: Language, city_id: str, unnamed: Container[str]) -> str:
    """A spot for those who can't see the map, from the nearest city that is not among `unnamed`."""
    own, names = known(language.deck, city_id), language.names
    telling = "" if own.kind == CITY else bare(names.place(own))[:4]
    others = (each for each in _landmarks(language.deck, city_id) if each.id not in unnamed)
    anchor = next(each for each in others if not (telling and telling in bare(names.place(each))))
    return _bearing(language, own, anchor)
