"""The sheet on which a class list is pasted or uploaded, previewed, and only then saved."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.classes.list_preview import Preview, TickRow
from cosmopolis_app.web.live.internals import call, in_browser
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, count, icon, label, recall
from cosmopolis_app.web.ui.frame import sheet
from cosmopolis_app.web.ui.live_state import LiveState

_ANSWER = recall("list", LiveState.code)
_PREVIEW: Any = call("class_list", "readPreview", _ANSWER, returns=Preview)


def _send(function: str, *args: Any) -> Any:
    offline = label("The list could not be sent. Check the connection, and try again.")
    return in_browser(call("class_list", function, LiveState.code, offline, *args))


def _choice(text: Any, value: Any, on_change: Any, *options: Any) -> rx.Component:
    select = rx.el.select(*options, value=value, on_change=on_change, class_name="btn")
    return rx.el.label(rx.el.span(text, class_name="caps"), select)


def _column(text: Any, which: int) -> rx.Component:
    return _choice(
        text,
        _PREVIEW.columns[which].to_string(),
        lambda column: _send("correctColumn", which, column),
        rx.el.option(label("None"), value="-1"),
        rx.foreach(_PREVIEW.headings, lambda heading, index: rx.el.option(heading, value=index)),
    )


def _choices() -> rx.Component:
    sheets = _choice(
        label("Sheet"),
        _PREVIEW.sheet,
        lambda name: _send("chooseSheet", name),
        rx.foreach(_PREVIEW.sheets, lambda name: rx.el.option(name, value=name)),
    )
    encodings = _choice(
        label("Encoding"),
        _PREVIEW.encoding,
        lambda name: _send("chooseEncoding", name),
        rx.foreach(_PREVIEW.encodings, lambda each: rx.el.option(each.name, value=each.id)),
    )
    return rx.el.div(
        rx.cond(count(_PREVIEW.sheets) > 1, sheets),
        rx.cond(count(_PREVIEW.encodings) > 0, encodings),
        _column(label("Given or whole name"), 0),
        _column(label("Family name"), 1),
        _column(label("School id"), 2),
        class_name="list-choices",
    )


def _row(row: TickRow) -> rx.Component:
    tick = rx.el.input(
        type="checkbox",
        checked=row.ticked,
        disabled=rx.cond(row.tickable, False, True),
        on_change=lambda _: _send("toggleRow", row.key),
    )
    texts = rx.el.bdi(row.name), rx.el.span(row.id), rx.el.span(row.about, class_name="soft")
    return rx.el.li(rx.el.label(tick, icon("check"), *texts))


def _preview() -> rx.Component:
    warnings = rx.el.ul(
        rx.foreach(_PREVIEW.warnings, lambda line: rx.el.li(line)), class_name="list-warnings"
    )
    save = button(_PREVIEW.save, on_click=_send("saveList"), class_name="btn main")
    return rx.fragment(
        rx.cond(count(_PREVIEW.warnings) > 0, warnings),
        _choices(),
        rx.el.h3(_PREVIEW.summary, aria_live="polite"),
        rx.el.ul(rx.foreach(_PREVIEW.rows, _row), class_name="list-rows"),
        boxes.soft(label("Saving locks joining, so that only pupils with a personal code come in.")),
        rx.el.div(
            _problem(),
            button(label("Start again"), on_click=_send("forgetList")),
            rx.cond(_PREVIEW.save, save),
            class_name="menu list-buttons",
        ),
    )


def _problem() -> rx.Component:
    return boxes.problem(_PREVIEW.problem)


def class_list_sheet() -> rx.Component:
    upload = rx.el.input(
        type="file", name="list-file", accept=".csv,.tsv,.txt,.xlsx,.xls,.ods", on_change=_send("previewFile")
    )
    previewing = count(_PREVIEW.headings) > 0
    giving = rx.el.div(
        rx.el.p(
            label("Paste the names, or choose a CSV, text or spreadsheet file. Only names and ids are kept.")
        ),
        rx.el.textarea(name="list-text", rows="7", aria_label=label("The pupils’ names")),
        boxes.menu(
            rx.el.label(icon("upload"), label("Choose a file"), upload, class_name="btn file"),
            button(label("Preview"), on_click=_send("previewPasted"), class_name="btn main"),
        ),
        class_name="giving-list",
        hidden=previewing,  # not taken away, so that what was pasted is still there to correct
    )
    return sheet(
        "list",
        label("Add a class list"),
        rx.cond(previewing, rx.fragment(), _problem()),
        giving,
        rx.cond(previewing, _preview()),
        on_close=[_send("forgetList")],
    )
