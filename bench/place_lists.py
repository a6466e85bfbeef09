"""How long a list of places takes, from the command line's cold start and in a warm process:
`python -m bench.place_lists`.
"""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

from cosmopolis_app.atlas.features import features
from cosmopolis_app.atlas.gazetteer import gazetteer
from cosmopolis_app.language.catalogue import language_for
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.syllabus.drafts import from_list

_SIZES = (10, 50, 100, 500, 5000)


def _lists(size: int, rng: Random) -> dict[str, list[str]]:
    names, towns = language_for().names, rng.sample(gazetteer().towns[:20_000], size)
    mixed = rng.sample([*towns, *(each.place for each in features().values())], size)
    return {
        "mixed": [place.name for place in mixed],
        "in pairs": [f"{names.area(town.state or town.country)} - {town.name}" for town in towns],
        "misspelt": [f"{town.name[:2]}xq{town.name[2:]}" for town in towns],
    }


def _warm(content: bytes) -> str:
    start, outcome = time.perf_counter(), ""
    try:
        from_list(language_for(), content)
    except Refusal:
        outcome = ", refused"
    return f"{time.perf_counter() - start:.2f} s{outcome}"


def _cold(content: bytes) -> str:
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "list.txt").write_bytes(content)
        start = time.perf_counter()
        subprocess.run(
            [Path(sys.executable).with_name("cosmopolis"), "deck", "make", file],
            capture_output=True,
        )
        return f"{time.perf_counter() - start:.2f} s"


def main() -> None:
    _warm(b"Danube\nParsi")
    for size in _SIZES:
        for name, lines in _lists(size, Random(size)).items():
            content = "\n".join(lines).encode()
            print(f"{size} {name}: {_warm(content)} warm, {_cold(content)} from the command line")


if __name__ == "__main__":
    main()
