"""Things break in the middle of a tournament's round, which is then played out and scored."""

import sqlite3
import time
from contextlib import closing

from cosmopolis_app.store.database import FILE_NAME
from cosmopolis_app.web.console.state import TeacherState
from scripts.live_server import LiveServer
from tests.hosting.crowd import ClassTable, Crowd, Screen, eventually
from tests.services.school import Teacher
from tests.services.world import World

PUPILS, KILLS = 7, 3


def showing(screen, field, **parts):
    def shows():
        wire = screen.connected()
        return wire and parts.items() <= wire.fields.get(field, {}).items()

    eventually(shows)


def points_on(projector):
    return [int(each["points"] or 0) for each in projector.connected().fields["spotlight"]["seats"]]


def out_of_100(points, at_table):
    beaten, tied = sum(points > other for other in at_table), at_table.count(points) - 1
    return round(100 * (beaten + tied / 2) / (len(at_table) - 1))


def test_a_round_survives_kills_and_a_locked_database_and_is_scored_right(tmp_path):
    world = World(tmp_path, clock=time.time)  # or each device would ask whether it is still its pupil's
    teacher = Teacher(world, PUPILS, minutes=0, turn_seconds=120, arrange_seconds=120)
    teacher.deal()
    server = LiveServer(tmp_path, away_seconds=3600)
    tables = [ClassTable(teacher, table_id, [server]) for table_id in teacher.snapshot.tables]
    crowd = Crowd(world, [server], games=(), tables=tables)
    console = Screen(teacher, [server], 0, f"/host/{teacher.code}")
    projector = Screen(teacher, [server], 0, f"/show/{teacher.visible.school_class.projector}")

    def everyone_is_back():
        crowd.plays_on()
        showing(console, "desk", attendance=f"{PUPILS} of {PUPILS} here")
        for screen in (console, projector):
            showing(screen, "lesson", stage="playing", paused=False)

    with server, crowd:
        everyone_is_back()
        console.wire.send(TeacherState, "feature", table=1)
        crowd.plays_on(4)  # past arranging
        for _ in range(KILLS):
            server.kill()
            server.start()
            everyone_is_back()
        with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None, timeout=60)) as other:
            crowd.is_told_of(lambda: other.execute("BEGIN IMMEDIATE"))
        everyone_is_back()
        with tables[0].pause:
            stored = tables[0].snapshot()
            view, seats = stored.match.view(None), range(len(stored.row.seats))
            points = [stored.match.rules.score(view, seat) + stored.pins.points(0, seat) for seat in seats]
            showing(projector, "spotlight", table=1)
            eventually(lambda: points_on(projector) == points)
        crowd.converges()

        assert not console.wire.answer_to(
            TeacherState, "ring_bell", moment=console.wire.fields["desk"]["moment"]
        )
        for screen in (console, projector):
            showing(screen, "lesson", stage="between")
        shown = dict(console.wire.fields)
        crowd.converges()
        fresh = console.opened_afresh()
        for name in ("lesson", "desk", "tables", "ranking"):
            assert shown[name] == fresh[name]
        console.wire.close()
        projector.wire.close()

    due = {}
    for table in tables:
        match = table.snapshot().match
        assert match.finished
        made = [move for move in match.rounds[0].moves if move.do != "bell"]
        assert made == [move for _, move, _ in table.acknowledged]
        due |= {
            pupil: out_of_100(points, match.totals)
            for pupil, points in zip(table.pupils, match.totals, strict=True)
        }
    assert {line["id"]: line["score"] for line in shown["ranking"]} == due
    assert len(due) == PUPILS
