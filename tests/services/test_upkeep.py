"""Expiry, and what workers do about each other."""

from queue import Queue

import pytest

from cosmopolis_app.services import replay, visits
from cosmopolis_app.services.classes import teaching
from cosmopolis_app.services.core.expiry import expire_some
from cosmopolis_app.services.core.work import Backend
from cosmopolis_app.services.desk import keys
from cosmopolis_app.services.learning import studying
from cosmopolis_app.services.rooms import hosting
from cosmopolis_app.store.bus import Change
from cosmopolis_app.store.redis_bus import RedisBus
from tests import postgres
from tests.services.learning import answer_one
from tests.services.school import Teacher
from tests.services.world import Visitor

DAY = 24 * 3600


def kept_after(world, days):
    world.run_for(days)
    while expire_some(world.backend):
        pass
    return {line.split('"')[1] for line in world.dump() if line.startswith("INSERT")} - {"alembic_version"}


def test_an_idle_room_goes_after_30_days_with_its_games_and_people(world):
    for visitor in world.game("fish", ready=True):
        visitor.close()
    assert kept_after(world, 29.9) >= {"rooms", "moves", "people"}
    assert kept_after(world, 0.2) == {"workers"}


def test_an_idle_class_goes_after_13_months_with_its_pupils(world):
    teacher = Teacher(world, 3)
    teacher.deal(ready=True)
    for visitor in (teacher, *teacher.children):
        visitor.close()
    assert kept_after(world, 396.9) >= {"classes", "memberships", "moves", "people"}
    assert kept_after(world, 0.2) == {"workers"}


def test_an_upload_goes_after_a_day_and_an_unused_passport_after_13_months(world):
    learner = Visitor(world, "/learn")
    answer_one(learner)
    replay.keep_upload(world.backend, learner.actor, b"{}")
    assert "uploads" in kept_after(world, 0.9)
    assert "uploads" not in kept_after(world, 0.2)
    learner.do(studying.look)
    assert kept_after(world, 396.9) >= {"learners", "memories", "people"}
    assert kept_after(world, 0.2) == {"workers"}


def test_a_pupils_passport_lasts_as_long_as_their_class(world):
    (child,) = Teacher(world, 1).children
    answer_one(Visitor(world, "/learn", child.cookie))
    assert kept_after(world, 500) >= {"learners", "memories"}


def test_a_visit_starts_the_time_again_and_an_open_page_keeps_its_room(world):
    (ana,), (bo,) = world.room(1), world.room(1)
    ana.close()
    kept_after(world, 20)
    ana.enter().close()
    kept_after(world, 20)
    assert (ana.enter().visible.is_host, bo.visible.is_host) == (True, True)


@pytest.mark.parametrize("days", [500, 20 * 365, -11])
def test_time_that_the_server_was_off_and_a_wrong_date_delete_nothing(world, days):
    teacher, (ana,), learner = Teacher(world, 1), world.room(1), Visitor(world, "/learn")
    answer_one(learner)
    for visitor in (teacher, *teacher.children, ana):
        visitor.close()
    kept_after(world, 20)
    world.now += days * DAY
    world.start()
    assert kept_after(world, 9.9) >= {"rooms", "classes", "memberships", "learners", "memories"}
    assert "rooms" not in kept_after(world, 0.2)


def test_uptime_counts_once_however_many_workers_there_are_and_outlasts_them(world):
    world.wait(10)
    first = world.backend
    world.start(alone=False)
    for _ in range(10):
        world.wait(1)
        visits.beat(first)
    world.now += DAY
    world.start()
    assert (first.uptime, world.backend.uptime) == (20, 20)


def test_a_command_which_has_no_heartbeat_makes_no_class_older(world):
    world.run_for(400)
    (teacher := Teacher(world)).close()
    keys.reissue_key(Backend(world.backend.database), teacher.code)
    assert "classes" in kept_after(world, 1)


def test_a_running_clock_keeps_its_room_for_as_long_as_a_player_has_time(world):
    everyone = world.game("fish", ready=True, rounds=1, clock=14 * DAY)
    for visitor in everyone:
        visitor.close()
    for _ in range(6):
        assert "rooms" in kept_after(world, 7)
        world.wait(10)
    assert not everyone[0].enter().table.finished
    everyone[0].do(hosting.back_to_lobby, everyone[0].table.id)
    everyone[0].close()
    assert "rooms" not in kept_after(world, 30.1)


def test_a_teacher_is_warned_for_three_months_and_a_visit_keeps_the_class(world):
    def days_left():
        return [known.days_left for known in teaching.known_classes(world.backend, teacher.actor)]

    (teacher := Teacher(world)).close()
    world.run_for(306)
    assert days_left() == [None]
    world.run_for(2)
    assert days_left() == [89]
    teacher.enter().close()
    assert days_left() == [None]


def test_what_another_worker_did_is_noticed_without_the_bus(world):
    ana, *_ = world.game("fish")
    teacher = Teacher(world, 3)
    teacher.deal()
    here, class_id = world.backend, teacher.visit.venue_id
    places, tables = [ana.visit.venue_id, class_id], [ana.table.id, teacher.children[0].table.id]
    known = visits.versions(here, places, tables)

    def look():
        before = dict(known)
        known.clear()
        known.update(visits.versions(here, places, tables))
        return {each for each in before if known.get(each) != before[each]}

    assert look() == set()
    world.start(alone=False)
    ana.move("ready")
    teacher.children[0].move("ready")
    assert look() == set(tables)
    assert [table.row.moves for table in visits.table_snapshots(here, tables).values()] == [1, 1]
    teacher.do(teaching.delete_class)
    assert look() == {class_id, tables[1]}


def test_a_worker_that_was_taken_for_dead_takes_visitors_and_brings_its_own_back(world):
    (ana,) = world.room(1)
    slow = world.backend
    world.now += 10
    world.start(alone=False)
    assert (ana.visible.you.away, visits.is_beating(slow)) == (True, False)
    world.backend = slow
    assert [guest.away for guest in world.visitor(ana.code).visible.seated] == [False, False]
    assert visits.is_beating(slow)


def test_redis_brings_each_change_once_to_every_worker_that_has_a_page_there(tmp_path):
    buses, heard = [RedisBus(postgres.redis_url()) for _ in range(2)], [Queue(), Queue()]
    first, second = Change(tmp_path.name, "table"), Change(tmp_path.name)
    for bus, queue in zip(buses, heard, strict=True):
        bus.listen(lambda change, queue=queue: change.venue_id == tmp_path.name and queue.put(change))
        assert bus.subscribed.wait(60)
    buses[0].publish(first)  # nobody else has a page there yet
    assert heard[0].get(timeout=60) == first
    for bus, change in zip(buses[::-1], (second, first), strict=True):
        bus.publish(change)
        assert [queue.get(timeout=60) for queue in heard] == [change, change]
    for bus in buses:
        bus.close()
