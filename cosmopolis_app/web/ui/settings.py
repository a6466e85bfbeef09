"""A setting, as a row of choices."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from cosmopolis_app.atlas.built_in import FEATURED
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.store.aids import Aids, Explorer

Labels = Mapping[Any, str]  # by value


@dataclass(frozen=True)
class Named:
    id: str
    name: str


@dataclass(frozen=True)
class Choice:
    label: str
    value: str  # as JSON
    chosen: bool


@dataclass(frozen=True)
class Setting:
    name: str
    label: str
    choices: list[Choice]
    more: list[Choice] = field(default_factory=list)
    other: str = ""  # the value, if it is one of `more`
    about: str = ""


def setting(
    name: str, label: str, now: object, usual: Labels, more: Labels | None = None, about: str = ""
) -> Setting:
    more = more or {}

    def choices(labels: Labels) -> list[Choice]:
        return [Choice(text, json.dumps(value), value == now) for value, text in labels.items()]

    return Setting(name, label, choices(usual), choices(more), json.dumps(now) if now in more else "", about)


def deck_setting(language: Language, now: Deck, own: Mapping[str, str]) -> Setting:
    names = {**own, **{id: language.names.of_deck(id) for id in FEATURED}}
    return setting("deck", language.text("Places"), now.id, {}, names | {now.id: language.on(now).names.deck})


def aid_settings(language: Language, aids: Aids) -> list[Setting]:
    text = language.text
    off_or_on = {False: text("Off"), True: text("On")}
    return [
        setting(
            "explorer",
            text("Explorer mode"),
            aids.explorer,
            dict(zip(Explorer, (text("Off"), text("For fun"), text("Scored")), strict=True)),
            about=text(
                "Players pin a place for each card that they lay down. Scored, a right pin earns a point."
            ),
        ),
        setting("harder", text("Harder: no map or country on the cards"), aids.harder, off_or_on),
        setting("beginner", text("Show beginners which cards to turn"), aids.beginner, off_or_on),
        setting("hints", text("Hint button"), aids.hints, off_or_on),
    ]


def numbers(*values: int) -> Labels:
    return {value: str(value) for value in values}


def seconds(language: Language, *values: int) -> Labels:
    return {value: language.text("{n} s", n=value) for value in values}
