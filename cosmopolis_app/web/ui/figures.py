"""A mark, a mean or a gain, as the reader writes it."""

from babel.numbers import format_decimal

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.learning.rounding import half_up


def in_figures(language: Language, value: float, pattern: str = "0.##") -> str:
    return format_decimal(half_up(value, len(pattern.rpartition(".")[2])), pattern, locale=language.locale)
