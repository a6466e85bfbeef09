"""What surrounds every screen: the masthead, notices, the word that the link is down, and sheets."""

from collections.abc import Sequence
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.web.live.internals import OFFLINE, call, in_browser, scripted
from cosmopolis_app.web.ui.basics import button, classes, field, icon, label, note, online, recall
from cosmopolis_app.web.ui.speech import reader, reading_switch
from cosmopolis_app.web.ui.state import PageState

_focus_keeper = scripted("focus", "FocusKeeper")


def brand() -> rx.Component:
    return rx.el.a(
        icon("globe"), rx.el.span("Cosmopolis"), href="/", class_name="brand", aria_label="Cosmopolis"
    )


def airmail() -> rx.Component:
    stripes = rx.foreach(
        list(WORLD.regions) * 3, lambda region: rx.el.i(custom_attrs={"data-region": region})
    )
    return rx.el.div(stripes, class_name="airmail", aria_hidden="true")


def language_button(class_name: str = "btn") -> rx.Component:
    return button(
        icon("speech"),
        rx.el.span(label("Language")),
        on_click=open_sheet("language"),
        class_name=f"{class_name} language",
    )


def _language_sheet() -> rx.Component:
    def choice(language: Any) -> rx.Component:
        code = language["code"]
        return button(
            language["name"],
            on_click=in_browser(call("catalogue", "chooseLanguage", code)),
            lang=code,
            class_name=classes("btn big", main=code == call("catalogue", "ownLanguage")),
        )

    choices = rx.foreach(call("catalogue", "allLanguages", returns=list[dict[str, str]]), choice)
    return sheet("language", label("Language"), rx.el.div(choices, class_name="menu"), reading_switch())


def masthead(where: Any, *buttons: rx.Component) -> rx.Component:
    return rx.el.header(
        brand(),
        rx.el.span(where, class_name="where") if where is not None else rx.fragment(),
        rx.el.div(*buttons, language_button("btn bare"), class_name="row push tools-row"),
        class_name="masthead",
    )


def framed(*screen: Any) -> rx.Component:
    return rx.fragment(
        *screen,
        _language_sheet(),
        _focus_keeper(),
        reader(),
        rx.cond(
            OFFLINE,
            rx.el.p(
                rx.el.b(label("Reconnecting…")),
                " ",
                label("Your seat is safe. Taps won’t count until the link is back."),
                class_name="toast offline",
                role="alert",
            ),
            rx.cond(
                PageState.notice,
                rx.el.p(PageState.notice, class_name="toast refusal", role="alert", key=PageState.notices),
            ),
        ),
    )


def dead_end(message: Any, *buttons: rx.Component) -> rx.Component:
    home = rx.el.a(label("Go to the home page"), icon("arrow"), href="/", class_name="btn main")
    return rx.el.div(
        airmail(),
        masthead(None),
        rx.el.main(rx.el.h1(message), rx.el.div(*buttons, home, class_name="row"), class_name="dead-end"),
        class_name="page",
    )


def plain_page(*content: Any, class_name: str) -> rx.Component:
    return framed(
        rx.el.div(airmail(), masthead(None), rx.el.main(*content, class_name=class_name), class_name="page")
    )


def open_sheet(name: Any, scope: Any = "") -> Any:
    """The sheet closes by itself when its scope changes, and by Back (assets/js/back.js)."""
    return note("sheet", name, scope)


def sheet(name: Any, title: Any, *body: Any, scope: Any = "", on_close: Sequence[Any] = ()) -> rx.Component:
    close = [open_sheet(""), *on_close]
    closer = button(
        icon("close"), on_click=close, class_name="btn bare", aria_label=label("Close"), auto_focus=True
    )
    return rx.cond(
        recall("sheet", scope) == name,
        rx.el.div(
            rx.el.div(class_name="backdrop", on_click=close, custom_attrs={"data-once": ""}),
            rx.el.section(
                rx.el.div(rx.el.h2(title), closer, class_name="sheet-head"),
                rx.el.div(*body, class_name="sheet-body", tab_index=0),
                class_name="sheet",
                role="dialog",
                aria_modal="true",
                aria_label=title,
            ),
            class_name="overlay",
        ),
    )


def are_you_sure(
    name: str, question: Any, effect: Any, yes: Any, event: Any, scope: Any = "", then: str = ""
) -> rx.Component:
    confirm = button(yes, on_click=[online(event), open_sheet(then)], class_name="btn main")
    buttons = rx.el.div(button(label("Cancel"), on_click=open_sheet("")), confirm, class_name="menu")
    return sheet(name, question, rx.el.p(effect), buttons, scope=scope)


def code_form(title: Any, placeholder: Any, on_submit: Any, go: Any = None) -> rx.Component:
    typing = {"autoCapitalize": "characters", "autoCorrect": "off"}
    form = rx.el.form(
        field(title, "code", placeholder=placeholder, spell_check=False, custom_attrs=typing),
        rx.el.button(label("Join") if go is None else go, icon("arrow"), type="submit"),
        on_submit=on_submit,
        class_name="notched join",
    )
    return rx.el.div(form, class_name="cast")
