"""Drives the real server with legal games, and a bare relay beside it. docs/speed.md gives the method.

With `--classes`, every 32 clients are 30 pupils, a console and a projector. The relay then has the same
tables, and two idle sockets for each class.
"""

import asyncio
import json
import resource
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path
from typing import Any

import click

sys.path.insert(0, str(Path(__file__).parents[1]))  # so that it also runs as `python bench/load.py`

from bench.clients import Client, Delivery, cpu_seconds, kilobytes, open_all, until
from bench.games import PLAYERS, PlannedClass, PlannedRoom, PlannedTable, Step, bot_table
from bench.stage import Stage
from scripts.live_server import LiveServer, free_port

_PUPILS = 30
_DRAIN = 20  # seconds, after which an update counts as lost


class Relayed(PlannedTable):
    """The baseline's twin of a table that has been played: as large, and resting in the same seconds."""

    def __init__(self, number: int, twin: PlannedTable) -> None:
        super().__init__([Client(f"/r/{number}", "") for _ in twin.clients], twin.players)
        self._rests, self._seconds = twin.rests, count()

    async def next_step(self) -> Step | None:
        n = next(self._seconds) + 1
        step = Step(n % self.players, {"seen": f"0.{n}"}, [(0, n)] * (self.players + 1))
        return None if n - 1 in self._rests else step


async def _play(table: PlannedTable, start: float, seconds: int, deliveries: list[Delivery]) -> None:
    """Nobody can answer a move before they have seen it. That wait counts, as the schedule is fixed."""
    for second in range(seconds):
        await asyncio.sleep(start + second - time.perf_counter())
        if step := await table.next_step():
            while any(client.expected for client in table.clients[: table.players]):
                if time.perf_counter() > start + seconds + _DRAIN:
                    return
                await asyncio.sleep(0.02)
            deliveries.append(await table.send(step, start + second))
        else:
            table.rests.add(second)


async def measure(
    tables: Sequence[PlannedTable],
    others: Sequence[Client],
    ports: Sequence[int],
    pids: Sequence[int],
    seconds: int,
    classes: Sequence[PlannedClass] = (),
    overviews: Sequence[Client] = (),
) -> dict[str, float]:
    """`overviews` count as clients, though they are at no table. `others` don't."""
    clients, deliveries, idle = [client for table in tables for client in table.clients], [], kilobytes(pids)
    everyone = [*clients, *overviews, *others]
    await open_all(everyone, ports)
    await asyncio.gather(*(each.console.pause(False) for each in classes))
    await until(lambda: all(client.has_table for client in clients))
    await asyncio.sleep(1)
    click.echo(f"Measuring pid {' '.join(map(str, pids))}", err=True)
    start, cpu, sent = time.perf_counter(), cpu_seconds(pids), sum(client.bytes for client in clients)
    await asyncio.gather(
        *(_play(table, start + n / len(tables), seconds, deliveries) for n, table in enumerate(tables))
    )
    while any(client.expected for client in clients) and time.perf_counter() < start + seconds + _DRAIN:
        await asyncio.sleep(0.02)
    moves, times = (
        len(deliveries),
        sorted(each.took if not each.awaited else seconds + _DRAIN for each in deliveries),
    )
    figures = {
        "moves": moves,
        "moves_a_second": moves / (time.perf_counter() - start),
        "cpu_ms_per_move": 1000 * (cpu_seconds(pids) - cpu) / moves,
        "p50_ms": 1000 * times[moves // 2],
        "p95_ms": 1000 * times[int(moves * 0.95)],
        "bytes_per_move": (sum(client.bytes for client in clients) - sent)
        / moves
        / (len(clients) / len(tables)),
        "kb_per_client": (kilobytes(pids) - idle) / (len(clients) + len(overviews)),
        "lost_updates": sum(each.awaited for each in deliveries),
    }
    for client in everyone:
        client.drop()
    return {name: round(value, 2) for name, value in figures.items()}


@contextmanager
def baseline() -> Iterator[tuple[int, int]]:
    port = free_port()
    process = subprocess.Popen([sys.executable, Path(__file__).with_name("baseline.py"), str(port)])
    try:
        while process.poll() is None:
            with socket.socket() as probe:
                if probe.connect_ex(("127.0.0.1", port)) == 0:
                    break
            time.sleep(0.1)
        yield port, process.pid
    finally:
        process.kill()
        process.wait()


@click.command()
@click.option("--clients", type=click.IntRange(5, 5000), default=1000, show_default=True)
@click.option("--seconds", type=click.IntRange(1, 600), default=30, show_default=True)
@click.option(
    "--classes", "in_classes", is_flag=True, help=f"Tournaments of {_PUPILS} pupils, in place of rooms."
)
@click.option("--spectators", type=click.IntRange(1, 400), default=1, help="At each room's table.")
@click.option("--stored", type=click.IntRange(0, 100_000), default=0, help="Finished games in the database.")
@click.option(
    "--bot-tables", type=click.IntRange(0, 200), default=0, help="Of `hard` bots, playing meanwhile."
)
@click.option(
    "--shared", nargs=2, metavar="DATABASE_URL REDIS_URL", help="Many workers, on an empty database."
)
@click.option("--workers", type=click.IntRange(1, 8), default=2, help="With --shared.")
@click.option("--json", "as_json", is_flag=True)
def main(
    clients: int,
    seconds: int,
    in_classes: bool,
    spectators: int,
    stored: int,
    bot_tables: int,
    shared: Any,
    workers: int,
    as_json: bool,
) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    size = _PUPILS + 2 if in_classes else PLAYERS + spectators
    numbers = range(max(1, clients // size))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        stage = Stage(Path(folder), shared and shared[0])
        if stored:
            stage.store_games(stored)
        classes = [PlannedClass(stage, n, _PUPILS) for n in numbers if in_classes]
        rooms = [PlannedRoom(stage, n, spectators) for n in numbers if not in_classes]
        tables = [*rooms, *(table for each in classes for table in each.tables)]
        overviews = [screen for each in classes for screen in (each.projector, each.console)]
        watchers = [bot_table(stage, n) for n in range(bot_tables)]
        settings = dict(zip(("database_url", "redis_url"), shared or (), strict=False))
        servers = [
            stack.enter_context(LiveServer(Path(folder), **settings)) for _ in range(workers if shared else 1)
        ]
        ports, pids = [server.port for server in servers], [server.process.pid for server in servers]
        ours = asyncio.run(measure(tables, watchers, ports, pids, seconds, classes, overviews))
    with baseline() as (port, pid):
        twins = [Relayed(n, table) for n, table in enumerate(tables)]
        onlookers = [Client("/r/none", "") for _ in overviews]
        bare = asyncio.run(measure(twins, [], [port], [pid], seconds, overviews=onlookers))
    ratios = {
        "cpu_ratio": ours["cpu_ms_per_move"] / bare["cpu_ms_per_move"],
        "p95_ratio": ours["p95_ms"] / bare["p95_ms"],
    }
    ratios = {name: round(ratio, 2) for name, ratio in ratios.items()}
    if as_json:
        click.echo(json.dumps({"clients": len(numbers) * size, **ratios, **ours, "baseline": bare}))
        return
    click.echo(f"{'':18}{'ours':>10}{'baseline':>10}")
    for name, value in (ours | ratios).items():
        click.echo(f"{name:18}{value:>10}{bare.get(name, ''):>10}")


if __name__ == "__main__":
    main()
