"""A tournament's results as CSV and xlsx. A name or an id is always text, whatever it looks like."""

import csv
import io
import re
from datetime import UTC, datetime
from fractions import Fraction
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.numbers import get_decimal_symbol
from pydantic_core import to_json

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.assignments.marks import State
from cosmopolis_app.services.lessons.scoring import earned_by, mostly_stand_in
from cosmopolis_app.services.progress.reports import Report
from cosmopolis_app.services.progress.results import Results
from cosmopolis_app.store.models import Placing

Cell = str | int | float | None
XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class Sign(str):
    """Text of our own that another program expects just so."""


def _number(value: Fraction) -> int | float:
    return half_up(float(value), 2)


def _round_cells(language: Language, placing: Placing | None) -> list[Cell]:
    text, score = language.text, _number(earned_by(placing).share * 100)
    if not (placing and placing.scores):
        return [None, None, score, text("excused") if placing else text("missed")]
    steps = {"n": placing.stand_in_steps, "steps": placing.steps}
    note = text("some stand-in ({n} of {steps} moves)", **steps) if placing.stand_in_steps else ""
    note = text("mostly stand-in ({n} of {steps} moves)", **steps) if mostly_stand_in(placing) else note
    return [placing.table_number, placing.scores[placing.seat], score, note]


def check_cells(language: Language, report: Report) -> dict[str, list[Cell]]:
    """By pupil, with the headings under "". A class that has had no check has no cells."""
    text = language.text
    if not report.checks:
        return {"": []}
    numbers, short = [check.number for check in report.checks], (State.UNFINISHED, State.CUT_OFF)
    unfinished = [
        n for n in range(len(numbers)) if any(pupil.marks[n].state in short for pupil in report.pupils)
    ]
    decks = [] if set(report.decks) == {WORLD} else [language.on(deck).names.deck for deck in report.decks]
    cells: dict[str, list[Cell]] = {
        "": [
            *(text("Check {n}", n=n) for n in numbers),
            text("Gain"),
            *(text("Questions answered in check {n}", n=numbers[n]) for n in unfinished),
            *(text("Deck of check {n}", n=n) for n in numbers[: len(decks)]),
        ]
    }
    for pupil in report.pupils:
        scores = (text("missed") if mark.score is None else mark.score for mark in pupil.marks)
        gain = pupil.ends[1] - pupil.ends[0] if pupil.ends else None
        cells[pupil.id] = [*scores, gain, *(pupil.marks[n].part for n in unfinished), *decks]
    return cells


def report_rows(language: Language, report: Report) -> list[list[Cell]]:
    cells = check_cells(language, report)
    headings: list[Cell] = [language.text("School id"), language.text("Name"), *cells[""]]
    return [headings, *([pupil.school_id, pupil.name, *cells[pupil.id]] for pupil in report.pupils)]


def _pin_cells(rounds: list[Placing | None], scored: list[int]) -> list[Cell]:
    cells: list[Cell] = []
    for each in (rounds[n] for n in scored):
        cells += [each.pins[each.seat], each.totals[each.seat]] if each and each.pins else [None, None]
    played = [each for each in rounds if each and each.scores]
    cards, total = (sum(p.scores[p.seat] for p in played), sum(p.totals[p.seat] for p in played))
    return [*cells, cards, total - cards, total]


def result_rows(language: Language, results: Results) -> list[list[Cell]]:
    text = language.text
    headings: list[Cell] = [text("School id"), text("Name"), text("Place"), text("Score"), text("Tie-break")]
    for n in range(1, len(results.games) + 1):
        parts = (text("game"), text("table"), text("points"), text("score"), text("note"))
        headings += [text("Round {n} {part}", n=n, part=part) for part in parts]
    checked = check_cells(language, results.report)
    # These come last, so that every older column stays where it was.
    scored = [
        n for n in range(len(results.games)) if any((r := p.rounds[n]) and r.pins for p in results.pupils)
    ]
    apart: list[Cell] = [
        text("Round {n} {part}", n=n + 1, part=part) for n in scored for part in (text("pins"), text("sum"))
    ]
    apart += [text("Cards"), text("Pins"), text("Cards and pins")] if scored else []
    rows = [headings + checked[""] + apart]
    for pupil in results.pupils:
        place: list[Cell] = [text("removed") if pupil.removed else None, None, None]
        if standing := pupil.standing:
            place = [standing.place, _number(standing.total.share * 100), _number(standing.total.margin)]
        row = [pupil.school_id, pupil.name, *place]
        for game, placing in zip(results.games, pupil.rounds, strict=True):
            row += [text(GAME_NAMES[game]), *_round_cells(language, placing)]
        row += checked.get(pupil.id, [None] * len(checked[""]))
        rows.append(row + (_pin_cells(pupil.rounds, scored) if scored else []))
    return rows


def _plain(text: str) -> str:
    """Translations mark where a long word may break on a card, and a spreadsheet would show the marks."""
    return text.replace("\N{SOFT HYPHEN}", "")


def _decimal_mark(accept_language: str) -> str:
    try:
        return get_decimal_symbol(Locale.parse(accept_language.split(",")[0].split(";")[0].strip(), sep="-"))
    except (ValueError, TypeError, UnknownLocaleError):
        return "."


def as_csv(rows: list[list[Cell]], accept_language: str) -> bytes:
    """Excel needs the byte-order mark to read UTF-8, and semicolons where decimals have commas."""
    commas = _decimal_mark(accept_language) == ","

    def written(cell: Cell) -> Cell:
        if isinstance(cell, str) and not isinstance(cell, Sign):
            # Also after a separator, in case the spreadsheet splits on the other one.
            return re.sub(r'(^|[,;]["\s]*)(?=[=+\-@＝＋－＠])', r"\1'", _plain(cell))
        return str(cell).replace(".", ",") if commas and isinstance(cell, float) else cell

    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if commas else ",")
    writer.writerows([[written(cell) for cell in row] for row in rows])
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(*sheets: list[list[Cell]], title: str = "Sheet") -> bytes:
    """`title` is the first sheet's. The others take theirs from their first cell."""
    from openpyxl import Workbook  # slow to load

    workbook, file = Workbook(), io.BytesIO()
    for n, rows in enumerate(sheets):
        _fill(workbook.create_sheet(_plain(str(rows[0][0]))) if n else workbook.worksheets[0], rows)
    workbook.worksheets[0].title, workbook.worksheets[0].freeze_panes = _plain(title), "C2"
    workbook.save(file)
    return file.getvalue()


def _fill(sheet: Any, rows: list[list[Cell]]) -> None:
    from openpyxl.styles import Font
    from openpyxl.utils import get_column_letter

    for y, row in enumerate(rows, 1):
        for x, value in enumerate(row, 1):
            cell = sheet.cell(y, x, (_plain(value) or None) if isinstance(value, str) else value)
            if isinstance(value, str) and value:
                cell.data_type, cell.number_format = "s", "@"
            if y == 1:
                cell.font = Font(bold=True)
    for x, column in enumerate(zip(*rows, strict=True), 1):
        sheet.column_dimensions[get_column_letter(x)].width = min(
            40, 2 + max(len(str(v or "")) for v in column)
        )


def personal_file(classes: list[dict[str, Any]]) -> bytes:
    """All that is stored about one pupil. Times are written out, since a parent is to read it."""

    def readable(value: Any, key: str = "") -> Any:
        if isinstance(value, dict) or hasattr(value, "_asdict"):
            fields = value if isinstance(value, dict) else value._asdict()
            return {name: readable(each, name) for name, each in fields.items()}
        if isinstance(value, list):
            return [*map(readable, value)]
        is_a_time = (
            key.rpartition("_")[2] in ("at", "since", "due", "last") and type(value) is float and value
        )
        return datetime.fromtimestamp(value, UTC).isoformat(timespec="seconds") if is_a_time else value

    return to_json({"format": "cosmopolis-pupil/1", "classes": readable(classes)}, indent=1)
