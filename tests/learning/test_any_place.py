"""Questions about every kind of place, on decks that mix them."""

from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from cosmopolis_app.atlas.features import features
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.atlas.places import POINTS
from cosmopolis_app.atlas.rivals import known, overlap
from cosmopolis_app.atlas.shapes import away
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.learning.kinds.country import area_chosen
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.kinds.spot import is_at, spot_of
from cosmopolis_app.learning.kinds.water import water_chosen
from cosmopolis_app.learning.questions import KINDS, ask, can_ask, mark
from cosmopolis_app.syllabus.drafts import from_places
from cosmopolis_app.web.ui.questions import shown_question
from tests.syllabus.test_drafts import expect_legal

ENGLISH = language_for()
EUROPE, NATURE = DECKS["countries-europe"], DECKS["physical-europe"]
ANY_PLACE = st.deferred(
    lambda: (
        st.sampled_from([each.place for each in features().values()])
        | st.sampled_from(gazetteer().towns[:3000])
    )
)


def is_also_right(deck, question, choice):
    """By the atlas, and not by the rule that chose it."""
    own = deck.places[question.city]
    if question.kind == "country":
        area = features()[area_chosen(deck, choice)].place
        return own.kind not in POINTS and area.id in features()[own.id].countries
    if question.kind == "water":
        water = water_chosen(deck, choice)
        return (
            away(water, own.degrees) < 20
            if own.kind == "city"
            else overlap(water, water_chosen(deck, own.id))
        )
    if question.kind == "spot":
        return own.kind not in POINTS and is_at(deck, own.id, spot_of(deck, choice))
    return question.kind == "name" and overlap(own, known(deck, choice))


def expect_sound_questions(deck, places):
    rng, asked = Random(0), Counter()
    for city in places:
        assert is_at(deck, city, deck.spots[city]), city
        for kind in (kind for kind in KINDS if can_ask(deck, kind, city)):
            question = ask(deck, kind, city, rng)
            shown = shown_question(ENGLISH.on(deck), 1, question)
            assert [mark(deck, question, n).right for n in range(4)].count(True) == 1, question
            assert kind == "spot" or len({option.label for option in shown.options}) == 4, question
            assert not any(
                is_also_right(deck, question, each) for each in question.choices if each != city
            ), question
            if kind in ("name", "flag", "capital"):
                assert {known(deck, each).kind for each in question.choices} == {deck.places[city].kind}
            assert shown_question(ENGLISH.on(deck), 1, question, mark(deck, question, 0)).answer
            asked[kind] += 1
    return asked


@settings(max_examples=20)
@given(st.lists(ANY_PLACE, min_size=1, max_size=100, unique_by=lambda place: place.id))
def test_any_mix_of_places_gives_a_legal_deck_with_sound_questions(places):
    drafts = from_places(ENGLISH, places)
    assert sorted(id for draft in drafts for id in draft.deck.focus) == sorted(place.id for place in places)
    for draft in drafts:
        expect_legal(draft.deck)
        expect_sound_questions(draft.deck, draft.deck.focus[:15])


@pytest.mark.parametrize(
    ("id", "kinds"),
    [
        ("countries-europe", "spot name flag region"),
        ("countries-oceania", "spot name flag"),
        ("physical-world", "spot name country water region"),
        ("physical-europe", "spot name country water region"),
        ("country-de", "spot name country capital water"),
        ("country-us", "spot name country capital water"),
    ],
)
def test_a_built_in_deck_has_sound_questions_of_these_kinds(id, kinds):
    assert expect_sound_questions(DECKS[id], DECKS[id].focus).keys() == set(kinds.split())


def test_the_worlds_cities_are_asked_what_they_always_were():
    assert not any(can_ask(WORLD, kind, city) for kind in ("flag", "water") for city in WORLD.places)


@pytest.mark.parametrize(
    ("deck", "asked", "spot", "right"),
    [
        (EUROPE, "PL", (50.06, 19.94), True),
        (EUROPE, "PL", (52.52, 13.4), False),
        (EUROPE, "LU", (49.9, 6.6), True),  # in its ring
        (EUROPE, "LU", (50.85, 4.35), False),
        (EUROPE, "GR", (35.2, 24.9), True),
        (NATURE, "river-danube", (48.2, 16.4), True),
        (NATURE, "river-danube", (44.1, 27.3), True),
        (NATURE, "river-danube", (46.25, 20.15), False),  # on the Tisza
        (NATURE, "sea-mediterranean-sea", (42.5, 16), True),
        (NATURE, "sea-adriatic-sea", (40, 12), False),
        (NATURE, "range-alps", (46.8, 10.5), True),
        (DECKS["physical-world"], "sea-pacific-ocean", (20, 160), True),
        (DECKS["physical-world"], "sea-pacific-ocean", (-20, -110), True),
    ],
)
def test_a_tap_is_right_inside_a_shape_or_by_its_river(deck, asked, spot, right):
    tap = dict(zip("xy", deck.frame.spot(*spot), strict=True))
    assert mark(deck, Question("spot", asked, [], True), tap).right == right


@pytest.mark.parametrize(
    ("deck", "kind", "asked", "typed", "right"),
    [
        (NATURE, "name", "river-danube", "the River Danube", True),
        (NATURE, "name", "river-danube", "Donau", True),
        (NATURE, "name", "river-danube", "Rhine", False),
        (NATURE, "name", "lake-lake-garda", "garda", True),
        (NATURE, "name", "range-carpathians", "Carpatians", True),
        (NATURE, "name", "sea-black-sea", "Black Forest", False),
        (DECKS["physical-world"], "name", "sea-persian-arabian-gulf", "Arabian Gulf", True),
        (DECKS["physical-world"], "name", "sea-persian-arabian-gulf", "Persian Gulf", True),
        (EUROPE, "name", "NL", "Holland", True),
        (EUROPE, "name", "SK", "Slovenia", False),
        (EUROPE, "flag", "RO", "Chad", True),
        (EUROPE, "flag", "IE", "Iceland", False),
    ],
)
def test_a_typed_name_is_any_right_one(deck, kind, asked, typed, right):
    assert mark(deck, Question(kind, asked, [], True), typed).right == right


def test_no_question_hangs_on_a_dispute():
    ukraine, india = DECKS["country-ua"], DECKS["country-in"]
    contested = [
        (deck, id)
        for deck in (ukraine, india)
        for id in deck.focus
        if deck.cities[id].state in ("UA-43", "IN-JK")
    ]
    assert contested
    assert not any(can_ask(deck, kind, id) for deck, id in contested for kind in ("country", "capital"))


def test_an_open_question_does_not_name_its_lit_shape_or_its_flag():
    for kind in ("name", "flag"):
        shown = shown_question(ENGLISH.on(EUROPE), 1, ask(EUROPE, kind, "PL", Random(0), free=True))
        assert shown.about.endswith("of Warsaw") or " km " in shown.about
        assert "Poland" not in str(shown) and "'PL'" not in str(shown)


def test_the_ring_round_a_small_place_is_not_the_only_one():
    (draft,) = from_places(ENGLISH, [features()[code].place for code in ("LU", "PL", "ES", "IT")])
    rings = shown_question(
        ENGLISH.on(draft.deck), 1, ask(draft.deck, "spot", "LU", Random(0), free=True)
    ).sketch.rings
    assert list(draft.deck.spots["LU"]) in rings
    assert len(rings) > 3


def test_nobody_is_asked_for_the_one_region_of_a_river_that_runs_through_several():
    deck = DECKS["physical-europe"]
    assert not can_ask(deck, "region", "river-danube")
    assert can_ask(deck, "region", "island-corsica")
