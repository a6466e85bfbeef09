"""Asks who is using the device, and offers to carry its own passport over to them."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import OFFLINE, scripted
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, label, link, note, online, recall
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.live_state import LiveState

HOLDER: Any = HolderState.holder
CHANGES = f"{LiveState.changes}/{HolderState.handovers}/{HOLDER.id}"  # after which a pupil's page reads again
_lapse = scripted("lapse", "Lapse")


def ask_server(*events: Any, after: Any = "") -> rx.Component:
    """At first, when `after` changes, and when the link is back: the server may have forgotten this tab."""
    return rx.cond(~OFFLINE, _lapse(after=after, on_act=lambda _: list(events)))


def it_is(pupil: Any, *after: Any) -> list[Any]:
    return [online(HolderState.still_me(pupil)), *after]


def yes_or_no(*after: Any) -> rx.Component:
    answers = boxes.menu(
        button(label("No, I’m someone else"), on_click=it_is("", *after), class_name="btn big"),
        button(label("Yes, that’s me"), on_click=it_is(HOLDER.id, *after), class_name="btn big main"),
    )
    return rx.cond(HOLDER.id, rx.fragment(answers, switch_to_partner(*after)))


def switch_to_partner(*after: Any, parting: bool = False) -> rx.Component:
    part = button(label("Stop sharing this device"), sends=HolderState.stop_sharing, class_name="btn bare")
    switch = button(HOLDER.switch, on_click=it_is(HOLDER.partner_id, *after))
    return rx.cond(HOLDER.switch, rx.el.div(switch, *[part] * parting, class_name="menu switches"))


def class_calls() -> rx.Component:
    """On a page whose pupil doesn't count as being in the lesson."""
    back = link(label("Return to your class"), href=f"/c/{HOLDER.class_code}")
    why = rx.cond(HOLDER.playing, label("Your class is playing."), label("Your class is sitting a test."))
    news = boxes.aside(rx.el.p(rx.el.b(why)), back, role="alert")
    return rx.cond(HOLDER.playing | HOLDER.checking, news)


def who_aside() -> rx.Component:
    """In a room, where it holds nobody up. A visitor's "No" leaves the pupil signed in to their class."""
    asking = rx.el.div(
        rx.el.p(rx.el.b(HOLDER.question), " ", label("Then the places go in your passport.")),
        button(label("No"), on_click=note("visitor", "yes", HOLDER.name)),
        button(label("Yes"), on_click=it_is(HOLDER.id)),
        class_name="aside who",
        role="status",
    )
    return rx.cond((HOLDER.question != "") & (recall("visitor", HOLDER.name) == ""), asking)


def carry_offer() -> rx.Component:
    def answer(text: Any, wanted: bool, class_name: str) -> rx.Component:
        return button(text, sends=HolderState.carry_over(wanted), class_name=class_name)

    answers = answer(label("Not mine"), False, "btn"), answer(label("Add it to mine"), True, "btn main")
    offer = rx.el.div(rx.el.p(HOLDER.offer), boxes.row(*answers), class_name="notice carry", role="status")
    return rx.cond(HOLDER.offer, offer)
