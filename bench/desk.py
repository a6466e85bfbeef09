"""What a teacher's pages take, and cost a class next door, with a year's results in each of her classes.

Each has 30 pupils, 36 tournaments, 36 pieces of homework, 12 checks, and 40 tests of 60 questions. Those
stand in for a year's practice too, and make 2,544 answers for each pupil. See also bench/heavy.py.
"""

import asyncio
from collections.abc import Callable
from functools import partial

from bench.clients import Screen, fetch
from bench.games import PlannedClass
from bench.heavy import timed_beside
from bench.stage import Class, Stage

_WEEKS, _CHECKS, _TESTS, _TEST_LENGTH, _NEIGHBOURS = 36, 12, 40, 60, 30


class _DeskPage(Screen):
    def is_drawn(self) -> bool:
        return bool(self.fields.get("shown", {}).get("classes"))


class Department:
    def __init__(self, stage: Stage, size: int, classes: int) -> None:
        self._classes = [stage.school_class(size)]
        self._classes += [stage.school_class(size, self._classes[0].teacher) for _ in range(classes - 1)]
        for each in self._classes:
            stage.store_tournaments(each, _WEEKS)
            stage.store_checks(each, _CHECKS)
            stage.store_checks(each, _TESTS, _TEST_LENGTH)
            stage.store_homework(each, _WEEKS)
        self._next_door = PlannedClass(stage, 1, _NEIGHBOURS)

    async def measure(self, port: int, note: Callable[[str, dict[str, float]], None]) -> None:
        async def get(of: Class, path: str) -> None:
            status, content = await asyncio.to_thread(fetch, port, f"/host/{of.code}/{path}", of.teacher)
            assert status == 200, content

        async def desk() -> None:
            await (page := _DeskPage("/host", first.teacher)).open(port)
            page.drop()

        first, second, *_ = self._classes
        await self._next_door.begin(port)
        chores = {
            "nothing": partial(asyncio.sleep, 1),
            "desk": desk,
            "desk again": desk,
            "progress": partial(get, first, "progress"),
            "another's": partial(get, second, "progress"),
            "parents": partial(get, first, "progress/parents"),
            "one pupil": partial(get, first, f"pupils/{next(iter(first.cookies))}.json"),
        }
        for name, chore in chores.items():
            note(name, await timed_beside(self._next_door, chore))
