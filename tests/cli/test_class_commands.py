import json
import zipfile
from pathlib import Path

import pytest

from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.desk import keys, units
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
    old = teacher.do(keys.show_key)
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


def test_whoever_runs_the_server_lists_exports_and_deletes_one_teachers_classes(tmp_path):
    world, where = World(tmp_path), ("--data-dir", tmp_path)
    first, other = Teacher(world, name="5a"), Teacher(world, name="Other")
    second = Teacher(world, cookie=first.cookie, name="5b")
    second.add_list("Sam Okafor"), other.add_list("Ida Lindqvist"), first.invite("Ms Cover")
    first.desk.do(units.plan, language_for(), "europe", 4)
    lines = cosmopolis("teachers", "list", *where).stdout.splitlines()
    assert sorted(line.split()[-1] for line in lines if line[0] == " ") == ["5a", "5b", "Other"]
    id = cosmopolis("teachers", "list", second.code, *where).stdout.split()[1]
    file = tmp_path / "out.zip"
    assert cosmopolis("teachers", "export", id, file, *where).exit_code == 0
    with zipfile.ZipFile(file) as archive:
        names, text = archive.namelist(), b"".join(map(archive.read, archive.namelist()))
    assert {f"{first.code}/markbook.xlsx", f"{second.code}/markbook.xlsx", "units/1.json"} < set(names)
    assert b"Okafor" in text and b"Lindqvist" not in text
    assert "exists already" in cosmopolis("teachers", "export", id, file, *where).stderr
    assert cosmopolis("teachers", "delete", id, *where).exit_code == 1 and "Okafor" in "".join(world.dump())
    assert cosmopolis("teachers", "delete", first.code, "--yes", *where).exit_code == 0
    left = "".join(world.dump())
    assert "Lindqvist" in left and not any(each in left for each in ("Okafor", "Ms Cover", "Week 1"))
    assert "No class" in cosmopolis("teachers", "list", id, *where).stderr
