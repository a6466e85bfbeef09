"""The built-in decks, held against GeoNames, and their maps."""

from collections import Counter
from hashlib import sha256

import pytest

from cosmopolis_app.atlas.areas import COUNTRIES, UNCLEAR_CAPITALS
from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.built_in import CAPITALS, CITIES, DECKS, GEONAMES_IDS, STATES, WORLD
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.features import archive
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.projection import vector
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.language.geography import note_on
from tests.cities import CITY_DECKS

PINNED = {
    "world": "223282ef",
    "europe": "1b0573ea",
    "africa": "6d93c6ac",
    "asia-pacific": "0ff12274",
    "americas": "1434b6f9",
    "united-states": "2f62159f",
    "the rest": "d35eb8a4",
}

each_deck = pytest.mark.parametrize("deck", CITY_DECKS.values(), ids=CITY_DECKS)


@each_deck
def test_there_are_seven_cities_in_each_of_twelve_regions(deck):
    assert len(deck.regions) == 12
    assert Counter(deck.region_of[city] for city in deck.cities) == dict.fromkeys(deck.regions, 7)


def test_a_built_in_deck_changes_only_with_a_migration_since_stored_games_name_it_by_its_id():
    def digest(facts):
        return sha256(repr(facts).encode()).hexdigest()[:8]

    regions = {id: {city: deck.region_of[city] for city in deck.cities} for id, deck in DECKS.items()}
    assert {id: digest(regions.pop(id)) for id in CITY_DECKS} | {"the rest": digest(regions)} == PINNED
    assert {id: digest(deck.links) for id, deck in DECKS.items() if deck.links} == {"world": "440f9af2"}


def test_four_decks_hold_the_capital_of_each_member_of_the_un_once():
    decks = [DECKS[id] for id in ("europe", "africa", "asia-pacific", "americas")]
    countries = [deck.cities[city].country for deck in decks for city in deck.focus]
    assert len(countries) == len(set(countries)) == 193
    assert set(countries) == COUNTRIES - {"VA"}


def test_the_united_states_deck_asks_for_the_fifty_state_capitals_and_has_washington_too():
    deck = DECKS["united-states"]
    assert sorted(map(deck.area_of, deck.focus)) == sorted(STATES.keys() - {"US-DC"})
    assert not deck.cities["washington"].focus
    assert {"montpelier", "pierre"} <= set(deck.focus)


def test_each_city_has_the_place_the_country_and_the_population_that_geonames_gives_it():
    rows = (line.split("\t") for line in archive("gazetteer.zip").read("towns.tsv").decode().split("\n"))
    theirs = {GEONAMES_IDS[int(number)]: row for number, *row in rows if int(number) in GEONAMES_IDS}
    assert theirs.keys() == CITIES.keys()
    for id, (_, country, state, north, east, zone, people, *_) in theirs.items():
        city = CITIES[id]
        assert (city.country, city.state, city.timezone, city.population) == (
            country,
            state * (country == "US"),
            zone,
            int(people),
        )
        assert kilometres(position(city), vector(float(north), float(east))) < 2, id


def test_a_built_in_city_is_found_by_its_name_in_every_language():
    for language in languages().values():
        for city in CITIES.values():
            assert city.id in {place.id for place, _ in gazetteer().named(bare(language.names.place(city)))}


def test_cities_lie_where_the_map_has_them():
    spots = [WORLD.spots[city] for city in ("budapest", "buenos-aires", "beijing")]
    assert spots == [(2075, 307), (1295, 1475), (3039, 402)]


@each_deck
def test_a_decks_cities_fill_its_map_and_a_spot_leads_back_to_its_place(deck):
    across, down = (max(axis) - min(axis) for axis in zip(*deck.spots.values(), strict=True))
    assert across > 3100 or down > 1550
    for id, city in deck.cities.items():
        assert kilometres(vector(*deck.frame.place(*deck.spots[id])), position(city)) < 15


def test_an_unclear_capital_and_a_territory_have_notes():
    notes = {
        city: note_on(language_for().on(deck), city) for deck in CITY_DECKS.values() for city in deck.cities
    }
    assert all(notes[CAPITALS[code]] for code in UNCLEAR_CAPITALS)
    assert notes["san-juan"] == "Puerto Rico is a territory, not a country."
    assert notes["madrid"] == ""


@pytest.mark.parametrize(("typed", "shown"), [("Rivne", "Рівне"), ("Ровно", "Рівне"), ("Гомель", "Гомель")])
def test_a_town_has_todays_name_in_ukrainian_and_is_found_by_its_old_one(typed, shown):
    assert languages()["uk"].names.place(gazetteer().named(bare(typed))[0][0]) == shown
