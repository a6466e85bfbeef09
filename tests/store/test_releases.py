"""The database of every release opens whole. scripts/make_fixture.py makes the samples."""

import json
import sqlite3
from collections import Counter
from contextlib import closing
from importlib.resources import files
from random import Random

import pytest

from cosmopolis_app.atlas.deck_file import from_file
from cosmopolis_app.engine.cards import paired
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.services import playing, replay
from cosmopolis_app.services.assignments import own_work
from cosmopolis_app.services.classes import pupils
from cosmopolis_app.services.core.actor import Actor, digest
from cosmopolis_app.services.desk import keys
from cosmopolis_app.services.learning import studying
from cosmopolis_app.services.lessons.snapshots import class_snapshot
from cosmopolis_app.services.progress import results
from cosmopolis_app.store.database import FILE_NAME, Database
from cosmopolis_app.tournament.standings import standings
from scripts.make_fixture import RELEASES
from tests.services.learning import doing, reply
from tests.services.school import Child
from tests.services.world import Visitor, World
from tests.store.samples import SAMPLES, restore

# Later schemas keep what these held in another form, which test_old_term.py reads back.
REMADE = {"sign_ins", "devices", "browsers", "spare_codes", "colleagues", "pupils", "members", "papers"}
REMADE |= {"checks", "efforts", "homework", "race_places", "race_results"}
CHANGED = {"classes": "key key_saved guide check_id race settings", "learners": "sitting race class_race"}
CHANGED |= {
    "presences": "place_id",
    "rooms": "aids",
    "tables": "aids",
    "seats": "quest",
    "tournaments": "plan",
}


@pytest.fixture(params=SAMPLES or ["missing"])
def release(request):
    return request.param


def columns_of(database):
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'alembic_version'"
    return {
        table: ", ".join(
            f'"{table}"."{column[1]}"'
            for column in database.execute(f"PRAGMA table_info({table})")
            if column[1] not in CHANGED.get(table, "").split()
        )
        for (table,) in database.execute(query).fetchall()
    }


def rows_in(database, columns):
    return {
        table: Counter(database.execute(f'SELECT {named} FROM "{table}"')) for table, named in columns.items()
    }


def test_migrating_keeps_every_value_of_every_row(release, tmp_path):
    """A migration that means to move or drop something must say so here."""
    restore(release, tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        columns = {table: named for table, named in columns_of(database).items() if table not in REMADE}
        before = rows_in(database, columns)
        Database(tmp_path).migrate()
        assert all(before.values())
        after = rows_in(database, columns)
        after["people"] &= before["people"]  # since teachers have become people too
        assert after == before
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []


def test_its_players_find_their_games_and_its_teacher_and_pupils_their_class(release, tmp_path, url):
    sample = restore(release, tmp_path, url)
    world = World(tmp_path, url, clock=lambda: sample["now"])
    for room in sample["rooms"]:
        player = Visitor(world, room["code"], room["cookie"]).enter()
        table = player.table
        assert ([each.name for each in table.players], table.scores) == (room["names"], room["scores"])
        assert [card.front for card in table.view.hand] == room["hand"]
        assert json.loads(player.do(playing.download_record, table.id)[1]) == room["record"]
    player.move("ready")
    assert player.table.view.seat in player.table.view.ready

    learner = Visitor(world, "/learn", sample["learner"]["cookie"])
    assert learner.do(studying.look).passport == sample["learner"]["passport"]
    assert json.loads(replay.upload(world.backend, learner.actor)) == sample["rooms"][0]["record"]

    stored = sample["class"]
    assert keys.use_key(world.backend, Actor(digest("a new laptop")), stored["key"]) == stored["code"]
    children = [Child(world, stored["code"]).sign_in(pupil["code"]) for pupil in stored["pupils"]]
    for pupil, child in zip(stored["pupils"], children, strict=True):
        assert float(child.visible.standing.score) == pupil["score"]
        assert [card.front for card in child.table.view.hand] == pupil["hand"]
    world.close()


def test_sqlite_is_copied_before_it_is_migrated_and_only_then(tmp_path):
    restore("0.2.0", tmp_path)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        before = list(database.iterdump())
    for _ in range(2):
        World(tmp_path).close()
    (copy,) = tmp_path.glob("before-upgrade-*")
    with closing(sqlite3.connect(copy)) as database:
        assert (copy.name, list(database.iterdump())) == ("before-upgrade-0002.sqlite3", before)


def test_the_tournaments_that_0_1_0_finished_keep_the_places_that_it_showed(tmp_path):
    sample = json.loads((RELEASES / "0.1.0.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((RELEASES / "0.1.0.sql").read_text("utf-8"))
        database.executescript(  # as if the teacher had ended it after its first round
            "DELETE FROM placings WHERE round = 2; UPDATE tournaments SET round = 1, stage = 'podium'"
        )
    world = World(tmp_path, clock=lambda: sample["now"])
    teacher = Visitor(world, sample["class"]["code"])
    keys.use_key(world.backend, teacher.actor, sample["class"]["key"])
    before = {row.id: row.standing for row in teacher.do(results.results, 1).pupils}
    assert sorted(before.values()) == sorted(
        standings({each.pupil: [each.total] for each in before.values()})
    )
    assert len({each.place for each in before.values()}) > 1
    teacher.do(pupils.set_removed, min(before, key=lambda pupil: before[pupil].place), True)
    assert {row.id: row.standing for row in teacher.do(results.results, 1).pupils} == before


def test_the_settings_that_0_1_0_stored_keep_their_meaning(tmp_path):
    sample = json.loads((RELEASES / "0.1.0.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((RELEASES / "0.1.0.sql").read_text("utf-8"))
    world, room = World(tmp_path, clock=lambda: sample["now"]), sample["rooms"][1]
    assert Visitor(world, room["code"], room["cookie"]).enter().table.aids.explorer == "off"
    child = Child(world, sample["class"]["code"]).sign_in(sample["class"]["pupils"][0]["code"])
    assert class_snapshot(world.backend, child.visit.venue_id).settings.explorer == "fun"


@pytest.mark.parametrize("under_way", [False, True])
def test_a_check_of_0_1_0_stays_closed_or_goes_on_as_it_was(tmp_path, under_way):
    sample = json.loads((RELEASES / "0.1.0.json").read_text("utf-8"))
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database:
        database.executescript((RELEASES / "0.1.0.sql").read_text("utf-8"))
        database.executescript("UPDATE papers SET given = '[]'; UPDATE classes SET tournament_id = NULL")
        if under_way:
            database.executescript(
                "UPDATE classes SET check_id = (SELECT id FROM checks);"
                f"UPDATE checks SET clock_from = {sample['now'] - 60}"
            )
    world, stored = World(tmp_path, clock=lambda: sample["now"]), sample["class"]
    child, *_ = [Child(world, stored["code"]).sign_in(pupil["code"]) for pupil in stored["pupils"]]
    shown = doing(child)
    if under_way:
        assert (shown.attempt.answered, round(shown.ends_at - shown.now, -1)) == (0, 120)
    else:
        assert shown is None and child.do(own_work.own_work)[1] == []


def test_what_0_2_0_dealt_with_the_capitals_of_africa_keeps_that_deck(tmp_path):
    old = json.loads((files("cosmopolis_app.store") / "migrations" / "africa-0.2.0.json").read_text("utf-8"))
    stack = paired(from_file(old), Random(0))
    sample = json.loads((RELEASES / "0.2.0.json").read_text("utf-8"))
    room = sample["rooms"][0]
    sitting = {"ends_at": sample["now"] + 60, "regions": [], "hard": False, "asked": ["malabo"], "right": 0}
    sitting |= {"question": ["spot", "malabo", ["malabo", "douala", "lagos", "abuja"], False], "marked": None}
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as database, database:
        database.executescript((RELEASES / "0.2.0.sql").read_text("utf-8"))
        (table,) = database.execute("SELECT table_id FROM rooms WHERE code = ?", [room["code"]]).fetchone()
        database.execute("DELETE FROM moves WHERE table_id = ?", [table])
        database.execute("UPDATE deals SET deck = ? WHERE table_id = ?", [json.dumps(stack), table])
        database.execute(
            "UPDATE seats SET pins = '[]', quest = '{}', seen = '[]' WHERE table_id = ?", [table]
        )
        database.execute("UPDATE tables SET deck = 'africa', moves = 0, finished = 0 WHERE id = ?", [table])
        database.execute("UPDATE rooms SET deck = 'africa' WHERE table_id = ?", [table])
        database.execute("UPDATE learners SET deck = 'africa', sitting = ?", [json.dumps(sitting)])
    world = World(tmp_path, clock=lambda: sample["now"])
    player = Visitor(world, room["code"], room["cookie"]).enter()
    player.move("ready")
    assert ["douala" in deck.cities for deck in (player.table.view.deck, player.visible.deck)] == [
        True,
        False,
    ]
    assert language_for("de").on(player.table.view.deck).names.deck == "Hauptstädte Afrikas"
    shown = reply(Visitor(world, "/learn", sample["learner"]["cookie"]))
    practice = shown.attempt.policy
    assert practice.marked.right and set(practice.question.choices) <= shown.deck.cities.keys()
