"""/host/CODE, the teacher's console."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.assignments.page import assignments_summary
from cosmopolis_app.web.console.activities import (
    activity_buttons,
    activity_sheets,
    check_desk,
    guessing_desk,
    guide_desk,
    race_desk,
    race_result_desk,
)
from cosmopolis_app.web.console.crews import crews_row
from cosmopolis_app.web.console.menu import (
    console_sheets,
    decks_link,
    list_buttons,
    lock_button,
    result_links,
)
from cosmopolis_app.web.console.pupil_sheet import open_pupil, pupil_button
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.home.expiring import expiry_warnings
from cosmopolis_app.web.lessons.console_presenter import ShownLine, TableRow, TableSeat
from cosmopolis_app.web.lessons.parts import DESK, LESSON, crew_standings, round_timer, seconds_left
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.help import help_sheet
from cosmopolis_app.web.table.live_page import live_page
from cosmopolis_app.web.table.menu import replay_link
from cosmopolis_app.web.table.page import table
from cosmopolis_app.web.table.scoreboard_page import scoreboard
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    icon,
    label,
    name_of,
    new_tab,
    online,
)
from cosmopolis_app.web.ui.frame import airmail
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.setting_rows import setting_rows
from cosmopolis_app.web.ui.ticket import ticket

_MAIN_SETTINGS = 4  # of which the deck is the first


@rx.memo
def _ending() -> rx.Component:
    return rx.el.span(
        label("Lesson ends about"), " ", rx.el.b(call("times", "timeIn", seconds_left() + DESK.seconds_after))
    )


def _deskbar() -> rx.Component:
    def stop(state: Any, index: Any) -> rx.Component:
        return rx.el.li(rx.cond(state == "done", icon("check"), index + 1), class_name=state)

    held = LESSON.paused & ~LESSON.waiting
    pause = button(
        rx.cond(held, icon("play"), icon("pause")),
        rx.cond(held, label("Resume"), label("Pause all")),
        sends=TeacherState.pause(~held),
        class_name="btn main",
    )
    add = online(TeacherState.add_time(DESK.moment, DESK.round_seconds))
    return rx.el.header(
        rx.el.div(
            rx.el.h1(LESSON.name),
            boxes.soft(LESSON.game, " · ", label("code"), " ", rx.el.b(LiveState.code)),
        ),
        rx.el.ol(rx.foreach(DESK.route, stop), class_name="route", aria_hidden="true"),
        rx.el.p(rx.el.b(LESSON.where), rx.cond(LESSON.stage != "podium", _ending()), class_name="stage"),
        rx.el.div(
            round_timer(),
            pause,
            rx.cond(DESK.round_seconds, button(icon("plus"), label("2 min"), on_click=add)),
            new_tab(icon("screen"), label("Projector"), href=DESK.projector),
            button(icon("menu"), opens="menu", aria_label=label("Menu"), class_name="btn square"),
            class_name="row push",
        ),
        class_name="deskbar cloth",
    )


def _pause_banner() -> rx.Component:
    carry_on = button(
        label("Carry on without them"),
        sends=TeacherState.carry_on,
        disabled=~DESK.can_carry_on,
        class_name="btn",
    )
    waiting = rx.fragment(
        rx.el.p(
            rx.el.b(DESK.why_waiting),
            " ",
            label("The lesson goes on by itself when they are back."),
            rx.cond(DESK.missing, rx.el.bdi(" (", DESK.missing, ")")),
        ),
        carry_on,
    )
    paused = rx.el.p(label("Paused: every clock has stopped, and every hand is covered."))
    banner = boxes.banner(rx.cond(LESSON.waiting, waiting, paused))
    return rx.cond(LESSON.paused, banner)


def _address_banner() -> rx.Component:
    banner = boxes.banner(
        rx.el.p(LessonState.moved),
        new_tab(label("Print personal codes"), href=f"/host/{LiveState.code}/slips"),
        button(label("OK"), sends=TeacherState.address_is_told),
    )
    return rx.cond(LessonState.moved, banner)


def _key_reminder() -> rx.Component:
    key = boxes.aside(
        rx.el.p(label("Save your key: it is the only way back to this class from another device.")),
        button(label("Save the key"), opens="key"),
    )
    return rx.cond(~DESK.key_saved, rx.el.div(key))


def _deal() -> rx.Component:
    deal = button(
        DESK.deal,
        icon("arrow"),
        sends=TeacherState.next_round(DESK.moment),
        disabled=~DESK.can_deal,
        class_name=classes("btn big", main=DESK.can_deal),
    )
    return rx.el.div(rx.el.p(DESK.advice, role="status"), deal, class_name="dealing")


def _deck_choice() -> rx.Component:
    settings: Any = LessonState.class_settings
    return rx.el.div(setting_rows(settings[:1], TeacherState.choose), decks_link(), class_name="deck-choice")


def _joining() -> rx.Component:
    settings: Any = LessonState.class_settings
    room = rx.el.section(
        _key_reminder(),
        ticket(LESSON.locked),
        rx.el.div(
            rx.el.h2(DESK.attendance),
            rx.el.div(
                rx.cond(
                    LESSON.has_history, button(label("Past results"), opens="results", class_name="btn bare")
                ),
                list_buttons("btn bare"),
                lock_button("btn bare"),
                class_name="row push",
            ),
            class_name="row taken",
        ),
        rx.cond(count(LessonState.register) > 1, crews_row()),
        rx.el.div(rx.foreach(LessonState.register, pupil_button), class_name="register"),
        assignments_summary(),
    )
    panel = rx.el.section(
        boxes.row(
            rx.el.h2(label("Today’s tournament")),
            button(label("More settings"), opens="settings", class_name="btn bare push"),
        ),
        _deck_choice(),
        setting_rows(settings[1:_MAIN_SETTINGS], TeacherState.choose),
        activity_buttons(),
        _deal(),
        class_name="settings cloth",
    )
    return rx.el.main(room, panel, class_name="lobby joining")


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
        button(label("All pupils"), opens="register", class_name="btn bare"),
    )
    return rx.el.main(
        rx.el.ul(
            rx.el.li(*map(rx.el.span, headings), class_name="caps"),
            rx.foreach(LessonState.tables, _table_row),
            class_name="timetable",
        ),
        rx.el.aside(
            _key_reminder(),
            round_controls,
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
            assignments_summary(),
        ),
        rx.el.aside(
            rx.cond(over, rx.fragment(take_away, again), _deal()),
            _deck_choice(),
            activity_buttons(),
            boxes.notice(rx.el.h2(DESK.attendance), button(label("All pupils"), opens="register")),
            _key_reminder(),
        ),
        class_name="desk",
    )


@rx.memo
def console() -> rx.Component:
    def back(class_name: str) -> rx.Component:
        return button(
            icon("left"),
            rx.el.span(label("Console")),
            on_click=LessonState.watch(LESSON.round, 0),
            class_name=class_name,
        )

    feature = button(
        icon("screen"), label("Show on the projector"), sends=TeacherState.feature(TableState.heading.table)
    )
    stage = rx.match(LESSON.stage, ("joining", _joining()), ("playing", _playing()), _results())
    for is_on, desk in (
        (LESSON.race_over, race_result_desk),
        (LESSON.guide, guide_desk),
        (LESSON.race, race_desk),
        (LESSON.guessing, guessing_desk),
    ):
        stage = rx.cond(is_on, desk(rx.cond(LESSON.stage != "podium", _deal())), stage)
    stage = rx.cond(LESSON.checking, check_desk(), stage)
    return live_page(
        {
            "console": rx.el.div(
                airmail(),
                _deskbar(),
                _pause_banner(),
                _address_banner(),
                expiry_warnings(LiveState.code),
                stage,
                console_sheets(),
                activity_sheets(),
                class_name="page",
            ),
            "table": rx.fragment(
                table(
                    back("btn"), rx.el.div(back("btn main"), feature, class_name="chair-offer"), round_timer()
                ),
                help_sheet(LiveState.game),
            ),
            "scores": scoreboard(replay_link(TableState.table_id), back("btn main big")),
        },
        LessonState.enter_as_teacher,
    )
