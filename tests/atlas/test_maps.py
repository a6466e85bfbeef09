"""What the atlas knows beyond cities, and what a deck's map shows of it."""

import gzip
import json

import pytest
import shapely

from cosmopolis_app.atlas.areas import COUNTRIES
from cosmopolis_app.atlas.built_in import DECKS, FEATURED
from cosmopolis_app.atlas.cartography import key_of, map_file
from cosmopolis_app.atlas.features import features
from cosmopolis_app.atlas.flattening import on_map
from cosmopolis_app.atlas.framing import Site, frame_around
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.places import PLACE_KINDS
from cosmopolis_app.atlas.projection import holds
from cosmopolis_app.atlas.shapes import away, places_near
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.syllabus.drafts import from_list, main_cities


def kinds_of(deck):
    return {deck.cities[id].kind for id in deck.focus}


@pytest.mark.parametrize(
    ("spot", "country", "state"),
    [
        ((44.95, 34.1), "UA", "UA-43"),
        ((33.0, 35.75), "SY", None),
        ((24.5, -13.5), "EH", None),
        ((9.56, 44.06), "SO", None),
        ((66.5, -175), "RU", "RU-CHU"),
        ((45.76, 4.83), "FR", "FR-ARA"),
        ((55.95, -3.2), "GB", "GB-SCT"),
    ],
)
def test_borders_follow_the_uns_view_and_states_are_of_the_first_level(spot, country, state):
    assert [each.id for each in places_near(spot, "country", 0)] == [country]
    assert not state or [each.id for each in places_near(spot, "state", 0)] == [state]


@pytest.mark.parametrize(
    ("river", "source", "mouth"),
    [
        ("danube", (47.95, 8.5), (45.2, 29.6)),
        ("rhine", (46.8, 9.4), (51.9, 4.3)),
        ("nile", (0.45, 33.2), (31.4, 30.4)),
        ("yangtze", (34.2, 92.5), (32.0, 120.5)),
        ("yellow-river", (34.9, 98.2), (37.7, 118.8)),
        ("saint-lawrence", (44.2, -76.3), (48.2, -69.3)),
    ],
)
def test_a_river_is_whole_from_its_source_to_its_mouth(river, source, mouth):
    place = features()[f"river-{river}"].place
    assert max(away(place, source), away(place, mouth)) < 60


def test_what_crosses_a_border_has_no_country():
    ids = "river-vistula river-po range-apennines peak-aconcagua river-oder"
    ids += " range-rocky-mountains peak-mount-everest"
    assert [features()[id].place.country for id in ids.split()] == ["PL", "IT", "IT", "AR", "", "", ""]


def test_the_continents_decks_hold_each_country_once_and_each_has_a_deck_of_its_own():
    continents = [DECKS[id] for id in FEATURED if id.startswith("countries-")]
    assert sorted(id for deck in continents for id in deck.focus) == sorted(COUNTRIES)
    assert {f"country-{code.lower()}" for code in COUNTRIES} < DECKS.keys()
    assert kinds_of(DECKS["physical-world"]) == set(PLACE_KINDS) - {"city", "country", "state"}


def test_a_countrys_deck_has_its_states_with_their_capitals_and_its_rivers_and_ranges():
    deck = DECKS["country-de"]
    states = [id for id in deck.focus if deck.cities[id].kind == "state"]
    assert len(states) == 16
    assert sorted(deck.area_of(id) for id in deck.focus if deck.cities[id].capital) == sorted(states)
    assert {"river-rhine", "river-elbe", "range-alps", "range-black-forest", "peak-zugspitze"} < set(
        deck.focus
    )


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_every_built_in_deck_has_distinct_names_in_every_language(language):
    for deck in DECKS.values():
        names = language.on(deck).names
        assert (len(set(names.regions.values())), len({names.cities[id] for id in deck.cities})) == (
            12,
            84,
        ), deck.id
        if language.code in ("uk", "ar") and deck.id in FEATURED:
            assert not [id for id in deck.focus if names.cities[id].isascii()], deck.id


@pytest.mark.parametrize(
    ("code", "named", "not_named"),
    [
        ("IT", "Venice Pisa Trieste", "Mestre"),
        ("JP", "Kawasaki Kyoto Nara", "Koto Shinagawa Setagaya"),
        ("AU", "Hobart Darwin Cairns", "Tuggeranong"),
        ("UA", "Zaporizhzhia Mykolaiv Odesa", "Zaporizhzhya"),
        ("US", "Miami Seattle Boston", "Brooklyn Queens"),
    ],
)
def test_a_countrys_main_cities_are_those_that_its_teachers_would_name(code, named, not_named):
    names = [city.name for city in main_cities(code)]
    assert set(named.split()) < set(names[:30])
    assert not set(not_named.split()) & set(names[:84])


def test_the_netherlands_has_its_lake_and_its_provinces_and_maltas_towns_lie_apart():
    drawn = map_file(DECKS["country-nl"])
    assert key_of("lake-ijsselmeer") in drawn["layers"]["lake"]
    assert drawn["layers"]["borders"] == [key_of("NL.inner")]
    malta = DECKS["country-mt"]
    spots = shapely.points([malta.spots[id] for id in malta.focus])
    assert sorted(shapely.distance(spots[:, None], spots).ravel())[len(spots)] > 30


@pytest.mark.parametrize(
    ("deck", "far"),
    [
        ("united-states", {"juneau", "honolulu"}),
        ("country-us", {"US-AK", "US-HI"}),
        ("country-es", {"ES-CN"}),
    ],
)
def test_far_flung_places_lie_in_insets_and_a_spot_there_leads_back_to_them(deck, far):
    deck = DECKS[deck]
    for id in far:
        assert any(holds(each.box, *deck.spots[id]) for each in deck.frame.insets)
        assert holds(deck.frame.bounds, *deck.spots[id])
        assert away(deck.cities[id], deck.frame.place(*deck.spots[id])) < 15


def test_no_place_has_an_inset_while_its_true_spot_is_in_view():
    names = "Portugal,Red Sea,Danube,Alps,Urals,Rome,Mt Etna,Rhine,Thames,Georgia,Sahara desert"
    (draft,) = from_list(language_for(), names.replace(",", "\n").encode())
    assert not draft.deck.frame.insets


def test_a_thinly_settled_part_of_a_country_is_no_inset():
    assert not any(
        DECKS[id].frame.insets for id in ("country-eg", "country-ru", "europe", "countries-north-america")
    )
    towns = [Site(town.degrees) for town in gazetteer().towns[:84]]
    assert not frame_around(towns).insets


@pytest.mark.parametrize(
    "id", [*FEATURED, *(f"country-{code}" for code in ("ca", "ru", "no", "id", "fj", "ki", "nz", "cl", "va"))]
)
def test_a_map_is_small_has_every_shape_that_a_finger_can_tap_and_names_none(id):
    deck, text = DECKS[id], json.dumps(drawn := map_file(DECKS[id]), separators=(",", ":"))
    assert len(gzip.compress(text.encode())) < 40_000
    large = [
        each
        for each, place in deck.cities.items()
        if place.kind not in ("city", "peak") and on_map(deck.frame, place).area > 900
    ]
    assert {key_of(each) for each in large} <= drawn["shapes"].keys()
    assert not [each for each in deck.cities if f'"{each}"' in text]


def test_every_country_that_has_divisions_has_them_in_its_deck():
    def has_states(code):
        return any(place.kind == "state" for place in DECKS[f"country-{code.lower()}"].cities.values())

    assert {code for code in COUNTRIES if not has_states(code)} == {"KI", "MC", "TV", "VA"}


@pytest.mark.parametrize(
    ("code", "count"), [("KE", 47), ("CD", 26), ("VN", 34), ("NP", 7), ("GH", 16), ("MT", 6), ("ID", 38)]
)
def test_redrawn_divisions_are_todays_and_hold_their_capitals(code, count):
    own = [
        e for e in features().values() if e.place.kind == "state" and e.place.country == code and e.is_current
    ]
    assert len(own) == count
    assert all(away(each.place, gazetteer().by_id[each.capital].degrees) < 12 for each in own if each.capital)
