"""How well and how fast seats are planned: `python -m bench.seating`."""

import time
from collections import Counter
from itertools import combinations
from random import Random

from cosmopolis_app.tournament.seating import plan


def measure(sizes: range, rounds: int, seeds: int) -> None:
    slowest, with_repeats, spreads = 0.0, 0, Counter[int]()
    for pupils in sizes:
        for seed in range(1000, 1000 + seeds):
            started = time.process_time()
            planned = plan(pupils, rounds, Random(seed))
            slowest = max(slowest, time.process_time() - started)
            tables = [table for seating in planned[:5] for table in seating]
            met = Counter(pair for table in tables for pair in combinations(sorted(table), 2))
            with_repeats += max(met.values()) > 1
            odd = Counter(pupil for table in tables if len(table) != 4 for pupil in table)
            spreads[max(odd[p] for p in range(pupils)) - min(odd[p] for p in range(pupils))] += 1
    print(f"{sizes[0]} to {sizes[-1]} pupils, {rounds} rounds, {seeds} seeds each: slowest {slowest:.2f} s")
    print(f"  in the first five rounds: {with_repeats} with a repeat; spread of odd tables {dict(spreads)}")


if __name__ == "__main__":
    measure(range(24, 41), 5, 100)
    measure(range(24, 41), 12, 2)
    measure(range(297, 301), 12, 2)
