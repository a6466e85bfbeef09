"""Help that a host or a teacher can switch on. None of it changes the rules, the scores or the record."""

from typing import NamedTuple


class Aids(NamedTuple):
    beginner: bool = True  # shows which cards would make a pair if they were turned
    explorer: bool = False  # asks about a city while the others take their turns
    hints: bool = True
