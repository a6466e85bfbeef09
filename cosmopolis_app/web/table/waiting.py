"""The turn clock, and the word on who is keeping the table waiting."""

import reflex as rx

from cosmopolis_app.web.live.internals import call, hook
from cosmopolis_app.web.playing.fields import Wait
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.ui.basics import button, classes, label, online
from cosmopolis_app.web.ui.cards import sentence


@rx.memo
def _ring() -> rx.Component:
    left = hook("local", "useSecondsLeft", TableState.clock, returns=float)
    return rx.el.span(
        call("", "Math.ceil", left, returns=int),
        class_name=classes("clock", short=left <= 5),
        role="timer",
        custom_attrs={"style": {"--left": f"{left / TableState.clock.seconds * 100}%"}},
    )


def clock() -> rx.Component:
    return rx.cond(TableState.clock.seconds, _ring())


def waits() -> rx.Component:
    def wait(about: Wait) -> rx.Component:
        call_it = online(TableState.call_stand_in(about.moment, about.seat))
        return rx.el.div(
            rx.el.p(sentence(about.say)),
            rx.cond(about.moment, button(label("Let a stand-in bot play"), on_click=call_it)),
            rx.cond(about.wakes, button(label("I’m here"), sends=TableState.still_here)),
            class_name="aside wait",
            role="status",
        )

    return rx.foreach(TableState.waits, wait)
