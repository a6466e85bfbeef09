from collections import Counter

from cosmopolis_app.atlas.projection import locator, spot
from cosmopolis_app.atlas.world import WORLD
from tests.cities import CITIES, REGION_OF, REGIONS


def test_there_are_seven_cities_in_each_of_twelve_regions():
    assert len(REGIONS) == 12
    assert Counter(REGION_OF.values()) == dict.fromkeys(REGIONS, 7)


def test_cities_lie_where_the_map_has_them():
    assert [spot(WORLD, city) for city in ("budapest", "buenos-aires", "beijing")] == [
        (2075, 307),
        (1295, 1475),
        (3039, 402),
    ]


def test_a_locator_has_its_city_in_the_middle_column_which_a_narrow_card_still_shows():
    assert locator(WORLD, "amsterdam") == (1345, 0, 1200, 500)
    assert all(locator(WORLD, city)[0] + 600 == spot(WORLD, city)[0] for city in CITIES)
