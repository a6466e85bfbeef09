import shutil

import pytest

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.catalogue import LOCALES, SOURCE, language_for, languages
from cosmopolis_app.language.events import tell, worth_telling
from cosmopolis_app.language.names import place_name
from cosmopolis_app.web.ui.catalogue import browser_catalogue
from scripts.catalogues import faults, template
from tests.engine.random_play import random_round

OTHERS = sorted(set(languages()) - {SOURCE})


@pytest.fixture(scope="module")
def wanted():
    return template()


def test_every_catalogue_is_complete_and_up_to_date(wanted):
    assert {"es", "fr", "de"} <= set(OTHERS)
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
