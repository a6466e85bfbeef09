"""Lists of cities, as teachers have them."""

import io

import pytest
from openpyxl import Workbook

from cosmopolis_app.atlas.built_in import CITIES
from cosmopolis_app.atlas.features import features
from cosmopolis_app.atlas.gazetteer import RIGHT, gazetteer
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus.drafts import from_list
from cosmopolis_app.syllabus.finding import Sense, matches, within

ENGLISH = language_for()


def made(text):
    (draft,) = from_list(ENGLISH, text if isinstance(text, bytes) else text.encode())
    return draft


def learnt(draft):
    return sorted(f"{ENGLISH.names.place(c)} {c.country}" for c in draft.deck.cities.values() if c.focus)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Köln", "Köln DE"),
        ("KOELN", "Cologne DE"),
        ("Danzig", "Danzig PL"),
        ("Freiburg i. Br.", "Freiburg DE"),
        ("Madrid 3.2 million", "Madrid ES"),
        ("New Delhi", "New Delhi IN"),
        ("Granada", "Granada ES"),
        ("Córdoba, Argentina", "Córdoba AR"),
        ("cordoba spain", "Córdoba ES"),
        ("Valencia (Venezuela)", "Valencia VE"),
        ("Londres", "Londres GB"),
        ("Le Caire", "Le Caire EG"),
        ("Washington, D.C.", "Washington US"),
        ("Paris, Texas", "Paris US"),
        ("France – Paris", "Paris FR"),
        ("Montpelier", "Montpelier US"),
    ],
)
def test_a_city_is_found_by_any_of_its_names(typed, meant):
    assert learnt(made(typed)) == [meant]


@pytest.mark.parametrize(
    "text",
    [
        "Lisbon\nMadrid\nZürich\n",
        "Week 3: capitals and more\n\n1. LISBON\n2) madrid\n3 - zurich",
        "• Lisboa\r\n• Madrid\r\n• Zuerich\r\n• madrid",
        "Lisbon, Madrid and Zürich.",
        "Stadt;Land;Einwohner\nLissabon;Portugal;545000\nMadrid;Spanien;3300000\nZürich;Schweiz;420000",
        "Country\tCity\nPortugal\tLisbon\nSpain\tMadrid\nSwitzerland\tZürich",
        "Portugal:\nLisbon\nSpain:\nMadrid\nSwitzerland: Zürich",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_reads_the_same_however_it_was_typed_and_saved(text, encoding):
    draft = made(text.encode(encoding))
    assert sorted(draft.deck.focus) == ["lisbon", "madrid", "zurich"]
    assert all(doubt.taken for doubt in draft.doubts)


def test_a_workbook_is_a_list_too_and_its_title_names_the_deck():
    book, saved = Workbook(), io.BytesIO()
    for row in (
        ["Year 5 geography"],
        ["No.", "City", "Country"],
        [1, "Lima", "Peru"],
        [2, "Quito", "Ecuador"],
    ):
        book.active.append(row)
    book.save(saved)
    draft = made(saved.getvalue())
    assert (draft.name, learnt(draft)) == ("Year 5 geography", ["Lima PE", "Quito EC"])


@pytest.mark.parametrize(
    ("others", "taken", "shown"),
    [("Madrid\nSevilla\nBilbao", "ES", "AR"), ("Rosario\nMendoza\nSalta", "AR", "ES")],
)
def test_a_namesake_follows_the_rest_of_the_list_and_the_others_are_shown(others, taken, shown):
    doubt, places = next(d for d in made(f"Córdoba\n{others}").doubts if d.line == 1), gazetteer().by_id
    assert places[doubt.taken].country == taken
    assert shown in [places[each].country for each in doubt.candidates]


def test_what_is_not_found_is_listed_with_its_line_and_what_it_may_mean():
    draft = made("Oslo\n\nStokholmm\nFinnlnd\nXqzzyville")
    unfound = [(doubt.line, doubt.text, doubt.candidates[:1]) for doubt in draft.doubts if not doubt.taken]
    assert unfound == [(3, "Stokholmm", ["stockholm"]), (4, "Finnlnd", ["FI"]), (5, "Xqzzyville", [])]
    assert draft.deck.focus == ["oslo"]


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "list_empty"),
        (b"1\n2\n3", "no_cities"),
        (b"Rome\n" * 501, "too_many_cities"),
        (b"Rome\n" * 500_000, "cities_too_big"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "cities_not_text"),
    ],
    ids=range(5),
)
def test_a_list_that_cannot_be_used_says_why(content, reason):
    with pytest.raises(Refusal, match=reason):
        from_list(ENGLISH, content)


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_every_built_in_city_is_found_by_its_name_and_its_area(language):
    def first(city):
        area = [Sense(features()[city.state or city.country].place, RIGHT, 0)]
        return next(
            s.place.id for s, _ in within(matches(language.names.place(city)), area) if s.place.kind == "city"
        )

    found = {id: first(city) for id, city in CITIES.items() if city.country in features()}
    assert {id: other for id, other in found.items() if other != id} == {}


@pytest.mark.parametrize("title", ["Week 3: Iberia", "Unit 2 - Andes", "Semana 4: España", "Woche 1: Balkan"])
def test_a_title_that_ends_in_a_small_towns_name_is_a_title(title):
    draft = made(f"{title}\nMadrid\nLima")
    assert (draft.name, learnt(draft)) == (title, ["Lima PE", "Madrid ES"])


def test_a_large_city_after_a_title_is_a_city():
    assert learnt(made("Week 3: Linz\nPassau")) == ["Linz AT", "Passau DE"]


def test_a_county_is_no_city_and_the_teacher_is_asked():
    draft = made(
        "Reading, Berkshire\nCanterbury, Kent\nNorwich, Norfolk\nLondon\nBrighton and Hove\nUlm, Passau"
    )
    assert learnt(draft) == [
        "Brighton GB", "Canterbury GB", "London GB", "Norwich GB", "Passau DE", "Reading GB", "Ulm DE"
    ]  # fmt: skip
    assert ([each.name for each in draft.larger], [each.text for each in draft.doubts]) == (
        ["Kent", "Norfolk"],
        ["Berkshire"],
    )


def test_a_small_place_far_from_the_rest_is_only_offered():
    draft = made("North\nLeeds\nYork\nMidlands\nDerby\nSt Davids\nBath\nHull\nLeicester")
    assert {city.country for city in draft.deck.cities.values() if city.focus} == {"GB"}
    assert [doubt.text for doubt in draft.doubts if not doubt.taken] == ["North", "Midlands"]


def test_one_far_city_gets_one_region():
    deck = made("Leeds\nYork\nDerby\nBath\nLeicester\nValencia, Venezuela").deck
    assert sum(city.longitude < -30 for city in deck.cities.values()) == 7


def test_a_country_in_a_run_of_capitals_is_not_lost():
    draft = made("Lima, Quito, Bogotá, San José, Panamá, Guatemala, Caracas")
    assert {"San José CR", "Panama City PA", "Guatemala City GT"} < set(learnt(draft))


def test_a_title_that_names_a_country_settles_namesakes():
    draft = made("Les villes de France\nParis\nVienne\nValence\nGenève")
    assert learnt(draft) == ["Genève CH", "Paris FR", "Valence FR", "Vienne FR"]
    assert any("vienna" in doubt.candidates for doubt in draft.doubts)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Edinborough", "Edinburgh"), ("Mediteranean", "Mediterranean Sea"), ("River Thammes", "Thames")],
)
def test_the_first_suggestion_is_the_likely_one(typed, meant):
    (doubt,) = made(typed).doubts
    assert gazetteer().by_id[doubt.candidates[0]].name == meant


def test_a_syllabus_with_cities_overseas_is_filled_up_at_home():
    deck = made("Paris\nLyon\nLille\nFort-de-France (Martinique)\nCayenne (Guyane)\nNouméa (NC)").deck
    assert sum(city.country == "FR" for city in deck.cities.values()) > 42


def test_a_title_finds_a_city_by_its_short_name_and_a_german_state_is_no_city():
    assert "Santiago de Compostela ES" in learnt(made("Ciudades de España\nMadrid\nSantiago"))
    draft = made("Bayern: München\nHessen: Wiesbaden\nSachsen - Dresden")
    assert (learnt(draft), draft.doubts) == (["Dresden DE", "München DE", "Wiesbaden DE"], ())


@pytest.mark.parametrize("code", languages())
def test_namesakes_keep_their_countries_when_only_one_of_them_is_translated(code):
    deck = made("Tripoli, Libya\nTripoli, Lebanon\nCórdoba, Argentina\nCordoba, Spain").deck
    names = language_for(code).on(deck).names
    assert [names.cities[city].partition(" (")[2] for city in deck.focus] == [
        f"{names.area(deck.places[city].country)})" for city in deck.focus
    ]


def test_a_heading_settles_a_famous_name_though_most_of_the_list_is_of_the_other_kind():
    cities = "Kyiv Lviv Odesa Warsaw Krakow Vienna Bratislava Budapest Prague Berlin Amsterdam Rome Athens"
    deck = made("\n".join(f"Rivers Danube Rhine Dnipro Cities {cities}".split())).deck
    assert "river-dnieper" in deck.focus


@pytest.mark.parametrize(
    ("names", "meant"),
    [
        ("Rivers Niger Congo Lakes Victoria Chad Countries Georgia Mexico", {"lake-lake-chad"}),
        ("Countries Chad Malawi Mali Lakes Chad Malawi Tanganyika", {"TD", "lake-lake-chad"}),
        ("Lakes Geneva Mountains Kenya Cameroon Olympus", {"peak-mount-kenya", "peak-mount-cameroon"}),
        ("Capitals Victoria Nairobi Kampala Dodoma", {"victoria"}),
    ],
)
def test_a_heading_is_believed_though_a_better_known_place_has_the_name(names, meant):
    assert meant <= set(made(names.replace(" ", "\n")).deck.focus)
