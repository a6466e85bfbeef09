"""/host/CODE/report, for the teacher's eyes and printer."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.learning.atlas import legend
from cosmopolis_app.web.live.internals import call, in_browser
from cosmopolis_app.web.progress.report_presenter import CheckColumn, PupilRow, RegionRow
from cosmopolis_app.web.progress.report_state import ReportState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    city_facts,
    count,
    download,
    icon,
    label,
    name_of,
    on_deck,
    share_bar,
)
from cosmopolis_app.web.ui.cards import region_tag
from cosmopolis_app.web.ui.frame import once_read, shell
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.setting_rows import setting_rows

REPORT: Any = ReportState.report


def _cities(title: Any, cities: Any) -> rx.Component:
    names = cities.foreach(lambda city: city_facts(city).name).join(", ")
    return rx.cond(count(cities) > 0, rx.el.p(rx.el.b(title, ": "), names))


def _map() -> rx.Component:
    return rx.el.section(
        rx.el.h2(label("What the class knows and confuses")),
        rx.el.div(world_map(REPORT.confused[:16], states=REPORT.states), class_name="map"),
        legend(
            ("known", label("Mostly right"), count(REPORT.known)),
            (
                "learning",
                label("Mixed"),
                count(REPORT.states.keys()) - count(REPORT.known) - count(REPORT.confused),
            ),
            ("confused", label("Mostly wrong"), count(REPORT.confused)),
        ),
        _cities(label("Mostly right"), REPORT.known),
        _cities(label("Mostly wrong"), REPORT.confused),
        rx.cond(count(REPORT.mix_ups) > 0, rx.el.h3(label("The commonest mix-ups"))),
        rx.el.ul(rx.foreach(REPORT.mix_ups, lambda line: rx.el.li(line)), class_name="mix-ups"),
        boxes.soft(
            label(
                "From each pupil’s latest check. A city is asked of only a few pupils, so trust the regions "
                "more."
            )
        ),
    )


def _regions() -> rx.Component:
    def row(shown: RegionRow) -> rx.Component:
        bar = share_bar(shown.percent)
        return rx.el.li(region_tag(shown.region), bar, shown.right)

    def set_to(text: Any, weakest: bool, class_name: str) -> rx.Component:
        return button(text, sends=ReportState.set_practice(weakest), class_name=class_name)

    practising = rx.el.p(
        label("The class practises:"), " ", rx.foreach(REPORT.practising, region_tag), class_name="practising"
    )
    return rx.el.section(
        rx.el.h2(label("By region, the weakest first")),
        rx.el.ul(rx.foreach(REPORT.regions, row), class_name="shares"),
        rx.el.div(rx.cond(count(REPORT.practising) > 0, practising), role="status"),
        rx.cond(
            REPORT.is_current,
            rx.el.div(
                set_to(label("Practise the three weakest"), True, "btn main"),
                rx.cond(count(REPORT.practising) > 0, set_to(label("Practise them all"), False, "btn")),
                class_name="row on-screen",
            ),
        ),
    )


def _pupils() -> rx.Component:
    def heading(column: CheckColumn) -> rx.Component:
        return rx.el.th(
            rx.el.a(column.name, href=f"/host/{REPORT.code}/unit?task={column.id}"),
            rx.el.small(call("times", "dayOf", column.date)),
            rx.cond(column.deck, rx.el.small(column.deck)),
            scope="col",
        )

    def row(pupil: PupilRow) -> rx.Component:
        return rx.el.tr(
            rx.el.th(name_of(pupil.name), scope="row"), rx.foreach(pupil.cells, lambda cell: rx.el.td(cell))
        )

    means = rx.el.tr(
        rx.el.th(label("Mean"), scope="row"),
        rx.foreach(REPORT.columns, lambda column: rx.el.td(column.mean)),
        rx.el.td(),
    )
    table = rx.el.table(
        rx.el.thead(
            rx.el.tr(
                rx.el.th(label("Name"), scope="col"),
                rx.foreach(REPORT.columns, heading),
                rx.el.th(label("Gain"), scope="col"),
            )
        ),
        rx.el.tbody(rx.foreach(REPORT.pupils, row), means),
    )
    return rx.el.section(
        rx.el.h2(REPORT.name, " · ", label("Each pupil, out of 12")),
        rx.el.p(
            label(
                "Twelve questions say little about one child: luck alone can move a score by three or four. "
                "Don’t grade by them."
            ),
            class_name="notice urgent",
        ),
        rx.el.div(
            table,
            class_name="ledger-frame",
            tab_index=0,
            role="group",
            aria_label=label("Each pupil, out of 12"),
        ),
        class_name="whole-width",
    )


def report() -> rx.Component:
    here = f"/host/{REPORT.code}"
    tools = rx.el.div(
        rx.el.a(icon("left"), label("Console"), href=here, class_name="btn"),
        button(label("Print"), on_click=in_browser(call("", "print"))),
        download(label("Excel"), f"{here}/report.xlsx{REPORT.query}"),
        download(label("CSV"), f"{here}/report.csv{REPORT.query}"),
        setting_rows(REPORT.decks, ReportState.choose),
        rx.el.div(setting_rows(REPORT.comparing, ReportState.choose), class_name="row comparing"),
        class_name="row on-screen whole-width",
    )
    findings = rx.el.section(
        rx.el.p(label("Report"), " · ", REPORT.name, " · ", REPORT.deck_name, class_name="caps"),
        rx.el.h1(REPORT.headline),
        rx.foreach(REPORT.lines, lambda line: rx.el.p(line)),
        boxes.soft(
            label(
                "A gain doesn’t say what caused it: the games, your lessons, or getting used to the "
                "questions."
            )
        ),
        class_name="whole-width findings",
    )
    page = shell(
        rx.el.main(
            tools,
            findings,
            _map(),
            _regions(),
            _pupils(),
            class_name="report",
        )
    )
    return once_read(REPORT.code, on_deck(ReportState.deck, page))
