"""The Progress page, and what a teacher takes away: results, records, marks and pages for parents."""

import io
import zipfile
from typing import Any
from urllib.parse import parse_qsl, quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from cosmopolis_app.language.refusals import explain
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.lessons import guessing
from cosmopolis_app.services.progress import parents, reports, results, reteaching
from cosmopolis_app.services.progress.markbook import markbook
from cosmopolis_app.services.progress.summary import progress
from cosmopolis_app.web.live.heavy import Busy
from cosmopolis_app.web.live.requests import attachment, for_caller, language_of, slowly, uploaded
from cosmopolis_app.web.progress import exports, gradebooks
from cosmopolis_app.web.progress.page import parents_page, progress_page
from cosmopolis_app.web.progress.report import summary_rows

_LONGEST_FORM = 4096


async def _spreadsheet(
    request: Request, name: str, rows: list[list[exports.Cell]], report: reports.Report
) -> Response:
    kind = request.path_params["kind"]
    if kind == "csv":
        text = await slowly(exports.as_csv, rows, request.headers.get("accept-language", ""))
        return attachment(f"{name}.csv", text, "text/csv")
    if kind != "xlsx":
        raise Refusal("no_such_setting")
    language = language_of(request)
    more = [await slowly(summary_rows, language, report)] if report.checks else []
    book = await slowly(exports.as_xlsx, rows, *more, title=language.text("Pupils"))
    return attachment(f"{name}.xlsx", book, exports.XLSX)


def _zipped(files: dict[str, str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


async def tournament_results(request: Request) -> Response:
    number = request.path_params["number"]
    found = await for_caller(request, results.results, number)
    if request.path_params["kind"] != "zip":
        rows = await slowly(exports.result_rows, language_of(request), found)
        return await _spreadsheet(request, found.file_name, rows, found.report)
    names = await for_caller(request, results.record_names, number)
    records = {name: await for_caller(request, results.table_record, table) for table, name in names.items()}
    return attachment(f"{found.file_name}.zip", await slowly(_zipped, records), "application/zip")


def _wishes(request: Request) -> tuple[str, str]:
    return request.query_params.get("deck", ""), ",".join(request.query_params.getlist("compare"))


async def _reteach(request: Request) -> str:
    """Returns where that leads."""
    sent = await uploaded(request, _LONGEST_FORM, Refusal("malformed_request"))
    form, here = (
        dict(parse_qsl(sent.decode(errors="replace"), True)),
        f"/host/{quote(request.path_params['code'])}",
    )
    if form.get("do") == "homework":
        terms = _wishes(request)[0], language_of(request).text("The hardest places"), form.get("zone", "")
        return f"{here}/unit?task={await for_caller(request, reteaching.set_hardest, *terms)}"
    if form.get("do") == "play":
        await for_caller(request, guessing.start, True)
        return here
    await for_caller(request, reteaching.set_practice, sent.startswith(b"weakest"))
    return f"?{request.url.query}"


async def page(request: Request) -> Response:
    language, problem = language_of(request), ""
    if request.method == "POST":
        try:
            return RedirectResponse(await _reteach(request), 303)
        except Busy:
            raise
        except Refusal as refusal:
            problem = explain(language, refusal)
    found = await for_caller(request, progress, *_wishes(request))
    if _wishes(request)[1] and not found.report.picked:
        problem = problem or language.text("Tick exactly two checks to compare them.")
    status = 409 if request.method == "POST" else 200
    return HTMLResponse(await slowly(progress_page, language, found, problem), status)


async def for_parents(request: Request) -> Response:
    pupil = request.query_params.get("pupil", "")
    found = await for_caller(request, parents.portraits, _wishes(request)[0], pupil)
    return HTMLResponse(await slowly(parents_page, language_of(request), found, bool(pupil)))


async def comment(request: Request) -> dict[str, Any]:
    typed = await uploaded(request, _LONGEST_FORM, Refusal("malformed_request"))
    await for_caller(
        request, parents.comment, request.query_params.get("pupil", ""), typed.decode(errors="replace")
    )
    return {}


async def all_about(request: Request) -> Response:
    found = await for_caller(request, parents.all_about, pupil := request.path_params["pupil"])
    return attachment(
        f"cosmopolis-pupil-{pupil[:8]}.json", await slowly(exports.personal_file, found), "application/json"
    )


async def check_results(request: Request) -> Response:
    report = await for_caller(request, reports.report, *_wishes(request))
    rows = await slowly(exports.report_rows, language_of(request), report)
    return await _spreadsheet(request, f"cosmopolis-{report.code}-checks", rows, report)


async def marks_file(request: Request) -> Response:
    book, file = await for_caller(request, markbook), request.path_params["file"]
    name = f"cosmopolis-{book.code}-markbook"
    if file == "all.xlsx":
        return attachment(
            f"{name}.xlsx", await slowly(gradebooks.workbook, language_of(request), book), exports.XLSX
        )
    if not (rows := {"moodle.csv": gradebooks.moodle_rows, "canvas.csv": gradebooks.canvas_rows}.get(file)):
        raise Refusal("no_such_setting")
    book = gradebooks.ticked(book, request.query_params.getlist("column"))
    return attachment(f"{name}-{file}", await slowly(lambda: exports.as_csv(rows(book), "en")), "text/csv")
