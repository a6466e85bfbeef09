"""The invitation: a code, a link and a QR code."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, icon, label, note, recall
from cosmopolis_app.web.ui.live_state import LiveState

INVITE: Any = LiveState.invite


def code_tiles() -> rx.Component:
    letters = rx.foreach(INVITE.letters, lambda letter: rx.el.span(letter))
    return rx.el.p(letters, class_name="code", role="img", aria_label=LiveState.code)


def qr_or_advice(invite: Any = INVITE, about: Any = None) -> rx.Component:
    closed = rx.el.p(
        rx.el.b(label("Only this computer can join.")),
        label("To let other devices on your network in, start Cosmopolis again with"),
        " ",
        rx.el.code("--lan"),
        class_name="closed",
    )
    alt = label("QR code of the invite link") if about is None else about
    return rx.cond(invite.qr, rx.el.img(src=invite.qr, alt=alt, class_name="qr"), closed)


def ticket(locked: Any) -> rx.Component:
    stamp = rx.el.span(label("Locked: nobody new can come in"), class_name="stamp")
    left = rx.el.div(
        rx.el.p(label("Type this code at"), " ", rx.el.b(INVITE.address), class_name="address"),
        code_tiles(),
        boxes.row(
            copy_link_button(), rx.cond(locked, stamp, rx.el.span(INVITE.link, class_name="soft link"))
        ),
    )
    right = rx.el.div(
        qr_or_advice(), rx.cond(INVITE.qr, rx.el.span(label("Or scan to join"), class_name="caps"))
    )
    return rx.el.div(rx.el.div(left, right, class_name="notched pass"), class_name="cast")


def copy_button(text: Any, link: Any, done: Any = None) -> rx.Component:
    done = label("Link copied") if done is None else done
    copied, waiting = rx.fragment(icon("check"), done), rx.fragment(icon("copy"), text)
    copy = note("copied", call("local", "copyText", link), link)
    return button(rx.cond(recall("copied", link), copied, waiting), on_click=copy)


def copy_link_button() -> rx.Component:
    return copy_button(label("Copy invite link"), LiveState.invite.link)
