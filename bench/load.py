"""Drives the real server with legal games, and a bare relay beside it. docs/speed.md gives the method."""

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

from bench.clients import Client, Delivery, cpu_seconds, kilobytes, open_all
from bench.games import PLAYERS, Game, Step, bot_table, new_world, store_games
from cosmopolis_app.web.playing.state import TableState
from scripts.live_server import LiveServer, free_port

_HANDLERS = TableState.get_full_name()
_DRAIN = 20  # seconds, after which an update counts as lost


class Relayed:
    """A table of the baseline."""

    def __init__(self, number: int, size: int) -> None:
        self.clients = [Client(f"/r/{number}", "") for _ in range(size)]
        self._steps = (Step(n % PLAYERS, {"seen": f"0.{n}"}, [(0, n)] * (PLAYERS + 1)) for n in count(1))

    async def next_step(self) -> Step | None:
        return next(self._steps)


class Played:
    def __init__(self, game: Game) -> None:
        self.clients, self._game, self._at_scoreboard = game.clients, game, False

    async def next_step(self) -> Step | None:
        """None for the seconds that it takes to go from one round to the next."""
        game = self._game
        if game.steps:
            self._at_scoreboard = False
            return game.steps.pop(0)
        if self._at_scoreboard:
            game.steps = await asyncio.to_thread(game.plan)
        elif not any(client.expected for client in self.clients):
            self._at_scoreboard = True
            for client in self.clients[:PLAYERS]:
                await client.send(f"{_HANDLERS}.ready_for_next_round", moment=game.scoreboard)
        return None


async def _play(table: Played | Relayed, start: float, seconds: int, deliveries: list[Delivery]) -> None:
    """Nobody can answer a move before they have seen it. That wait counts, as the schedule is fixed."""
    for due in (start + second for second in range(seconds)):
        await asyncio.sleep(due - time.perf_counter())
        if step := await table.next_step():
            while any(client.expected for client in table.clients[:PLAYERS]):
                if time.perf_counter() > start + seconds + _DRAIN:
                    return
                await asyncio.sleep(0.01)
            deliveries.append(delivery := Delivery(due))
            for n, client in enumerate(table.clients):
                if seen := step.seen[min(n, PLAYERS)]:
                    client.expected.append((seen, delivery))
                    delivery.awaited += 1
            await table.clients[step.seat].send(f"{_HANDLERS}.move", **step.payload)


async def measure(
    tables: Sequence[Played | Relayed],
    others: Sequence[Client],
    ports: Sequence[int],
    pids: Sequence[int],
    seconds: int,
) -> dict[str, float]:
    clients, deliveries, idle = [client for table in tables for client in table.clients], [], kilobytes(pids)
    await open_all([*clients, *others], ports)
    await asyncio.sleep(1)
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
        "bytes_per_move": (sum(client.bytes for client in clients) - sent) / moves / len(tables[0].clients),
        "kb_per_client": (kilobytes(pids) - idle) / len(clients),
        "lost_updates": sum(each.awaited for each in deliveries),
    }
    for client in (*clients, *others):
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
@click.option("--spectators", type=click.IntRange(1, 400), default=1, help="At each table.")
@click.option("--stored", type=click.IntRange(0, 100_000), default=0, help="Finished games in the database.")
@click.option(
    "--bot-tables", type=click.IntRange(0, 200), default=0, help="Of `hard` bots, playing meanwhile."
)
@click.option(
    "--shared", nargs=2, metavar="DATABASE_URL REDIS_URL", help="Two workers, on an empty database."
)
@click.option("--json", "as_json", is_flag=True)
def main(
    clients: int, seconds: int, spectators: int, stored: int, bot_tables: int, shared: Any, as_json: bool
) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    size = PLAYERS + spectators
    numbers = range(max(1, clients // size))
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        world = new_world(Path(folder), shared and shared[0])
        if stored:
            store_games(world, stored)
        tables = [Played(Game(world, n, spectators)) for n in numbers]
        watchers = [bot_table(world, n) for n in range(bot_tables)]
        settings = dict(zip(("database_url", "redis_url"), shared or (), strict=False))
        servers = [
            stack.enter_context(LiveServer(Path(folder), **settings)) for _ in range(2 if shared else 1)
        ]
        ports, pids = [server.port for server in servers], [server.process.pid for server in servers]
        ours = asyncio.run(measure(tables, watchers, ports, pids, seconds))
    with baseline() as (port, pid):
        bare = asyncio.run(measure([Relayed(n, size) for n in numbers], [], [port], [pid], seconds))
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
