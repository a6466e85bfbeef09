"""My work: a page of its own at /c/CODE/work, to which a homework's link leads, and a sheet in a lesson."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.learning.attempt import IS_BUSY, attempt_or
from cosmopolis_app.web.learning.attempt_state import AttemptState
from cosmopolis_app.web.learning.own_presenter import ShownOwn
from cosmopolis_app.web.learning.own_state import OwnState
from cosmopolis_app.web.learning.race import ATTEMPT
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.answers import answer_list
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    count,
    field,
    icon,
    label,
    link,
    note,
    online,
    recall,
    share_bar,
)
from cosmopolis_app.web.ui.frame import CAPITALS, code_form, framed, shell, short_form
from cosmopolis_app.web.ui.holder import (
    CHANGES,
    HOLDER,
    ask_server,
    class_calls,
    it_is,
    switch_to_partner,
    yes_or_no,
)
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.state import PageState

_LISTED: Any = OwnState.listed
IS_LISTED = OwnState.whose == HOLDER.id  # or the device has just changed hands


def ask_for_work() -> rx.Component:
    """After a refusal too, which may mean that the list is out of date."""
    return ask_server(OwnState.look(recall("begun", HOLDER.id)), after=f"{CHANGES}/{PageState.notices}")


def _own(own: ShownOwn) -> rx.Component:
    def act(event: Any, main: Any, text: Any = own.act) -> rx.Component:
        begun = note("begun", own.id, HOLDER.id)
        return button(text, on_click=[online(event), begun], class_name=classes("btn", main=main))

    code = field(label("To start, type your personal code"), "code", required=True, custom_attrs=CAPITALS)
    unlocking = short_form(AttemptState.sit, own.act, code, main=True, task=own.id)
    practise = rx.cond(
        own.percent < 100, act(AttemptState.practise_misses(own.id), True, label("Practise my misses"))
    )
    acts = rx.match(
        own.kind,
        ("homework", act(AttemptState.homework(own.id), own.to_do)),
        ("to sit", act(AttemptState.sit({"task": own.id}), True)),
        ("corrected", rx.fragment(act(OwnState.show_corrections(own.id), False), practise)),
        rx.fragment(),
    )
    return rx.el.li(
        rx.el.h2(rx.el.bdi(own.name)),
        boxes.soft(own.about),
        rx.cond(own.percent >= 0, share_bar(own.percent)),
        rx.el.p(rx.el.b(own.state)),
        rx.cond(own.kind == "to unlock", unlocking, boxes.menu(acts)),
        rx.cond(OwnState.corrected == own.id, answer_list(OwnState.corrections, OwnState.deck)),
        class_name=classes("notice task", urgent=own.urgent),
    )


@rx.memo
def my_work() -> rx.Component:
    missing = label(
        "The task in your link is not there for you. It may have been deleted, or not be open yet."
    )
    listed = rx.fragment(
        rx.cond(OwnState.is_missing, rx.el.p(missing, class_name="notice tasks")),
        rx.cond(count(_LISTED) == 0, rx.el.p(label("Nothing has been set for you."))),
        rx.el.ul(rx.foreach(_LISTED, _own), class_name="tasks"),
    )
    # A tab's state outlasts its page, and a list made for another link would move under the finger.
    is_current = IS_LISTED & (OwnState.linked == call("setting_work", "linkedTask"))
    closed = rx.cond(HOLDER.checking, rx.el.p(label("This is closed during a test.")))
    return attempt_or(rx.fragment(ask_for_work(), rx.cond(is_current, listed, closed)))


def work_page() -> rx.Component:
    to_class = link(icon("cards"), label("Go to the lesson"), href=f"/c/{HOLDER.class_code}")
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
        rx.cond(IS_BUSY, rx.el.h1(label("My work"), class_name="unseen"), greeting),
        rx.cond(ATTEMPT.screen != "exam", class_calls()),
        my_work(),
        rx.cond(~IS_BUSY, rx.el.div(to_class, class_name="row greeting")),
        class_name="learning",
    )
    hall = rx.el.main(rx.cond(HOLDER.name, asking, door), class_name="dead-end hall")
    gone = rx.el.main(rx.el.h1(HolderState.refusal), class_name="dead-end")
    shown = rx.cond(
        HolderState.refusal, gone, rx.cond(HOLDER.greeting, work, rx.cond(HOLDER.class_code, hall))
    )
    return framed(shell(shown), ask_server(HolderState.look, after=LiveState.changes))
