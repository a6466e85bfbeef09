"""A whole school's tournament on the real server: `python -m bench.school`. docs/speed.md has the method."""

import asyncio
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from typing import Any

import click

from bench.clients import Client, kilobytes, open_all
from bench.games import new_world
from cosmopolis_app.services.classes.access import PLAYING, PODIUM
from cosmopolis_app.services.classes.visible import JOINING
from cosmopolis_app.web.classes.console.state import TeacherState
from scripts.live_server import LiveServer
from scripts.socket_client import UPDATE, news_in
from tests.services.school import Teacher

_PATIENCE = 300  # seconds


class Screen(Client):
    def __init__(self, path: str, cookie: str) -> None:
        super().__init__(path, cookie)
        self.fields: dict[str, Any] = {}
        self.dealt_at: dict[str, float] = {}  # by table

    def take(self, frame: str) -> None:
        if frame.startswith(UPDATE):
            self.fields |= news_in(frame, self.fields)
            if self.fields.get("code"):
                self.shown.set()
            if self.fields.get("hand"):
                self.dealt_at.setdefault(self.fields["table_id"], time.perf_counter())


class School:
    def __init__(self, teacher: Teacher) -> None:
        self.console = Screen(f"/host/{teacher.code}", teacher.cookie)
        self.pupils = [Screen(f"/c/{teacher.code}", child.cookie) for child in teacher.children]
        self.waits: list[tuple[bool, float]] = []  # whether it was a first round, and its seconds

    @property
    def stage(self) -> str:
        return self.console.fields["lesson"]["stage"]

    async def _press(self, button: str, done: Callable[[], bool], **more: Any) -> None:
        moment = self.console.fields["desk"]["moment"]
        await self.console.send(f"{TeacherState.get_full_name()}.{button}", moment=moment, **more)
        async with asyncio.timeout(_PATIENCE):
            while not done():
                await asyncio.sleep(0.05)

    async def play_round(self) -> int:
        """Returns how many games that was."""
        if self.stage == PODIUM:
            await self._press("new_tournament", lambda: self.stage == JOINING)
        await asyncio.sleep(0.5)
        for pupil in self.pupils:
            pupil.dealt_at.clear()
        first, start = self.stage == JOINING, time.perf_counter()
        await self._press(
            "next_round", lambda: self.stage == PLAYING and all(pupil.dealt_at for pupil in self.pupils)
        )
        self.waits.append((first, max(min(pupil.dealt_at.values()) for pupil in self.pupils) - start))
        await self._press("finish_now", lambda: self.stage != PLAYING, whole_tournament=False)
        return len({table for pupil in self.pupils for table in pupil.dealt_at})


async def measure(school: School, server: LiveServer, batches: Sequence[int]) -> None:
    start = time.perf_counter()
    await open_all([school.console, *school.pupils], [server.port])
    click.echo(f"{len(school.pupils)} pupils came in {time.perf_counter() - start:.1f} s")
    games = 0
    for wanted in batches:
        while games < wanted:
            games += await school.play_round()
        click.echo(f"{kilobytes([server.process.pid]) / 1000:.1f} MB after {games} games")
    for first in (True, False):
        if waits := [seconds for was_first, seconds in school.waits if was_first == first]:
            spread = f"median {median(waits):.2f} s, worst {max(waits):.2f} s"
            click.echo(f"{len(waits)} {'first' if first else 'later'} rounds dealt: {spread}")


@click.command()
@click.option("--pupils", type=click.IntRange(3, 300), default=300, show_default=True)
@click.option("--games", type=click.IntRange(1, 10_000), default=2000, help="In each of two batches.")
def main(pupils: int, games: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        school = School(Teacher(new_world(Path(folder)), pupils, games=["fish", "rummy"]))
        with LiveServer(Path(folder), bot_seconds=0) as server:
            asyncio.run(measure(school, server, (games, 2 * games)))


if __name__ == "__main__":
    main()
