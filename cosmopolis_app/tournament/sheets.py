"""Turns a pasted list, a text file or a workbook into rows of cells."""

import csv
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any, NamedTuple

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.tournament.decoding import decode
from cosmopolis_app.tournament.headings import find_headings

MOST_MEGABYTES, MOST_UNPACKED_MEGABYTES, MOST_PUPILS = 2, 20, 1000
MOST_BYTES = MOST_MEGABYTES * 1024 * 1024
_MOST_ROWS, _MOST_COLUMNS, _LONGEST_CELL = 3 * MOST_PUPILS, 100, 200
_SEPARATORS = "\t;|,"  # a comma may also be part of a name, so it comes last


class Row(NamedTuple):
    line: int  # from 1
    cells: list[str]

    def cell(self, column: int | None) -> str:
        return self.cells[column] if column is not None and 0 <= column < len(self.cells) else ""


class Sheet(NamedTuple):
    rows: list[Row]  # none is blank
    separator: str = ""
    guessed_encoding: bool = False


def tidy(text: str) -> str:
    """One line, single spaces, and nothing invisible but the joiners that some scripts spell with."""
    spaced = " ".join(unicodedata.normalize("NFC", text[: 4 * _LONGEST_CELL]).split())
    return " ".join("".join(c for c in spaced if c.isprintable() or c in "\u200c\u200d").split())[
        :_LONGEST_CELL
    ]


def _rows(numbered: Iterable[tuple[int, Iterable[str]]]) -> list[Row]:
    rows = []
    for line, values in numbered:
        cells = [tidy(value) if value else "" for value in islice(values, _MOST_COLUMNS)]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(line, cells))
            if len(rows) > _MOST_ROWS:
                raise Refusal("list_too_long", most=MOST_PUPILS)
    return rows


def read_sheet(content: bytes) -> Sheet:
    if len(content) > MOST_BYTES:
        raise Refusal("list_too_big", most=MOST_MEGABYTES)
    if content.startswith(b"PK\x03\x04"):
        return _read_workbook(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise Refusal("list_old_workbook")
    if content.startswith((b"%PDF", b"{\\rtf")):
        raise Refusal("list_not_text")
    text, guessed = decode(content)
    return _read_text(text.replace("\0", "").lstrip("\ufeff"))._replace(guessed_encoding=guessed)


def _split(lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """A quoted cell may span lines. If a quotation mark is never closed, each line is read by itself."""
    try:
        reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
        yield from [(reader.line_num, cells) for cells in reader]
    except csv.Error:
        for number, line in enumerate(lines, 1):
            balanced = line.replace('"', "") if line.count('"') % 2 else line
            yield (
                number,
                next(
                    csv.reader([balanced[:50_000].rstrip()], delimiter=separator, skipinitialspace=True), []
                ),
            )


def _read_text(text: str) -> Sheet:
    lines = [line + "\n" for line in re.split(r"\r\n|[\n\r\x0b\x0c\x85\u2028\u2029]", text)]
    if sum(1 for line in lines if line.strip(_SEPARATORS + ' "\n')) > 2 * _MOST_ROWS:
        raise Refusal("list_too_long", most=MOST_PUPILS)
    if told := re.fullmatch(r'"?sep=([\t;|,])"?\W*', lines[0], re.IGNORECASE):
        return Sheet(_rows(_split(["\n", *lines[1:]], told[1])), told[1])
    sheets = [Sheet(_rows(_split(lines, s)), s) for s in _SEPARATORS if s in text or s == "\t"]
    aligned = _rows((number, re.split(r" {2,}", line.strip())) for number, line in enumerate(lines, 1))
    if len(find_headings([row.cells for row in aligned]).roles) > 1:
        sheets.append(Sheet(aligned, " "))

    def fit(sheet: Sheet) -> tuple[int, bool, int]:
        split = sum(len(row.cells) > 1 for row in sheet.rows) >= len(sheet.rows) / 2
        # Empty cells at the ends of rows show a separator too.
        trailing = sum(line.rstrip("\n ").endswith(sheet.separator) for line in lines) >= len(sheet.rows) / 2
        return (
            len(find_headings([row.cells for row in sheet.rows]).roles),
            split or trailing,
            -sheets.index(sheet),
        )

    return max(sheets, key=fit)


def _cell_text(cell: Any) -> str:
    value = cell.value
    if type(value) in (int, float) and float(value).is_integer():
        padding = cell.number_format or ""
        return str(int(value)).zfill(len(padding) if set(padding) == {"0"} else 0)
    return "" if value is None else str(value)


def _sheet_rows(sheet: Any) -> Iterator[tuple[int, Iterable[str]]]:
    sheet.reset_dimensions()  # some programs write a wrong size
    blank = 0
    for number, cells in enumerate(sheet.iter_rows(), 1):
        values = [_cell_text(cell) for cell in cells[:_MOST_COLUMNS]]
        blank = 0 if any(values) else blank + 1
        if blank > _MOST_ROWS:  # formatting that runs to the foot of the sheet
            return
        yield number, values


def _read_workbook(content: bytes) -> Sheet:
    """The first visible sheet with headings of names, or else the longest."""
    from openpyxl import load_workbook  # slow to load, and most lists don't need it

    try:
        unpacked = sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist())
        if unpacked > MOST_UNPACKED_MEGABYTES * 1024 * 1024:
            raise Refusal("list_unpacks_too_big", most=MOST_UNPACKED_MEGABYTES)
        longest: list[Row] = []
        with warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(io.BytesIO(content), read_only=True, data_only=True).worksheets:
                rows = _rows(_sheet_rows(sheet)) if sheet.sheet_state == "visible" else []
                if find_headings([row.cells for row in rows]).roles:
                    return Sheet(rows)
                longest = max(longest, rows, key=len)
    except Refusal:
        raise
    except Exception:  # a damaged file can make openpyxl raise nearly anything
        raise Refusal("list_not_workbook") from None
    return Sheet(longest)
