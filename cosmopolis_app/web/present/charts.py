"""The drawings of the map, and the pins on them."""

from collections.abc import Container, Sequence
from dataclasses import dataclass

from cosmopolis_app.atlas.cities import CITIES
from cosmopolis_app.atlas.pins import Chart, label_width, place_pins
from cosmopolis_app.language.catalogue import later

# The tools, the piles and the prompt lie on the wide map.
_COVERED = ((800, 0, 1014, 56), (0, 200, 215, 438), (0, 380, 720, 438))
OCEANS = {
    later("Pacific Ocean"): (60, 150),
    later("Atlantic Ocean"): (402, 126),
    later("Indian Ocean"): (713, 320),
}
_OCEAN_NAMES = tuple((x - 32, y - 11, x + 32, y + 20) for x, y in OCEANS.values())
WIDE = Chart(1014, 438, 0.252, 70, 10, 11, labelled=True, covered=_COVERED + _OCEAN_NAMES)
NARROW = Chart(360, 146, 0.08, 560, 52, 9.5, labelled=False, covered=((0, 0, 92, 146),))
POSTCARD = Chart(252, 132, 0.072, -380, 0, 8.5, labelled=False)
HOME = Chart(806, 550, 0.236, -440, 0, 11, labelled=True)


@dataclass(frozen=True)
class MapPin:
    city: str
    dx: int
    dy: int
    side: int
    plate: int  # the width of the plate behind the name, for the viewer's own cities; otherwise 0


def map_pins(chart: Chart, cities: Sequence[str], own: Container[str] = ()) -> list[MapPin]:
    return [
        MapPin(*pin, label_width(CITIES[pin.city].name) + 20 if pin.city in own else 0)
        for pin in place_pins(chart, tuple(cities))
    ]
