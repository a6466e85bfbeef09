"""The markbook as a page, a workbook, and the files that Moodle and Canvas import."""

import re
from datetime import UTC, datetime
from html import escape
from statistics import fmean

from babel.numbers import format_decimal
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.people.names import unlike
from cosmopolis_app.services.progress.markbook import EXCUSED, TOURNAMENT, Column, Mark, Markbook, markbook
from cosmopolis_app.web.live.requests import attachment, for_caller, language_of, slowly
from cosmopolis_app.web.progress.exports import XLSX, Cell, Sign, as_csv, as_xlsx
from cosmopolis_app.web.progress.marks import column_name, remark
from cosmopolis_app.web.ui.days import day_name
from cosmopolis_app.web.ui.printed import link, printed

_ON_A_SHEET = 10  # columns


def _table(language: Language, book: Markbook, columns: list[Column]) -> str:
    text, unit = language.text, f"/host/{book.code}/unit"

    def heading(column: Column) -> str:
        name, then = column_name(language, column), datetime.fromtimestamp(column.date, UTC)
        title = escape(name) if column.kind == TOURNAMENT else link(name, f"{unit}?task={column.id}")
        day = f'<time datetime="{then:%Y-%m-%dT%H:%M}Z"></time>'
        day = escape(day_name(language, column.day)) if column.day else day
        return f'<th scope="col">{title}<small>{day}<br>{escape(text("out of {n}", n=column.out_of))}</small>'

    def cells(column: Column) -> dict[Mark, str]:
        said = {mark: escape(remark(language, column, mark)) for mark in set(column.marks.values())}
        return {
            mark: f"<td>{'' if mark.score is None else mark.score}{words and f'<small>{words}</small>'}"
            for mark, words in said.items()
        }

    each = [(column.marks, cells(column)) for column in columns]
    rows = (
        f'<tr><th scope="row">{link(language.person(pupil.name), f"{unit}?pupil={pupil.id}")}'
        + "".join(written[marks[pupil.id]] for marks, written in each)
        for pupil in book.pupils
    )
    means = "".join(
        f"<td>{format_decimal(fmean(scores), '0.#', locale=language.locale) if scores else '–'}"
        for scores in (column.scores for column in columns)
    )
    return (
        f'<table><thead><tr><th scope="col">{escape(text("Name"))}{"".join(map(heading, columns))}'
        f'<tbody>{"".join(rows)}<tr class="means"><th scope="row">{escape(text("Mean"))}{means}</table>'
    )


def markbook_page(language: Language, book: Markbook) -> str:
    """In tables that each fit a sheet's width, the latest first."""
    text, here = language.text, f"/host/{book.code}"
    parts = [book.columns[max(n - _ON_A_SHEET, 0) : n] for n in range(len(book.columns), 0, -_ON_A_SHEET)]
    title = f"{text('Markbook')} · {book.name or text('Class {code}', code=book.code)}"
    advice = [
        text("Homework shows the per cent of its goal, and a tournament the mean of the rounds played."),
        text("Tap a heading to see its answers, or to excuse someone."),
    ]
    if unlisted := sum(not pupil.school_id for pupil in book.pupils):
        advice.append(
            language.count(
                "{n} pupil has no school id, and is left out of the files for Moodle and Canvas.",
                "{n} pupils have no school id, and are left out of the files for Moodle and Canvas.",
                unlisted,
            )
        )
    tools = [
        link(text("Homework and tests"), f"{here}/unit"),
        link(text("Excel"), f"{here}/markbook/all.xlsx"),
        link(text("CSV for Moodle"), f"{here}/markbook/moodle.csv"),
        link(text("CSV for Canvas"), f"{here}/markbook/canvas.csv"),
    ]
    main = "".join(
        f'<div class="marks" tabindex="0"><h2>{escape(title)}</h2>{_table(language, book, part)}</div>'
        for part in parts
    )
    nothing = f"<p>{escape(text('Nothing has been set or played yet.'))}</p>"
    return printed(language, title, main or nothing, advice=" ".join(advice), tools=tools, look="paper")


def _headings(language: Language, book: Markbook) -> list[str]:
    """Both importers tell columns apart by name, and Canvas takes a number in round brackets for an id."""
    names: list[str] = []
    for column in book.columns:
        names.append(unlike(re.sub(r"\((\d+)\)", r"[\1]", column_name(language, column)), names))
    return names


def workbook(language: Language, book: Markbook) -> bytes:
    """A score is always a bare number. The second sheet has what there is to say beside it."""
    text, names = language.text, _headings(language, book)
    scores: list[list[Cell]] = [
        [text("School id"), text("Name"), *names],
        [None, text("Out of"), *(column.out_of for column in book.columns)],
    ]
    remarks: list[list[Cell]] = [[text("Remarks"), None, None, None]]
    for pupil in book.pupils:
        scores.append([pupil.school_id, pupil.name])
        for name, column in zip(names, book.columns, strict=True):
            said = remark(language, column, mark := column.marks[pupil.id])
            scores[-1].append(said if mark.score is None else mark.score)
            if said and mark.score is not None:
                remarks.append([pupil.school_id, pupil.name, name, said])
    return as_xlsx(scores, remarks, title=text("Markbook"))


def moodle_rows(language: Language, book: Markbook) -> list[list[Cell]]:
    """In per cent, since Moodle makes each new item out of 100. To Moodle, a hyphen is no grade."""

    def grade(column: Column, mark: Mark) -> Cell:
        return Sign("-") if mark.score is None else round(100 * mark.score / column.out_of, 2)

    listed = (pupil for pupil in book.pupils if pupil.school_id)
    return [
        ["ID number", "Name", *_headings(language, book)],
        *([p.school_id, p.name, *(grade(c, c.marks[p.id]) for c in book.columns)] for p in listed),
    ]


def canvas_rows(language: Language, book: Markbook) -> list[list[Cell]]:
    def grade(mark: Mark) -> Cell:
        return "EX" if mark.state == EXCUSED else mark.score

    listed = (pupil for pupil in book.pupils if pupil.school_id)
    return [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *_headings(language, book)],
        ["Points Possible", None, None, None, None, *(column.out_of for column in book.columns)],
        *(
            [p.name, None, p.school_id, None, None, *(grade(c.marks[p.id]) for c in book.columns)]
            for p in listed
        ),
    ]


async def page(request: Request) -> Response:
    book = await for_caller(request, markbook)
    return HTMLResponse(await slowly(markbook_page, language_of(request), book))


async def download(request: Request) -> Response:
    book, language, file = (
        await for_caller(request, markbook),
        language_of(request),
        request.path_params["file"],
    )
    name = f"cosmopolis-{book.code}-markbook"
    if file == "all.xlsx":
        return attachment(f"{name}.xlsx", await slowly(workbook, language, book), XLSX)
    if not (rows := {"moodle.csv": moodle_rows, "canvas.csv": canvas_rows}.get(file)):
        raise Refusal("no_such_setting")
    content = await slowly(lambda: as_csv(rows(language, book), "en"))
    return attachment(f"{name}-{file}", content, "text/csv")
