import json
from random import Random

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.cards import paired
from cosmopolis_app.engine.record import FORMAT
from tests.bots.test_review import READY, fish_game
from tests.cli.test_replay import GOOD, ILLEGAL, MID_DRAW, cosmopolis

NAMES = ["Calm Heron", "Brave Lynx", "Amber Otter"]


def save(path, game, deck, moves):
    rounds = [{"deck": deck, "moves": moves}]
    record = {"format": FORMAT, "game": game, "players": NAMES, "options": {"rounds": 1}, "rounds": rounds}
    path.write_text(json.dumps(record))
    return path


def test_a_hint_names_the_move_and_what_the_seat_saw(tmp_path):
    (played,) = fish_game("2 face lagos", *READY).rounds
    path = save(tmp_path / "game.json", "fish", played.stack, [move.entry() for move in played.moves])
    sentence = "Ask Amber Otter for Africa: you saw them turn that region to the front."
    assert cosmopolis("hint", path, "--as", 1).stdout == sentence + "\n"
    assert json.loads(cosmopolis("hint", path, "--as", 1, "--json").stdout) == {
        "move": {"seat": 1, "do": "ask", "whom": 2, "region": "africa"},
        "why": sentence,
    }


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("game", ["fish", "rummy"])
def test_following_hints_with_one_seed_comes_to_null_by_way_of_ready(tmp_path, game, level):
    for seed in range(6):
        deck, moves = paired(WORLD, Random(seed)), []
        words = ("--as", 1, "--level", level, "--seed", seed, "--json")
        while move := json.loads(cosmopolis("hint", save(tmp_path / "g", game, deck, moves), *words).stdout)[
            "move"
        ]:
            moves.append(move)
            assert len(moves) < 15
        assert {"seat": 1, "do": "ready"} in moves


def test_a_finished_game_has_no_move():
    printed = json.loads(cosmopolis("hint", GOOD, "--as", 0, "--json").stdout)
    assert printed == {"move": None, "why": "There is no move to make: this round is over."}


def test_bad_files_are_reported_as_replay_reports_them(tmp_path):
    for files, status in ([ILLEGAL], 1), ([tmp_path / "missing.json", ILLEGAL], 2):
        hinted, replayed = (
            cosmopolis("hint", *files, "--as", 0, "--json"),
            cosmopolis("replay", *files, "--json"),
        )
        assert (hinted.exit_code, hinted.stdout, hinted.stderr) == (status, replayed.stdout, replayed.stderr)


def test_several_files_get_a_line_each_with_their_names():
    lines = cosmopolis("hint", MID_DRAW, GOOD, "--as", 0).stdout.splitlines()
    assert [line.split(": ")[0] for line in lines] == [str(MID_DRAW), str(GOOD)]


@pytest.mark.parametrize("seat", ["6", "-1", "spectator"])
def test_a_hint_needs_a_seat_of_that_game(seat):
    result = cosmopolis("hint", MID_DRAW, f"--as={seat}")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "seat" in result.stderr
