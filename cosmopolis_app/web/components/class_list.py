"""The sheet on which a class list is pasted or uploaded, previewed, and only then saved."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.components.basics import button, count, icon, label, recall
from cosmopolis_app.web.components.frame import sheet
from cosmopolis_app.web.internals import call, in_browser
from cosmopolis_app.web.present.class_list import Preview, PreviewRow
from cosmopolis_app.web.state.room import RoomState

_ANSWER = recall("list", RoomState.code)
_PREVIEW: Any = call("class_list", "readPreview", _ANSWER, returns=Preview)


def _send(function: str, *args: Any) -> Any:
    offline = label("The list could not be sent. Check the connection, and try again.")
    return in_browser(call("class_list", function, RoomState.code, offline, *args))


def _column(text: Any, which: int) -> rx.Component:
    options = rx.foreach(_PREVIEW.headings, lambda heading, index: rx.el.option(heading, value=index))
    select = rx.el.select(
        rx.el.option(label("None"), value="-1"),
        options,
        value=_PREVIEW.columns[which].to_string(),
        on_change=lambda column: _send("correctColumn", _PREVIEW.columns, which, column),
        class_name="btn",
    )
    return rx.el.label(rx.el.span(text, class_name="caps"), select)


def _row(row: PreviewRow) -> rx.Component:
    return rx.el.tr(rx.el.td(rx.el.bdi(row.name)), rx.el.td(row.id), rx.el.td(row.about, class_name="soft"))


def _preview() -> rx.Component:
    skipped = rx.el.details(
        rx.el.summary(label("Skipped rows:"), " ", count(_PREVIEW.skipped)),
        rx.el.ul(rx.foreach(_PREVIEW.skipped, lambda line: rx.el.li(line))),
        open=count(_PREVIEW.skipped) < 4,
    )
    save = button(_PREVIEW.save, on_click=_send("saveList", _PREVIEW.columns), class_name="btn main")
    return rx.fragment(
        rx.el.div(
            _column(label("Given or whole name"), 0),
            _column(label("Family name"), 1),
            _column(label("School id"), 2),
            class_name="columns",
        ),
        rx.el.h3(_PREVIEW.summary),
        rx.el.div(rx.el.table(rx.el.tbody(rx.foreach(_PREVIEW.pupils, _row))), class_name="preview"),
        rx.cond(count(_PREVIEW.skipped) > 0, skipped),
        rx.el.div(
            button(label("Start again"), on_click=_send("forgetList")),
            rx.cond(_PREVIEW.save, save),
            class_name="menu",
        ),
    )


def class_list_sheet() -> rx.Component:
    upload = rx.el.input(
        type="file", name="list-file", accept=".csv,.tsv,.txt,.xlsx", on_change=_send("previewFile")
    )
    previewing = count(_PREVIEW.headings) > 0
    giving = rx.el.div(
        rx.el.p(
            label("Paste the names, or choose a file: CSV, text or xlsx. Only names and school ids are kept.")
        ),
        rx.el.textarea(name="list-text", rows="7", aria_label=label("The pupils’ names")),
        rx.el.div(
            rx.el.label(icon("upload"), label("Choose a file"), upload, class_name="btn file"),
            button(label("Preview"), on_click=_send("previewPasted"), class_name="btn main"),
            class_name="menu",
        ),
        class_name="giving-list",
        hidden=previewing,  # not taken away, so that what was pasted is still there to correct
    )
    return sheet(
        "list",
        label("Add a class list"),
        rx.cond(_PREVIEW.problem, rx.el.p(_PREVIEW.problem, class_name="problem", role="alert")),
        giving,
        rx.cond(previewing, _preview()),
        on_close=[_send("forgetList")],
    )
