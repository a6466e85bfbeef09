"""The built-in deck, in short."""

from cosmopolis_app.atlas.world import WORLD

CITIES, REGIONS, REGION_OF, CITIES_OF = WORLD.cities, WORLD.regions, WORLD.region_of, WORLD.cities_of
