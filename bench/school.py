"""A whole school's tournament on the real server: `python -m bench.school`. docs/speed.md has the method."""

import asyncio
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import median

import click

from bench.clients import Screen, kilobytes, open_all, until
from bench.console import Console
from bench.stage import Class, Stage
from scripts.live_server import LiveServer


class Pupil(Screen):
    def __init__(self, path: str, cookie: str) -> None:
        super().__init__(path, cookie)
        self.dealt_at: dict[str, float] = {}  # by table

    def take(self, frame: str) -> None:
        super().take(frame)
        if self.fields.get("hand"):
            self.dealt_at.setdefault(self.fields["table_id"], time.perf_counter())


class School:
    def __init__(self, of: Class) -> None:
        self.console = Console(of)
        self.pupils = [Pupil(f"/c/{of.code}", cookie) for cookie in of.cookies.values()]
        self.waits: list[tuple[bool, float]] = []  # whether it was a first round, and its seconds

    async def play_round(self) -> int:
        """Returns how many games that was."""
        await self.console.clear_podium()
        await asyncio.sleep(0.5)
        for pupil in self.pupils:
            pupil.dealt_at.clear()
        first, start = self.console.stage == "joining", time.perf_counter()
        await self.console.move_on("next_round")
        await until(lambda: all(pupil.dealt_at for pupil in self.pupils))
        self.waits.append((first, max(min(pupil.dealt_at.values()) for pupil in self.pupils) - start))
        await self.console.move_on("finish_now", whole_tournament=False)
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
        school = School(Stage(Path(folder)).school_class(pupils, games=["fish", "rummy"]))
        with LiveServer(Path(folder), bot_seconds=0) as server:
            asyncio.run(measure(school, server, (games, 2 * games)))


if __name__ == "__main__":
    main()
