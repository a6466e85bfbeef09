import json

import pytest

from tests.cli.test_replay import cosmopolis

SIMULATE = "--game", "fish", "--bots", "easy,easy,easy", "--games", "1"
IDS = ["world", "europe", "africa", "asia-pacific", "americas", "united-states"]


def focus(file):
    return {city["name"] for region in file["regions"] for city in region["cities"] if city["focus"]}


def test_the_built_in_decks_are_listed_and_shown_in_any_language():
    ids = [line.split()[0] for line in cosmopolis("deck", "list").stdout.splitlines()]
    assert (ids[: len(IDS)], "country-nl" in ids) == (IDS, True)
    assert "Danube*" in cosmopolis("deck", "show", "physical-europe").stdout
    assert "Warsaw*" in cosmopolis("deck", "show", "europe").stdout
    file = json.loads(cosmopolis("deck", "show", "europe", "--language", "de", "--json").stdout)
    assert (file["format"], file["id"], "Warschau" in focus(file)) == ("cosmopolis-deck/1", "europe", True)


def test_a_made_deck_lists_what_was_not_found_and_its_games_replay_without_it(tmp_path):
    (cities := tmp_path / "cities.txt").write_text("1. Lima\n2. Quitto, Ecuador\n3. La Paz", encoding="utf-8")
    printed = cosmopolis("deck", "make", cities, "--json").stdout
    (unmatched,) = json.loads(printed)["unmatched"]
    assert (unmatched["line"], unmatched["candidates"][0]["name"]) == (2, "Quito")
    assert focus(json.loads(printed)) == {"Lima", "La Paz"}
    assert "Line 2: Quitto, Ecuador was not found" in cosmopolis("deck", "make", cities).stderr

    (deck := tmp_path / "deck.json").write_text(printed, encoding="utf-8")
    assert cosmopolis("simulate", *SIMULATE, "--deck", deck, "--records", tmp_path / "out").exit_code == 0
    deck.unlink()
    (record,) = (tmp_path / "out").iterdir()
    stored = json.loads(record.read_bytes())
    assert (stored["format"], focus(stored["cities"])) == ("cosmopolis-record/2", {"Lima", "La Paz"})
    assert cosmopolis("replay", record).exit_code == 0

    del stored["cities"]["regions"][0]
    record.write_text(json.dumps(stored))
    refused = cosmopolis("replay", record)
    assert (refused.exit_code, "regions" in refused.stderr) == (2, True)


def test_a_game_on_the_world_is_still_written_in_the_first_format(tmp_path):
    cosmopolis("simulate", *SIMULATE, "--deck", "world", "--records", tmp_path)
    stored = json.loads(next(tmp_path.iterdir()).read_bytes())
    assert (stored["format"], "cities" in stored) == ("cosmopolis-record/1", False)


def test_a_country_makes_a_deck():
    assert {"Tokyo", "Osaka"} <= focus(
        json.loads(cosmopolis("deck", "make", "--country", "jp", "--json").stdout)
    )


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["show", "mars"], "united-states"),
        (["make"], "--country"),
        (["make", "--country", "QQ"], "QQ"),
        (["make", "nowhere.txt"], "nowhere.txt: cannot be read"),
        (["show", __file__], "line 1"),
    ],
)
def test_a_mistake_is_named(words, named):
    result = cosmopolis("deck", *words)
    assert (result.exit_code, result.stdout, named in result.stderr) == (2, "", True)
