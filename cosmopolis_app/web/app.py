"""The Reflex app: its pages and styles."""

from collections.abc import Callable
from functools import partial

import reflex as rx

from cosmopolis_app.language.names import GAME_NAMES
from cosmopolis_app.services.core.work import log
from cosmopolis_app.web.assignments.state import AssignState
from cosmopolis_app.web.console.page import LESSON_PART, PUPILS, WORK, console
from cosmopolis_app.web.console.state import TeacherState
from cosmopolis_app.web.decks.page import decks
from cosmopolis_app.web.decks.state import DeckState
from cosmopolis_app.web.desk.keys import KeyState
from cosmopolis_app.web.desk.page import desk
from cosmopolis_app.web.desk.state import DeskState
from cosmopolis_app.web.desk.unit_state import UnitState
from cosmopolis_app.web.home.password_page import PasswordState, password
from cosmopolis_app.web.home.reading_pages import about, rules
from cosmopolis_app.web.learning.guide_page import GuideState, guide
from cosmopolis_app.web.learning.own_page import work_page
from cosmopolis_app.web.learning.page import learn
from cosmopolis_app.web.lessons.projector_page import projector
from cosmopolis_app.web.lessons.pupil_page import pupil
from cosmopolis_app.web.lessons.pupil_state import PupilState
from cosmopolis_app.web.lessons.state import LessonState
from cosmopolis_app.web.live.internals import raw, replace_trouble_screens
from cosmopolis_app.web.replay.page import choose_record, replay
from cosmopolis_app.web.replay.state import ReplayState
from cosmopolis_app.web.rooms.page import room
from cosmopolis_app.web.rooms.state import RoomState
from cosmopolis_app.web.table.signals import live_title, page_title
from cosmopolis_app.web.ui.basics import label, on_deck
from cosmopolis_app.web.ui.frame import dead_end, framed
from cosmopolis_app.web.ui.holder_state import HolderState
from cosmopolis_app.web.ui.live_state import LiveState
from cosmopolis_app.web.ui.state import PageState

_STYLES = (
    "fonts",
    "tokens",
    "base",
    "cards",
    "older-safari",
    "map",
    "table",
    "table-narrow",
    "table-sideways",
    "table-extras",
    "sheets",
    "home",
    "lobby",
    "scoreboard",
    "console",
    "class-list",
    "projector",
    "show",
    "reading",
    "study",
    "decks",
    "deck_search",
    "table-phone",
    "explorer",
    "networks",
    "devices",
    "scripts",
    "term",
    "desk",
)


def _log_failure(exception: Exception) -> None:
    """Reflex's own handler would show the visitor a toast that tells them nothing."""
    log.error("An event failed", exc_info=exception)


def _not_found() -> rx.Component:
    return framed(dead_end(label("There is no page at this address.")))


def _passing() -> rx.Component:
    """An address with a secret in it leads straight on, unless the secret is wrong."""
    return rx.cond(PageState.notice, dead_end(PageState.notice), framed())


def _marked(route: str, page: Callable[[], rx.Component]) -> rx.Component:
    """A browser's translator replaces text nodes, after which React can neither change nor remove them.

    So it gets only the pages whose text stands still.
    """
    translate = "yes" if route.startswith(("/rules/", "/about")) else "no"
    is_live = getattr(page, "func", page) in (room, console, pupil, projector, guide, replay)
    return raw("div")(on_deck(LiveState.deck, page()) if is_live else page(), translate=translate)


def _crashed() -> rx.Component:
    again = raw("a")(label("Load the page again"), href="", class_name="btn main")
    return rx.el.main(
        rx.el.h1(label("Something went wrong, but your game is safe.")), again, class_name="dead-end"
    )


app = rx.App(
    stylesheets=[f"/css/{name}.css" for name in _STYLES],
    reset_style=False,
    toaster=None,
    head_components=[
        rx.el.script(src="/catalogue.js"),
        rx.el.script(src="/js/back.js"),
        rx.el.script(src="/js/too_old.js", defer=True),
        rx.el.noscript(rx.el.link(rel="stylesheet", href="/no-script.css")),
        rx.el.link(rel="icon", href="/icon.svg"),
        rx.el.link(rel="apple-touch-icon", href="/icon-192.png"),
        rx.el.link(rel="manifest", href="/manifest.webmanifest"),
        rx.el.meta(name="theme-color", content="#1d363d"),
    ],
    backend_exception_handler=_log_failure,
)
replace_trouble_screens(app, _crashed())
_READING = PageState.outside_rooms
for route, page, title, on_load in (
    ("/r/[room_code]", room, live_title(RoomState.people.title), RoomState.enter),
    ("/r/[room_code]/watch", room, live_title(RoomState.people.title), RoomState.enter),
    ("/s/[room_code]", _passing, page_title(label("Move to another device")), RoomState.follow_seat_link),
    ("/host", desk, page_title(label("Host a class")), [UnitState.open, DeskState.open]),
    *(
        (
            f"/host/[room_code]{part}",
            partial(console, part=part),
            page_title(label("Console")),
            [KeyState.hide_secret, TeacherState.hide_places, LessonState.enter_as_teacher, *more],
        )
        for part, *more in ((LESSON_PART,), (WORK, AssignState.open), (PUPILS,))
    ),
    ("/k/[room_code]", _passing, page_title(label("Teacher’s key")), KeyState.follow_key),
    ("/c/[room_code]", pupil, live_title(LessonState.lesson.name), LessonState.enter_as_pupil),
    ("/p/[room_code]", _passing, page_title(label("Your personal code")), PupilState.follow_slip),
    ("/show/[room_code]", projector, page_title(label("Projector")), LessonState.enter_as_projector),
    *(
        (f"/rules/{game}", partial(rules, game), page_title(label(name)), _READING)
        for game, name in GAME_NAMES.items()
    ),
    *(
        (f"/guide/{game}", guide, page_title(label("Guided first game")), GuideState.enter)
        for game in GAME_NAMES
    ),
    ("/learn", learn, page_title(label("Learn the places")), HolderState.open),
    ("/c/[room_code]/work", work_page, page_title(label("My work")), HolderState.open),
    ("/host/[room_code]/decks", decks, page_title(label("Decks")), DeckState.open),
    ("/replay", choose_record, page_title(label("Replay a game")), _READING),
    ("/replay/[room_code]", replay, page_title(label("Replay")), ReplayState.enter),
    ("/password", password, page_title(label("Password")), PasswordState.open),
    ("/about", about, label("About Cosmopolis"), _READING),
    ("/404", _not_found, page_title(label("There is no page at this address.")), _READING),
):
    marked = partial(_marked, route, page)
    marked.__module__ = getattr(page, "func", page).__module__  # Reflex makes a script for each module
    app.add_page(marked, route=route, title=title, image="icon-512.png", on_load=on_load)
