"""The player's side of the table: the prompt, the hand, the log and the buttons."""

from typing import Any

import reflex as rx

from cosmopolis_app.language.events import LINES_IN_SIGHT
from cosmopolis_app.web.games.pieces import pieces_at
from cosmopolis_app.web.playing.choice import (
    CHOICE,
    CONTROLS,
    HINT,
    Play,
    action_button,
    hold_bots,
    send,
    skip_wait,
    tap,
)
from cosmopolis_app.web.playing.controls import Note
from cosmopolis_app.web.playing.fields import LogLine, ShownCard
from cosmopolis_app.web.playing.state import TableState
from cosmopolis_app.web.table.explorer import EXPLORING, quest_actions, quest_opener, quest_words
from cosmopolis_app.web.table.waiting import clock, waits
from cosmopolis_app.web.ui import boxes
from cosmopolis_app.web.ui.basics import (
    among,
    button,
    classes,
    count,
    counted,
    icon,
    label,
    quick_button,
    symbol,
)
from cosmopolis_app.web.ui.cards import card, card_face, card_marks, other_side, sentence
from cosmopolis_app.web.ui.speech import SPOKEN, speaker

_CROWD, _FITS = 7, 12  # cards; a larger hand may scroll


def _flag(*content: Any) -> rx.Component:
    return rx.el.span(*content, class_name="flag")


def _own_card(held: ShownCard) -> rx.Component:
    key = f"{held.key}"
    selected, flag = among(held.key, CHOICE.selected), CHOICE.lit[key]
    lit = among(key, CHOICE.lit) & ~selected & ~among(held.key, CHOICE.unlit)
    arrived = (TableState.arrived == held.key) & ~selected & ~lit
    return quick_button(
        card_face(city=held.front),
        other_side(held.back),
        rx.cond(selected, _flag(icon("check"), label("Selected"))),
        rx.cond(lit, _flag(icon("plus"), flag.text)),
        rx.cond(arrived, rx.el.span(label("New"), class_name="flag warning")),
        rx.cond(~selected & ~lit & ~arrived, rx.fragment(*pieces_at("flag", held.key))),
        key=held.key,
        disabled=~among(key, CONTROLS.panels),
        on_click=tap(held.key),
        on_mouse_up=hold_bots("card"),
        aria_pressed=selected,
        class_name=classes(
            "card",
            hinted=among(held.key, HINT.cards) & ~CHOICE.warns,
            selected=selected,
            playable=lit,
            by_back=lit & flag.by_back,
            arrived=arrived,
        ),
        custom_attrs={**card_marks(held.front), "data-key": held.key},
    )


def _hand() -> rx.Component:
    hand: Any = TableState.hand
    held = hand.filter(lambda each: each.key != CONTROLS.aside)
    return boxes.group(
        label("Your hand"),
        rx.foreach(held, _own_card),
        class_name=counted(
            "hand", held, 5, 7, 9, 13, crowded=count(held) >= _CROWD, blind=hand[0].back == ""
        ),
        tab_index=rx.cond(count(held) > _FITS, 0, -1),
    )


def _prompt() -> rx.Component:
    hand: Any = TableState.hand
    heading, hinting = TableState.heading, (count(HINT.say) > 0) & ~CHOICE.warns
    drawn = rx.foreach(hand.filter(lambda each: each.key == CONTROLS.aside), _own_card)
    whose = rx.el.span(
        rx.cond(heading.yours | (EXPLORING & CONTROLS.scope.endswith("/pins")), clock()),
        rx.el.span(heading.whose, custom_attrs={"data-spoken": rx.cond(heading.yours, "", None)}),
        class_name=classes("whose", yours=heading.yours),
    )
    beside = rx.cond(EXPLORING, "", CONTROLS.beside)
    advice = rx.fragment(
        *pieces_at("caption"),
        rx.cond(hinting, rx.fragment(icon("bulb"), sentence(HINT.say)), sentence(CHOICE.say)),
    )
    return rx.el.div(
        rx.cond(beside, rx.el.div(card(CONTROLS.beside), class_name="slot"), whose),
        rx.cond(CONTROLS.aside >= 0, rx.el.div(drawn, class_name="slot drawn")),
        rx.el.p(rx.cond(EXPLORING, quest_words(), advice), role="status", custom_attrs=SPOKEN),
        speaker(),
        rx.el.span(icon("check"), label("Sent"), class_name="sent", aria_hidden="true"),
        class_name=classes("prompt", with_card=(beside != "") | (CONTROLS.aside >= 0)),
    )


def _note(about: Note) -> rx.Component:
    return boxes.aside(
        rx.el.p(sentence(about.say), custom_attrs=SPOKEN), rx.foreach(about.actions, action_button)
    )


def _play_button(play: Play) -> rx.Component:
    marks = rx.foreach(play.regions, lambda region: symbol(region, "sym disc", named=True))
    return button(
        label("Play"),
        marks,
        on_click=send(play.move),
        class_name=classes("btn main play", hinted=HINT.do == "play"),
    )


def _shift_button(way: str, name: Any, move: Any) -> rx.Component:
    return button(icon(way), on_click=send(move), disabled=~move, class_name="btn square", aria_label=name)


def _actions() -> rx.Component:
    return rx.el.div(
        rx.cond(
            among("sort", CHOICE.tools),
            rx.fragment(
                _shift_button("left", label("Move left"), CHOICE.left),
                _shift_button("right", label("Move right"), CHOICE.right),
            ),
        ),
        rx.cond(
            among("face", CHOICE.tools),
            button(
                label("Turn over"),
                on_click=send({"do": "face", "city": CHOICE.back}),
                class_name=classes("btn", hinted=HINT.city == CHOICE.back),
            ),
        ),
        *pieces_at("tools"),
        quest_opener(),
        rx.cond(
            CONTROLS.may_skip & (count(CHOICE.selected) == 0),
            button(label("Skip the wait"), on_click=skip_wait()),
        ),
        rx.foreach(CHOICE.actions, action_button),
        rx.foreach(CHOICE.plays, _play_button),
        class_name=classes("actions", turn_begins=CONTROLS.pile),
    )


def _standing() -> rx.Component:
    warning = rx.cond(
        CONTROLS.warning, rx.el.span(CONTROLS.warning, class_name="stamp"), rx.el.b(label("Your hand"))
    )
    return rx.el.p(
        rx.el.span(warning, role="status"),
        rx.el.span(sentence(CONTROLS.standing)),
        class_name=classes("standing", urgent=CONTROLS.warning),
    )


def dock(watching: rx.Component, asides: rx.Component, actions: rx.Component | None) -> rx.Component:
    """`watching` takes the place of the hand for someone who has none, and `actions` that of the buttons."""
    log: Any = TableState.log

    def line(shown: LogLine) -> rx.Component:
        latest = {"data-spoken": rx.cond(shown.n == log[-1].n, "", None)}
        return rx.el.li(sentence(shown.say), key=shown.n, custom_attrs=latest)

    lines = rx.foreach(log[-LINES_IN_SIGHT:], line)
    usual = rx.cond(EXPLORING, quest_actions(), _actions())
    own = rx.fragment(_standing(), _hand(), usual if actions is None else rx.fragment())
    return rx.el.section(
        rx.el.div(waits(), rx.foreach(CONTROLS.notes, _note), asides, class_name="asides"),
        _prompt(),
        *pieces_at("dock"),
        rx.cond(TableState.heading.seated, own, watching),
        rx.fragment() if actions is None else actions,
        rx.el.div(rx.el.ol(lines, class_name="log"), class_name="news-desk"),
        class_name=classes("dock cloth", yours=TableState.heading.yours),
    )
