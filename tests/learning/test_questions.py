from collections import Counter
from math import dist
from random import Random

import pytest

from cosmopolis_app.atlas.areas import COUNTRIES
from cosmopolis_app.atlas.bare import bare
from cosmopolis_app.atlas.built_in import DECKS, STATES, WORLD
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.distances import kilometres, neighbours, position
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.language.geography import note_on, whereabouts
from cosmopolis_app.learning.checks import plan_test
from cosmopolis_app.learning.kinds.capital import CAPITAL
from cosmopolis_app.learning.kinds.country import COUNTRY, area_chosen
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.spot import SPOT
from cosmopolis_app.learning.questions import KINDS, ask, can_ask, mark
from cosmopolis_app.web.ui.questions import shown_question
from tests.cities import CITIES, CITY_DECKS, REGION_OF
from tests.services.learning import check_questions

ENGLISH = language_for()


def apart(one, other):
    return kilometres(position(CITIES[one]), position(CITIES[other]))


def offered(deck, city):
    return {
        area_chosen(deck, each) for n in range(40) for each in ask(deck, COUNTRY, city, Random(n)).choices
    }


@pytest.mark.parametrize("kind", sorted(KINDS.keys() - {"flag", "water"}))
def test_every_question_has_four_different_choices_and_one_is_right(kind):
    rng, places = Random(0), Counter()
    for deck in CITY_DECKS.values():
        for city in filter(lambda city: can_ask(deck, kind, city), deck.focus):
            question = ask(deck, kind, city, rng)
            shown = shown_question(ENGLISH.on(deck), 1, question)
            assert len({option.label for option in shown.options}) == 4
            assert [mark(deck, question, n).right for n in range(4)].count(True) == 1
            assert (shown.labelled, shown.answer, any(option.right for option in shown.options)) == (
                [],
                (),
                False,
            )
            places[question.choices.index(city)] += 1
    assert min(places[n] for n in range(4)) > places.total() / 6


def test_names_are_chosen_among_neighbours():
    assert all(
        set(ask(WORLD, NAME, "prague", Random(n)).choices) <= {"prague", *neighbours(WORLD, "prague")[:20]}
        for n in range(30)
    )


def test_picking_the_spot_in_the_middle_is_no_better_than_a_guess():
    rng = Random(0)
    questions = [ask(WORLD, SPOT, city, rng) for city in CITIES for _ in range(10)]
    middles = [
        min(q.choices, key=lambda a: sum(dist(WORLD.spots[a], WORLD.spots[b]) for b in q.choices))
        for q in questions
    ]
    assert sum(middle == q.city for middle, q in zip(middles, questions, strict=True)) < 0.33 * len(questions)


def test_no_country_is_asked_that_the_name_gives_away_nor_a_territory():
    assert [city for city in CITIES if not can_ask(WORLD, COUNTRY, city)] == [
        "mexico-city",
        "santo-domingo",
        "san-juan",
        "guatemala-city",
        "algiers",  # in Arabic, it has its country's name
        "tunis",
        "hong-kong",
    ]


def test_a_spot_is_told_in_words_and_the_schoolbook_is_given_its_due():
    assert apart("london", "paris") == pytest.approx(344, abs=3)
    assert whereabouts(ENGLISH, "cairo", ["cairo"]) == "580 km south-west of Beirut"
    assert note_on(ENGLISH, "cairo") == "Cairo is in Africa; this game puts it in Mediterranea."
    assert all(note_on(ENGLISH, city) for city in CITIES if REGION_OF[city] == "mediterranea")
    assert note_on(ENGLISH, "lagos") == ""


def test_a_spot_in_europe_is_mostly_told_from_others_nearby():
    questions = [ask(WORLD, SPOT, "prague", Random(n)) for n in range(50)]
    near = [sum(apart("prague", city) < 2500 for city in each.choices) for each in questions]
    assert sum(count >= 3 for count in near) > 40


def test_wrong_countries_are_neighbours_and_never_territories():
    assert offered(WORLD, "lagos") == {"NG", "BJ", "TG", "GH", "BF", "ST", "NE"}
    assert offered(WORLD, "beijing") | offered(WORLD, "havana") <= COUNTRIES
    assert offered(DECKS["united-states"], "austin") <= STATES.keys()


def test_spots_are_offered_as_letters_with_words_for_screen_readers():
    shown = shown_question(ENGLISH, 1, ask(WORLD, SPOT, "lagos", Random(0)))
    assert [option.letter for option in shown.options] == ["A", "B", "C", "D"]
    assert all(" km " in option.label for option in shown.options)


def test_a_capital_is_asked_only_where_it_is_clear_and_is_mistaken_for_its_countrys_other_cities():
    europe, asia, states = DECKS["europe"], DECKS["asia-pacific"], DECKS["united-states"]
    asked = [can_ask(europe, CAPITAL, city) for city in ("madrid", "barcelona", "bern", "luxembourg")]
    assert asked == [True, False, False, False]
    assert not any(can_ask(asia, kind, "jerusalem") for kind in (CAPITAL, COUNTRY))
    question = ask(states, CAPITAL, "austin", Random(0))
    assert [states.area_of(city) for city in question.choices].count("US-TX") == 3
    prompt = shown_question(ENGLISH.on(states), 1, question).prompt
    assert "".join(part.value for part in prompt) == "Texas: which city is its capital?"


@pytest.mark.parametrize("deck", CITY_DECKS.values(), ids=CITY_DECKS)
def test_a_check_is_about_twelve_of_the_cities_to_be_learnt(deck):
    questions = check_questions(deck, [], Random(0))
    assert len({each.city for each in questions} & set(deck.focus)) == 12
    assert (CAPITAL in {each.kind for each in questions}) == (deck is not WORLD)


@pytest.mark.parametrize("language", languages().values(), ids=languages())
def test_no_question_holds_its_own_answer_in_any_language(language):
    for deck in CITY_DECKS.values():
        names = language.on(deck).names
        for city in deck.focus:
            own, area = bare(names.cities[city]), bare(names.area(deck.area_of(city)))
            if own in area or area in own:
                assert not can_ask(deck, COUNTRY, city) and not can_ask(deck, CAPITAL, city), city
            assert own not in bare(names.regions[deck.region_of[city]]) or not can_ask(deck, "region", city)


def test_no_spot_is_to_be_named_that_two_cities_share():
    africa = DECKS["africa"]
    assert [can_ask(africa, NAME, city) for city in ("kinshasa", "brazzaville", "luanda")] == [
        False,
        False,
        True,
    ]
    twins = [city._replace(focus=city.id in ("kinshasa", "brazzaville")) for city in africa.cities.values()]
    assert NAME not in {
        each.kind for each in check_questions(Deck("twins", "Twins", africa.regions, twins), [], Random(0))
    }


def test_namesakes_in_one_country_are_told_apart():
    europe, twins = DECKS["europe"], ("madrid", "barcelona")
    cities = [
        city._replace(name="Villanueva") if city.id in twins else city for city in europe.cities.values()
    ]
    names = ENGLISH.on(Deck("twins", "Twins", europe.regions, cities)).names.cities
    assert len(set(names.values())) == 84
    assert names["madrid"].startswith("Villanueva (near ")


def test_equatorial_guineas_capital_is_ciudad_de_la_paz():
    africa = DECKS["africa"]
    asked = [africa.cities[city].name for city in africa.focus if africa.area_of(city) == "GQ"]
    assert (asked, africa.cities["malabo"].capital) == (["Ciudad de la Paz"], False)
    assert "replaced Malabo" in note_on(ENGLISH.on(africa), "malabo")


@pytest.mark.parametrize("seed", range(20))
def test_a_city_that_comes_twice_in_a_test_is_asked_in_two_kinds(seed):
    """On paper, a tap on the map and a choice of spots are the same question."""
    ways = [(SPOT, True), (SPOT, False), (NAME, False)]
    cities = [city for city in WORLD.focus if can_ask(WORLD, NAME, city)][:6]
    asked = plan_test(WORLD, cities, ways, 12, Random(seed))
    assert len({(each.kind, each.city) for each in asked}) == 12
