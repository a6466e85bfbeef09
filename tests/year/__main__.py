"""Runs many school years: python -m tests.year [YEARS] [--first SEED] [--workers N]."""

import argparse
import traceback
from multiprocessing import Pool

from tests.year.machine import run_year


def failure(seed):
    try:
        run_year(seed)
    except Exception as error:
        frames = [
            each for each in traceback.extract_tb(error.__traceback__) if "site-packages" not in each.filename
        ]
        where = " > ".join(f"{each.name}:{each.lineno}" for each in frames[2:][-3:])
        return f"Seed {seed}: {error!r:.200} in {where}"
    return None


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("years", type=int, nargs="?", default=2000)
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--workers", type=int)
    wanted, failed = parser.parse_args(), 0
    with Pool(wanted.workers, maxtasksperchild=50) as pool:
        for n, line in enumerate(pool.imap(failure, range(wanted.first, wanted.first + wanted.years)), 1):
            failed += bool(line)
            if line or n % 100 == 0:
                print(line or f"{n} years have run.", flush=True)
    print(f"{wanted.years - failed} of {wanted.years} years passed.")
    raise SystemExit(bool(failed))
