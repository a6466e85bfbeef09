"""What surrounds every screen: the masthead, notices, the word that the link is down, and sheets."""

from collections.abc import Sequence
from typing import Any

import reflex as rx

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.web.live.internals import OFFLINE, call, in_browser, scripted
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    button,
    classes,
    field,
    home_link,
    icon,
    label,
    new_tab,
    online,
    open_sheet,
    recall,
)
from cosmopolis_app.web.ui.speech import reader, reading_switch
from cosmopolis_app.web.ui.state import PageState

CAPITALS = {"autoCapitalize": "characters", "autoCorrect": "off"}
_focus_keeper = scripted("local", "FocusKeeper")


def brand() -> rx.Component:
    return home_link(
        icon("globe"),
        rx.el.span("Cosmopolis", class_name="brand-name"),
        class_name="brand",
        aria_label="Cosmopolis",
    )


def airmail() -> rx.Component:
    stripes = rx.foreach(
        list(WORLD.regions) * 3, lambda region: rx.el.i(custom_attrs={"data-region": region})
    )
    return rx.el.div(stripes, class_name="airmail", aria_hidden="true")


def language_button(class_name: str = "btn") -> rx.Component:
    return button(
        icon("speech"), rx.el.span(label("Language")), opens="language", class_name=f"{class_name} language"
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
    return sheet("language", label("Language"), boxes.menu(choices), reading_switch())


def masthead(where: Any, *buttons: rx.Component) -> rx.Component:
    return rx.el.header(
        brand(),
        rx.el.span(where, class_name="where") if where is not None else rx.fragment(),
        rx.el.div(*buttons, language_button("btn bare"), class_name="row push tools-row"),
        class_name="masthead",
    )


def shell(*content: Any, where: Any = None, tools: Sequence[rx.Component] = ()) -> rx.Component:
    return rx.el.div(airmail(), masthead(where, *tools), *content, class_name="page")


def privacy_link(class_name: str = "btn") -> rx.Component:
    return new_tab(label("Privacy and contact"), href="/privacy", class_name=class_name)


def framed(*screen: Any) -> rx.Component:
    return rx.fragment(
        *screen,
        rx.el.footer(privacy_link("btn bare"), class_name="small-print"),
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
    home = home_link(label("Go to the home page"), icon("arrow"), class_name="btn main")
    return shell(rx.el.main(rx.el.h1(message), boxes.row(*buttons, home), class_name="dead-end"))


def once_read(is_read: Any, *page: Any, refusal: Any = PageState.notice) -> rx.Component:
    """Until then it is blank, or says why it cannot be read."""
    return rx.cond(is_read, framed(*page), rx.cond(refusal, dead_end(refusal), framed()))


def plain_page(*content: Any, class_name: str) -> rx.Component:
    return framed(shell(rx.el.main(*content, class_name=class_name)))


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
    confirm = button(yes, sends=event, opens=then, class_name="btn main")
    buttons = boxes.menu(button(label("Cancel"), opens=""), confirm)
    return sheet(name, question, rx.el.p(effect), buttons, scope=scope)


def second_thought(question: Any, done: Any, yes: Any, event: Any, *others: rx.Component) -> rx.Component:
    """Asked in place. Cancel takes the focus, which also brings the question into sight."""
    cancel = button(label("Cancel"), on_click=done, auto_focus=True)
    buttons = boxes.menu(cancel, agreeing(yes, done, event), *others)
    return rx.el.div(rx.el.p(question, role="alert"), buttons, class_name="notice urgent second-thought")


def agreeing(yes: Any, done: Any, *events: Any) -> rx.Component:
    return button(yes, on_click=[*map(online, events), done], class_name="btn main")


def short_form(
    on_submit: Any,
    verb: Any,
    *fields: rx.Component,
    main: bool = False,
    key: Any = "",
    empties: bool = False,
    class_name: str = "rename",
    **hidden: Any,
) -> rx.Component:
    """With a new `key`, its fields take their default values again."""
    given = (rx.el.input(type="hidden", name=name, value=value) for name, value in hidden.items())
    submit = rx.el.button(verb, type="submit", class_name="btn main" if main else "btn")
    return rx.el.form(
        *given, *fields, submit, on_submit=on_submit, reset_on_submit=empties, class_name=class_name, key=key
    )


def code_form(title: Any, placeholder: Any, on_submit: Any) -> rx.Component:
    form = rx.el.form(
        field(title, "code", placeholder=placeholder, spell_check=False, custom_attrs=CAPITALS),
        rx.el.button(label("Join"), icon("arrow"), type="submit"),
        on_submit=on_submit,
        class_name="notched join",
    )
    return rx.el.div(form, class_name="cast")
