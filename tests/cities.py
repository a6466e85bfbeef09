"""The built-in deck, in short."""

from cosmopolis_app.atlas.built_in import WORLD

CITIES, REGIONS, REGION_OF, CITIES_OF = WORLD.cities, WORLD.regions, WORLD.region_of, WORLD.cities_of
