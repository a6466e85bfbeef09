"""Marks, days and clocks, as the reader is shown them."""

from dataclasses import dataclass, field
from datetime import date

from babel.dates import format_skeleton
from babel.numbers import format_decimal

from cosmopolis_app.language.catalogue import SOURCE, Language
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.web.live.changes import Whole


def in_figures(language: Language, value: float, pattern: str = "0.##") -> str:
    return format_decimal(half_up(value, len(pattern.rpartition(".")[2])), pattern, locale=language.locale)


def day_name(language: Language, day: str) -> str:
    return format_skeleton(
        "MMMEd", date.fromisoformat(day), locale="en_GB" if language.code == SOURCE else language.locale
    )


@dataclass(frozen=True)
class Clock(Whole):
    ends_at: float = 0
    seconds: float = 0
    left: float = field(default=0, compare=False)  # when it was sent: time passing is no reason to send again
