"""What a large class's chores cost the class next door.

The large class has a year of results: 36 weekly tournaments of four rounds, half of each game and all played
to the end, 36 pieces of homework, 12 checks, and 12 tests of 30 questions. Its pupils have no practice
history. Next door, 30 pupils play Rummy, in which no move is held back: one move at a time, 50 ms after the
last has reached every screen of its table.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from bench.clients import fetch, open_all, until
from bench.console import Console, projector, pupil_screens
from bench.games import PlannedClass
from bench.stage import Class, Stage, class_list
from cosmopolis_app.web.lessons.pupil_state import PupilState

_WEEKS, _CHECKS, _NEIGHBOURS = 36, 12, 30
_TESTS, _TEST_LENGTH = 12, 30
_AFTERMATH = 1  # seconds for which the moves next door go on, since a chore may leave work behind


async def timed_beside(next_door: PlannedClass, chore: Callable[[], Awaitable[object]]) -> dict[str, float]:
    done = asyncio.get_running_loop().create_future()
    playing, start = asyncio.create_task(next_door.longest_move(done)), time.perf_counter()
    await chore()
    took = time.perf_counter() - start
    await asyncio.sleep(_AFTERMATH)
    done.set_result(None)
    return {"seconds": took, "longest_wait": await playing}


class Chores:
    def __init__(self, stage: Stage, size: int) -> None:
        self._class, self._size = stage.school_class(size, games=["fish", "rummy"]), size
        stage.store_tournaments(self._class, _WEEKS)
        stage.store_checks(self._class, _CHECKS)
        stage.store_checks(self._class, _TESTS, _TEST_LENGTH)
        stage.store_homework(self._class, _WEEKS)
        self._empty, self._next_door = stage.school_class(0), PlannedClass(stage, 1, _NEIGHBOURS)
        self._console, self._pupils = Console(self._class), pupil_screens(self._class)
        self._port = 0

    def _request(self, of: Class, path: str, body: bytes | None = None) -> bytes:
        status, content = fetch(self._port, f"/host/{of.code}/{path}", of.teacher, body)
        assert status == 200, content
        return content

    async def _download(self, path: str) -> None:
        await asyncio.to_thread(self._request, self._class, path)

    async def _import(self, into: Class) -> None:
        answer = await asyncio.to_thread(self._request, into, "list?save=1", class_list(self._size))
        assert b'"problem":""' in answer, answer

    async def _history(self) -> None:
        pupil = next(iter(self._pupils.values()))
        await pupil.send(f"{PupilState.get_full_name()}.show_history")
        await until(lambda: len(pupil.fields.get("past", ())) == _WEEKS)

    async def _deal(self) -> None:
        await self._console.move_on("next_round")
        await until(lambda: all(pupil.fields.get("hand") for pupil in self._pupils.values()))

    async def _delete_pupil(self) -> None:
        before = self._console.fields["desk"]["attendance"]
        await self._console.press("delete_pupil", pupil=next(iter(self._pupils)))
        await until(lambda: self._console.stage and self._console.fields["desk"]["attendance"] != before)

    async def _delete_class(self) -> None:
        await self._console.press("delete_class")
        await until(lambda: self._console.fields.get("screen") == "refused")

    async def measure(self, port: int, note: Callable[[str, dict[str, float]], None]) -> None:
        self._port = port
        await open_all([*self._pupils.values(), projector(self._class), self._console], [port])
        await self._next_door.begin(port)
        chores = {
            "nothing": partial(asyncio.sleep, 1),
            "progress": partial(self._download, "progress"),
            "markbook xlsx": partial(self._download, "markbook/all.xlsx"),
            "report xlsx": partial(self._download, "report.xlsx"),
            **{
                f"results {kind}": partial(self._download, f"results/{_WEEKS}.{kind}")
                for kind in ("csv", "xlsx", "zip")
            },
            "history": self._history,
            "import again": partial(self._import, self._class),
            "import anew": partial(self._import, self._empty),
            "deal": self._deal,
        }
        for name, chore in chores.items():
            note(name, await timed_beside(self._next_door, chore))
        await self._console.pause(True)  # or stand-ins would soon be playing at every table
        await until(lambda: not any(pupil.fields.get("hand") for pupil in self._pupils.values()))
        note("delete pupil", await timed_beside(self._next_door, self._delete_pupil))
        note("delete class", await timed_beside(self._next_door, self._delete_class))
