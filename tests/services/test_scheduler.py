"""Writes that wait together share a transaction, and the server's own delay is not a player's."""

import weakref
from itertools import groupby

import pytest
from sqlalchemy import event

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.scheduler import Job, Scheduler
from cosmopolis_app.services.core.work import small_use_case
from cosmopolis_app.services.rooms import hosting
from cosmopolis_app.services.schedule import is_quiet, tick
from cosmopolis_app.store.bus import Change


def job(visitor, use_case, *args):
    return use_case.job(visitor.actor, *args)


def commits(world):
    seen = []
    event.listen(world.backend.database.engine, "commit", seen.append)
    return seen


def test_moves_at_different_tables_share_one_sync_and_each_is_announced_with_its_table(world):
    players = [player for game in ("fish", "rummy") for player in world.game(game)]
    jobs, heard = [job(player, *player.click("ready")) for player in players], []
    world.backend.bus.listen(heard.append)
    synced = commits(world)
    world.backend.scheduler.run(*jobs)
    assert len(synced) == 1
    assert [each.outcome() for each in jobs] == [None] * 6
    assert [(change.table_id, change.table.row.moves) for change in heard] == [
        (player.table.id, 3) for player in players[::3]
    ]
    world.start()
    assert [player.table.view.step for player in players] == ["choose"] * 6


@pytest.mark.parametrize("error", [Refusal("too_late"), ZeroDivisionError()])
def test_a_job_that_fails_is_undone_and_takes_no_other_with_it(world, error):
    ana, bo, cy = world.game("fish")
    use_case, *click = bo.click("ready")

    @small_use_case
    def fail_after_moving(work):
        job(bo, use_case, *click).body(work)
        raise error

    jobs = [job(ana, *ana.click("ready")), fail_after_moving.job(), job(cy, *cy.click("ready"))]
    world.backend.scheduler.run(*jobs)
    assert [each.error for each in jobs] == [None, error, None]
    assert ana.table.view.ready == {0, 2}
    world.start()
    assert ana.table.view.ready == {0, 2}


def test_jobs_keep_their_order_across_one_that_goes_alone(world):
    ana, bo, cy = world.game("fish")
    jobs = [job(cy, *cy.click("ready")), job(ana, hosting.remove, bo.visible.you.id)]
    jobs.append(job(bo, *bo.click("ready")))
    world.backend.scheduler.run(*jobs)
    assert [each.error and each.error.reason for each in jobs] == [None, None, "removed"]


def test_a_move_does_not_wait_for_all_of_a_crowd_and_no_crowd_waits_for_ever():
    now, order = [0.0], []

    def perform(jobs):
        order.extend(each.body for each in jobs)
        now[0] += 0.1
        if len(order) < 12:
            scheduler.submit(Job("move", shares=True, is_light=True))
        now[0] += 0.1

    scheduler = Scheduler(perform, lambda: now[0])
    scheduler.run(*(Job(n, shares=False) for n in range(4)))
    assert [each for each, _ in groupby(order)] == [0, "move", 1, "move", 2, "move", 3]


def test_a_job_that_is_done_is_freed_without_the_collector():
    scheduler, job = Scheduler(lambda _: None, lambda: 0), Job(None, shares=True)
    job.on_done = lambda _, job=job: job.done
    scheduler.run(job)
    kept = weakref.ref(job)
    del job
    assert kept() is None


def test_nothing_is_announced_before_it_is_saved(world):
    ana, *_ = world.game("fish")
    click, order = ana.click("ready"), commits(world)
    world.backend.bus.listen(order.append)
    ana.do(*click)
    assert [isinstance(each, Change) for each in order] == [False, True]


def test_the_servers_own_delay_uses_up_no_players_clock(world):
    _, bo, _ = world.game("fish", ready=True, clock=15)
    world.wait(5)
    for _ in range(10):  # each tick is three seconds late, which is too little to count as an outage
        due = world.now
        world.now += 3
        world.backend.scheduler.note_wait(due)
        tick(world.backend)
    world.wait(9)
    assert (bo.table.players[1].stand_in, bo.table.view.turn) == (None, 1)
    world.wait(2)
    assert bo.table.players[1].stand_in or bo.table.view.turn != 1


def test_a_move_that_waits_in_the_queue_is_in_time(world):
    _, bo, _ = world.game("rummy", ready=True, clock=15)
    world.wait(14)
    world.backend.scheduler.submit(move := job(bo, *bo.click("draw")))
    world.now += 3
    tick(world.backend)
    assert (move.done, move.error, bo.table.players[1].stand_in) == (True, None, None)
    bo.take_turn()
    assert not any(event.stand_in for event in bo.table.history)


def test_ticks_are_left_out_only_while_nothing_is_due(world):
    players = world.game("fish", clock=120)
    tick(world.backend)
    assert is_quiet(world.backend)
    players[0].do(*players[0].click("ready"))
    assert is_quiet(world.backend)
    players[0].do(hosting.remove, players[1].visible.you.id)  # a bot takes the seat, and must get ready
    assert not is_quiet(world.backend)
