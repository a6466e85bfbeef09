"""The queue for slow work. Its jobs wait at a gate, so nothing here depends on how long anything takes."""

import asyncio
import inspect
import pkgutil
import re
from importlib import import_module
from pathlib import Path
from threading import Event

import pytest

from cosmopolis_app import services, web
from cosmopolis_app.services.core.actor import digest
from cosmopolis_app.services.core.limits import CALLER
from cosmopolis_app.web.live.heavy import MOST_IN_ALL, MOST_OF_A_VISITOR, MOST_OF_AN_ADDRESS, Busy, Lane
from tests.services.test_limits import SCHOOL, calling

PATIENCE = 60  # seconds, after which a test has hung


class Jobs:
    def __init__(self, lane):
        self.lane, self.gate, self.begun, self.answers = lane, Event(), [], []

    def work(self, name):
        self.begun.append(name)
        assert self.gate.wait(PATIENCE)
        return name

    def ask(self, cookie, times=1, address=SCHOOL):
        with calling(cookie, address):
            self.answers += [self.lane.run(self.work, cookie) for _ in range(times)]

    def refusal(self, cookie, address=SCHOOL):
        with pytest.raises(Busy) as busy:
            self.ask(cookie, address=address)
        return busy.value.reason

    async def finish(self):
        self.gate.set()
        await asyncio.gather(*self.answers, return_exceptions=True)
        return "".join(self.begun)


@pytest.fixture
def run():
    with asyncio.Runner() as runner:
        yield lambda story: runner.run(asyncio.wait_for(story(), PATIENCE))


@pytest.fixture
def jobs():
    yield (jobs := Jobs(Lane("test", at_once=1)))
    jobs.gate.set()


def test_the_browsers_at_one_address_take_turns(run, jobs):
    async def story():
        jobs.ask("a", 4)
        jobs.ask("b", 2)
        jobs.ask("c")
        assert await jobs.finish() == "abcabaa"

    run(story)


def test_made_up_cookies_get_only_the_turns_of_their_address(run, jobs):
    async def story():
        for cookie in "12345":
            jobs.ask(cookie)
        jobs.ask("x", 2, address="192.0.2.2")
        assert await jobs.finish() == "1x2x345"

    run(story)


def test_one_visitor_never_has_two_threads(run):
    async def story():
        jobs = Jobs(Lane("test", at_once=2))
        jobs.ask("a", 6)
        with calling("b"):
            assert await jobs.lane.run(lambda: CALLER.get().browser) == digest("b")
        assert len(jobs.begun) <= 1
        assert await jobs.finish() == "aaaaaa"

    run(story)


def test_a_visitor_an_address_and_the_server_each_have_a_bound_until_the_work_is_done(run, jobs):
    async def story():
        jobs.ask("a", MOST_OF_A_VISITOR)
        assert jobs.refusal("a") == "too_much_waiting"
        for n in range(MOST_OF_AN_ADDRESS - MOST_OF_A_VISITOR):
            jobs.ask(str(n))
        assert jobs.refusal("b") == "server_busy"
        for n in range(MOST_IN_ALL - MOST_OF_AN_ADDRESS):
            jobs.ask("c", address=f"198.51.100.{n}")
        assert jobs.refusal("d", address="192.0.2.2") == "server_busy"
        await jobs.finish()
        assert len(jobs.begun) == MOST_IN_ALL
        assert jobs.lane._tickets == {}
        jobs.ask("a")
        assert await jobs.answers[-1] == "a"

    run(story)


def test_a_job_that_fails_or_is_given_up_holds_nobody_up(run, jobs):
    async def story():
        for cookie in "abc":
            jobs.ask(cookie)
        failing = jobs.lane.run(int, "no number")
        jobs.ask("d")
        for answer in jobs.answers[:2]:  # the first is running already
            answer.cancel()
        assert await jobs.finish() == "acd"
        with pytest.raises(ValueError, match="no number"):
            await failing

    run(story)


def test_a_crowd_that_asks_for_one_thing_has_it_made_once_even_if_the_first_leaves(run, jobs):
    async def ask(cookie):
        with calling(cookie):
            return await jobs.lane.once(jobs.work, "map")

    async def story():
        first, *others = (asyncio.create_task(ask(str(n))) for n in range(2 * MOST_IN_ALL))
        await asyncio.sleep(0)
        first.cancel()
        jobs.gate.set()
        assert set(await asyncio.gather(*others)) == {"map"}
        assert jobs.begun == ["map"]
        jobs.gate.clear()
        jobs.ask("full", MOST_OF_A_VISITOR)
        assert await ask("full") == "map"
        await jobs.finish()

    run(story)


def test_what_could_not_be_made_is_tried_again(run, jobs):
    stock = []

    async def story():
        with pytest.raises(IndexError):
            await jobs.lane.once(stock.pop)
        stock.append("map")
        assert await jobs.lane.once(stock.pop) == "map"

    run(story)


def test_nothing_goes_round_the_queue():
    """A plain service would hold a thread of ordinary reads while it computed, or waited to write."""
    modules = [
        import_module(m.name) for m in pkgutil.walk_packages(services.__path__, f"{services.__name__}.")
    ]
    functions = [each for module in modules for each in vars(module).values() if inspect.isfunction(each)]
    assert len(functions) > 100
    assert [f for f in functions if list(inspect.signature(f).parameters)[:2] == ["backend", "cookie"]] == []
    threads = re.compile("to_thread|run_in_executor")
    files = {
        file.name
        for file in Path(web.__file__).parent.rglob("*.py")
        if threads.search(file.read_text("utf-8"))
    }
    # The last two only wait: for the bus, and for SQLite to copy itself.
    assert files == {"calls.py", "heavy.py", "health.py", "upkeep.py"}
