"""The console's Lesson: what the class is doing now, and what comes next."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.assignments.page import SUMMARY, ask_for_summary
from cosmopolis_app.web.assignments.presenter import Link
from cosmopolis_app.web.console.activities import (
    activity_buttons,
    check_desk,
    guessing_desk,
    guide_desk,
    race_desk,
    race_result_desk,
)
from cosmopolis_app.web.console.menu import (
    decks_link,
    result_links,
)
from cosmopolis_app.web.console.pupil_sheet import open_pupil, pupil_button
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.desk.keys import key_reminder
from cosmopolis_app.web.lessons.console_presenter import ShownLine, TableRow, TableSeat
from cosmopolis_app.web.lessons.parts import DESK, LESSON, crew_standings
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    icon,
    label,
    name_of,
)
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.setting_rows import setting_rows
from cosmopolis_app.web.ui.ticket import ticket


def _deal() -> rx.Component:
    deal = button(
        DESK.deal,
        icon("arrow"),
        sends=TeacherState.next_round(DESK.moment),
        disabled=~DESK.can_deal,
        class_name=classes("btn big", main=DESK.can_deal),
    )
    return rx.el.div(rx.el.p(DESK.advice, role="status"), deal, class_name="dealing")


def _ready_test() -> rx.Component:
    def start(test: Link) -> rx.Component:
        words = rx.el.span(label("Start it in class now"), ": ", rx.el.bdi(test.name))
        return button(
            icon("pencil"), words, sends=TeacherState.start_test(test.id), class_name="btn ready-test"
        )

    return rx.fragment(
        ask_for_summary(), rx.cond(SUMMARY.code == LiveState.code, rx.foreach(SUMMARY.ready, start))
    )


def _settings_line() -> rx.Component:
    words = rx.el.span(rx.el.span(label("Settings"), class_name="caps"), DESK.settings)
    return button(words, icon("pencil"), opens="settings", class_name="btn settings-line")


def _choices() -> rx.Component:
    settings: Any = LessonState.class_settings
    deck = rx.el.div(setting_rows(settings[:1], TeacherState.choose), decks_link(), class_name="deck-choice")
    return rx.fragment(deck, _settings_line(), activity_buttons())


def _joining() -> rx.Component:
    room = rx.el.section(
        ticket(LESSON.locked),
        boxes.row(rx.el.h2(DESK.attendance), class_name="row taken"),
        rx.el.div(rx.foreach(LessonState.register, pupil_button), class_name="register"),
    )
    return rx.el.main(
        rx.el.section(_deal(), _ready_test(), class_name="next-up cloth"),
        room,
        rx.el.section(_choices(), key_reminder(DESK.key_saved), class_name="choosing-next"),
        class_name="joining",
    )


def _seat(seat: TableSeat) -> rx.Component:
    mark = rx.el.span(class_name="on-turn-mark", role="img", aria_label=label("on turn"))
    return button(
        rx.el.b(rx.cond(seat.on_turn, mark), name_of(seat.name)),
        rx.el.small(seat.about),
        on_click=open_pupil(seat.id),
        disabled=seat.id == "",
        class_name=classes("pupil", away=seat.trouble),
    )


def _table_row(row: TableRow) -> rx.Component:
    track = rx.el.span(class_name="track", custom_attrs={"style": {"--done": f"{row.done}%"}})
    return rx.el.li(
        rx.el.span(row.number, class_name="no"),
        rx.el.div(rx.foreach(row.seats, _seat), class_name="sitting"),
        rx.el.div(
            rx.cond(
                row.finished,
                rx.el.span(label("Finished"), class_name="stamp"),
                rx.fragment(row.progress, track),
            )
        ),
        button(
            icon("eye"),
            on_click=LessonState.watch(LESSON.round, row.number),
            disabled=LESSON.paused,
            aria_label=label("Watch"),
            class_name="btn bare",
        ),
        class_name=classes("", stuck=row.slow),
    )


def _standing(line: ShownLine) -> rx.Component:
    return rx.el.li(rx.el.b(line.place), pupil_button(line), rx.el.b(line.score))


def _standings(lines: Any) -> rx.Component:
    return rx.el.ol(rx.foreach(lines, _standing), class_name="standings")


def _playing() -> rx.Component:
    ranking: Any = LessonState.ranking
    headings = (label("Table"), label("Pupils"), label("Progress"))
    bell = button(label("Ring the bell"), opens="bell", scope=DESK.moment, disabled=~DESK.can_ring)
    round_controls = boxes.notice(
        rx.el.h2(LESSON.status),
        boxes.soft(label("The bell starts the last lap. Finish now has stand-ins play it at once.")),
        boxes.row(bell, button(label("Finish now"), opens="finish", scope=DESK.moment)),
    )
    loose = boxes.notice(
        rx.el.h2(label("Away or late")),
        boxes.soft(label("A stand-in keeps an empty seat. Tap a name for their code.")),
        rx.foreach(LessonState.loose, pupil_button),
    )
    leaders = boxes.notice(
        rx.el.h2(label("Standings")),
        _standings(ranking[:3]),
    )
    return rx.el.main(
        rx.el.ul(
            rx.el.li(*map(rx.el.span, headings), class_name="caps"),
            rx.foreach(LessonState.tables, _table_row),
            class_name="timetable",
        ),
        rx.el.aside(
            key_reminder(DESK.key_saved),
            round_controls,
            _settings_line(),
            crew_standings(),
            rx.cond(count(LessonState.loose) > 0, loose),
            rx.cond(count(ranking) > 0, leaders),
        ),
        class_name="desk",
    )


def _results() -> rx.Component:
    over = LESSON.stage == "podium"
    how = rx.fragment(
        label("A round earns up to 100: the share of your table whom you beat, with a tie counting half."),
        " ",
        label("Equal scores go by points above the table’s average."),
    )
    again = button(
        label("New tournament"), sends=TeacherState.new_tournament(DESK.moment), class_name="btn big"
    )
    take_away = boxes.notice(
        rx.el.h2(label("Take the results")),
        result_links(DESK.exports[0]),
        boxes.soft(label("Records hold every move of every table.")),
    )
    return rx.el.main(
        rx.el.section(
            rx.el.h2(rx.cond(over, label("Final standings"), label("Standings so far"))),
            boxes.soft(how),
            crew_standings(),
            _standings(LessonState.ranking),
        ),
        rx.el.aside(
            rx.cond(over, rx.fragment(take_away, again), _deal()),
            _ready_test(),
            _choices(),
            boxes.soft(DESK.attendance),
            key_reminder(DESK.key_saved),
        ),
        class_name="desk",
    )


def lesson_part() -> rx.Component:
    stage = rx.match(LESSON.stage, ("joining", _joining()), ("playing", _playing()), _results())
    for is_on, desk in (
        (LESSON.race_over, race_result_desk),
        (LESSON.guide, guide_desk),
        (LESSON.race, race_desk),
        (LESSON.guessing, guessing_desk),
    ):
        stage = rx.cond(is_on, desk(rx.cond(LESSON.stage != "podium", _deal())), stage)
    return rx.cond(LESSON.checking, check_desk(), stage)
