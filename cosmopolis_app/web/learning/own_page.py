"""My work: a page of its own at /c/CODE/work, to which a homework's link leads, and a sheet in a lesson."""

from typing import Any

import reflex as rx

from cosmopolis_app.services.assignments.own_work import CORRECTED, TO_SIT
from cosmopolis_app.web.learning.own_presenter import ShownTask
from cosmopolis_app.web.learning.own_state import TaskState
from cosmopolis_app.web.learning.race import RACE, race
from cosmopolis_app.web.learning.race_state import RaceState
from cosmopolis_app.web.learning.state import StudyState
from cosmopolis_app.web.learning.study import QUESTION, sitting
from cosmopolis_app.web.live.internals import call, hook
from cosmopolis_app.web.ui.answers import answer_list
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    icon,
    label,
    on_deck,
    online,
    person_name,
    share_bar,
)
from cosmopolis_app.web.ui.frame import airmail, code_form, framed, masthead
from cosmopolis_app.web.ui.holder import HOLDER, ask_server, class_calls, it_is, switch_to_partner, yes_or_no
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.quiz import quiz

_PAPER: Any = TaskState.paper
_TASKS: Any = TaskState.tasks
_RACING = (RACE.attempt != "") & ((RACE.result == "") | (TaskState.begun != ""))  # an old result is no news
_BUSY = (_PAPER.id != "") | (QUESTION.number != 0) | _RACING
_LOOK_SECONDS = 5  # for a clock that has run out, and for what the teacher has set since


def _share(task: Any) -> rx.Component:
    bar = share_bar(task.percent)
    return rx.cond(task.percent >= 0, bar)


def _task(task: ShownTask) -> rx.Component:
    def act(event: Any, main: Any) -> rx.Component:
        return button(
            task.act,
            on_click=online(event(task.id)),
            disabled=HOLDER.checking,
            class_name=classes("btn", main=main),
        )

    practise = button(
        label("Practise my misses"),
        on_click=online(TaskState.practise_misses(task.id)),
        class_name="btn main",
    )
    acts = rx.match(
        task.kind,
        ("homework", act(TaskState.begin_homework, task.to_do)),
        (TO_SIT, act(TaskState.begin_paper, True)),
        (
            CORRECTED,
            rx.fragment(act(TaskState.show_corrections, False), rx.cond(task.percent < 100, practise)),
        ),
        rx.fragment(),
    )
    return rx.el.li(
        rx.el.h2(rx.el.bdi(task.name)),
        rx.el.p(task.about, class_name="soft"),
        _share(task),
        rx.el.p(rx.el.b(task.state)),
        rx.el.div(acts, class_name="menu"),
        rx.cond(TaskState.corrected == task.id, answer_list(TaskState.corrections)),
        class_name=classes("notice task", urgent=task.urgent),
    )


@rx.memo
def _time_left() -> rx.Component:
    left = hook("local", "useSecondsLeft", _PAPER.clock, returns=float)
    return rx.el.span(call("times", "minutesAndSeconds", left), class_name="digits push", role="timer")


@rx.memo
def _paper() -> rx.Component:
    top = rx.el.div(rx.el.h2(_PAPER.where), rx.cond(_PAPER.clock.seconds, _time_left()), class_name="row top")
    advice = rx.el.p(label("Answer by yourself. If you don’t know, guess."), class_name="soft")
    question = _PAPER.question
    return quiz(
        question, lambda n: TaskState.answer(_PAPER.id, question.number, n), top, rx.fragment(), advice
    )


@rx.memo
def my_work() -> rx.Component:
    def goal_of(task: ShownTask) -> rx.Component:
        return rx.cond(
            task.id == StudyState.homework, rx.el.p(_share(task), rx.el.b(task.state), class_name="goal")
        )

    goal = rx.foreach(_TASKS, goal_of)
    missing = label(
        "The task in your link is not there for you. It may have been deleted, or not be open yet."
    )
    listed = rx.fragment(
        rx.cond(TaskState.is_missing, rx.el.p(missing, class_name="notice tasks")),
        rx.cond(
            (count(_TASKS) == 0) & (TaskState.to_do == 0), rx.el.p(label("Nothing has been set for you."))
        ),
        # A tab's state outlasts its page, and a list made for another link would move under the finger.
        rx.cond(
            TaskState.linked == call("setting_work", "linkedTask"),
            rx.el.ul(rx.foreach(_TASKS, _task), class_name="tasks"),
        ),
    )
    practising = on_deck(StudyState.deck, goal, sitting())
    whose = f"{HolderState.handovers}/{HOLDER.name}/{HOLDER.question}/{HOLDER.checking}"
    moved_on = f"{QUESTION.verdict}/{QUESTION.number == 0}/{RACE.attempt == ''}"
    return rx.el.div(
        ask_server(TaskState.open, StudyState.open, RaceState.open, after=whose),
        ask_server(TaskState.look, after=moved_on, seconds=_LOOK_SECONDS),
        rx.cond(
            _PAPER.id,
            on_deck(TaskState.deck, _paper()),
            rx.cond(QUESTION.number, practising, rx.cond(_RACING, race(), listed)),
        ),
        class_name="study",
    )


def work_page() -> rx.Component:
    to_class = rx.el.a(
        icon("cards"), label("Go to the lesson"), href=f"/c/{HOLDER.class_code}", class_name="btn"
    )
    door = rx.fragment(
        rx.el.h1(label("Who are you?")),
        code_form(label("Your personal code"), label("12 letters on your slip"), HolderState.sign_in),
        rx.el.p(label("No code? Ask your teacher.")),
    )
    asking = rx.fragment(rx.el.h1(HOLDER.question), yes_or_no())
    greeting = rx.el.div(
        rx.el.h1(HOLDER.greeting),
        button(label("Not you?"), on_click=it_is(""), class_name="btn bare"),
        switch_to_partner(),
        class_name="row greeting",
    )
    work = rx.el.main(
        rx.cond(_BUSY, rx.el.h1(label("My work"), class_name="unseen"), greeting),
        class_calls(),
        my_work(),
        rx.cond(~_BUSY, rx.el.div(to_class, class_name="row greeting")),
        class_name="learning",
    )
    hall = rx.el.main(rx.cond(HOLDER.name, asking, door), class_name="dead-end hall")
    gone = rx.el.main(rx.el.h1(HolderState.refusal), class_name="dead-end")
    shown = rx.cond(
        HolderState.refusal, gone, rx.cond(HOLDER.greeting, work, rx.cond(HOLDER.class_code, hall))
    )
    return framed(
        rx.el.div(
            airmail(), masthead(rx.cond(_PAPER.id, person_name(HOLDER.name), "")), shown, class_name="page"
        ),
        ask_server(HolderState.look, seconds=_LOOK_SECONDS),
    )
