"""/host/CODE/decks: a teacher's own decks, and the ways to make one."""

from typing import Any

import reflex as rx

from cosmopolis_app.web.decks.editor import SHELF, editor
from cosmopolis_app.web.decks.state import DeckState
from cosmopolis_app.web.live.internals import call, in_browser
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import asking_for, button, count, icon, label, link, recall
from cosmopolis_app.web.ui.frame import once_read, shell
from cosmopolis_app.web.ui.settings import Named


def _send(function: str) -> Any:
    offline = label("The list could not be sent. Check the connection, and try again.")
    return in_browser(call("city_list", function, SHELF.code, offline))


def _from_list() -> rx.Component:
    kinds, problem = ".csv,.tsv,.txt,.xlsx,.xls,.ods,.json", recall("cities-problem", SHELF.code)
    upload = rx.el.input(type="file", name="cities-file", accept=kinds, on_change=_send("sendFile"))
    make = rx.cond(recall("cities-sent", SHELF.code), label("One moment…"), label("Make the deck"))
    return rx.el.section(
        rx.el.h1(label("Paste the places to learn")),
        rx.el.p(
            label(
                "Cities, countries, rivers, mountains: one is enough. "
                "Cosmopolis fills the deck up with cities from the same area."
            )
        ),
        rx.el.textarea(
            name="cities-text", rows="9", aria_label=label("Places"), placeholder="Köln\nDanube\nPoland"
        ),
        boxes.problem(problem),
        boxes.menu(
            rx.el.label(
                icon("upload"), label("Choose a list or a deck’s file"), upload, class_name="btn file"
            ),
            button(make, icon("arrow"), on_click=_send("sendPasted"), class_name="btn main"),
        ),
        class_name="giving-list",
    )


def _from_country() -> rx.Component:
    countries = asking_for(
        label("Choose a country"),
        "country",
        rx.foreach(SHELF.countries, lambda each: rx.el.option(each.name, value=each.id)),
    )
    make = rx.el.button(label("Make it"), type="submit", class_name="btn")
    return rx.fragment(
        rx.el.h2(label("Or take a country’s main cities")),
        rx.el.form(countries, make, on_submit=DeckState.make_of_country, class_name="rename"),
    )


def _own(deck: Named) -> rx.Component:
    in_use = rx.cond(deck.id == SHELF.current, rx.el.span(label("In use"), class_name="stamp"))
    address = f"/host/{SHELF.code}/decks?deck={deck.id}"
    return rx.el.li(link(rx.el.bdi(deck.name), in_use, icon("right"), href=address))


def _shelf() -> rx.Component:
    own = rx.fragment(rx.el.h2(label("Your decks")), rx.el.ul(rx.foreach(SHELF.own, _own)))
    return rx.el.main(
        boxes.row(link(icon("left"), label("Console"), href=f"/host/{SHELF.code}")),
        _from_list(),
        rx.el.section(
            _from_country(),
            rx.cond(count(SHELF.own) > 0, own),
        ),
        class_name="unit shelf",
    )


def decks() -> rx.Component:
    page = shell(rx.cond(DeckState.draft.id, editor(), _shelf()))
    return once_read(SHELF.code, page)
