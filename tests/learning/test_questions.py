from collections import Counter
from math import dist
from random import Random

import pytest

from cosmopolis_app.atlas.distances import kilometres, neighbours
from cosmopolis_app.atlas.projection import spot
from cosmopolis_app.atlas.world import WORLD
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.language.geography import schoolbook_note, whereabouts
from cosmopolis_app.learning.questions import COUNTRY, KINDS, NAME, SPOT, ask, can_ask, mark
from cosmopolis_app.learning.spelling import city_named
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.ui.questions import shown_question
from tests.cities import CITIES, REGION_OF

ENGLISH = language_for()


@pytest.mark.parametrize("kind", KINDS)
def test_every_question_has_four_different_choices_and_one_is_right(kind):
    rng, places = Random(0), Counter()
    for city in filter(lambda city: can_ask(WORLD, kind, city), CITIES):
        question = ask(WORLD, kind, city, rng)
        shown = shown_question(ENGLISH, 1, question)
        assert len({option.label for option in shown.options}) == 4
        assert [mark(WORLD, question, n).right for n in range(4)].count(True) == 1
        assert (shown.pinned, shown.answer, any(option.right for option in shown.options)) == ([], (), False)
        places[question.choices.index(city)] += 1
    assert min(places.values()) > 10


def test_names_are_chosen_among_neighbours():
    assert all(
        set(ask(WORLD, NAME, "prague", Random(n)).choices) <= {"prague", *neighbours(WORLD, "prague")[:20]}
        for n in range(30)
    )


def test_picking_the_spot_in_the_middle_is_no_better_than_a_guess():
    rng = Random(0)
    questions = [ask(WORLD, SPOT, city, rng) for city in CITIES for _ in range(10)]
    middles = [
        min(q.choices, key=lambda a: sum(dist(spot(WORLD, a), spot(WORLD, b)) for b in q.choices))
        for q in questions
    ]
    assert sum(middle == q.city for middle, q in zip(middles, questions, strict=True)) < 0.33 * len(questions)


def test_no_country_is_asked_that_the_name_gives_away():
    assert [city for city in CITIES if not can_ask(WORLD, COUNTRY, city)] == [
        "mexico-city",
        "guatemala-city",
        "tunis",
        "hong-kong",
    ]


@pytest.mark.parametrize(
    ("typed", "city"),
    [
        ("sao paulo", "sao-paulo"),
        (" BOGOTA ", "bogota"),
        ("Kiev", "kyiv"),
        ("bombay", "mumbai"),
        ("Washington, D.C.", "washington"),
        ("Amsterdma", "amsterdam"),
        ("Johanesberg", "johannesburg"),
        ("nairoby", "nairobi"),
        ("ｔｏｋｙｏ", "tokyo"),
        ("Budapest", "budapest"),
        ("Rima", None),
        ("San", None),
        ("Madrid", None),
        ("x" * 5000, None),
    ],
)
def test_a_typed_name_is_forgiven_accents_case_and_a_small_slip(typed, city):
    assert city_named(WORLD, typed) == city


def test_every_city_is_found_by_its_name_in_every_language():
    assert all(
        city_named(WORLD, language.text(city.name)) == city.id
        for city in CITIES.values()
        for language in languages().values()
    )


def test_a_tap_is_right_near_the_city_and_junk_is_refused():
    question, (x, y) = ask(WORLD, SPOT, "lima", Random(0), free=True), spot(WORLD, "lima")
    taps = [{"x": x + 100, "y": y}, {"x": x + 200, "y": y}, {"x": x + 200, "y": y, "small": True}]
    assert [mark(WORLD, question, tap).right for tap in taps] == [True, False, True]
    for junk in (None, True, 4, -1, "lima", {"x": 1e308, "y": 0}, {"x": 10**400, "y": 0}, {}):
        with pytest.raises(Refusal, match="malformed"):
            mark(WORLD, question, junk)


def test_a_spot_is_told_in_words_and_the_schoolbook_is_given_its_due():
    assert kilometres(WORLD, "london", "paris") == pytest.approx(344, abs=3)
    assert whereabouts(ENGLISH, "cairo", ["cairo"]) == "600 km south-west of Beirut"
    assert schoolbook_note(ENGLISH, "cairo") == "Cairo is in Africa; this game puts it in Mediterranea."
    assert all(schoolbook_note(ENGLISH, city) for city in CITIES if REGION_OF[city] == "mediterranea")
    assert schoolbook_note(ENGLISH, "lagos") == ""


def test_a_rough_tap_is_called_close_and_only_a_wrong_one_is_crossed():
    question, (x, y) = ask(WORLD, SPOT, "lima", Random(0), free=True), spot(WORLD, "lima")
    shown = [
        shown_question(ENGLISH, 1, question, mark(WORLD, question, {"x": x + off, "y": y}))
        for off in (20, 120, 400)
    ]
    assert [each.verdict for each in shown] == ["Right!", "Close enough!", "Not quite."]
    assert [each.sketch.hit for each in shown] == [True, True, False]


def test_a_spot_in_europe_is_mostly_told_from_others_nearby():
    questions = [ask(WORLD, SPOT, "prague", Random(n)) for n in range(50)]
    near = [sum(kilometres(WORLD, "prague", city) < 2500 for city in each.choices) for each in questions]
    assert sum(count >= 3 for count in near) > 40


@pytest.mark.parametrize(
    ("city", "never"), [("beijing", "hong-kong"), ("havana", "san-juan"), ("san-juan", "atlanta")]
)
def test_a_territory_is_never_a_wrong_country_nor_is_the_state_that_it_belongs_to(city, never):
    offered = {
        CITIES[each].country for n in range(60) for each in ask(WORLD, COUNTRY, city, Random(n)).choices
    }
    assert CITIES[never].country not in offered
