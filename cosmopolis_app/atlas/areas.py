"""Countries, territories and states, and what may be asked about them. Model-labelled."""

from functools import lru_cache
from math import dist, sqrt

from babel import Locale

from cosmopolis_app.atlas.built_in import CAPITALS, CITIES, capital_of
from cosmopolis_app.atlas.distances import position
from cosmopolis_app.atlas.features import feature_of, features
from cosmopolis_app.atlas.places import DESERT, RANGE, REGION, STATE, Place
from cosmopolis_app.atlas.shapes import KM, shape_of

_VAGUE, _NEIGHBOURS = 0.3, 12  # of a range's width; and the nearest areas, which are measured against it
_NO_PLACES = ("EU", "EZ", "QO", "UN", "XA", "XB", "ZZ")
CODES = frozenset(filter(str.isalpha, map(str, Locale("en").territories))).difference(_NO_PLACES)
COUNTRIES = frozenset({*(code for code in CAPITALS if code in CODES), "VA"})  # the UN's members, and one more
DISPUTED = frozenset({"EH", "PS", "TW", "XK"})  # whatever else is no country is a territory
DISPUTED_STATES = frozenset({"IL-JM", "IN-AR", "IN-JK", "IN-LA", "PK-GB", "PK-JK", "SY-QU"})
_CONTESTED = (  # south, west, north and east
    (31.7, 35.15, 31.87, 35.3),  # Jerusalem
    (32.7, 35.62, 33.35, 35.9),  # the Golan
    (44.3, 32.4, 46.15, 36.6),  # Crimea
    (32.6, 73.5, 37.1, 80.4),  # Kashmir
    (35.19, 32.8, 35.8, 34.7),  # the north of Cyprus
    (42.55, 40, 43.6, 41.85),  # Abkhazia
    (42.1, 43.6, 42.65, 44.5),  # South Ossetia
    (43.3, 145.4, 51, 156.5),  # the Kurils
    (7, 111, 17.2, 116.8),  # the Spratlys and the Paracels
)
# Those with several capitals, or none by law, or one that is moving or contested. Each has a note.
UNCLEAR_CAPITALS = frozenset("BI BJ BO CH CI ID IL LK MY NL NR SZ YE ZA".split())  # noqa: SIM905


def is_contested(place: Place) -> bool:
    """Whose it is must not be asked."""
    north, east = place.degrees
    return place.state in DISPUTED_STATES or any(
        s <= north <= n and w <= east <= e for s, w, n, e in _CONTESTED
    )


def is_state(area: str) -> bool:
    return "-" in area


def is_country_or_state(area: str) -> bool:
    """A territory is neither, and nor is the District of Columbia."""
    return area in COUNTRIES or area in CAPITALS or (is_state(area) and area[:2] != "US")


def clear_capital(area: str) -> str:
    return "" if area in UNCLEAR_CAPITALS else capital_of(area)


@lru_cache(maxsize=512)
def nearest_areas(place: Place, own: str) -> list[str]:
    """The other countries by their capitals, or the other states if `own` is one. None touches the place."""
    if is_state(own):
        states = (each.place for each in features().values() if each.place.kind == STATE and each.is_current)
        seats = {each.id: each for each in states if each.country == own[:2] and is_country_or_state(each.id)}
    else:
        seats = {area: CITIES[city] for area, city in CAPITALS.items() if not is_state(area)}
    feature, here = feature_of(place), position(place)
    others = (area for area in seats if area != own and not (feature and area in feature.countries))
    ordered = sorted(others, key=lambda area: dist(here, position(seats[area])))
    if not feature or place.kind not in (RANGE, DESERT, REGION):
        return ordered
    # Atlases differ on where such a place ends: in some, the Urals reach Kazakhstan.
    shape, margin = shape_of(place, True), _VAGUE * sqrt(feature.area) / KM
    return [
        area
        for n, area in enumerate(ordered)
        if n > _NEIGHBOURS
        or area not in features()
        or shape.distance(shape_of(features()[area].place, True)) > margin
    ]
