"""Countries, territories and states, and what may be asked about them. Model-labelled."""

from math import dist

from babel import Locale

from cosmopolis_app.atlas.built_in import CAPITALS, CITIES
from cosmopolis_app.atlas.cities import City
from cosmopolis_app.atlas.distances import position

_NO_PLACES = ("EU", "EZ", "QO", "UN", "XA", "XB", "ZZ")
CODES = frozenset(filter(str.isalpha, map(str, Locale("en").territories))).difference(_NO_PLACES)
COUNTRIES = frozenset({*(code for code in CAPITALS if code in CODES), "VA"})  # the UN's members, and one more
DISPUTED = frozenset({"EH", "PS", "TW", "XK"})  # whatever else is no country is a territory
DISPUTED_CITIES = frozenset({"jerusalem"})
# Those with several capitals, or none by law, or one that is moving or contested. Each has a note.
UNCLEAR_CAPITALS = frozenset("BI BJ BO CH CI ID IL LK MY NL NR SZ YE ZA".split())  # noqa: SIM905


def is_country_or_state(area: str) -> bool:
    """A territory is neither, and nor is the District of Columbia."""
    return area in COUNTRIES or area in CAPITALS


def clear_capital(area: str) -> str | None:
    return None if area in UNCLEAR_CAPITALS else CAPITALS.get(area)


def nearest_areas(city: City, own: str) -> list[str]:
    """The other countries, or the other states if `own` is one, by the distance to their capitals."""
    here, alike = position(city), (area for area in CAPITALS if len(area) == len(own) and area != own)
    return sorted(alike, key=lambda area: dist(here, position(CITIES[CAPITALS[area]])))
