"""The one page of an attempt. A test looks the same in class and at home."""

import reflex as rx

from cosmopolis_app.web.learning.attempt_state import AttemptState
from cosmopolis_app.web.learning.race import ATTEMPT, answer, race, whose
from cosmopolis_app.web.live.internals import call, hook
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, digits, field, icon, label, on_deck, share_bar
from cosmopolis_app.web.ui.frame import short_form
from cosmopolis_app.web.ui.holder import CHANGES, HOLDER, ask_server, yes_or_no
from cosmopolis_app.web.ui.quiz import quiz

IS_THEIRS = ATTEMPT.whose == HOLDER.id  # or the device has just changed hands
IS_BUSY = IS_THEIRS & (ATTEMPT.screen != "")
_QUESTION = ATTEMPT.question


@rx.memo
def _time_left() -> rx.Component:
    return digits(hook("local", "useSecondsLeft", ATTEMPT.clock, returns=float))


def _typing() -> rx.Component:
    plain = {"autoCapitalize": "words", "autoCorrect": "off", "data-heir": ""}
    return short_form(
        AttemptState.answer_typed,
        label("Answer"),
        field(
            label("Type its name"),
            "city",
            max_length=40,
            spell_check=False,
            auto_focus=True,
            custom_attrs=plain,
        ),
        main=True,
        attempt=ATTEMPT.id,
        number=_QUESTION.number,
    )


@rx.memo
def _practice() -> rx.Component:
    onward = button(
        label("Next"),
        icon("arrow"),
        sends=AttemptState.go_on(ATTEMPT.id, ATTEMPT.answered),
        class_name="btn big main",
        custom_attrs={"data-heir": ""},
    )
    stop = button(label("Stop"), sends=AttemptState.stop(ATTEMPT.id), class_name="btn bare push")
    top = rx.el.div(_time_left(), whose(), stop, class_name="row top")
    goal = rx.el.p(share_bar(ATTEMPT.percent), rx.el.b(ATTEMPT.progress), class_name="row goal")
    asked = quiz(
        _QUESTION,
        answer,
        top,
        rx.cond(_QUESTION.verdict == "", _typing()),
        rx.cond(_QUESTION.verdict, onward),
    )
    return rx.fragment(rx.cond(ATTEMPT.progress, goal), asked)


@rx.memo
def _exam() -> rx.Component:
    clock = rx.el.span(rx.cond(ATTEMPT.clock.seconds, _time_left()), class_name="push")
    top = rx.el.div(rx.el.h2(ATTEMPT.progress), whose(), clock, class_name="row top")
    advice = boxes.soft(label("Answer by yourself. If you don’t know, guess."))
    return quiz(_QUESTION, answer, top, _typing(), advice)


def attempt_or(otherwise: rx.Component) -> rx.Component:
    shown = rx.match(
        ATTEMPT.screen,
        ("practice", _practice()),
        ("race", race()),
        ("exam", _exam()),
        ("doubt", rx.el.div(rx.el.h2(ATTEMPT.progress), yes_or_no(), class_name="closed-door")),
        rx.el.div(rx.el.h2(label("Paused")), class_name="closed-door"),
    )
    asking = ask_server(AttemptState.look(call("times", "pageAge", returns=float)), after=CHANGES)
    return rx.el.div(
        asking, rx.cond(IS_BUSY, on_deck(AttemptState.deck, shown), otherwise), class_name="study"
    )
