import re
from pathlib import Path

import pytest

import cosmopolis_app
from cosmopolis_app.language.catalogue import Language, city, language_for, who
from cosmopolis_app.language.events import tell, worth_telling
from cosmopolis_app.language.names import leaders
from cosmopolis_app.language.refusals import REFUSALS
from cosmopolis_app.web.ui.catalogue import browser_catalogue
from tests.engine.notation import Table
from tests.engine.random_play import TABLES, random_round

ENGLISH, NAMES = language_for(), ["Ana", "Bo", "Cy", "Di", "Ed", "Flo"]


def log(table, viewer):
    return [ENGLISH.plain(tell(ENGLISH, event, NAMES, viewer)) for event in worth_telling(table.events)]


def test_every_refusal_has_a_sentence():
    source = "".join(
        p.read_text(encoding="utf-8") for p in Path(cosmopolis_app.__file__).parent.rglob("*.py")
    )
    raised = set(re.findall(r'(?:Refusal|NotARecord)\(\s*"(\w+)"', source))
    assert len(raised) > 50
    assert raised <= set(REFUSALS)


def test_an_ask_is_told_to_each_side_in_its_own_words():
    table = Table("fish", "lagos/lima", "dakar/rome").play("0 ask 1 africa")
    assert log(table, 0) == ["You asked Bo for Africa, and got Dakar."]
    assert log(table, 1) == ["Ana asked you for Africa, and got your Dakar."]
    assert log(table, None) == ["Ana asked Bo for Africa, and got Dakar."]


def test_a_turn_is_one_line_and_arranging_is_none():
    table = (
        Table("fish", "lagos/lima", "dakar/rome nairobi/paris")
        .play("1 face rome", "1 face dakar")
        .pass_turn()
    )
    assert log(table.play("1 play dakar nairobi", "1 keep suva"), None) == [
        "Ana drew, then discarded Quito.",
        "Bo played Dakar and Nairobi, then drew.",
    ]


def test_a_stand_in_is_named_as_one():
    table = Table("rummy").pass_turn()
    table.events = [event._replace(stand_in=True) for event in table.events]
    assert log(table, 0) + log(table, 1) == [
        "Your stand-in drew, then discarded Quito.",
        "Ana’s stand-in drew, then discarded Quito.",
    ]


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_everything_that_happens_can_be_told_to_everyone(game, players):
    *_, match = random_round(game, players, 3)
    for viewer in (None, *range(players)):
        lines = [ENGLISH.plain(tell(ENGLISH, e, NAMES, viewer)) for e in worth_telling(match.history(viewer))]
        assert all(line.endswith(".") and "{" not in line and "  " not in line for line in lines)
        assert any(line.startswith("The round ended") for line in lines)


@pytest.mark.parametrize(
    ("totals", "finished", "headline"),
    [
        ([3, 1, 1], True, "Ana wins!"),
        ([3, 1, 3], False, "Ana and Cy share the lead."),
        ([2, 2, 2], False, "Everyone is level."),
    ],
)
def test_headlines(totals, finished, headline):
    assert ENGLISH.plain(leaders(ENGLISH, NAMES[:3], totals, finished=finished)) == headline


def test_a_name_is_never_read_as_a_pattern():
    assert ENGLISH.text("{names} leads.", names=ENGLISH.listing([who("{0}%s{x")])) == "{0}%s{x leads."


def test_a_catalogue_translates_sentences_labels_and_cities(tmp_path):
    po = tmp_path / "fr.po"
    po.write_text(
        'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n'
        '#. page\nmsgid "Discard {city}"\nmsgstr "Défausser {city}"\n\nmsgid "London"\nmsgstr "Londres"\n',
        encoding="utf-8",
    )
    french = Language("fr", po)
    assert french.text("Discard {city}", city=city("london")) == "Défausser Londres"
    catalogue = browser_catalogue(french)
    assert (catalogue["lang"], catalogue["world"]["cities"]["london"]["name"]) == ("fr", "Londres")
    assert catalogue["labels"]["Discard {city}"] == "Défausser {city}"


@pytest.mark.parametrize("header", ["", "xx-YY,zz;q=0.5", "en-US,en;q=0.9", ";;,"])
def test_a_browser_that_asks_for_no_language_of_ours_gets_english(header):
    assert language_for(header).code == "en"
