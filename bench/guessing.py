"""A whole class guesses at once: `python -m bench.guessing [PUPILS...]`.

Every pupil's tap is sent in the same instant, which no class manages, and then again spread over five
seconds. Each is timed from the last tap's sending until the projector's socket has all the guesses.
"""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

import click

from bench.clients import Screen, open_all, until
from bench.stage import Class, Stage
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.lessons.pupil_state import PupilState
from scripts.live_server import LiveServer

_PLACES, _SPREAD = 4, 5  # for each way; and seconds


async def _measure(port: int, of: Class) -> None:
    pupils = {id: Screen(f"/c/{of.code}", cookie) for id, cookie in of.cookies.items()}
    console, wall, rng = (
        Screen(f"/host/{of.code}", of.teacher),
        Screen(f"/show/{of.projector}", ""),
        Random(0),
    )
    await open_all([console, wall, *pupils.values()], [port])
    await console.send(f"{TeacherState.get_full_name()}.start_guessing", hardest=False)

    async def one_place(spread: float) -> tuple[float, float]:
        await until(lambda: all(each.fields.get("guessing", {}).get("guesser") for each in pupils.values()))
        last = time.perf_counter()
        for id, pupil in pupils.items():
            tap, moment = (
                {"x": rng.randrange(3800), "y": rng.randrange(1800)},
                pupil.fields["guessing"]["moment"],
            )
            await pupil.send(f"{PupilState.get_full_name()}.guess", moment=moment, pupil=id, given=tap)
            last = time.perf_counter()
            await asyncio.sleep(spread / len(pupils))
        await until(lambda: wall.fields["guessing"]["is_shown"], 0.002)
        projected = time.perf_counter() - last
        assert sum(n for *_, n in wall.fields["guessing"]["question"]["sketch"]["dots"]) == len(pupils)
        await until(lambda: all(each.fields["guessing"]["is_shown"] for each in pupils.values()), 0.01)
        everywhere, shown = time.perf_counter() - last, wall.fields["guessing"]["moment"]
        await console.send(f"{TeacherState.get_full_name()}.guess_on", moment=shown, to_the_end=False)
        return projected, everywhere

    for spread in (0, _SPREAD):
        projected, everywhere = zip(*[await one_place(spread) for _ in range(_PLACES)], strict=True)
        click.echo(
            f"{len(pupils)} pupils within {spread} s: on the projector after {median(projected):.2f} s "
            f"(worst {max(projected):.2f}), on every pupil's screen after {median(everywhere):.2f} s"
        )


@click.command()
@click.argument("sizes", nargs=-1, type=click.IntRange(1, 300))
def main(sizes: tuple[int, ...]) -> None:
    for size in sizes or (30, 300):
        with tempfile.TemporaryDirectory() as folder:
            of = Stage(Path(folder)).school_class(size)
            with LiveServer(Path(folder)) as server:
                asyncio.run(_measure(server.port, of))


if __name__ == "__main__":
    main()
