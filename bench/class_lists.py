"""The time and memory that the worst class lists take: `python -m bench.class_lists`, on Linux."""

import io
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator, Sequence
from itertools import product
from pathlib import Path
from string import ascii_lowercase

from openpyxl import Workbook

from cosmopolis_app.roster.rows import MOST_BYTES

WORDS = ["".join(letters).title() for letters in product(ascii_lowercase, repeat=4)]
READER = """
import sys
from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.tournament.roster import read_roster
try:
    print(len(read_roster(open(sys.argv[1], "rb").read()).pupils), "pupils")
except Refusal as refusal:
    print(refusal.reason)
"""


def grid(rows: int, columns: int, pattern: str = "{}") -> list[list[str]]:
    return [[pattern.format(WORDS[r * columns + c]) for c in range(columns)] for r in range(rows)]


def text(rows: Iterable[Sequence[str]]) -> bytes:
    return "\n".join(map(",".join, rows)).encode()[:MOST_BYTES]


def workbook(*sheets: Iterable[Sequence[str]], stray: str = "") -> bytes:
    book, file = Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
        if stray:
            sheet[stray] = "x"
    book.save(file)
    return file.getvalue()


def files() -> Iterator[tuple[str, bytes]]:
    yield "28 pupils", text(grid(28, 2))
    yield "3,000 rows of 100 whole names", text(grid(3000, 100, "A {}"))
    yield "3,000 rows of 100 words", text(grid(3000, 100))
    yield "1,000 pupils, 100 columns", text([["Name", *["ID"] * 99], *grid(1000, 100, "{}_1")])
    yield "3,000 long accented names", text(grid(3000, 2, "é " * 90 + "{}"))
    yield "3,000 long words", text(grid(3000, 3, "é" * 90 + "a" * 100 + "{}@"))
    yield "2 MB of blank lines", b"\n" * MOST_BYTES
    yield "2 MB of empty cells", text([["", "", ""]] * MOST_BYTES)
    yield "2 MB of short lines", text([["a"]] * MOST_BYTES)
    yield "2 MB of invisible cells", text([["\u200b"] * 100] * 6000)
    yield "2 MB in one line", b"a," * (MOST_BYTES // 2)
    yield "2 MB of stray quotes", (b"a,\"b;'\\|\t" * 70 + b'"\n') * 3000
    yield "2 MB in an old encoding", (b"Zo\xeb " * 170 + b"\n") * 3000
    yield "xlsx of 28 pupils", workbook(grid(28, 2))
    yield "xlsx of 3,000 rows of 100 words", workbook(grid(3000, 100))
    yield "xlsx of 100 sheets", workbook(*[grid(30, 100)] * 100)
    yield "xlsx with a cell at C1048576", workbook(grid(28, 2), stray="C1048576")
    yield "xlsx with a cell at Z1048576", workbook(grid(28, 2), stray="Z1048576")


def measure(name: str, file: Path) -> None:
    """Each is read by a new process, whose start is counted too."""
    started = time.perf_counter()
    reader = subprocess.Popen([sys.executable, "-c", READER, file], stdout=subprocess.PIPE, text=True)
    used = os.wait4(reader.pid, 0)[2]
    seconds, outcome = time.perf_counter() - started, reader.communicate()[0].strip()
    cpu = used.ru_utime + used.ru_stime
    print(f"{name:34} {seconds:5.2f} s, {cpu:5.2f} s of CPU, {used.ru_maxrss // 1024:4} MB  {outcome}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        # A child's peak memory starts at its parent's, so the files are made by another process.
        if os.fork() == 0:
            for number, (name, content) in enumerate(files()):
                Path(folder, f"{number:02}{name}").write_bytes(content)
            os._exit(0)
        os.wait()
        for file in sorted(Path(folder).iterdir()):
            measure(file.name[2:], file)
