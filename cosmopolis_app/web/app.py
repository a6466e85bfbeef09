"""The Reflex app: its pages, styles and middleware."""

import reflex as rx

from cosmopolis_app.services.venue import log
from cosmopolis_app.web.components.basics import label
from cosmopolis_app.web.components.frame import dead_end, framed
from cosmopolis_app.web.cookies import CookieMiddleware
from cosmopolis_app.web.internals import raw, replace_trouble_screens
from cosmopolis_app.web.pages.console import console
from cosmopolis_app.web.pages.home import home
from cosmopolis_app.web.pages.host import host
from cosmopolis_app.web.pages.password import password
from cosmopolis_app.web.pages.projector import projector
from cosmopolis_app.web.pages.pupil import pupil
from cosmopolis_app.web.pages.room import room
from cosmopolis_app.web.routes import routes
from cosmopolis_app.web.state.home import HomeState
from cosmopolis_app.web.state.lesson import LessonState
from cosmopolis_app.web.state.page import PageState
from cosmopolis_app.web.state.password import PasswordState
from cosmopolis_app.web.state.pupil import PupilState
from cosmopolis_app.web.state.room import RoomState
from cosmopolis_app.web.state.teacher import TeacherState

_STYLES = (
    "fonts",
    "tokens",
    "base",
    "cards",
    "table",
    "table-narrow",
    "sheets",
    "home",
    "lobby",
    "scoreboard",
    "console",
    "projector",
)


def _log_failure(exception: Exception) -> None:
    """Reflex's own handler would show the visitor a toast that tells them nothing."""
    log.error("An event failed", exc_info=exception)


def _not_found() -> rx.Component:
    return framed(dead_end(label("There is no page at this address.")))


def _passing() -> rx.Component:
    """An address with a secret in it leads straight on, unless the secret is wrong."""
    return rx.cond(PageState.notice, dead_end(PageState.notice), framed())


def _crashed() -> rx.Component:
    again = raw("a")(label("Load the page again"), href="", class_name="btn main")
    return rx.el.main(
        rx.el.h1(label("Something went wrong, but your game is safe.")), again, class_name="dead-end"
    )


app = rx.App(
    stylesheets=[f"/css/{name}.css" for name in _STYLES],
    reset_style=False,
    toaster=None,
    head_components=[rx.el.script(src="/catalogue.js"), rx.el.link(rel="icon", href="/icon.svg")],
    backend_exception_handler=_log_failure,
    api_transformer=[routes(), CookieMiddleware],
)
replace_trouble_screens(app, _crashed())
for route, page, on_load in (
    ("/", home, HomeState.open),
    ("/r/[room_code]", room, RoomState.enter),
    ("/r/[room_code]/watch", room, RoomState.enter),
    ("/password", password, PasswordState.open),
    ("/host", host, HomeState.open),
    ("/host/[room_code]", console, [TeacherState.hide_secret, LessonState.enter_as_teacher]),
    ("/k/[room_code]", _passing, TeacherState.follow_key),
    ("/c/[room_code]", pupil, LessonState.enter_as_pupil),
    ("/p/[room_code]", _passing, PupilState.follow_slip),
    ("/show/[room_code]", projector, LessonState.enter_as_projector),
    ("/404", _not_found, PageState.outside_rooms),
):
    app.add_page(page, route=route, title="Cosmopolis", image="icon.svg", on_load=on_load)
