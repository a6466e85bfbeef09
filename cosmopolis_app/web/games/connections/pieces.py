"""The players' tokens, the networks' chips, the word on a seat that can be invited, and the board."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.games.connections.controls import Laying
from cosmopolis_app.web.games.connections.presenter import Layout
from cosmopolis_app.web.games.connections.rulebook import rules, token
from cosmopolis_app.web.live.internals import call
from cosmopolis_app.web.playing.choice import CHOICE
from cosmopolis_app.web.playing.pieces import Pieces, own_controls, own_layout
from cosmopolis_app.web.ui.basics import count, label, symbol

_LAYOUT: Any = own_layout("connections", Layout())
_PLAYED = count(_LAYOUT.tokens) > 0
_REACHES: Any = own_controls("connections", Laying()).reaches


def _seat(seat: int) -> rx.Component:
    return rx.cond(_PLAYED, token(seat=seat))


def _supply(seat: int) -> rx.Component:
    words = rx.el.span(label("Tokens left"), ": ", class_name="unseen")
    return rx.cond(_PLAYED, rx.el.span(token(seat=seat), words, _LAYOUT.tokens[seat], class_name="supply"))


def _chip(number: int) -> rx.Component:
    network = _LAYOUT.networks[number]
    far = rx.foreach(network.far, lambda region: symbol(region, "sym far", named=True))
    partners = rx.el.span(token(seat=network.owner), token(seat=network.partner), "×2", class_name="doubled")
    invited = rx.el.span(token(seat=network.invited), "?", class_name="invited")
    company = rx.cond(
        network.partner >= 0, partners, rx.fragment(far, rx.cond(network.invited >= 0, invited))
    )
    return rx.cond(number < count(_LAYOUT.networks), company)


def _about(number: int) -> rx.Component:
    return rx.cond(
        number < count(_LAYOUT.networks), rx.el.span(_LAYOUT.networks[number].about, class_name="about")
    )


def _invite(seat: int) -> rx.Component:
    invited = _LAYOUT.networks[CHOICE.aim["network"].to(int)].invited == seat
    word = rx.el.span(rx.cond(invited, label("Invited"), label("Invite")), class_name="ask inviting")
    return rx.cond(CHOICE.aim["do"] == "invite", word)


PIECES = Pieces(
    rules,
    aim=_invite,
    seat=_seat,
    supply=_supply,
    chip=_chip,
    about=_about,
    board=call("connections/board", "boardFor", _LAYOUT, _REACHES, CHOICE, returns=dict),
)
