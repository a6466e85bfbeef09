"""A school's bad moments, on the real server with its usual limits: `python -m bench.moments [NAMES]`.

reconnect: a class is in mid-round, with its console and projector open. Its sockets fall silent for 10 s,
or the server is killed and started again. Then all pages connect at once, with their tab tokens. The time
runs until every pupil has their hand, and until a pupil has made a move at every table.

flood: for 20 s every waiting pupil turns a card a second, while those on turn take a second for each step.
Then one pupil after another turns a card. The class has recovered when the first of five in a row is sent
that each show within half a second.

heavy and desk: see bench/heavy.py and bench/desk.py.

namesakes and maps: see bench/neighbours.py.
"""

import asyncio
import json
import resource
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path

import click

from bench.clients import PATIENCE, cpu_seconds, until
from bench.desk import Department
from bench.heavy import Chores
from bench.lesson import Lesson
from bench.neighbours import Neighbours, Request, invented_maps, namesake_lists
from bench.stage import Stage
from scripts.live_server import LiveServer

Figures = dict[str, float]
Note = Callable[[str, Figures], None]
_CUT, _FLOOD = 10, 20  # seconds
_PROMPT, _IN_A_ROW = 0.5, 5


@contextmanager
def _setting() -> Iterator[tuple[Stage, LiveServer]]:
    with tempfile.TemporaryDirectory() as folder:
        server = LiveServer(Path(folder))
        for name in [name for name in server.environment if name.startswith("COSMOPOLIS_")]:
            del server.environment[name]  # the limits that tests relax
        yield Stage(Path(folder)), server


def _announce(server: LiveServer) -> None:
    click.echo(f"Measuring pid {server.process.pid}", err=True)


async def _reconnect(lesson: Lesson, server: LiveServer, *, restart: bool) -> Figures:
    await lesson.begin(server.port)
    for screen in lesson.screens:
        screen.fall_silent()
    if restart:
        server.kill()
        await asyncio.to_thread(server.start)
    else:
        await asyncio.sleep(_CUT)
    for screen in lesson.screens:
        screen.drop()
        screen.fields = {}
    _announce(server)
    start, cpu = time.perf_counter(), cpu_seconds([server.process.pid])
    async with asyncio.timeout(PATIENCE), asyncio.TaskGroup() as group:
        for screen in lesson.screens:
            group.create_task(screen.open(server.port))
        for table in lesson.tables:
            group.create_task(table.play(thinking=0, steps=1))
        await until(lesson.all_see_their_cards)
        hands = time.perf_counter() - start
    return {
        "hands_seconds": hands,
        "seconds": time.perf_counter() - start,
        "server_cpu_seconds": cpu_seconds([server.process.pid]) - cpu,
        "sockets_lost": sum(screen.losses for screen in lesson.screens),
    }


def reconnect(note: Note, pupils: int | None) -> None:
    for size in [pupils] if pupils else [75, 150, 300]:
        for name, restart in (("cut", False), ("restart", True)):
            with _setting() as (stage, server):
                lesson = Lesson(stage, size)
                with server:
                    note(f"{name} {size}", asyncio.run(_reconnect(lesson, server, restart=restart)))


async def _recovery(lesson: Lesson) -> float:
    start = since = time.perf_counter()
    tables, prompt = cycle(lesson.tables), 0
    while prompt < _IN_A_ROW and time.perf_counter() < start + PATIENCE:
        if answered := await next(tables).probe(_PROMPT):
            prompt += 1
        elif answered is None:
            await asyncio.sleep(0.01)
        else:
            prompt, since = 0, time.perf_counter()
    return since - start if prompt == _IN_A_ROW else PATIENCE


async def _flood(lesson: Lesson, server: LiveServer) -> Figures:
    await lesson.begin(server.port)
    _announce(server)
    playing = [asyncio.create_task(table.play(thinking=1)) for table in lesson.tables]
    seats = [(table, seat) for table in lesson.tables for seat in range(len(table.screens))]
    start = time.perf_counter()
    sent = await asyncio.gather(
        *(table.fidget(seat, start + n / len(seats), _FLOOD) for n, (table, seat) in enumerate(seats))
    )
    recovery = await _recovery(lesson)
    for task in playing:
        if task.done():
            task.result()  # raises what went wrong at its table
    return {
        "recovery_seconds": recovery,
        "stand_in_turns": sum(table.stand_in_turns for table in lesson.tables),
        "cards_sent": sum(sent),
        "pupils_steps": sum(table.steps for table in lesson.tables),
        "sockets_lost": sum(screen.losses for screen in lesson.screens),
    }


def flood(note: Note, pupils: int | None) -> None:
    with _setting() as (stage, server):
        lesson = Lesson(stage, pupils or 300)
        with server:
            note(str(len(lesson.pupils)), asyncio.run(_flood(lesson, server)))


def _chores(kind: Callable[[Stage, int], Chores | Department], size: int, note: Note) -> None:
    with _setting() as (stage, server):
        chores = kind(stage, size)
        with server:
            _announce(server)
            asyncio.run(chores.measure(server.port, note))


def heavy(note: Note, pupils: int | None) -> None:
    _chores(Chores, pupils or 280, note)


def desk(note: Note, pupils: int | None) -> None:
    for classes in (10, 100):
        department = partial(Department, classes=classes)
        _chores(department, pupils or 30, lambda case, figures, n=classes: note(f"{case}, {n}", figures))


def _beside(pile: Callable[[Stage], list[Request]]) -> Figures:
    with _setting() as (stage, server):
        neighbours, requests = Neighbours(stage), pile(stage)
        with server:
            _announce(server)
            return asyncio.run(neighbours.measure(server.port, requests))


def namesakes(note: Note, _: int | None) -> None:
    note("nothing", _beside(lambda _: []))
    note("one browser", _beside(partial(namesake_lists, teachers=1)))
    note("six browsers", _beside(partial(namesake_lists, teachers=6)))


def maps(note: Note, _: int | None) -> None:
    note("invented", _beside(lambda _: invented_maps()))


_MOMENTS = {moment.__name__: moment for moment in (reconnect, flood, heavy, desk, namesakes, maps)}


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(list(_MOMENTS)))
@click.option("--pupils", type=click.IntRange(20, 300), help="In place of each moment's own sizes.")
@click.option("--json", "as_json", is_flag=True)
def main(names: tuple[str, ...], pupils: int | None, as_json: bool) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    found: dict[str, dict[str, Figures]] = {}
    for name in names or _MOMENTS:

        def note(case: str, figures: Figures, name: str = name) -> None:
            figures = found.setdefault(name, {})[case] = {key: round(n, 2) for key, n in figures.items()}
            shown = ", ".join(f"{key} {value}" for key, value in figures.items())
            click.echo(f"{name:10}{case:18}{shown}", err=as_json)

        _MOMENTS[name](note, pupils)
    if as_json:
        click.echo(json.dumps(found))


if __name__ == "__main__":
    main()
