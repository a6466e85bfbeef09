"""The home page. early_page.py mirrors it down to the code box."""

from typing import Any

import reflex as rx

from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.language.names import GAME_HOOKS, GAME_NAMES, LEVEL_NAMES
from cosmopolis_app.web.home.expiring import expiry_warnings
from cosmopolis_app.web.home.state import HomeState, Shortcut
from cosmopolis_app.web.live.internals import scripted
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, icon, label, note, on_world, quick_button, recall, time_ends
from cosmopolis_app.web.ui.cards import card, other_side
from cosmopolis_app.web.ui.frame import airmail, code_form, framed, masthead
from cosmopolis_app.web.ui.map import world_map
from cosmopolis_app.web.ui.setting_rows import deck_chooser

_keeper = scripted("code_box", "CodeBoxKeeper")
_LEVEL = rx.cond(recall("level"), recall("level"), "easy")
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
    def level(name: str) -> rx.Component:
        text = label(LEVEL_NAMES[name])
        return quick_button(text, on_click=note("level", name), aria_pressed=name == _LEVEL)

    def game(name: str) -> rx.Component:
        title = rx.el.b(label(GAME_NAMES[name]), icon("arrow"), class_name="serif")
        play = button(
            title,
            rx.el.span(label("Classic"), class_name="mode"),
            " ",
            label(GAME_HOOKS[name]),
            on_click=HomeState.play_now(name, _LEVEL, recall("deck"), False),
            class_name="game",
        )
        explore = button(
            icon("compass"),
            rx.el.span(rx.el.b(label("Explorer")), " ", label("Pins score too.")),
            on_click=HomeState.play_now(name, _LEVEL, recall("deck"), True),
            class_name="explore",
        )
        learn = rx.el.a(
            label("Learn in 3 minutes"),
            href=f"/guide/{name}",
            class_name="learn",
            title=label(GAME_NAMES[name]),
        )
        why_not = rx.el.p(
            rx.el.b(label(GAME_NAMES[name]), class_name="serif"),
            label("It needs the linking cities, and only “Cities of the world” has them."),
            class_name="game lacking",
        )
        ways, only = rx.fragment(play, explore), GAMES[name].only_deck
        ways = rx.cond(only == _DECK, ways, why_not) if only else ways
        return boxes.group(label(GAME_NAMES[name]), ways, learn)

    levels = boxes.group(label("Level of the bots"), *map(level, LEVELS), class_name="levels")
    decks = deck_chooser(HomeState.decks, _DECK, lambda deck: note("deck", deck))
    return rx.el.section(
        rx.el.div(
            rx.el.h2(label("Or play now against bots"), class_name="caps"),
            decks,
            levels,
            class_name="play-now",
        ),
        rx.el.div(*map(game, GAMES), class_name="games"),
    )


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
                rx.el.a(
                    icon("book"),
                    rx.el.span(label("How to play")),
                    href=f"/rules/{next(iter(GAMES))}",
                    class_name="btn bare",
                ),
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
            button(*host, on_click=HomeState.host_class(False), class_name="way"),
            rx.el.a(
                *_way("compass", label("Learn the places"), label("An atlas, practice and your passport.")),
                href="/learn",
                class_name="way",
            ),
            class_name="ways cloth",
        ),
        class_name="home",
    )
    links = {"/replay": label("Replay a game"), "/about": label("About Cosmopolis")}
    footer = rx.el.footer(
        *(rx.el.a(text, href=href, class_name="btn bare") for href, text in links.items()), class_name="cloth"
    )
    return framed(rx.el.div(airmail(), main, footer, class_name="page"))
