"""The built-in decks, held against GeoNames, and their maps."""

import gzip
from collections import Counter
from hashlib import sha256

import pytest

from cosmopolis_app.atlas import borders
from cosmopolis_app.atlas.areas import COUNTRIES, UNCLEAR_CAPITALS
from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.borders import country_at, outlines
from cosmopolis_app.atlas.built_in import CAPITALS, CITIES, DATA, DECKS, GEONAMES_IDS, STATES, WORLD
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.projection import frame_around, vector
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.language.geography import note_on

PINNED = {
    "world": "223282ef",
    "europe": "1b0573ea",
    "africa": "6d93c6ac",
    "asia-pacific": "0ff12274",
    "americas": "1434b6f9",
    "united-states": "2f62159f",
}
UNKNOWN = {"Dusambé", "Guitega", "Yuba", "Machhad", "Naipyidó", "Andorra la Vieja", "Conakri"}

each_deck = pytest.mark.parametrize("deck", DECKS.values(), ids=DECKS)


@each_deck
def test_there_are_seven_cities_in_each_of_twelve_regions(deck):
    assert len(deck.regions) == 12
    assert Counter(deck.region_of[city] for city in deck.cities) == dict.fromkeys(deck.regions, 7)


def test_a_built_in_deck_changes_only_with_a_migration_since_stored_games_name_it_by_its_id():
    def digest(facts):
        return sha256(repr(facts).encode()).hexdigest()[:8]

    regions = {id: {city: deck.region_of[city] for city in deck.cities} for id, deck in DECKS.items()}
    assert {id: digest(each) for id, each in regions.items()} == PINNED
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
    rows = (
        line.split("\t")
        for line in gzip.decompress((DATA / "places.tsv.gz").read_bytes()).decode().split("\n")
    )
    theirs = {GEONAMES_IDS[int(number)]: row for number, *row in rows if int(number) in GEONAMES_IDS}
    assert theirs.keys() == CITIES.keys()
    for id, (_, country, state, north, east, zone, people, _) in theirs.items():
        city = CITIES[id]
        assert (city.country, city.state, city.timezone, city.population) == (
            country,
            state,
            zone,
            int(people),
        )
        assert kilometres(position(city), vector(float(north), float(east))) < 2, id


def test_each_name_in_the_latin_alphabet_is_one_that_geonames_has_for_that_city():
    unknown = {
        language.names.place(city)
        for city in CITIES.values()
        for language in languages().values()
        if language.code not in ("uk", "ar")  # the gazetteer keeps no names in other alphabets
        if city not in gazetteer().named(bare(language.names.place(city)))
    }
    assert unknown == UNKNOWN  # the usual spellings in Spanish or French, which GeoNames lacks


def test_cities_lie_where_the_map_has_them():
    spots = [WORLD.spots[city] for city in ("budapest", "buenos-aires", "beijing")]
    assert spots == [(2075, 307), (1295, 1475), (3039, 402)]


@each_deck
def test_a_decks_cities_fill_its_map_and_a_spot_leads_back_to_its_place(deck):
    across, down = (max(axis) - min(axis) for axis in zip(*deck.spots.values(), strict=True))
    assert across > 3100 or down > 1550
    for id, city in deck.cities.items():
        assert kilometres(vector(*deck.frame.place(*deck.spots[id])), position(city)) < 15


@pytest.mark.parametrize(
    "corners",
    [[(47, 6), (55, 15)], [(-19, 177), (-16, -179)], [(60, -140), (82, -60)], [(49, 99), (50, 100)]],
)
def test_leaving_out_distant_land_changes_nothing_on_a_map(corners, monkeypatch):
    frame = frame_around(corners, states=False)
    quickly = outlines(frame)
    monkeypatch.setattr(borders, "_may_show", lambda *_: True)
    assert quickly == outlines(frame) != {}


def test_the_united_states_are_drawn_state_by_state_only_on_their_own_map():
    assert {"US-TX", "US-HI", "US-AK", "CA"} <= (drawn := outlines(DECKS["united-states"].frame).keys())
    assert "US" not in drawn
    assert "US-TX" not in outlines(DECKS["americas"].frame)


def test_borders_are_close_to_the_uns_view():
    places = {
        "UA": (44.95, 34.1),
        "EH": (24.5, -13.5),
        "SO": (9.56, 44.06),
        "RU": (66.5, -175),
        None: (0, -30),
    }
    assert {code: country_at(*place) for code, place in places.items()} == {code: code for code in places}


def test_an_unclear_capital_and_a_territory_have_notes():
    notes = {city: note_on(language_for().on(deck), city) for deck in DECKS.values() for city in deck.cities}
    assert all(notes[CAPITALS[code]] for code in UNCLEAR_CAPITALS)
    assert notes["san-juan"] == "Puerto Rico is a territory, not a country."
    assert notes["madrid"] == ""
