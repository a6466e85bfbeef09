"""What one visitor's pile of requests costs everyone else at the same address.

namesakes: a teacher uploads six lists at once. Each has 3 KB of names that many places share. In the second
case six browsers upload one each, so that no limit on one visitor holds them back.

maps: someone with no cookie asks for 40 maps at once, which no deck has.

Meanwhile one class plays Rummy, another answers a check, and its teacher locks and unlocks the class, each
50 ms after their last step has shown. /healthz is asked as often. A page asks for a map that the server has
not drawn yet. The longest wait of each is reported. Every case has a new server.
"""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle

from bench.answers import answer, press
from bench.clients import fetch, open_all, until
from bench.console import Console, pupil_screens
from bench.games import PlannedClass
from bench.stage import Stage
from cosmopolis_app.atlas.built_in import DECKS
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.web.ui.deck_facts import deck_facts

Request = tuple[str, str, bytes | None]  # a path, a cookie and a body
_PUPILS, _LISTS, _LIST_BYTES, _MAPS = 30, 6, 3000, 40
_PAUSE = 0.05  # seconds
_HEAD_START = 0.1  # seconds, so that the pile is there first
_AT_LEAST = 2  # seconds for which the neighbours go on


def namesake_lists(stage: Stage, teachers: int) -> list[Request]:
    names = [name for name, _ in Counter(place.name for place in gazetteer().towns).most_common(60)]
    classes = cycle([stage.school_class(0) for _ in range(teachers)])
    lines = (", ".join(names[n::_LISTS][:3]).encode() + b"\n" for n in range(_LISTS))
    return [
        (f"/host/{each.code}/deck", each.teacher, line * (_LIST_BYTES // len(line)))
        for line, each in zip(lines, classes, strict=False)
    ]


def invented_maps() -> list[Request]:
    return [(f"/maps/1_0_0_{n}_900_3200_1600_6400_3200.json", "", None) for n in range(_MAPS)]


async def _seconds(step: Awaitable[object]) -> float:
    start = time.perf_counter()
    await step
    return time.perf_counter() - start


class Neighbours:
    def __init__(self, stage: Stage) -> None:
        self._playing = PlannedClass(stage, 1, _PUPILS)
        sitting = stage.school_class(_PUPILS)
        self._console, self._sitters = Console(sitting), list(pupil_screens(sitting).values())
        self._map = deck_facts(language_for().on(DECKS["europe"]))["map"]
        self._in_turn, self._port, self._unhealthy = cycle(self._sitters), 0, 0

    async def _answer(self) -> None:
        await answer(next(self._in_turn))

    async def _lock(self) -> None:
        locked = not self._console.lesson["locked"]
        await self._console.press("lock", locked=locked)
        await until(lambda: self._console.lesson["locked"] == locked, 0.005)

    async def _health(self) -> None:
        status, _ = await asyncio.to_thread(fetch, self._port, "/healthz")
        self._unhealthy += status != 200

    async def _first_map(self) -> None:
        status, _ = await asyncio.to_thread(fetch, self._port, self._map, secrets.token_urlsafe(32))
        assert status == 200, status

    async def _longest(self, step: Callable[[], Awaitable[None]], done: asyncio.Future[object]) -> float:
        longest = 0.0
        while not done.done():
            longest = max(longest, await _seconds(step()))
            await asyncio.sleep(_PAUSE)
        return longest

    async def _begin(self) -> None:
        await open_all([*self._sitters, self._console], [self._port])
        await self._playing.begin(self._port)
        await self._console.press("start_test", task="")
        await until(lambda: all(pupil.fields.get("screen") == "test" for pupil in self._sitters))
        for pupil in self._sitters:
            await press(pupil, "look", age=60)

    async def measure(self, port: int, pile: Sequence[Request]) -> dict[str, float]:
        self._port, loop = port, asyncio.get_running_loop()
        loop.set_default_executor(ThreadPoolExecutor(len(pile) + 4))  # or the waits would be this program's
        await self._begin()
        done = loop.create_future()
        steps = {"answer": self._answer, "console": self._lock, "healthz": self._health}
        waits = {"move": asyncio.create_task(self._playing.longest_move(done))}
        waits |= {name: asyncio.create_task(self._longest(step, done)) for name, step in steps.items()}
        answers = asyncio.gather(*(asyncio.to_thread(fetch, port, *request) for request in pile))
        took = asyncio.create_task(_seconds(answers))
        await asyncio.sleep(_HEAD_START)
        first_map = await _seconds(self._first_map())
        await asyncio.gather(took, asyncio.sleep(_AT_LEAST))
        done.set_result(None)
        return {
            "seconds": took.result(),
            "served": sum(status == 200 for status, _ in answers.result()),
            **{name: await wait for name, wait in waits.items()},
            "first_map": first_map,
            "unhealthy": self._unhealthy,
        }
