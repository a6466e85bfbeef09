import json
from pathlib import Path

import pytest

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.classes import keys
from tests.cli.test_replay import cosmopolis
from tests.roster.test_workbooks import workbook
from tests.services.school import Teacher
from tests.services.world import World


def test_roster_prints_the_preview():
    printed = json.loads(
        cosmopolis("roster", Path(__file__).parents[1] / "rosters" / "oneroster.csv", "--json").stdout
    )
    assert printed["pupils"][0] == {"name": "Zoë Müller", "id": "0071"}
    assert printed["skipped"] == [{"line": 2, "text": "Ines Varga", "reason": "not a pupil"}]
    assert printed["warnings"] == []


def test_roster_warns_of_a_guess_until_a_flag_settles_it(tmp_path):
    (text := tmp_path / "list.txt").write_bytes("Łucja Wójcik".encode("cp1250"))
    (book := tmp_path / "list.xlsx").write_bytes(workbook(A=[["Ann Lee"]], B=[["Bo Wu"]]))
    for file, flag, words, name in (
        (text, ["--encoding", "CP1250"], "choose another encoding", "Łucja Wójcik"),
        (book, ["--sheet", "B"], "Only the sheet “A” was read. The workbook also has “B”.", "Bo Wu"),
    ):
        guessed = cosmopolis("roster", file, "--json")
        assert json.loads(guessed.stdout)["warnings"] == guessed.stderr.splitlines()
        assert words in guessed.stderr
        chosen = json.loads(cosmopolis("roster", file, *flag, "--json").stdout)
        assert chosen == {"pupils": [{"name": name, "id": None}], "skipped": [], "warnings": []}
    for file, words in ((book, "The workbook has: A, B."), (text, "has no sheets")):
        refused = cosmopolis("roster", file, "--sheet", "C")
        assert (refused.exit_code, words in refused.stderr) == (2, True)


@pytest.mark.parametrize(
    ("content", "words"),
    [(None, "cannot be read"), ("Name,ID\n", "No pupils"), ("a" * 3_000_000, "2 MB")],
    ids=["missing", "headings", "large"],
)
def test_roster_names_the_file_and_the_cause(tmp_path, content, words):
    file = tmp_path / "list.csv"
    if content:
        file.write_text(content)
    result = cosmopolis("roster", file, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith(str(file))
    assert words in result.stderr


def test_seating_repeats_with_its_seed():
    one, same, other = (
        cosmopolis("seating", "--pupils", 7, "--rounds", 2, "--seed", s, "--json").stdout for s in (1, 1, 2)
    )
    assert one == same != other
    assert [[len(table) for table in tables] for tables in json.loads(one)["rounds"]] == [[4, 3]] * 2
    assert cosmopolis("seating", "--pupils", 2, "--rounds", 1).exit_code == 2


def test_whoever_runs_the_server_can_reissue_a_key(tmp_path):
    world = World(tmp_path)
    teacher = Teacher(world)
    _, old = teacher.do(keys.show_key)
    assert teacher.code in cosmopolis("reissue-key", "--data-dir", tmp_path).stdout
    new = (
        cosmopolis("reissue-key", teacher.code.lower(), "--data-dir", tmp_path)
        .stdout.splitlines()[0]
        .partition(" is ")[2]
    )
    assert teacher.refusal(keys.show_key) == "teacher_only"
    with pytest.raises(Refusal):
        keys.use_key(world.backend, teacher.actor, old)
    assert keys.use_key(world.backend, teacher.actor, new) == teacher.code
    assert "No class" in cosmopolis("reissue-key", "GGGGG", "--data-dir", tmp_path).stderr
