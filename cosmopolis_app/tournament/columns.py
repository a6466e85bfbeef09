"""Decides which columns of a class list hold the names and the school id."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.tournament.headings import Headings, plain_words
from cosmopolis_app.tournament.names import PARTICLES, without_notes
from cosmopolis_app.tournament.sheets import Row


class Columns(NamedTuple):
    """Counted from 0. With only one of `given` and `family`, that column holds the whole name."""

    given: int | None = None
    family: int | None = None
    id: int | None = None


def _values(rows: Sequence[Row], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _mostly(pattern: str, values: Sequence[str]) -> bool:
    return sum(bool(re.search(pattern, value)) for value in values) > len(values) / 2


def _is_id(values: Sequence[str]) -> bool:
    """Not a row number, a mark or a date."""
    shaped = _mostly(r"^(?=.{3,})(?!\d{1,4}[-/]\d\d?[-/]\d{2,4}$)[A-Za-z-]*\d[A-Za-z\d-]*$", values)
    return shaped and len(set(values)) > len(values) / 2


def from_headings(headings: Headings, rows: Sequence[Row]) -> Columns:
    def first(*roles: str) -> int | None:
        columns = (column for role in roles for column in headings.roles.get(role, ()))
        return next((column for column in columns if _values(rows, column)), None)

    school_id, number = first("id"), first("number")
    if school_id is None and number is not None and _is_id(_values(rows, number)):
        school_id = number
    given, family = first("given", "nombre"), first("family", "name")
    if given is not None and family is not None:
        return Columns(given, family, school_id)
    if first("family") is not None and first("name") is not None:
        return Columns(first("name"), first("family"), school_id)
    if (surname_first := first("family_first")) is not None:
        return Columns(None, surname_first, school_id)
    return Columns(first("whole", "name", "nombre", "pupil", "given", "family"), None, school_id)


def _family_signs(values: Sequence[str]) -> int:
    """Schools write family names in capitals, and sort by them."""
    keys = [" ".join(plain_words(value)) for value in values]
    capitals = sum(value.isupper() for value in values) > len(values) / 2
    particles = any(key.split(" ")[0] in PARTICLES and " " in key for key in keys)
    return 2 * capitals + 2 * particles + (len(keys) > 4 and keys == sorted(keys))


def from_contents(rows: Sequence[Row], separator: str) -> Columns:
    """For a list without headings."""
    names, school_id = [], None
    for column in range(max((len(row.cells) for row in rows), default=0)):
        values = [without_notes(value) for value in _values(rows, column)]
        if _is_id(values):
            school_id = column if school_id is None else school_id
        elif _mostly(r"^[^@]*(?:[^\W\d_]{2}|[^\W\d_\x00-\u024f])[^@]*$", values):
            repeats = len(values) > 3 and len(set(values)) <= len(values) / 3  # a class, or a gender
            if not repeats and (len(values) > len(rows) / 3 or (names and separator == ",")):
                names.append(column)
    if not names:
        return Columns(next((c for c in (0, 1) if c != school_id), None), None, school_id)
    one = _values(rows, names[0])
    if len(names) == 1 or _mostly(",", one) or _mostly(r"\d", [*map(without_notes, _values(rows, names[1]))]):
        return Columns(names[0], None, school_id)
    signs = _family_signs(one) - _family_signs(_values(rows, names[1]))
    family_first = signs > -2 if separator == "," else signs > 0
    return Columns(names[1], names[0], school_id) if family_first else Columns(names[0], names[1], school_id)
