"""Turns a pasted list or a text file into rows of cells."""

import csv
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from cosmopolis_app.decoding import Decoded, decode, tidy
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.headings import find_headings

MOST_MEGABYTES, MOST_PUPILS, MOST_ROWS = 2, 1000, 3000
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
MOST_COLUMNS = 100
WORKBOOK_SIGNS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # with which one begins
_SEPARATORS = "\t;|,"  # a comma may also be part of a name, so it comes last


class Cells(NamedTuple):
    line: int  # from 1
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Cells]  # none is blank, and there is at most one too many
    separator: str = ""
    encoding: str = ""
    guessed_encoding: bool = False
    name: str = ""
    names: tuple[str, ...] = ()  # of all the workbook's sheets
    digits: int = 0  # to which the workbook pads some numbers with zeros


def filled_rows(lines: Iterable[tuple[int, Sequence[Any]]], text: Callable[[Any], str] = tidy) -> list[Cells]:
    cut = (Cells(n, [*map(text, row[:MOST_COLUMNS])]) for n, row in lines if row.count("") < len(row))
    rows = list(islice((row for row in cut if any(row.cells)), MOST_ROWS + 1))
    for row in rows:
        while not row.cells[-1]:
            row.cells.pop()
    return rows


def _separator(lines: list[str]) -> str:
    for each in (*_SEPARATORS, "  "):  # headings settle it
        if len(find_headings([line.split(each)[:MOST_COLUMNS] for line in lines[:40]])[1]) > 1:
            return each
    # Without titles, the comma of "Müller, Zoë", or the marks that clevercsv would try in turn as escapes.
    split = (line[:1000] for line in lines[:40] if re.search(f"[{_SEPARATORS}]", line))
    sample = [re.sub(r', |[^\w\t ;|,".@/:-]', " ", line) for line in split]
    usual = [s for s in _SEPARATORS if sum(s in line for line in sample) >= len(sample) / 2 > 0] or [","]
    if len(usual) > 1 and sys.version_info < (3, 15):  # for which clevercsv has no wheels
        from clevercsv import Sniffer  # slow to load

        if (found := Sniffer().sniff("\n".join(sample)[:6000], usual)) and found.delimiter:
            return found.delimiter
    return usual[0]


def _split(lines: dict[int, str], separator: str) -> list[Cells]:
    """A quoted cell may span lines. If a quotation mark is never closed, each line is read by itself."""
    numbers, how = list(lines), {"delimiter": separator, "skipinitialspace": True}
    try:
        reader = csv.reader((f"{line}\n" for line in lines.values()), strict=True, **how)
        return filled_rows((numbers[reader.line_num - 1], cells) for cells in reader)
    except csv.Error:
        mended = (line.replace('"', "") if line.count('"') % 2 else line for line in lines.values())
        return filled_rows(zip(numbers, (next(csv.reader([m[:50_000]], **how)) for m in mended), strict=True))


def plain_text(content: bytes, encoding: str | None = None) -> Decoded:
    text, *_ = decoded = decode(content, encoding)
    if re.match(r"(?i)\s*(<(!doctype|\?xml|html|head|meta|body|style|table|div)\b|mime-version:)", text):
        raise Refusal("list_web_page")
    if text.startswith(("%PDF", "{\\rtf")) or len(re.findall("[\1-\x08\x0e-\x19]", text)) > len(text) / 50:
        raise Refusal("list_not_text")
    return decoded


def read_text(content: bytes, encoding: str | None) -> Sheet:
    text, encoding, guessed = plain_text(content, encoding)
    text = re.sub(r"(?i)^\s*(to|an|à|para) ?: *(?=.*@)", "", text.replace("\0", ""))  # of an e-mail
    numbered = enumerate(text.splitlines(), 1)
    filled = ((n, line) for n, line in numbered if line and (line.strip('\t ;|,"') or line.count('"') % 2))
    if len(lines := dict(islice(filled, 10 * MOST_ROWS))) == 10 * MOST_ROWS:
        raise Refusal("list_too_long", most=MOST_PUPILS)
    if told := re.fullmatch(r'(?i)"?sep=([\t;|,])"?\W*', lines.get(1, "")):
        del lines[1]
    separator = told[1] if told else _separator([*lines.values()])
    if separator == "  ":  # its columns are lined up with spaces
        lines, separator = {n: re.sub(" {2,}", "\t", line.strip()) for n, line in lines.items()}, "\t"
    as_in_names = separator == "," and text.count(", ") == text.count(",")
    return Sheet(_split(lines, separator), ", " if as_in_names else separator, encoding, guessed)
