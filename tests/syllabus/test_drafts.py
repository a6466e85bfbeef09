"""Any list gives legal decks or a named error, and so does any change to one."""

import json
from contextlib import suppress
from random import Random
from statistics import median

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmopolis_app.atlas.built_in import CAPITALS, CITIES, DECKS
from cosmopolis_app.atlas.deck_file import as_file, from_file
from cosmopolis_app.atlas.distances import kilometres, position
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.language.decks import translated_file
from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus import editing
from cosmopolis_app.syllabus.drafts import from_country, from_list, from_upload
from tests.services.learning import check_questions
from tests.syllabus.test_lists import ENGLISH, learnt, made

PLACES = st.integers(0, 30_000).map(lambda n: gazetteer().towns[n])


def expect_legal(deck):
    """It can be stored, told apart in every language, drawn and asked about."""
    assert from_file(json.loads(json.dumps(as_file(deck)))).region_of == deck.region_of
    for language in languages().values():
        names = language.on(deck).names
        assert (len(set(names.regions.values())), len(set(names.cities.values()))) == (12, 84)
    assert all(0 < x < deck.frame.width and 0 < y < deck.frame.height for x, y in deck.spots.values())
    questions = check_questions(deck, [], Random(0))
    assert all(each.city in deck.focus and len(set(each.choices)) == 4 for each in questions)


def widths(deck):
    """Of its regions, in kilometres."""
    groups = ([position(deck.cities[city]) for city in cities] for cities in deck.cities_of.values())
    return [max(kilometres(one, other) for one in group for other in group) for group in groups]


@settings(max_examples=25)
@given(st.lists(PLACES.map(lambda city: city.name) | st.text(max_size=20), max_size=120))
def test_any_list_gives_legal_decks_or_a_named_error(lines):
    try:
        drafts = from_list(ENGLISH, "\n".join(lines).encode())
    except Refusal as refusal:
        assert explain(ENGLISH, refusal).endswith(".")
        return
    for draft in drafts:
        assert draft.deck or draft.doubts
        if draft.deck:
            expect_legal(draft.deck)


@settings(max_examples=15)
@given(PLACES)
def test_a_single_city_is_enough(city):
    deck = made(f"{city.name} ({city.country})").deck
    expect_legal(deck)
    assert [deck.cities[each].country for each in deck.focus] == [city.country]


@pytest.mark.parametrize("text", ["Suva\nApia\nNuku'alofa", "Anadyr\nAnchorage", "Longyearbyen", "Adamstown"])
def test_the_date_line_the_far_north_and_a_lonely_island_make_decks_too(text):
    deck = made(text).deck
    expect_legal(deck)
    assert len(deck.focus) == len(text.split("\n"))
    across = [deck.spots[city][0] for city in deck.focus]
    assert max(across) - min(across) < 2400  # they are not at opposite edges


def test_a_deck_is_filled_up_from_its_own_area_in_compact_regions_with_names():
    deck = made("Berlin\nHamburg\nMunich\nCologne\nDresden").deck
    assert {city.country for city in deck.cities.values()} == {"DE"}
    assert median(widths(deck)) < 200
    assert "Around Munich" in ENGLISH.on(deck).names.regions.values()
    assert "Rund um München" in language_for(chosen="de").on(deck).names.regions.values()


@pytest.mark.parametrize("code", ["fr", "US", "NZ", "RU", "MC", "TV"])
def test_a_country_makes_a_deck_with_its_capital_however_few_its_cities(code):
    deck = from_country(ENGLISH, code).deck
    expect_legal(deck)
    assert CAPITALS[code.upper()] in deck.focus
    assert {deck.cities[city].country for city in deck.focus} == {code.upper()}


def test_a_longer_list_makes_several_decks_and_loses_no_city():
    capitals = [CITIES[city] for area, city in CAPITALS.items() if "-" not in area]
    drafts = from_list(
        ENGLISH, "\n".join(f"{c.name}\t{ENGLISH.names.area(c.country)}" for c in capitals).encode()
    )
    assert [draft.name[-5:] for draft in drafts] == ["(1/3)", "(2/3)", "(3/3)"]
    assert sorted(city for each in drafts for city in each.deck.focus) == sorted(city.id for city in capitals)


def test_doubts_are_settled_and_a_village_is_placed_by_hand():
    draft = made("Madrid\nSevilla\nCórdoba\nBarselonna\nVillarriba del Cole")
    doubts = {doubt.text: doubt for doubt in draft.doubts}
    draft = editing.settle(draft, ENGLISH, "Barselonna", "barcelona")
    draft = editing.settle(draft, ENGLISH, "Córdoba", doubts["Córdoba"].candidates[0])
    draft = editing.place(draft, "Villarriba del Cole", "Villarriba", "city", "40,5° N 4,9° W")
    assert learnt(draft) == ["Barcelona ES", "Córdoba AR", "Madrid ES", "Sevilla ES", "Villarriba ES"]
    assert all(doubt.taken for doubt in draft.doubts)


@pytest.mark.parametrize("seed", range(3))
def test_any_run_of_changes_leaves_a_legal_deck_and_a_dropped_city_stays_out(seed):
    rng, draft, dropped = Random(seed), made("Lyon\nGenève\nTorino"), set()
    for _ in range(12):
        one, other = rng.sample(sorted(draft.deck.cities), 2)
        with suppress(Refusal):
            match rng.randrange(4):
                case 0:
                    draft = editing.drop(draft, one)
                    dropped.add(one)
                case 1:
                    draft = editing.swap(draft, one, other)
                case 2:
                    draft = editing.set_focus(draft, one, one not in draft.deck.focus)
                case _:
                    draft = editing.add(draft, ENGLISH, rng.choice(["Lima", "Oslo", "Wien", "Porto"]))
        expect_legal(draft.deck)
        assert not dropped & draft.deck.cities.keys()


def test_a_teachers_arrangement_outlasts_an_added_city_and_a_download():
    draft = editing.rename_region(made("Lyon\nGeneva"), ENGLISH, "region-2", "=Our <b>valley")
    before = draft.deck.region_of
    draft = editing.add(draft, ENGLISH, "Zagreb")
    assert len(before.items() - draft.deck.region_of.items()) == 1
    file = json.dumps(translated_file(language_for(chosen="fr"), draft.deck))
    (again,) = from_upload(ENGLISH, file.encode())
    assert again.deck.cities == draft.deck.cities
    assert ENGLISH.on(again.deck).names.regions == ENGLISH.on(draft.deck).names.regions
    assert again.deck.regions["region-2"] == "=Our <b>valley"


def test_an_uploaded_city_has_the_id_that_passports_know_whatever_the_file_calls_it():
    file = as_file(DECKS["europe"]) | {"id": "mine"}
    cities = {city["id"]: city for region in file["regions"] for city in region["cities"]}
    cities["madrid"]["id"] = "our-madrid"
    cities["rome"] |= {"name": "Atlantis", "latitude": 36.0, "longitude": 15.0}
    (draft,) = from_upload(ENGLISH, json.dumps(file).encode())
    assert draft.deck.cities.keys() & {"madrid", "our-madrid", "rome"} == {"madrid"}


def test_the_last_city_to_learn_stays_and_two_regions_cannot_share_a_name():
    draft = editing.rename_region(made("Oslo"), ENGLISH, "region-1", "North")
    for change, reason in (
        (lambda: editing.drop(draft, "oslo"), "last_focus"),
        (lambda: editing.set_focus(draft, "oslo", False), "last_focus"),
        (lambda: editing.rename_region(draft, ENGLISH, "region-2", "NORTH"), "region_name_taken"),
    ):
        with pytest.raises(Refusal, match=reason):
            change()


def test_a_name_is_corrected_and_an_arranged_deck_is_grouped_again():
    draft = editing.retype(made("Leeds\nYork\nQqqq\nCaracas"), ENGLISH, "Qqqq", "Edinburgh")
    assert ("edinburgh" in draft.deck.focus, [d for d in draft.doubts if not d.taken]) == (True, [])
    with pytest.raises(Refusal, match="in_deck_already"):
        editing.add(draft, ENGLISH, "Edinburgh")
    draft = editing.drop(editing.rename_region(draft, ENGLISH, "region-1", "Up north"), "caracas")
    assert min(city.longitude for city in draft.deck.cities.values()) < -30
    assert min(city.longitude for city in editing.regroup(draft).deck.cities.values()) > -30
