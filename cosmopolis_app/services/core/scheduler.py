"""Runs a worker's writes one after another, and lets small ones share a transaction, and so a sync."""

import logging
import time
from collections import deque
from collections.abc import Callable, Hashable, Sequence
from contextvars import copy_context
from threading import Event, Lock, Thread
from typing import Any

log = logging.getLogger("cosmopolis")
_MOST_TOGETHER = 50
_GATHERING, _LONGEST_GATHERING = 0.03, 0.06  # seconds between shared transactions, when the worker is busy
_NOTICEABLE = 0.5  # seconds of waiting for the server


class Job:
    """A use case with its arguments and its caller. In the end it has a result or an error."""

    def __init__(self, body: Callable[[Any], Any], shares: bool, is_light: bool = False) -> None:
        self.body, self.shares, self.is_light, self.context = body, shares, is_light, copy_context()
        self.queued_at, self.done = 0.0, False
        self.result: Any = None
        self.error: Exception | None = None
        self.on_done: Callable[[Job], object] | None = None

    def outcome(self) -> Any:
        if self.error:
            raise self.error
        return self.result


class Scheduler:
    """A server gives it a thread. Otherwise, whoever waits for a job also works through the queue."""

    def __init__(
        self, perform: Callable[[Sequence[Job]], None], clock: Callable[[], float], is_far: bool = False
    ) -> None:
        """A database that `is_far` makes each transaction dearer, so jobs are gathered for longer."""
        self._perform, self._clock = perform, clock
        self._gathering = _LONGEST_GATHERING if is_far else _GATHERING
        self._queue: deque[Job] = deque()
        self._lock, self._woken = Lock(), Event()
        self._threaded, self._aside = False, set[Hashable]()
        self.delay = 0.0  # the seconds, in all, for which this worker has noticeably kept players waiting
        self._delayed_until, self._overtook = 0.0, False

    def start(self) -> None:
        self._threaded = True
        Thread(target=self._serve, name="writes", daemon=True).start()

    def submit(self, job: Job) -> None:
        job.queued_at = self._clock()
        self._queue.append(job)
        self._woken.set()

    def run(self, *jobs: Job) -> None:
        for job in jobs:
            self.submit(job)
        while not all(job.done for job in jobs):
            self._run_next()

    def aside(self, name: Hashable, chore: Callable[[], object]) -> None:
        """For a long chore, which a server does in the background, and only once at a time."""

        def do() -> None:
            try:
                chore()
            except Exception:
                log.exception("A chore failed")
            finally:
                self._aside.discard(name)

        if not self._threaded:
            chore()
        elif name not in self._aside:
            self._aside.add(name)
            Thread(target=do, name="chore", daemon=True).start()

    def note_wait(self, since: float) -> None:
        """Something that was due then has been done only now. Waits that overlap count once."""
        now = self._clock()
        if now - since > _NOTICEABLE:
            self.delay += now - max(since, min(self._delayed_until, now))
            self._delayed_until = now

    def _take(self) -> list[Job]:
        """In order, but that moves which have waited behind a crowd go ahead, every other time."""
        queue, overtook, self._overtook = self._queue, self._overtook, False
        if not (overtook or queue[0].is_light) and self._clock() - queue[0].queued_at > _LONGEST_GATHERING:
            moves = [job for job in list(queue) if job.is_light][:_MOST_TOGETHER]
            if moves and self._clock() - moves[0].queued_at > _GATHERING:
                for job in moves:
                    queue.remove(job)
                self._overtook = True
                return moves
        jobs = [queue.popleft()]
        while jobs[0].shares and queue and queue[0].shares and len(jobs) < _MOST_TOGETHER:
            jobs.append(queue.popleft())
        return jobs

    def _run_next(self) -> bool:
        """Returns whether more jobs are worth waiting for."""
        with self._lock:
            if not self._queue:
                return False
            jobs = self._take()
            self.note_wait(jobs[0].queued_at)
            self._perform(jobs)
            self.note_wait(jobs[0].queued_at)
            for job in jobs:
                job.done = True
                if then := job.on_done:
                    job.on_done = None  # it knows the job, and the collector would have to find both
                    then(job)
            return jobs[0].shares and not self._overtook and len(self._queue) < _MOST_TOGETHER

    def _serve(self) -> None:
        while True:
            self._woken.wait()
            self._woken.clear()
            while self._queue:
                start = time.monotonic()
                if self._run_next():
                    time.sleep(min(max(time.monotonic() - start, self._gathering), _LONGEST_GATHERING))
