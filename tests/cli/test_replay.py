import json
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from cosmopolis_app.cli import main

RECORDS = Path(__file__).parents[1] / "records"
EXPECTED = json.loads((RECORDS / "expected.json").read_text(encoding="utf-8"))
GOOD, ILLEGAL, MID_DRAW = (
    RECORDS / f"fish-{name}.json" for name in ("two-rounds", "illegal-face-on-turn", "mid-draw")
)


def cosmopolis(*words):
    return CliRunner().invoke(main, [str(word) for word in words], catch_exceptions=False)


@pytest.mark.parametrize("name", EXPECTED)
def test_the_example_games_give_their_results(name):
    result, expected = cosmopolis("replay", RECORDS / name, "--json"), EXPECTED[name]
    printed = json.loads(result.stdout)
    if "illegal" in expected:
        assert {"fish": "not your turn", "connections": "who started a network"}[
            name.split("-")[0]
        ] in printed["illegal"]["reason"]
        printed["illegal"]["reason"] = expected["illegal"]["reason"]
    assert printed == expected
    assert result.exit_code == ("illegal" in expected)


def test_an_illegal_move_gives_status_1_once_all_files_are_done():
    result = cosmopolis("replay", ILLEGAL, GOOD, "--json")
    assert (result.exit_code, len(result.stdout.splitlines())) == (1, 2)


@pytest.mark.parametrize("name", ["notes.txt", "missing.json", "."])
def test_a_file_that_is_no_record_is_named_on_standard_error_and_status_2_wins(tmp_path, name):
    (tmp_path / "notes.txt").write_text("hello")
    result = cosmopolis("replay", tmp_path / name, ILLEGAL, GOOD, "--json")
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 2)
    assert result.stderr.startswith(f"{tmp_path / name}: ")


def test_a_game_is_told_in_words():
    told = cosmopolis("replay", GOOD).stdout
    assert "Round 2 of 2. Brave Lynx deals." in told
    assert "Calm Heron wins!\n  1st  Calm Heron  21" in told


@pytest.mark.parametrize(
    ("viewer", "first_card"),
    [("0", ("zurich", "buenos-aires")), ("1", (None, "buenos-aires")), ("spectator", (None, "buenos-aires"))],
)
def test_as_prints_only_what_that_viewer_sees(viewer, first_card):
    printed = cosmopolis("replay", MID_DRAW, "--as", viewer).stdout
    card = json.loads(printed)["hands"][0][0]
    assert (card["front"], card["back"]) == first_card
    assert "suva" not in printed  # a front of seat 2


@pytest.mark.parametrize("viewer", ["6", "-1", "me"])
def test_as_needs_a_seat_of_that_game(viewer):
    result = cosmopolis("replay", MID_DRAW, f"--as={viewer}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "seat" in result.stderr


def simulate(*words, bots="random,easy,medium", seed=7):
    return cosmopolis("simulate", "--game", "rummy", "--bots", bots, "--games", 3, "--seed", seed, *words)


def test_simulate_repeats_with_its_seed_and_its_records_bear_it_out(tmp_path):
    printed = [
        json.loads(simulate("--json", "--records", tmp_path / n, seed=s).stdout)
        for n, s in zip("abc", (7, 7, 8), strict=True)
    ]
    a, b, c = ([path.read_text(encoding="utf-8") for path in sorted((tmp_path / n).iterdir())] for n in "abc")
    assert a == b != c
    assert list(printed[0]) == ["games", "win_share", "moves", "cpu_seconds"]
    assert printed[0]["moves"] == sum(len(r["moves"]) for text in a for r in json.loads(text)["rounds"])
    results = [
        json.loads(line)
        for line in cosmopolis("replay", "--json", *(tmp_path / "a").iterdir()).stdout.splitlines()
    ]
    assert [(result["finished"], len(result["scores"])) for result in results] == [(True, 3)] * 3
    wins = [
        [(t == max(r["totals"])) / r["totals"].count(max(r["totals"])) for t in r["totals"]] for r in results
    ]
    assert printed[0]["win_share"] == pytest.approx([sum(seat) / 3 for seat in zip(*wins, strict=True)])


@pytest.mark.parametrize(("bots", "words"), [("easy,easy", "3 to 5 players"), ("easy,easy,grand", "'grand'")])
def test_simulate_names_what_is_wrong_with_its_bots(bots, words):
    result = simulate(bots=bots)
    assert result.exit_code == 2
    assert words in result.stderr


def test_simulate_gives_the_same_games_in_every_process_and_loads_no_server(tmp_path):
    program = (
        "import sys; from cosmopolis_app.cli import main; main(sys.argv[1:], standalone_mode=False);"
        "assert not {'reflex', 'sqlalchemy', 'starlette'} & set(sys.modules)"
    )
    for game in ("fish", "rummy"):
        for run in "ab":
            words = ["simulate", "--game", game, "--bots", "random,easy,medium,medium", "--games", "1"]
            subprocess.run([sys.executable, "-c", program, *words, "--records", tmp_path / run], check=True)
    assert [p.read_bytes() for p in sorted(tmp_path.glob("a/*"))] == [
        p.read_bytes() for p in sorted(tmp_path.glob("b/*"))
    ]
