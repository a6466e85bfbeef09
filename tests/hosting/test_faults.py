"""Things break while tables play. Every acknowledged move is there once, and every screen catches up."""

import json
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from cosmopolis_app.store.database import FILE_NAME
from scripts.live_server import LiveServer
from scripts.servers import Postgres, Redis, program
from tests import postgres
from tests.hosting.crowd import Crowd, Screen, eventually
from tests.services.world import World
from tests.web.wire import fetch

KILLS = 20


def reports(server, *, database, bus):
    def as_expected():
        response = fetch(server, "/healthz")
        expected = (200 if database and bus else 503, {"database": database, "bus": bus})
        return (response.status, json.loads(response.body)) == expected

    eventually(as_expected)


def test_killed_workers_and_restarts_of_redis_and_postgresql_lose_nothing(tmp_path):
    postgres.redis_url()  # only where servers are wanted; these it breaks, so it needs a pair of its own
    if not program("initdb") or not program("redis-server"):
        pytest.skip("PostgreSQL and Redis are not installed here")
    with ExitStack() as stack:
        database, bus = stack.enter_context(Postgres()), stack.enter_context(Redis())
        world = World(tmp_path, database.url)
        stack.callback(world.close)
        settings = {"database_url": database.url, "redis_url": bus.url, "bot_seconds": 0.1}
        workers = [LiveServer(tmp_path, **settings) for _ in range(2)]
        crowd = Crowd(world, workers)
        for worker in workers:
            stack.enter_context(worker)
        stack.enter_context(crowd).plays_on()

        bus.stop()
        reports(workers[0], database=True, bus=False)
        crowd.plays_on(2)
        crowd.converges()  # with nothing but the look at versions
        bus.start()
        reports(workers[0], database=True, bus=True)

        crowd.is_told_of(database.stop)
        reports(workers[1], database=False, bus=True)
        latecomer = Screen(crowd.tables[0].screens[2].visitor, workers, 0)
        eventually(lambda: (wire := latecomer.connected()) and wire.fields["screen"] == "refused")
        database.start()
        crowd.plays_on()
        with crowd.tables[0].pause:
            eventually(lambda: latecomer.shows(crowd.tables[0].snapshot()))
        latecomer.wire.close()

        for kill in range(KILLS):
            workers[kill % 2].kill()
            workers[kill % 2].start()
            crowd.plays_on()
        crowd.converges()
        reports(workers[0], database=True, bus=True)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can cap another process's files")
def test_a_locked_and_a_full_sqlite_file_lose_nothing(tmp_path):
    from resource import RLIM_INFINITY, RLIMIT_FSIZE, prlimit

    world, server = World(tmp_path), LiveServer(tmp_path, bot_seconds=0.1)
    crowd = Crowd(world, [server])
    with server, crowd:
        crowd.plays_on()
        with closing(sqlite3.connect(tmp_path / FILE_NAME, isolation_level=None, timeout=60)) as other:
            crowd.is_told_of(lambda: other.execute("BEGIN IMMEDIATE"))
        crowd.plays_on()

        crowd.is_told_of(lambda: prlimit(server.process.pid, RLIMIT_FSIZE, (0, RLIM_INFINITY)))
        prlimit(server.process.pid, RLIMIT_FSIZE, (RLIM_INFINITY, RLIM_INFINITY))
        crowd.plays_on(2)
        crowd.converges()
        reports(server, database=True, bus=True)
    assert "database is locked" in server.log.read_text()
