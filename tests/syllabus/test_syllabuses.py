"""Lists with every kind of place, as teachers have them. tests/lists/ is model-labelled."""

import json
from pathlib import Path

import pytest

from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.atlas.cartography import key_of, map_file
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.projection import vector
from cosmopolis_app.atlas.shapes import away
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.language.decks import translated_file
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus import editing
from cosmopolis_app.syllabus.drafts import from_list, from_upload, places_offered
from tests.syllabus.test_lists import ENGLISH, made

LISTS = Path(__file__).parents[1] / "lists"
EXPECTED = json.loads((LISTS / "expected.json").read_text("utf-8"))


def focus(draft):
    return [draft.deck.cities[id] for id in draft.deck.focus]


def read(text):
    return sorted(place.id for place in focus(made(text)))


def is_meant(place, expected):
    if "lat" in expected:
        is_it = kilometres(position(place), vector(expected["lat"], expected["lon"])) < 25
    else:
        is_it = expected["name"] in place.name
    return is_it and (place.kind, place.country or None) == (expected["kind"], expected["country"])


@pytest.mark.parametrize("name", EXPECTED)
def test_every_place_of_a_list_comes_out_and_nothing_else(name):
    draft, expected = made((LISTS / name).read_bytes()), EXPECTED[name]["places"]
    assert [each for each in expected if not any(is_meant(place, each) for place in focus(draft))] == []
    assert (len(draft.deck.focus), draft.doubts) == (len(expected), ())


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (
            "a. Locate on a world and regional political-physical map: the Danube River, European Plain, the "
            "Alps, and Iberian Peninsula."
            "\nb. Locate on a map the countries of France, Ukraine, and United Kingdom."
            "\nc. Locate on a map Brazil, Chile, Mt. Kilimanjaro and the Red Sea.",
            "river-danube region-north-european-plain range-alps region-iberian-peninsula FR UA GB BR CL "
            "peak-kilimanjaro sea-red-sea",
        ),
        (
            "Provincies\nUtrecht\nZeeland\nSteden\nAmsterdam\nWateren\nde Maas\nNoordzee",
            "NL-UT NL-ZE amsterdam river-meuse sea-north-sea",
        ),
        ("Georgia\nWashington\nNew York\nMississippi\nOhio\nTexas", "US-GA US-WA US-NY US-MS US-OH US-TX"),
        ("Acre\nAmazonas\nBahia\nCeará\nParaná", "BR-AC BR-AM BR-BA BR-CE BR-PR"),
        ("Flüsse: Oder, Main, Inn\nLänder: Norwegen, Island", "river-oder river-main river-inn NO IS"),
        (
            "Ríos\nEbro\nMares\nMediterráneo\nLagos\nTiticaca",
            "river-ebro sea-mediterranean-sea lake-lake-titicaca",
        ),
        (
            "Country,Capital,Language\nFrance,Paris,French\nCongo,Brazzaville,French\nPeru,Lima,Spanish",
            "paris brazzaville lima",
        ),
        (
            "Rank\tRiver\tOutflow\tCountry\n1\tNile\tMediterranean\tEgypt\n2\tAmazon\tAtlantic\tBrazil",
            "river-nile river-amazon",
        ),
        (
            "Africa\nAsia\nPacific\nIndian\nArctic",
            "region-africa region-asia sea-pacific-ocean sea-indian-ocean sea-arctic-ocean",
        ),
        ("Europe\nOslo\nAfrica\nLagos", "oslo lagos"),
        ("Poland, Warsaw, Danube", "PL warsaw river-danube"),
        ("Serbia and Montenegro, Trinidad and Tobago, USA", "RS ME TT US"),
        ("Siberia\nPo\nLA\nVatican City", "region-siberia river-po los-angeles VA"),
        (
            "озеро Байкал\n长江\nنهر النيل\nΑθήνα\nदिल्ली",
            "lake-lake-baikal river-yangtze river-nile athens delhi",
        ),
    ],
)
def test_a_syllabus_is_read_as_a_whole(text, ids):
    assert read(text) == sorted(ids.split())


def test_a_city_among_others_is_the_one_that_fits_and_the_teacher_may_say_that_it_is_none():
    draft = made("Madrid\nSantiago\nLisboa\nBilbao\nSevilla")
    (doubt,) = draft.doubts
    assert [*places_offered(ENGLISH, doubt).values()][:2] == [
        "Santiago de Compostela, Galicia, Spain",
        "Santiago, Chile",
    ]
    draft = editing.settle(draft, ENGLISH, "Santiago", editing.NONE_OF_THESE)
    assert (len(draft.deck.focus), [(each.text, each.taken) for each in draft.doubts]) == (
        4,
        [("Santiago", "")],
    )
    assert editing.leave_out_the_rest(draft).doubts == ()


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Paris\nLyon\nMontpelier\nToulouse\nNice", "Montpelier"),
        ("Rivers: Thames, Tyne, Derby", "Derby"),
        ("Oslo\nRiver Wear\nBergen", "River Wear"),
        ("Oslo\nAntrim Mountains\nBergen", "Antrim Mountains"),
        ("Oslo\nLima (Chile)", "Lima, Chile"),
    ],
)
def test_a_doubtful_place_is_never_taken_without_a_question(text, asked):
    assert [doubt.text for doubt in made(text).doubts] == [asked]


@pytest.mark.parametrize(
    "name", ["Springfield", "San Antonio", "Santa Cruz", "Victoria", "Great Rift Valley"]
)
def test_no_two_entries_of_a_menu_read_alike(name):
    for doubt in made(f"Xqzzy\n{name} Xqzzy\n{name}").doubts:
        offered = places_offered(ENGLISH, doubt)
        assert len(set(offered.values())) == len(offered)


def test_a_card_keeps_the_teachers_name_if_that_is_right_in_some_language():
    names = {
        place.name for place in focus(made("Parijs\nKeulen\nde Rijn\nKOELN\nBirmingam\nGenova\nmunchen"))
    }
    assert names == {"Parijs", "Keulen", "Rijn", "Birmingham", "Genova", "München"}
    assert "Stockholm" in {place.name for place in focus(made("London\nStokholm\nOslo\nMadrid"))}


def test_names_in_the_teachers_own_language_are_translated_for_each_reader():
    (draft,) = from_list(language_for("de"), b"Donau\nPolen\nBayern\nBraunschweig")
    names = language_for("uk").on(draft.deck).names.cities
    assert {names[id] for id in draft.deck.focus} == {"Дунай", "Польща", "Баварія", "Брауншвейг"}


def test_one_tick_adds_the_larger_places_and_takes_them_out_again():
    draft = made("Bayern – München\nHessen – Wiesbaden\nBerlin – Berlin")
    both = editing.set_larger(draft, True)
    assert set(both.deck.focus) - set(draft.deck.focus) == {"DE-BY", "DE-HE", "DE-BE"}
    assert (editing.has_larger(draft), editing.has_larger(both)) == (False, True)
    assert sorted(editing.set_larger(both, False).deck.focus) == sorted(draft.deck.focus)


def test_a_drawn_river_and_area_go_through_a_file_whole():
    draft = made("Durham, England\nRiver Wear\nOur Moor")
    draft = editing.place(
        draft, "River Wear", "Wear", "river", "54.75, -2.2; 54.67, -1.68; 54.78, -1.57; 54.92, -1.36"
    )
    draft = editing.place(draft, "Our Moor", "Our Moor", "region", "54.4, -1.2; 54.45, -0.7; 54.25, -0.8")
    drawn = {
        place.name: (place.kind, place.country, len(place.outline)) for place in focus(draft) if place.outline
    }
    assert drawn == {"Wear": ("river", "GB", 4), "Our Moor": ("region", "GB", 3)}
    file = translated_file(language_for("fr"), draft.deck)
    (again,) = from_upload(ENGLISH, json.dumps(file).encode())
    assert (file["format"], again.deck.cities) == ("cosmopolis-deck/2", draft.deck.cities)


@pytest.mark.parametrize(
    ("kind", "points"),
    [("river", "54, -2"), ("lake", "54, -2; 54, -1; 54, 0"), ("city", ""), ("moon", "1, 1")],
)
def test_a_drawing_that_is_none_is_refused(kind, points):
    with pytest.raises(Refusal, match=r"too_few_points|not_a_place"):
        editing.place(made("York\nXqzzy"), "Xqzzy", "Xqzzy", kind, points)


def test_fillers_are_well_known():
    deck = made(
        "London\nParis\nBerlin\nMadrid\nRome\nWarsaw\nAthens\nLisbon\nOslo\nVienna\nIstanbul\nDublin"
    ).deck
    assert len(deck.cities.keys() - CITIES.keys()) < 15
    assert "Eskişehir" not in {place.name for place in deck.cities.values()}


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("States: NSW, Victoria, Queensland, WA, SA, Tasmania", "AU-WA AU-SA"),
        ("Chad\nCongo\nCongo River\nSahel", "CG river-congo"),
        (
            "Locate features in Southwest Asia (Middle East).\n"
            "Locate on a map: Tigris River, Persian Gulf, and Red Sea.",
            "sea-persian-arabian-gulf sea-red-sea",
        ),
        ("LAKES\nL. Turkana\nL. Nakuru\nRIVERS\nR. Athi\nTOWNS\nNakuru", "lake-lake-nakuru river-athi"),
        ("Draw the Murray River and the Darling River in blue.", "river-murray river-darling"),
        (
            "País\tCapital\nChile\tSantiago\nPerú\tLima\nCuba\tLa Habana\nEstados: Jalisco, Nuevo León, "
            "Oaxaca",
            "lima MX-JAL MX-NLE MX-OAX",
        ),
        (
            "Tirol: Innsbruck\nSie können Donau, Inn und Mur sowie den Wörthersee auf der Karte zeigen.",
            "river-mur lake-worthersee",
        ),
        ("Mari: Tirreno, Ionio\nAbruzzo → L'Aquila\nMarche → Ancona\nLazio → Roma", "g3175121 rome"),
        ("Locate the Ohio, Missouri and Colorado Rivers.", "river-ohio river-missouri river-colorado"),
        ("Localizar os rios Amazonas, São Francisco e Paraná.", "river-amazon river-parana"),
        ("مدن الرباط وفاس ومراكش والدار البيضاء", "rabat marrakesh casablanca"),
        ("Göller: Van Gölü, Tuz Gölü", "lake-lake-van"),
        (
            "A. Lakes Huron, Erie and Ontario\nB. The Ohio, Colorado and Snake rivers",
            "lake-lake-ontario river-colorado",
        ),
        ("【川】信濃川\n【その他】琵琶湖", "river-shinano lake-lake-biwa"),
        ("Quebec\nGreat Lakes: Superior, Huron, Erie, Ontario", "lake-lake-ontario"),
    ],
)
def test_no_place_is_swallowed_by_its_neighbour_or_by_its_label(text, wanted):
    assert set(wanted.split()) <= set(read(text))


def test_a_place_abroad_in_a_list_of_one_country_is_asked_about():
    rivers = made("Rivers: Thames, Severn, Trent, Mersey, Tyne, Avon, Clyde, Don\nCities: Leeds, York, Hull")
    assert [doubt.text for doubt in rivers.doubts] == ["Don"]


def test_an_ocean_is_labelled_where_it_meets_the_list():
    deck = made("Paris\nLyon\nBrest\nNice\nLille\nBordeaux\nToulouse\nAtlantic Ocean").deck
    ocean = deck.cities["sea-atlantic-ocean"]
    assert 40 < ocean.latitude < 55
    assert (deck.frame.insets, away(ocean, ocean.degrees)) == ((), 0)


def test_a_country_stays_land_on_a_map_with_an_inset():
    deck = made("Madrid\nSevilla\nPortugal\nTeide").deck
    assert deck.frame.insets
    assert key_of("PT") in map_file(deck)["layers"]["land"]


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("What is the capital of Peru? Lima\nWhat is the capital of Jamaica? Kingston", "kingston lima"),
        (
            "Class VI Map Work\nA. Ganga\nB. Indus\nC. Yamuna\nD. Krishna river",
            "river-ganges river-indus river-krishna river-yamuna",
        ),
        ("France\nRepublic of Ireland", "FR IE"),
    ],
)
def test_the_words_around_the_names_add_no_place(text, wanted):
    assert read(text) == wanted.split()
