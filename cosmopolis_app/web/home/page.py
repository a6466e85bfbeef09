"""The home page. early_page.py mirrors it down to the code box."""

from typing import Any

import reflex as rx

from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.names import GAME_HOOKS, GAME_NAMES, LEVEL_NAMES
from cosmopolis_app.web.home.expiring import expiry_warnings
from cosmopolis_app.web.home.next_step import next_step
from cosmopolis_app.web.home.state import HomeState, Shortcut
from cosmopolis_app.web.live.internals import call, scripted
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    icon,
    label,
    link,
    note,
    on_world,
    open_sheet,
    quick_button,
    recall,
    time_ends,
)
from cosmopolis_app.web.ui.cards import card, other_side
from cosmopolis_app.web.ui.frame import airmail, code_form, framed, masthead, sheet
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.setting_rows import deck_chooser

_keeper = scripted("code_box", "CodeBoxKeeper")
_LEVEL = rx.cond(recall("level"), recall("level"), "easy")
_IS_EXPLORER = recall("mode") == "explorer"
_DECK = rx.cond(recall("deck"), recall("deck"), HomeState.first_deck)
_FAN = {"havana": "warsaw", "nairobi": "athens", "tokyo": "seattle"}
_SIGHTS = (
    "vancouver",
    "new-york",
    "moscow",
    "london",
    "cairo",
    "mumbai",
    "bangkok",
    "rio-de-janeiro",
    "sydney",
)


def _join() -> rx.Component:
    form = code_form(label("Join a game or a class"), label("Type your code"), HomeState.join)
    return rx.fragment(form, _keeper(connected=HomeState.is_hydrated, problem=HomeState.problem))


def _play_now() -> rx.Component:
    def game(name: str) -> rx.Component:
        title = rx.el.b(label(GAME_NAMES[name]), icon("arrow"), class_name="serif")
        play = button(
            title,
            label(GAME_HOOKS[name]),
            on_click=HomeState.play_now(name, _LEVEL, recall("deck"), _IS_EXPLORER),
            class_name="game",
        )
        why_not = rx.el.p(
            rx.el.b(label(GAME_NAMES[name]), class_name="serif"),
            label("It needs the linking cities, and only “Cities of the world” has them."),
            class_name="game lacking",
        )
        return rx.cond(GAMES[name].only_deck == _DECK, play, why_not) if GAMES[name].only_deck else play

    level = rx.match(_LEVEL, *((name, label(LEVEL_NAMES[name])) for name in LEVELS), "")
    chosen = [
        call("deck_chooser", "deckName", HomeState.decks, _DECK),
        level,
        rx.cond(_IS_EXPLORER, label("Explorer"), label("Classic")),
    ]
    change = button(
        rx.el.span(label("Places, bots and mode"), ": ", class_name="unseen"),
        rx.el.span(" · ".join(f"{each}" for each in chosen)),
        icon("pencil"),
        opens="choices",
        class_name="btn bare choices",
    )
    today = button(
        icon("cards"),
        rx.el.span(rx.el.b(label("Today’s deal"), class_name="serif"), " ", rx.el.small(HomeState.today)),
        on_click=HomeState.play_today,
        class_name="next-step today",
    )
    return rx.el.section(
        rx.el.div(
            rx.el.h2(label("Or play now against bots"), class_name="caps"), change, class_name="play-now"
        ),
        rx.el.div(*map(game, GAMES), class_name="games"),
        rx.el.div(next_step(), today, class_name="steps"),
    )


def _choices() -> rx.Component:
    def choice(title: Any, *buttons: rx.Component) -> rx.Component:
        heading = rx.el.span(title, class_name="caps")
        return boxes.group(title, heading, rx.el.div(*buttons, class_name="pick"), class_name="setting")

    def level(name: str) -> rx.Component:
        return quick_button(
            label(LEVEL_NAMES[name]), on_click=note("level", name), aria_pressed=name == _LEVEL
        )

    return sheet(
        "choices",
        label("Places, bots and mode"),
        choice(label("Places"), deck_chooser(HomeState.decks, _DECK, lambda deck: note("deck", deck))),
        choice(label("Level of the bots"), *map(level, LEVELS)),
        choice(
            label("Explorer mode"),
            quick_button(label("Classic"), on_click=note("mode", ""), aria_pressed=~_IS_EXPLORER),
            quick_button(label("Explorer"), on_click=note("mode", "explorer"), aria_pressed=_IS_EXPLORER),
        ),
        boxes.soft(
            label("Players pin a place for each card that they lay down. Scored, a right pin earns a point.")
        ),
        boxes.menu(button(label("OK"), opens="", class_name="btn main")),
    )


def _menu() -> rx.Component:
    guides = (
        link(
            f"{label(GAME_NAMES[name])}: {label('Learn in 3 minutes')}",
            href=f"/guide/{name}",
            on_click=open_sheet(""),
        )
        for name in GAMES
    )
    pages = {
        f"/rules/{next(iter(GAMES))}": label("How to play"),
        "/replay": label("Replay a game"),
        "/about": label("About Cosmopolis"),
    }
    links = (link(text, href=href, on_click=open_sheet("")) for href, text in pages.items())
    return sheet("home-menu", label("Menu"), boxes.menu(*guides, *links))


def _way(sign: str, title: Any, about: Any) -> list[rx.Component]:
    words = rx.el.span(rx.el.b(title, class_name="serif"), rx.el.span(about, class_name="soft"))
    return [icon(sign), words, icon("right")]


def _return(shortcut: Shortcut) -> rx.Component:
    about = rx.fragment(
        shortcut.about, rx.cond(shortcut.ends_at, rx.fragment(rx.el.br(), time_ends(shortcut.ends_at)))
    )
    return rx.el.a(*_way("turn", shortcut.title, about), href=shortcut.link, class_name="way cloth")


@rx.memo
def _sights() -> rx.Component:
    fan = rx.el.div(*(card(front, other_side(back)) for front, back in _FAN.items()), class_name="fan")
    chart = world_map([*_FAN, *_SIGHTS], own=list(_FAN), avoid=".fan, .returns")
    return rx.el.div(chart, fan, class_name="map", aria_hidden="true")


def home() -> rx.Component:
    new_room = _way("ticket", label("New room"), label("Invite family or friends with a code."))
    host = _way("screen", label("Host a class"), label("Run a tournament in one lesson."))
    main = rx.el.main(
        rx.el.div(
            masthead(
                None,
                button(icon("menu"), rx.el.span(label("Menu")), opens="home-menu", class_name="btn bare"),
            ),
            expiry_warnings(),
            rx.el.div(rx.foreach(HomeState.shortcuts, _return), class_name="returns"),
            rx.el.h1(label("Collect the world, city by city.")),
            rx.el.p(
                label("Three card games, with any cities you like."),
                rx.el.br(),
                label("For families and classes, ages 8 and up."),
                class_name="lede",
            ),
            _join(),
            _play_now(),
            class_name="pitch",
        ),
        on_world(_sights()),
        rx.el.nav(
            button(*new_room, on_click=HomeState.make_room, class_name="way"),
            button(*host, on_click=HomeState.host_class, class_name="way"),
            rx.el.a(
                *_way("compass", label("Learn the places"), label("An atlas, practice and your passport.")),
                href="/learn",
                class_name="way",
            ),
            class_name="ways cloth",
        ),
        class_name="home",
    )
    return framed(rx.el.div(airmail(), main, class_name="page"), _choices(), _menu())
