"""What a teacher takes away: results, records, the report and the markbook."""

import io
import zipfile

from starlette.requests import Request
from starlette.responses import HTMLResponse, RedirectResponse, Response

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.progress import reports, results
from cosmopolis_app.services.progress.markbook import markbook
from cosmopolis_app.web.live.requests import attachment, for_caller, language_of, slowly, uploaded
from cosmopolis_app.web.progress import exports, gradebooks
from cosmopolis_app.web.progress.markbook import markbook_page
from cosmopolis_app.web.progress.report import report_page, summary_rows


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


async def _report(request: Request) -> reports.Report:
    wishes = request.query_params
    return await for_caller(
        request, reports.report, wishes.get("deck", ""), ",".join(wishes.getlist("compare"))
    )


async def checks(request: Request) -> Response:
    if request.method == "POST":
        form = await uploaded(request, 100, Refusal("malformed_request"))
        await for_caller(request, reports.set_practice, form.startswith(b"weakest"))
        return RedirectResponse(f"?{request.url.query}", 303)
    return HTMLResponse(await slowly(report_page, language_of(request), await _report(request)))


async def check_results(request: Request) -> Response:
    report = await _report(request)
    rows = await slowly(exports.report_rows, language_of(request), report)
    return await _spreadsheet(request, f"cosmopolis-{report.code}-checks", rows, report)


async def marks(request: Request) -> Response:
    return HTMLResponse(
        await slowly(markbook_page, language_of(request), await for_caller(request, markbook))
    )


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
