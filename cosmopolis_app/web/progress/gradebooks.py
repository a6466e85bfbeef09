"""The markbook as a workbook, and as the files that Moodle and Canvas import."""

from collections.abc import Sequence

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.progress.markbook import Column, Markbook
from cosmopolis_app.web.progress.exports import Cell, Sign, as_xlsx
from cosmopolis_app.web.progress.markbook import key_of, moment
from cosmopolis_app.web.progress.marks import column_name, remark, where_sat

_OF_CANVAS = "Student", "ID", "SIS User ID", "SIS Login ID", "Section"


def workbook(language: Language, book: Markbook) -> bytes:
    """A score is always a bare number. The second sheet has what there is to say beside it."""
    text = language.text
    names = [column_name(language, c.of) if c.of.number else c.title for c in book.columns]
    scores: list[list[Cell]] = [
        [text("School id"), text("Name"), *names],
        [None, text("Out of"), *(column.out_of for column in book.columns)],
    ]
    remarks: list[list[Cell]] = [[text("Remarks"), None, None, None, None]]
    for pupil in book.pupils:
        scores.append([pupil.school_id, pupil.name])
        for name, column in zip(names, book.columns, strict=True):
            said, where = remark(language, column, mark := column.marks[pupil.id]), where_sat(language, mark)
            scores[-1].append(said if mark.score is None else mark.score)
            if (said or where) and mark.score is not None:
                remarks.append(
                    [pupil.school_id, pupil.name, name, said, where and f"{where}, {moment(mark.sat_at)}"]
                )
    return as_xlsx(scores, remarks, title=text("Markbook"))


def ticked(book: Markbook, keys: Sequence[str]) -> Markbook:
    """A column without marks is never among them, since importing it would clear what was typed there."""
    chosen = (c for c in book.columns if (key_of(c) in keys or "all" in keys if keys else c.is_graded))
    return book._replace(
        pupils=[each for each in book.pupils if each.school_id], columns=[c for c in chosen if c.scores]
    )


def moodle_rows(book: Markbook) -> list[list[Cell]]:
    """In per cent, since Moodle makes each new item out of 100. To Moodle, a hyphen is no grade."""

    def grade(column: Column, mark: Mark) -> Cell:
        return Sign("-") if mark.score is None else float(half_up(100 * mark.score / column.out_of, 2))

    return [
        ["ID number", "Name", *(column.title for column in book.columns)],
        *([p.school_id, p.name, *(grade(c, c.marks[p.id]) for c in book.columns)] for p in book.pupils),
    ]


def canvas_rows(book: Markbook) -> list[list[Cell]]:
    def grade(mark: Mark) -> Cell:
        return "EX" if mark.state == State.EXCUSED else mark.score

    return [
        [*_OF_CANVAS, *(column.title for column in book.columns)],
        ["Points Possible", None, None, None, None, *(column.out_of for column in book.columns)],
        *(
            [p.name, None, p.school_id, None, None, *(grade(c.marks[p.id]) for c in book.columns)]
            for p in book.pupils
        ),
    ]
