"""The markbook as a page."""

from datetime import UTC, datetime
from statistics import fmean
from typing import NamedTuple

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.assignments.marks import Mark
from cosmopolis_app.services.progress.markbook import Column, Markbook
from cosmopolis_app.store.asking import Homework, Test, Where
from cosmopolis_app.store.models import Tournament
from cosmopolis_app.web.progress.marks import column_name, remark, where_sat
from cosmopolis_app.web.ui.figures import day_name, in_figures
from cosmopolis_app.web.ui.printed import rendered

_ON_A_SHEET = 10  # columns
_A_LESSON = 2 * 3600


class _Shown(NamedTuple):
    id: str  # empty for a tournament, which has no page
    key: str
    name: str
    title: str  # in the files
    day: str  # for homework. Any other has a date, which the browser writes.
    date: str
    out_of: int
    ticked: bool
    mean: str
    cells: list[tuple[str, str, str]]  # a score, a remark and a date


def moment(since_1970: float) -> str:
    return f"{datetime.fromtimestamp(since_1970, UTC):%Y-%m-%dT%H:%M}Z"


def key_of(column: Column) -> str:
    """Short, so that an address can hold a year of them."""
    return column.of.id[:8]


def _shown(language: Language, column: Column) -> _Shown:
    of, written = column.of, dict[Mark, tuple[str, str, str]]()

    def cell(mark: Mark) -> tuple[str, str, str]:
        """It says when and where, unless that was with the class when the test was first given."""
        is_usual = (
            isinstance(of, Test) and mark.sat == Where.CLASS and mark.sat_at < (of.held_at or 0) + _A_LESSON
        )
        mark = mark._replace(
            attempt_id="", sat="" if is_usual else mark.sat, sat_at=0 if is_usual else mark.sat_at
        )
        if mark not in written:
            score = "" if mark.score is None else in_figures(language, mark.score)
            where = where_sat(language, mark)
            said = " · ".join(filter(None, (remark(language, column, mark), where)))
            written[mark] = score, said, where and moment(mark.sat_at)
        return written[mark]

    return _Shown(
        id="" if isinstance(of, Tournament) else of.id,
        key=key_of(column),
        name=column_name(language, of),
        title=column.title,
        day=day_name(language, of.day) if isinstance(of, Homework) else "",
        date=moment(column.date),
        out_of=column.out_of,
        ticked=column.is_graded,
        mean=in_figures(language, fmean(column.scores), "0.#") if column.scores else "",
        cells=list(map(cell, column.marks.values())),
    )


def markbook_page(language: Language, book: Markbook) -> str:
    """In tables that each fit a sheet's width, the latest first."""
    columns = [_shown(language, column) for column in book.columns]
    sheets = [columns[max(n - _ON_A_SHEET, 0) : n] for n in range(len(columns), 0, -_ON_A_SHEET)]
    return rendered("markbook", language, book=book, sheets=sheets)
