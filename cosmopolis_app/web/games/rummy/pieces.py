"""The way to a trade, the words over an offer, and the flag on a widow."""

import reflex as rx

from cosmopolis_app.web.games.rummy.rulebook import rules
from cosmopolis_app.web.games.rummy.trade import TRADING, trade_sheet
from cosmopolis_app.web.playing.choice import CHOICE, CONTROLS, HINT, hold_bots
from cosmopolis_app.web.playing.pieces import Pieces
from cosmopolis_app.web.ui.basics import among, button, classes, count, label, open_sheet


def _trade_button() -> rx.Component:
    opening = [open_sheet("trade", CONTROLS.scope), hold_bots("sheet")]
    trade = button(label("Trade"), on_click=opening, class_name=classes("btn", hinted=HINT.do == "offer"))
    return rx.cond(among("offer", CHOICE.tools), trade)


def _caption() -> rx.Component:
    words = rx.cond(count(CHOICE.lit.keys()) > 0, label("Trade offer: tap a lit card"), label("Trade offer"))
    return rx.cond((CONTROLS.beside != "") & (TRADING.offering != ""), rx.el.span(words, class_name="caps"))


def _widow(key: int) -> rx.Component:
    return rx.cond(among(key, TRADING.costly), rx.el.span(label("Widow"), class_name="flag warning"))


PIECES = Pieces(rules, caption=_caption, tools=_trade_button, flag=_widow, sheets=trade_sheet)
