"""What an answer costs with little homework set, and with much: `python -m bench.answers`.

A pupil practises at home on the real server, in sittings of 20 questions. All the homework is on the deck
that they practise, and none of it is finished. An answer is timed from its sending to its verdict. The end
of a sitting, which adds its answers to each homework's total, is timed apart.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import click

from bench.clients import PATIENCE, Screen
from bench.stage import Class, Stage
from cosmopolis_app.web.learning.attempt_state import AttemptState
from scripts.live_server import LiveServer

_SITTINGS, _QUESTIONS = 8, 20


class _Learner(Screen):
    def is_drawn(self) -> bool:
        return bool(self.fields.get("holder"))


async def press(pupil: Screen, button: str, **payload: Any) -> float:
    """Returns the seconds until the attempt on their page has changed."""
    before, start = pupil.fields.get("attempt"), time.perf_counter()
    await pupil.send(f"{AttemptState.get_full_name()}.{button}", **payload)
    async with asyncio.timeout(PATIENCE):
        while pupil.fields.get("attempt") == before:
            pupil.shown.clear()
            await pupil.shown.wait()
    return time.perf_counter() - start


async def answer(pupil: Screen) -> float:
    shown = pupil.fields["attempt"]
    return await press(pupil, "answer", attempt=shown["id"], number=shown["answered"] + 1, given=0)


async def _measure(port: int, classes: dict[int, Class]) -> None:
    """The classes take turns, so that each meets the same machine."""
    pupils = {n: _Learner(f"/c/{of.code}/work", next(iter(of.cookies.values()))) for n, of in classes.items()}
    answers, ends = ({n: list[float]() for n in classes} for _ in range(2))
    for pupil in pupils.values():
        await pupil.open(port)
    for n, pupil in [*pupils.items()] * _SITTINGS:
        await press(pupil, "practise", regions=[], hard=False)
        for answered in range(1, _QUESTIONS + 1):
            answers[n].append(await answer(pupil))
            await press(pupil, "go_on", attempt=pupil.fields["attempt"]["id"], answered=answered)
        ends[n].append(await press(pupil, "stop", attempt=pupil.fields["attempt"]["id"]))
    for n, times in answers.items():
        usual, p95, end = (1000 * t for t in (median(times), quantiles(times, n=20)[-1], median(ends[n])))
        click.echo(f"{n:4} homework: an answer {usual:.1f} ms (p95 {p95:.1f}), a sitting's end {end:.1f} ms")


@click.command()
@click.argument("amounts", nargs=-1, type=click.IntRange(1, 1000))
def main(amounts: tuple[int, ...]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        stage = Stage(Path(folder))
        classes = {n: stage.school_class(28) for n in amounts or (1, 10, 100)}
        for n, of in classes.items():
            stage.store_homework(of, n, placed=0)
        with LiveServer(Path(folder)) as server:
            asyncio.run(_measure(server.port, classes))


if __name__ == "__main__":
    main()
