"""Moves a second of random play, beside rlcard's gin rummy: `python -m bench.engine_speed`.

It needs the `bench` extra. The contestants take turns, so that a busy spell of the machine slows them all.
"""

import json
import time
from collections.abc import Callable
from functools import partial
from importlib import import_module
from random import Random

from click.testing import CliRunner

from cosmopolis_app.cli.simulate import simulate

HEATS = 5
Run = tuple[int, float]  # moves, and seconds of CPU


def ours(game: str, seed: int) -> Run:
    words = f"--game {game} --bots random,random,random,random --games 30 --seed {seed} --json"
    printed = json.loads(CliRunner().invoke(simulate, words, catch_exceptions=False).stdout)
    return printed["moves"], printed["cpu_seconds"]


def rlcard_engine(seed: int) -> Run:
    """The bare game, which builds none of the arrays that rlcard's agents observe."""
    game, rng, moves = import_module("rlcard.games.gin_rummy").Game(), Random(seed), 0
    game.np_random.seed(seed)
    started = time.process_time()
    for _ in range(150):
        game.init_game()
        while not game.is_over():
            game.step(rng.choice(game.judge.get_legal_actions()))
            moves += 1
    return moves, time.process_time() - started


def rlcard_environment(seed: int) -> Run:
    """The way in which rlcard's agents play: an observation for each move."""
    environment, rng, moves = import_module("rlcard").make("gin-rummy", {"seed": seed}), Random(seed), 0
    started = time.process_time()
    for _ in range(75):
        state, _ = environment.reset()
        while not environment.is_over():
            state, _ = environment.step(rng.choice(list(state["legal_actions"])))
            moves += 1
    return moves, time.process_time() - started


def main() -> None:
    contestants: dict[str, Callable[[int], Run]] = {
        "rlcard engine": rlcard_engine,
        "rlcard environment": rlcard_environment,
        "fish": partial(ours, "fish"),
        "rummy": partial(ours, "rummy"),
    }
    heats = [{name: run(seed) for name, run in contestants.items()} for seed in range(HEATS)]
    speeds = {name: sum(h[name][0] for h in heats) / sum(h[name][1] for h in heats) for name in contestants}
    for name, speed in speeds.items():
        ratios = (f"{speed / speeds[other]:.2f} × {other}" for other in speeds if other.startswith("rlcard"))
        print(f"{name:<19}{speed:8,.0f} moves a second: {', '.join(ratios)}")


if __name__ == "__main__":
    main()
