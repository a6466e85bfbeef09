"""What the teacher can have the whole class do between rounds."""

from typing import Any

import reflex as rx

from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.web.assignments.page import SUMMARY, ask_for_summary
from cosmopolis_app.web.assignments.presenter import Link
from cosmopolis_app.web.console.crews import crews_sheet
from cosmopolis_app.web.console.pupil_sheet import pupil_button
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.guessing.page import GUESSING, guessing, pace
from cosmopolis_app.web.learning.presenter import Course
from cosmopolis_app.web.lessons.parts import DESK, LESSON, crew_standings, final_places
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, classes, count, icon, label
from cosmopolis_app.web.ui.frame import are_you_sure, sheet


def activity_buttons() -> rx.Component:
    return rx.el.div(
        button(icon("play"), label("Teach the game"), opens="guide"),
        button(icon("globe"), label("Everyone guesses"), opens="guess"),
        button(icon("compass"), label("Race"), opens="race"),
        button(icon("pencil"), label("Test"), opens="check"),
        class_name="menu activities",
    )


def _race_sheet() -> rx.Component:
    def start(course: Course) -> rx.Component:
        return button(
            course.name,
            sends=TeacherState.start_race(course.region),
            opens="",
            class_name=classes("btn", main=course.region == ""),
        )

    about = label(
        "Every pupil finds the places on the map, against the clock. The projector names only the top "
        "three. Choose the whole deck, or one region."
    )
    courses = boxes.menu(rx.foreach(DESK.courses, start))
    return sheet("race", f"{label('Race')} ({LESSON.deck})", rx.el.p(about), courses)


def _guess_sheet() -> rx.Component:
    def start(text: Any, hardest: bool, class_name: str) -> rx.Component:
        return button(text, sends=TeacherState.start_guessing(hardest), opens="", class_name=class_name)

    about = label(
        "You show a place, and every pupil taps the map. The guesses drop on the projector without names, "
        "and nearer earns more. Eight places take about five minutes."
    )
    ways = boxes.menu(
        start(label("Any places"), False, "btn main"), start(label("The class’s hardest places"), True, "btn")
    )
    return sheet("guess", f"{label('Everyone guesses')} ({LESSON.deck})", rx.el.p(about), ways)


def _check_sheet() -> rx.Component:
    def start(*words: Any, task: Any, class_name: str) -> rx.Component:
        return button(*words, sends=TeacherState.start_test(task), opens="", class_name=class_name, key=task)

    def unsat(task: Link) -> rx.Component:
        return start(rx.el.bdi(task.name), rx.el.small(task.summary), task=task.id, class_name="btn unsat")

    about = label(
        "Every pupil answers 12 questions on places in three minutes, without feedback. Take one before "
        "playing, and another later, to see the gain."
    )
    earlier = rx.fragment(
        rx.el.h3(label("Start one of these, for those who have not sat it:")),
        rx.foreach(SUMMARY.unsat, unsat),
        rx.el.h3(label("Or start a ready-made check, for everyone:")),
    )
    return sheet(
        "check",
        f"{label('Start a test')} ({LESSON.deck})",
        ask_for_summary(),
        rx.cond(count(SUMMARY.unsat) > 0, earlier),
        rx.el.p(about),
        boxes.menu(
            button(label("Cancel"), opens=""), start(label("Start the check"), task="", class_name="btn main")
        ),
    )


def activity_sheets() -> rx.Component:
    def send(game: str) -> rx.Component:
        return button(
            label(GAME_NAMES[game]), sends=TeacherState.send_to_guide(game), opens="", class_name="btn main"
        )

    about = label("Every pupil plays a guided first game on their own screen. It takes about three minutes.")
    guide = sheet("guide", label("Teach the game"), rx.el.p(about), boxes.menu(*map(send, GAME_NAMES)))
    end = are_you_sure(
        "end-check",
        label("End the test now?"),
        label("Questions that a pupil has not reached count as wrong."),
        label("Yes, end it"),
        TeacherState.end_test(),
        DESK.test_id,
    )
    discard = are_you_sure(
        "discard-check",
        label("Discard the test"),
        label("Every pupil’s answers in it are deleted for good."),
        label("Yes, discard it"),
        TeacherState.discard_test(DESK.test_id),
        DESK.test_id,
    )
    return rx.fragment(guide, _guess_sheet(), crews_sheet(), _race_sheet(), _check_sheet(), end, discard)


def class_at_work(title: Any, progress: Any, *controls: rx.Component) -> rx.Component:
    pupils = rx.el.div(rx.foreach(LessonState.register, pupil_button), class_name="register")
    return rx.el.main(
        rx.el.section(rx.el.h2(title), rx.el.p(progress, role="status", class_name="lede"), pupils),
        rx.el.aside(*controls),
        class_name="desk at-work",
    )


def guide_desk(deal: rx.Component) -> rx.Component:
    def show(*content: Any, step: Any, **props: Any) -> rx.Component:
        return button(*content, sends=TeacherState.show_step(step), **props)

    now = DESK.shown_step
    steps = rx.fragment(
        boxes.row(
            show(icon("left"), step=now - 1, disabled=now == 0, aria_label=label("Previous move")),
            rx.el.b(now + 1, " / ", DESK.last_step),
            show(label("Next"), icon("right"), step=now + 1, disabled=now + 1 >= DESK.last_step),
        ),
        show(label("Show who has finished"), step=None),
    )
    projector = boxes.notice(
        rx.el.h2(label("Projector")),
        rx.cond(now >= 0, steps, show(icon("screen"), label("Show on the projector"), step=0)),
    )
    back = button(label("Bring everyone back"), sends=TeacherState.send_to_guide(None))
    return class_at_work(label("Guided first game"), DESK.guided, projector, back, deal)


def guessing_desk(deal: rx.Component) -> rx.Component:
    """It is much what the projector shows, so that a teacher with one screen can project this."""
    awaited = rx.el.div(rx.foreach(LessonState.register, pupil_button), class_name="register")
    controls = rx.fragment(
        pace(TeacherState.guess_on, label("Put the result away")),
        crew_standings(),
        rx.cond(GUESSING.is_over, deal),
    )
    return rx.el.main(
        guessing(None, controls), rx.cond(~GUESSING.is_over, awaited), class_name="learning guessing-desk"
    )


def race_desk(deal: rx.Component) -> rx.Component:
    end = button(label("End the race"), sends=TeacherState.end_race)
    return class_at_work(label("Race"), DESK.guided, end, deal)


def race_result_desk(deal: rx.Component) -> rx.Component:
    away = button(label("Put the result away"), sends=TeacherState.put_result_away)
    return rx.el.main(
        rx.el.section(rx.el.h2(label("The race is over.")), crew_standings(), final_places(DESK.raced)),
        rx.el.aside(away, deal, activity_buttons()),
        class_name="desk",
    )


def check_desk() -> rx.Component:
    end = boxes.notice(
        rx.el.p(label("It ends by itself when everyone has finished, or the time is up.")),
        button(label("End the test now"), opens="end-check", scope=DESK.test_id),
        boxes.soft(label("You can give it later to whoever is not here.")),
        rx.cond(
            DESK.is_owner,
            button(label("Discard the test"), opens="discard-check", scope=DESK.test_id),
        ),
    )
    return class_at_work(LESSON.where, DESK.guided, end)
