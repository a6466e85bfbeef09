import shutil

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import LOCALES, SOURCE, language_for, languages
from cosmopolis_app.language.events import tell, worth_telling
from cosmopolis_app.language.made_up import ANIMALS, MOODS
from cosmopolis_app.language.names import place_name
from cosmopolis_app.learning.spelling import read_name
from cosmopolis_app.web.ui.catalogue import browser_catalogue
from scripts.catalogues import faults, template
from tests.engine.random_play import random_round

OTHERS = sorted(set(languages()) - {SOURCE})


@pytest.fixture(scope="module")
def wanted():
    return template()


def test_every_catalogue_is_complete_and_up_to_date(wanted):
    assert {"es", "fr", "de", "uk", "ar"} <= set(OTHERS)
    assert {code: list(faults(LOCALES / f"{code}.po", wanted)) for code in OTHERS} == {
        code: [] for code in OTHERS
    }


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('msgid "Turn over"', 'msgid "Turn it"', "missing: 'Turn over'"),
        (
            'msgid "Discard {city}"\nmsgstr "',
            'msgid "Discard {city}"\nmsgstr "{town}',
            "wrong placeholders: 'Discard {city}'",
        ),
    ],
)
def test_a_gap_or_a_slip_in_a_catalogue_is_found(tmp_path, wanted, old, new, fault):
    copy = shutil.copyfile(LOCALES / "de.po", tmp_path / "de.po")
    copy.write_text(copy.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert fault in faults(copy, wanted)


@pytest.mark.parametrize(
    ("header", "chosen", "code"),
    [
        ("de-CH,de;q=0.9,en;q=0.8", "", "de"),
        ("es-419", "", "es"),
        ("it,fr;q=0.8,en;q=0.5", "", "fr"),
        ("de", "en", "en"),
        ("de", "../xx", "de"),
    ],
)
def test_a_choice_comes_before_the_browsers_list(header, chosen, code):
    assert language_for(header, chosen).code == code


def test_cities_countries_plurals_and_places_are_each_languages_own():
    cairo = [browser_catalogue(language_for(code))["world"]["cities"]["cairo"] for code in ("es", "fr", "de")]
    assert [(city["name"], city["country"]) for city in cairo] == [
        ("El Cairo", "Egipto"),
        ("Le Caire", "Égypte"),
        ("Kairo", "Ägypten"),
    ]
    french = language_for("fr")
    assert ["cartes" in french.count("{n} card left", "{n} cards left", n) for n in (0, 1, 2)] == [
        False,
        False,
        True,
    ]
    assert [place_name(french, place) for place in (1, 2, 21)] == ["1er", "2e", "21e"]


@pytest.mark.parametrize("code", OTHERS)
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_round_is_told_without_english(game, code):
    *_, match = random_round(game, 3, 3)
    for event in worth_telling(match.history(0)):
        told, english = (
            each.plain(tell(each, event, "ABC", 0)) for each in (language_for(code), language_for())
        )
        assert told != english


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("de", "Schnelle Robbe 2 & Weißes Lama"),
        ("fr", "Phoque Prompt 2 & Lama Enneigé"),
        ("uk", "Швидкий Тюлень 2 & Сніжна Лама"),
        ("ar", "فقمة سريعة 2 & لاما ثلجية"),
    ],
)
def test_a_made_up_name_agrees_with_its_animal_and_any_other_stays_as_it_is(code, names):
    language = language_for(code)
    assert language.person("Quick Seal 2 & Snowy Llama") == names
    assert names in language.text("{name}’s turn", name="Quick Seal 2 & Snowy Llama")
    assert language.person("Quick Sealy {mood}") == "Quick Sealy {mood}"
    assert len({language.person(f"{mood} {animal}") for mood in MOODS for animal in ANIMALS}) == 32 * 32


@pytest.mark.parametrize(("code", "forms"), [("uk", 3), ("ar", 4)])
def test_ukrainian_and_arabic_have_their_plurals(code, forms):
    days = (language_for(code).count("Slow: {n} day", "Slow: {n} days", n) for n in (1, 2, 5, 11))
    assert len({"".join(filter(str.isalpha, each)) for each in days}) == forms


@pytest.mark.parametrize(
    ("city", "typed"),
    [("kyiv", "київ"), ("kyiv", "Киів"), ("cairo", "القاهره"), ("cairo", "قاهرة"), ("athens", "اثينا")],
)
def test_a_name_may_be_typed_in_another_alphabet_without_its_marks(city, typed):
    assert read_name(WORLD, city, typed) == (city, False)
