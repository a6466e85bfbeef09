"""Where a city is, in words."""

from collections.abc import Container

from cosmopolis_app.atlas.distances import compass_point, kilometres, neighbours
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


def schoolbook_note(language: Language, city_id: str) -> str:
    notes = (note for note, cities in _SCHOOLBOOK.items() if city_id in cities)
    note = next(notes, "")
    return note and language.text(note, city=city(city_id), region=region(language.deck.region_of[city_id]))


def whereabouts(language: Language, city_id: str, unnamed: Container[str]) -> str:
    """A spot for those who can't see the map, from the nearest city that is not among `unnamed`."""
    deck = language.deck
    anchor = next(other for other in neighbours(deck, city_id) if other not in unnamed)
    km = max(50, 50 * round(kilometres(deck, anchor, city_id) / 50))
    return language.text(_DIRECTIONS[compass_point(deck, anchor, city_id)], km=km, city=city(anchor))
