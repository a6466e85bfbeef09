from collections import Counter
from itertools import combinations

from cosmopolis_app.atlas.cities import CITIES, REGION_OF, REGIONS
from cosmopolis_app.atlas.pins import Chart, footprint, overlap, place_pins
from cosmopolis_app.atlas.projection import locator, spot

CHART = Chart(1014, 438, 0.252, 70, 10, 11, labelled=True)


def test_there_are_seven_cities_in_each_of_twelve_regions():
    assert len(REGIONS) == 12
    assert Counter(REGION_OF.values()) == dict.fromkeys(REGIONS, 7)


def test_cities_lie_where_the_map_has_them():
    assert [spot(city) for city in ("budapest", "buenos-aires", "beijing")] == [
        (2075, 307),
        (1295, 1475),
        (3039, 402),
    ]


def test_a_locator_has_its_city_in_the_middle_column_which_a_narrow_card_still_shows():
    assert locator("amsterdam") == (1345, 0, 1200, 500)
    assert all(locator(city)[0] + 600 == spot(city)[0] for city in CITIES)


def test_pins_of_two_full_european_sets_do_not_overlap_or_move():
    cities = tuple(
        city
        for region in ("western-europe", "eastern-europe")
        for city in [c for c in CITIES if REGION_OF[c] == region][:5]
    )
    pins = place_pins(CHART, cities)
    assert not any(overlap(footprint(CHART, a), footprint(CHART, b)) for a, b in combinations(pins, 2))
    assert pins[:4] == place_pins(CHART, cities[:4])
