"""The built-in deck, in short."""

from cosmopolis_app.atlas.built_in import DECKS, FEATURED, WORLD

CITIES, REGIONS, REGION_OF, CITIES_OF = WORLD.cities, WORLD.regions, WORLD.region_of, WORLD.cities_of
CITY_DECKS = {id: DECKS[id] for id in FEATURED if DECKS[id].has_only_cities}
