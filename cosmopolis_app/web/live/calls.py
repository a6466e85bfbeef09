"""How the event loop calls services, and hears of what they changed, without ever waiting for them."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from cosmopolis_app.services.core.scheduler import Job
from cosmopolis_app.services.core.work import Backend, Lengthy, UseCase
from cosmopolis_app.web.live.heavy import Heavy

P = ParamSpec("P")
T = TypeVar("T")
_THREADS = 6


def _settle(future: "asyncio.Future[None]") -> None:
    if not future.cancelled():
        future.set_result(None)


class Calls:
    def __init__(self, backend: Backend) -> None:
        self.backend, self._loop = backend, asyncio.get_running_loop()
        self._threads = ThreadPoolExecutor(_THREADS, "services")
        self.heavy = Heavy()
        self._inbox: deque[Callable[[], object]] = deque()
        self._woken = False

    async def call(
        self, service: Callable[Concatenate[Backend, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """A write joins the scheduler's queue, and lengthy work the heavy one. The rest gets a thread."""
        if isinstance(service, UseCase) and not service.reading:
            job: Job = service.job(*args, **kwargs)
            done = self._loop.create_future()
            self.submit(job, partial(_settle, done))
            await done
            return job.outcome()
        task = partial(service, self.backend, *args, **kwargs)
        if isinstance(service, Lengthy):
            return await (self.heavy.brief if service.is_brief else self.heavy.slow).run(task)
        return await self._loop.run_in_executor(self._threads, copy_context().run, task)

    def submit(self, job: Job, then: Callable[[], object]) -> None:
        job.on_done = lambda _: self.soon(then)
        self.backend.scheduler.submit(job)

    def soon(self, step: Callable[[], object]) -> None:
        """From any thread. All that one transaction brings wakes the loop once."""
        self._inbox.append(step)
        if not self._woken:
            self._woken = True
            self._loop.call_soon_threadsafe(self._empty_inbox)

    def _empty_inbox(self) -> None:
        self._woken = False
        while self._inbox:
            self._loop.call_soon(self._inbox.popleft())
