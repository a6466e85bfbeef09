"""Where a city lies on the map: Equal Earth (Šavrič, Patterson and Jenny), centred on 11° E."""

from functools import lru_cache
from math import asin, cos, radians, sin, sqrt

from cosmopolis_app.atlas.cities import Deck

WIDTH, HEIGHT = 4000, 1947
_SCALE, _ORIGIN_X, _ORIGIN_Y, _CENTRE = 738.926, 2000, 973.43, 11
_A1, _A2, _A3, _A4 = 1.340264, -0.081106, 0.000893, 0.003796
_M = sqrt(3) / 2


@lru_cache(maxsize=1024)
def spot(deck: Deck, city: str) -> tuple[int, int]:
    place = deck.cities[city]
    longitude = radians((place.longitude - _CENTRE + 180) % 360 - 180)
    t = asin(_M * sin(radians(place.latitude)))
    x = longitude * cos(t) / (_M * (_A1 + 3 * _A2 * t**2 + 7 * _A3 * t**6 + 9 * _A4 * t**8))
    y = _A1 * t + _A2 * t**3 + _A3 * t**7 + _A4 * t**9
    return round(_ORIGIN_X + _SCALE * x), round(_ORIGIN_Y - _SCALE * y)


def locator(deck: Deck, city: str, width: int = 1200, height: int = 500) -> tuple[int, int, int, int]:
    """A window centred on the city. It stays between the poles, and shows plain sea past the sides."""
    x, y = spot(deck, city)
    top = min(max(y - height // 2, 0), HEIGHT - height)
    return x - width // 2, top, width, height
