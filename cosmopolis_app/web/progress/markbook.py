"""The markbook's tables, for the Progress page."""

from datetime import UTC, datetime
from functools import cache

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.services.assignments.marks import Mark
from cosmopolis_app.services.progress.markbook import Column, Markbook
from cosmopolis_app.store.asking import Test, Where
from cosmopolis_app.web.progress.marks import remark, where_sat
from cosmopolis_app.web.ui.figures import in_figures

_ON_A_SHEET = 10  # columns
_A_LESSON = 2 * 3600


def moment(since_1970: float) -> str:
    return f"{datetime.fromtimestamp(since_1970, UTC):%Y-%m-%dT%H:%M}Z"


def key_of(column: Column) -> str:
    """Short, so that an address can hold a year of them."""
    return column.of.id[:8]


def _cells(language: Language, column: Column) -> list[tuple[str, str, str]]:
    """A score, a remark and a date for each pupil. Most marks are alike, and each is written once."""

    @cache
    def cell(mark: Mark) -> tuple[str, str, str]:
        score, where = (
            "" if mark.score is None else in_figures(language, mark.score),
            where_sat(language, mark),
        )
        said = " · ".join(filter(None, (remark(language, column, mark), where)))
        return score, said, where and moment(mark.sat_at)

    def unusual(mark: Mark) -> Mark:
        """It says when and where, unless that was with the class when the test was first given."""
        first = column.of.held_at or 0 if isinstance(column.of, Test) else 0
        is_usual = mark.sat == Where.CLASS and mark.sat_at < first + _A_LESSON
        return mark._replace(attempt_id="", sat="", sat_at=0) if is_usual else mark

    return [cell(unusual(mark)) for mark in column.marks.values()]


def sheets_of(
    language: Language, book: Markbook
) -> list[tuple[list[Column], list[list[tuple[str, str, str]]]]]:
    """Tables that each fit a sheet's width, the latest first."""
    sheets = [book.columns[max(n - _ON_A_SHEET, 0) : n] for n in range(len(book.columns), 0, -_ON_A_SHEET)]
    return [(columns, [_cells(language, each) for each in columns]) for columns in sheets]
