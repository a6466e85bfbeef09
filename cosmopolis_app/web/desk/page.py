"""/host: all of a teacher's classes, with what is due and who needs help. A stranger can start one here."""

from typing import Any

import reflex as rx

from cosmopolis_app.learning.units import FEWEST_WEEKS, MOST_WEEKS
from cosmopolis_app.services.classes.teaching import LONGEST_NAME
from cosmopolis_app.web.assignments.forms import long_form, number
from cosmopolis_app.web.assignments.page import lines
from cosmopolis_app.web.desk.keys import KeyState, key_reminder, key_sheets
from cosmopolis_app.web.desk.people import SHOWN, colleagues_sheet, devices_sheet
from cosmopolis_app.web.desk.presenter import ClassCard, Example
from cosmopolis_app.web.desk.state import DeskState
from cosmopolis_app.web.desk.unit_page import UNIT, unit_page
from cosmopolis_app.web.home.expiring import expiry_warnings
from cosmopolis_app.web.live.internals import call, in_browser
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import button, count, field, icon, label, link, note, plain_link, recall
from cosmopolis_app.web.ui.frame import are_you_sure, once_read, sheet, shell, short_form
from cosmopolis_app.web.ui.holder import ask_server
from cosmopolis_app.web.ui.setting_rows import deck_chooser

_DECK = rx.cond(recall("unit-deck"), recall("unit-deck"), "world")


def _new_class(main: bool) -> rx.Component:
    name = field(label("Name of the class"), "name", max_length=LONGEST_NAME)
    return short_form(
        DeskState.make_class, label("Start a new class"), name, main=main, class_name="rename new-class"
    )


def _key_form() -> rx.Component:
    typed = field(label("Or type or paste a teacher’s key"), "key", type="password")
    return short_form(KeyState.type_key, label("Open"), typed, empties=True)


def _welcome() -> rx.Component:
    return rx.el.main(
        rx.el.h1(label("Host a class")),
        rx.el.p(
            label(
                "Pupils join with a code, and play a tournament at tables of four. Nobody needs an account."
            )
        ),
        _new_class(main=True),
        _key_form(),
        class_name="dead-end hall",
    )


def _card(card: ClassCard, is_archived: bool = False) -> rx.Component:
    here = f"/host/{card.code}"
    adding = boxes.aside(
        rx.el.p(label("Your own key does not open this class yet.")),
        button(label("Put it on my desk"), sends=DeskState.put_on_desk(card.code)),
    )
    is_idle = count(card.due) + count(card.coming) == 0
    return rx.el.li(
        boxes.row(
            rx.el.div(rx.el.h2(rx.el.bdi(card.name)), boxes.soft(card.about)),
            plain_link(label("Progress"), href=f"{here}/progress", class_name="btn push"),
            link(label("Open"), icon("arrow"), href=here, class_name="btn" if is_archived else "btn main"),
        ),
        lines(card.due, f"{here}/unit?task="),
        rx.foreach(card.coming, lambda words: boxes.soft(label("Next:"), " ", words)),
        rx.fragment() if is_archived else rx.cond(is_idle, boxes.soft(label("Nothing is due."))),
        # Folded, since this screen may be on the projector.
        rx.cond(card.help, rx.el.details(rx.el.summary(card.help), rx.el.p(card.helped))),
        rx.cond(card.can_be_added, adding),
        class_name="notice",
    )


def _plan_sheet() -> rx.Component:
    def example(each: Example) -> rx.Component:
        return button(
            rx.el.b(each.name),
            rx.el.small(each.about),
            sends=DeskState.plan_unit({"deck": each.deck, "weeks": each.weeks}),
            opens="",
            class_name="btn unsat",
        )

    places = boxes.group(
        label("Places"),
        rx.el.span(label("Places"), class_name="caps"),
        rx.el.div(deck_chooser(SHOWN.decks, _DECK, lambda deck: note("unit-deck", deck)), class_name="pick"),
        class_name="setting",
    )
    form = long_form(
        places,
        rx.el.input(type="hidden", name="deck", value=_DECK),
        number(label("Weeks"), "weeks", FEWEST_WEEKS, MOST_WEEKS, "6", required=True),
        go=label("Plan it"),
        on_submit=DeskState.plan_unit,
    )
    offline = label("The file could not be sent. Check the connection, and try again.")
    upload: Any = rx.el.input(
        type="file",
        name="unit-file",
        accept=".json",
        on_change=in_browser(call("unit_file", "sendUnit", offline)),
    )
    return sheet(
        "plan",
        label("Plan a unit"),
        rx.el.p(label("You get a check, homework for each week and a final test. You can change all of it.")),
        form,
        rx.el.h3(label("Or take an example")),
        rx.el.div(rx.foreach(SHOWN.examples, example), class_name="menu"),
        boxes.problem(recall("unit-problem")),
        rx.el.label(icon("upload"), label("Open a unit’s file"), upload, class_name="btn file"),
        scope=UNIT.id,
    )


def _desk() -> rx.Component:
    archived = rx.el.details(
        rx.el.summary(label("Archived classes")),
        rx.el.ul(rx.foreach(SHOWN.archived, lambda each: _card(each, True)), class_name="class-cards"),
    )
    own = rx.fragment(
        button(icon("lock"), label("Teacher’s key"), opens="key"),
        button(label("Colleagues"), opens="colleagues"),
        button(label("Devices"), opens="devices"),
    )
    failed = boxes.banner(rx.el.p(label("The daily backup has failed. Tell whoever runs this server.")))
    made = boxes.soft(label("Last backup:"), " ", call("times", "momentOf", SHOWN.backup_at))
    return rx.el.main(
        rx.el.section(
            rx.el.h1(label("My desk")),
            rx.cond(SHOWN.backup_has_failed, failed),
            expiry_warnings(),
            key_reminder(SHOWN.key_saved),
            rx.el.ul(rx.foreach(SHOWN.classes, lambda each: _card(each)), class_name="class-cards"),
            _new_class(main=False),
            rx.cond(count(SHOWN.archived) > 0, archived),
        ),
        rx.el.section(
            boxes.row(
                rx.el.h2(label("Units")),
                button(icon("plus"), label("Plan a unit"), opens="plan", class_name="btn main push"),
            ),
            rx.cond(
                count(SHOWN.units) > 0,
                lines(SHOWN.units, "/host?unit="),
                boxes.soft(label("A unit sets each week’s work by itself, for several classes at once.")),
            ),
            rx.el.h2(label("Keys and devices"), class_name="further"),
            boxes.menu(
                rx.cond(SHOWN.has_key, own), button(label("Sign out of this device"), opens="sign-out")
            ),
            _key_form(),
            rx.cond(SHOWN.backup_at, made),
        ),
        _plan_sheet(),
        key_sheets(SHOWN.key_saved, "/desk/key"),
        colleagues_sheet(),
        devices_sheet(),
        are_you_sure(
            "sign-out",
            label("Sign out of this device?"),
            label("You will need the teacher’s key to come back."),
            label("Yes, sign out"),
            KeyState.sign_out(),
        ),
        class_name="unit my-desk",
    )


def desk() -> rx.Component:
    shown = rx.cond(SHOWN.is_signed_in, rx.cond(UNIT.id, unit_page(), _desk()), _welcome())
    return once_read(SHOWN.is_read, shell(shown), ask_server(DeskState.look, after=KeyState.key_changes))
