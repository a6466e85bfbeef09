"""Features that no other bench times, at a usual size and at ten times that: `python -m bench.wide [NAMES]`.

test: a class sits half of a test of 12 taps on the map. All answer each question within the same 5 s.
While it is handed out, a class next door makes moves, of which the slowest is given.

paper: every printout for a class, each asked for twice, and a deck's map.

simulate: the command, with four `medium` bots.

start: from the command to the first answer, with finished games in the database.

Tests and printouts use the world's cities, and then a deck of shapes that nothing was tuned to.
"""

import asyncio
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from random import Random
from statistics import median, quantiles

import click

from bench.answers import press
from bench.clients import Screen, fetch, open_all, until
from bench.console import Console, projector, pupil_screens
from bench.games import PlannedClass
from bench.heavy import timed_beside
from bench.stage import Class, Stage
from cosmopolis_app.engine.games import GAMES
from scripts.live_server import COMMAND, LiveServer

_DECKS, _CLASSES = ("world", "country-id"), (30, 300)
_QUESTIONS, _SPREAD = 12, 5
_PRINTOUTS = ("cards", "rules", "map", "blank", "test", "seating")


def _seconds(step: Callable[..., object], *args: object) -> float:
    start = time.perf_counter()
    step(*args)
    return time.perf_counter() - start


@contextmanager
def _stage() -> Iterator[tuple[Stage, LiveServer]]:
    with tempfile.TemporaryDirectory() as folder:
        yield Stage(Path(folder)), LiveServer(Path(folder))


async def _sit(port: int, of: Class, task: str, next_door: PlannedClass) -> str:
    pupils, console, rng = list(pupil_screens(of).values()), Console(of), Random(1)
    await open_all([*pupils, console, projector(of)], [port])
    await next_door.begin(port)

    async def begin(pupil: Screen) -> None:
        await until(lambda: pupil.fields.get("screen") == "test")
        await press(pupil, "look", age=60)

    async def tap(pupil: Screen) -> float:
        await asyncio.sleep(rng.uniform(0, _SPREAD))
        shown, spot = pupil.fields["attempt"], {"x": rng.randrange(3800), "y": rng.randrange(1800)}
        return await press(pupil, "answer", attempt=shown["id"], number=shown["answered"] + 1, given=spot)

    async def hand_out() -> None:
        await console.press("start_test", task=task)
        await asyncio.gather(*map(begin, pupils))

    begun, wait = (await timed_beside(next_door, hand_out)).values()
    times = [1000 * each for _ in range(_QUESTIONS // 2) for each in await asyncio.gather(*map(tap, pupils))]
    usual, p95 = median(times), quantiles(times, n=20)[-1]
    return f"handed out in {begun:.2f} s ({wait:.2f} next door); an answer {usual:.0f} ms, p95 {p95:.0f}"


def test() -> Iterator[str]:
    for deck, size in product(_DECKS, _CLASSES):
        with _stage() as (stage, server):
            task = stage.set_test(of := stage.school_class(size), deck, _QUESTIONS)
            next_door = PlannedClass(stage, 1, _CLASSES[0])
            with server:
                yield f"{deck}, {size} pupils: {asyncio.run(_sit(server.port, of, task, next_door))}"


def paper() -> Iterator[str]:
    def get(path: str) -> None:
        status, content = fetch(server.port, path, of.teacher)
        assert status == 200, content

    for deck, size in zip(_DECKS * 2, sorted(_CLASSES * 2), strict=True):
        with _stage() as (stage, server):
            stage.set_test(of := stage.school_class(size), deck, _QUESTIONS)
            paths = {"shapes": f"/maps/{deck}.json", "zoomed": f"/maps/{deck}.json?fine"}
            paths |= {each: f"/host/{of.code}/paper/{each}" for each in _PRINTOUTS}
            with server:
                took = (
                    f"{name} {_seconds(get, path):.2f} and {_seconds(get, path):.2f} s"
                    for name, path in (paths | {"slips": f"/host/{of.code}/slips"}).items()
                )
                yield f"{deck}, {size} pupils: {', '.join(took)}"


def simulate() -> Iterator[str]:
    for game, games in product(GAMES, ("10", "100")):
        command = [COMMAND, "simulate", "--game", game, "--bots", ",".join(["medium"] * 4), "--games", games]
        yield f"{game}, {games} games: {_seconds(subprocess.check_output, command):.1f} s"


def start() -> Iterator[str]:
    for games in (1_000, 10_000):
        with _stage() as (stage, server):
            stage.store_games(games)
            times = []
            for _ in range(3):
                times.append(_seconds(server.start))
                server.kill()
            yield f"{games} games: {median(times):.1f} s"


_FEATURES = {each.__name__: each for each in (test, paper, simulate, start)}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(_FEATURES)))
def main(names: tuple[str, ...]) -> None:
    for name in names or _FEATURES:
        for line in _FEATURES[name]():
            click.echo(f"{name:10}{line}")


if __name__ == "__main__":
    main()
