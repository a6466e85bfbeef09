from itertools import product
from math import dist
from random import Random

import pytest

from cosmopolis_app.atlas.built_in import DECKS, WORLD
from cosmopolis_app.language.catalogue import language_for, languages
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.kinds.name import NAME
from cosmopolis_app.learning.kinds.spot import REACH, SPOT, is_at
from cosmopolis_app.learning.questions import ask, mark
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.web.ui.questions import shown_question
from tests.cities import CITY_DECKS

each_deck = pytest.mark.parametrize("deck", CITY_DECKS.values(), ids=CITY_DECKS)


def marked(kind, city, answer, deck=None):
    deck = deck or next(deck for deck in CITY_DECKS.values() if city in deck.cities)
    question = ask(deck, kind, city, Random(0), free=True)
    return shown_question(language_for().on(deck), 1, question, mark(deck, question, answer))


def tap(x, y):
    return {"x": x, "y": y}


@each_deck
def test_a_citys_own_spot_is_right_and_no_spot_is_right_for_more_than_three(deck):
    for city, (x, y) in deck.spots.items():
        near = [each for each in deck.cities if dist(deck.spots[each], (x, y)) < 2 * REACH]
        assert is_at(deck, city, (x, y))
        assert all(
            sum(is_at(deck, each, (x + dx + 0.01, y + dy + 0.03)) for each in near) <= 3
            for dx, dy in product((-40, 0, 40), repeat=2)
        )


def test_a_tap_is_shown_with_its_city_and_its_distance():
    shown = marked(SPOT, "berlin", tap(*WORLD.spots["algiers"]))
    assert shown.verdict == "Not quite. You were 1,900 km away."
    assert (shown.sketch.tapped, shown.sketch.target) == (
        list(WORLD.spots["algiers"]),
        list(WORLD.spots["berlin"]),
    )
    assert (shown.labelled, shown.sketch.hit) == (["berlin"], False)


def test_a_tap_is_right_only_within_reach_and_junk_is_refused():
    x, y = WORLD.spots["perth"]
    assert [marked(SPOT, "perth", tap(x - off, y)).right for off in (0, REACH, REACH + 1)] == [
        True,
        True,
        False,
    ]
    for junk in (None, True, 4, -1, "perth", tap(1e308, 0), tap(10**400, 0), {}):
        with pytest.raises(Refusal, match="malformed"):
            marked(SPOT, "perth", junk)


@pytest.mark.parametrize(
    ("typed", "city"),
    [
        ("sao paulo", "sao-paulo"),
        (" BOGOTA ", "bogota"),
        ("Kiev", "kyiv"),
        ("bombay", "mumbai"),
        ("Washington, D.C.", "washington"),
        ("ｔｏｋｙｏ", "tokyo"),
        ("Lima Peru", "lima"),
        ("México D.F.", "mexico-city"),
        ("St-Domingue", "santo-domingo"),
    ],
)
def test_a_name_is_right_whatever_its_accents_its_case_and_its_language(typed, city):
    assert marked(NAME, city, typed).verdict == "Right!"


@pytest.mark.parametrize("typed", ["Amsterdma", "Johanesberg", "Nairoby"])
def test_a_slip_is_forgiven_and_the_spelling_is_shown(typed):
    city = next(city for city in WORLD.cities.values() if city.name[:5] == typed[:5])
    shown = marked(NAME, city.id, typed)
    assert (shown.verdict, shown.answer[0].value) == ("Right! It is spelt like this:", city.name)


@pytest.mark.parametrize(
    ("typed", "city"),
    [
        ("Laos", "lagos"),
        ("Lomé", "rome"),
        ("Kingstown", "kingston"),
        ("Lublin", "dublin"),
        ("Kiel", "kyiv"),
        ("Lima, Chile", "lima"),
        ("Rima", "lima"),
        ("Rima", "riga"),
        ("San", "san-juan"),
        ("Bucharest", "budapest"),
        pytest.param("x" * 5000, "lima", id="long"),
    ],
)
def test_another_place_or_a_name_as_close_to_another_is_wrong(typed, city):
    assert marked(NAME, city, typed).verdict == "Not quite."


@each_deck
def test_every_city_is_right_by_its_name_in_every_language(deck):
    for city, language in product(deck.cities, languages().values()):
        result = mark(deck, ask(deck, NAME, city, Random(0), free=True), language.on(deck).names.cities[city])
        assert (result.right, result.slip) == (True, False), city


@pytest.mark.parametrize(
    ("deck", "city", "typed", "right"),
    [
        ("asia-pacific", "new-delhi", "Delhi", True),
        ("asia-pacific", "new-delhi", "Делі", True),
        ("world", "delhi", "Нью-Делі", True),
        ("asia-pacific", "kuwait-city", "Кувейт", True),
        ("asia-pacific", "kuwait-city", "الكويت", True),
        ("africa", "algiers", "الجزائر العاصمة", True),
        ("africa", "tunis", "تونس العاصمة", True),
        ("americas", "panama-city", "بنما", True),
        ("africa", "djibouti", "Djibouti City", True),
        ("africa", "djibouti", "Ciudad de Yibuti", True),
        ("europe", "luxembourg", "Luxemburg-Stadt", True),
        ("asia-pacific", "yaren", "Yaren, Naoero", True),
        ("africa", "djibouti", "Djibouti City, Kenya", False),
        ("africa", "porto-novo", "Benin City", False),
        ("africa", "tunis", "Tunisia", False),
        ("africa", "g12226438", "La Paz", False),
        ("americas", "mexico-city", "México", True),
    ],
)
def test_usual_names_are_right_and_are_no_slips(deck, city, typed, right):
    marked = mark(DECKS[deck], Question(NAME, city, [], True), typed)
    assert (marked.right, marked.slip) == (right, False)
