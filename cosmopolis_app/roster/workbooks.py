"""Reads xlsx, xls and ods in a process of its own, since a damaged file can make calamine abort."""

import io
import pickle
import re
import subprocess
import sys
import zipfile
from itertools import islice

from python_calamine import CalamineSheet, CalamineWorkbook, SheetVisibleEnum

from cosmopolis_app.decoding import tidy
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.headings import find_headings
from cosmopolis_app.roster.rows import MOST_PUPILS, Cells, Sheet, filled_rows

_MOST_UNPACKED_MEGABYTES, _MOST_CELLS, _MOST_SHEETS_TRIED = 20, 4_000_000, 10
_FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d{1,9})"[^<>/]*>')
# Calamine gives no formats. This is the one that shows 74 as 0074, as xlsx, xls and ods write it.
_ZEROS = re.compile(rb'(?s)(?:formatCode="|\x1e\x04.{6}[\0\1])((?:0\0?){2,20})|integer-digits="([2-9])"')


def read_workbook(content: bytes, wanted: str | None) -> Sheet:
    command, given = [sys.executable, "-P", "-m", __name__], pickle.dumps((content, wanted))
    try:
        done = subprocess.run(command, input=given, capture_output=True, timeout=10, check=True)
    except subprocess.SubprocessError:
        raise Refusal("list_not_workbook") from None
    if not isinstance(answer := pickle.loads(done.stdout), Sheet):
        raise Refusal(answer[0], **answer[1])
    return answer


def _unpacked(content: bytes) -> bytes:
    archive = zipfile.ZipFile(io.BytesIO(content))
    if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_MEGABYTES * 2**20:
        raise Refusal("list_unpacks_too_big", most=_MOST_UNPACKED_MEGABYTES)
    parts = [archive.read(name) for name in archive.namelist() if name.endswith(".xml")]
    room = 0  # calamine makes it for every cell up to the farthest
    for cells in filter(None, map(_FILLED_CELL.findall, parts)):
        column, row = max({c for c, _ in cells}, key=lambda c: (len(c), c)), int(cells[-1][1])
        if (room := room + row * sum((c - 64) * 26**n for n, c in enumerate(column[::-1]))) > _MOST_CELLS:
            raise Refusal("list_far_cell", column=column.decode(), row=row)
    return b"".join(parts)


def _rows(sheet: CalamineSheet, lines: int | None = None) -> list[Cells]:
    def text(cell: object) -> str:
        return tidy(str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell))

    return filled_rows(enumerate(islice(sheet.iter_rows(), lines), 1), text)


def _read(content: bytes, wanted: str | None) -> Sheet:
    """The wanted sheet; or else the first with headings of names that a class can hold, or the longest."""
    formats = _ZEROS.findall(_unpacked(content) if content.startswith(b"PK") else content)
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    visible = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    sheets = {sheet.name: sheet for sheet in map(book.get_sheet_by_name, visible) if sheet.height}
    if not sheets or (wanted and wanted not in sheets):
        raise Refusal("list_no_such_sheet" if sheets else "list_empty", sheets=", ".join(sheets))
    tried = sorted(sheets, key=lambda name: sheets[name].height > MOST_PUPILS + 1)[:_MOST_SHEETS_TRIED]
    headed = (name for name in tried if find_headings([row.cells for row in _rows(sheets[name], 60)])[1])
    name = wanted or next(headed, None) or max(sheets, key=lambda name: sheets[name].height)
    digits = min((zeros.count(b"0") or int(number) for zeros, number in formats), default=0)
    return Sheet(_rows(sheets[name]), name=name, names=tuple(sheets), digits=digits)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (250 * 2**20, 250 * 2**20))
        resource.setrlimit(resource.RLIMIT_CPU, (3, 3))
    try:
        pickle.dump(_read(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
    except Refusal as refusal:
        pickle.dump((refusal.reason, refusal.details), sys.stdout.buffer)
