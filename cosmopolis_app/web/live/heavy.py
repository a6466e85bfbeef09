"""The queue for all slow work that a visitor can ask for. It has threads of its own, and is fair."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from itertools import count
from typing import Any, NamedTuple, ParamSpec, TypeVar

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.limits import CALLER
from cosmopolis_app.web.live.child import Child

P = ParamSpec("P")
T = TypeVar("T")
# Jobs that are waiting or running. An address has room for two classes who all press one button.
MOST_OF_A_VISITOR, MOST_OF_AN_ADDRESS, MOST_IN_ALL = 8, 64, 128
_MOST_REMEMBERED = 64


class Busy(Refusal):
    """There is no room in the queue."""


class _Visitor(NamedTuple):
    address: str
    cookie: str


class _Job(NamedTuple):
    visitor: _Visitor
    body: Callable[[], Any]
    answer: "asyncio.Future[Any]"


class Lane:
    """Addresses take turns, and so do the cookies within one. A visitor has one job running at most.

    A school shares one address, so its browsers must be told apart. But cookies can be made up, so however
    many there are, they get only their address's turns.
    """

    def __init__(self, name: str, at_once: int) -> None:
        self._threads, self._at_once = ThreadPoolExecutor(at_once, name), at_once
        self._waiting: list[_Job] = []
        self._running: set[_Visitor] = set()
        self._tickets: dict[str | _Visitor, int] = {}  # of all who have a job here; the lowest is next
        self._numbers = count()
        self._made: dict[Hashable, asyncio.Future[Any]] = {}  # the one that was asked for last comes last

    def run(self, function: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> "asyncio.Future[T]":
        """For whoever is calling. Raises Busy at once if there is no room."""
        caller = CALLER.get()
        visitor = _Visitor(caller.network, caller.browser) if caller else _Visitor("", "")
        self._admit(visitor)
        body = partial(copy_context().run, partial(function, *args, **kwargs))
        self._waiting.append(job := _Job(visitor, body, asyncio.get_running_loop().create_future()))
        for who in (visitor.address, visitor):
            self._tickets.setdefault(who, next(self._numbers))
        self._start_next()
        return job.answer

    async def once(self, function: Callable[..., T], *args: Hashable) -> T:
        """For what is the same for everyone. Only the first to ask joins the queue."""
        key = function, args
        made = self._made.pop(key, None)
        if made is None or (made.done() and made.exception()):
            made = self.run(function, *args)
        self._made[key] = made
        if len(self._made) > _MOST_REMEMBERED:
            del self._made[next(iter(self._made))]
        return await asyncio.shield(made)  # one who leaves must not take it from the others

    def _owners(self) -> list[_Visitor]:
        return [*self._running, *(job.visitor for job in self._waiting)]

    def _admit(self, visitor: _Visitor) -> None:
        owners = self._owners()
        if owners.count(visitor) >= MOST_OF_A_VISITOR:
            raise Busy("too_much_waiting")
        nearby = sum(owner.address == visitor.address for owner in owners)
        if nearby >= MOST_OF_AN_ADDRESS or len(owners) >= MOST_IN_ALL:
            raise Busy("server_busy")

    def _start_next(self) -> None:
        tickets = self._tickets
        while len(self._running) < self._at_once:
            ready = [job for job in self._waiting if job.visitor not in self._running]
            if not ready:
                return
            job = min(ready, key=lambda job: (tickets[job.visitor.address], tickets[job.visitor]))
            self._waiting.remove(job)
            if not job.answer.cancelled():
                self._running.add(job.visitor)
                work = asyncio.get_running_loop().run_in_executor(self._threads, job.body)
                work.add_done_callback(partial(self._finish, job))
            self._send_to_the_back(job.visitor)

    def _finish(self, job: _Job, work: "asyncio.Future[Any]") -> None:
        error = work.exception()
        if not job.answer.cancelled():
            if error:
                job.answer.set_exception(error)
            else:
                job.answer.set_result(work.result())
        self._running.remove(job.visitor)
        self._send_to_the_back(job.visitor)  # behind those who came while it ran
        self._start_next()

    def _send_to_the_back(self, visitor: _Visitor) -> None:
        """Whoever has no job left is forgotten."""
        here = {who for owner in self._owners() for who in (owner.address, owner)}
        for who in (visitor.address, visitor):
            if who in here:
                self._tickets[who] = next(self._numbers)
            else:
                del self._tickets[who]


class Heavy:
    """A thread cannot be interrupted, so what a lesson waits for is kept apart from what may take seconds."""

    def __init__(self) -> None:
        # Python runs one thread at a time, so more would finish no sooner, and each slows every answer.
        self.brief, self.slow = Lane("brief", at_once=2), Lane("slow", at_once=1)
        self.child = Child()  # for the jobs of the slow lane
