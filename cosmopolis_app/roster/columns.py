"""Decides which columns of a class list hold the names and the school id."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.roster.headings import Roles, plain_words
from cosmopolis_app.roster.layouts import is_title
from cosmopolis_app.roster.names import PARTICLES, without_notes
from cosmopolis_app.roster.rows import Cells


class Columns(NamedTuple):
    """Counted from 0. With only one of `given` and `family`, that column holds the whole name."""

    given: int | None = None
    family: int | None = None
    id: int | None = None


Guess = tuple[Columns, dict[str, list[str]]]  # and the doubts about them, as in `Roster.warnings`


def _values(rows: Sequence[Cells], column: int) -> list[str]:
    return [cell for row in rows if (cell := row.cell(column))]


def _mostly(pattern: str, values: Sequence[str]) -> bool:
    return sum(bool(re.search(pattern, value)) for value in values) > len(values) / 2


def _is_id(values: Sequence[str]) -> bool:
    """Not a row number, a mark or a date."""
    shaped = _mostly(r"^(?=.{3,})(?!\d{1,4}[-/]\d\d?[-/]\d{2,4}$)[A-Za-z-]*\d[A-Za-z\d-]*$", values)
    return shaped and len(set(values)) > len(values) / 2


def from_headings(roles: Roles, labels: Sequence[str], rows: Sequence[Cells]) -> Guess:
    def filled(*wanted: str) -> list[int]:
        return [column for role in wanted for column in roles.get(role, ()) if _values(rows, column)]

    if filled("given", "nombre") and filled("family", "name"):
        names = filled("preferred", "given", "nombre")[0], filled("family", "name")[0]
    elif filled("family") and filled("name"):
        names = filled("name")[0], filled("family")[0]
    elif filled("preferred") and filled("whole", "name"):
        names = filled("preferred")[0], filled("whole", "name")[0]
    elif filled("family_first"):
        names = None, filled("family_first")[0]
    else:
        names = next(iter(filled("whole", "name", "nombre", "pupil", "given", "family")), None), None
    ids = filled("id") + [column for column in filled("number") if _is_id(_values(rows, column))]
    pupils = [{(*map(r.cell, names),) for r in rows if re.search(r"\d", r.cell(column))} for column in ids]
    shared = [c for c, named in zip(ids, pupils, strict=True) if len({*_values(rows, c)}) <= len(named) / 2]
    school_id = next((column for column in ids if column not in shared), None)
    unsure = [labels[column] for column in roles.get("number", ()) if column == school_id]
    passed_over = [labels[column] for column in ids[:1] if column in shared]
    joined = [
        labels[c] for c in roles.get("preferred", ()) if c == names[0] and not filled("family", "given")
    ]
    return Columns(*names, school_id), {"shared_id": passed_over, "unsure_id": unsure, "preferred": joined}


def _family_signs(values: Sequence[str]) -> int:
    """Schools write family names in capitals, and sort by them."""
    keys = [" ".join(plain_words(value)) for value in values]
    capitals = sum(value.isupper() for value in values) > len(values) / 2
    particles = any(key.split(" ")[0] in PARTICLES and " " in key for key in keys)
    return 2 * capitals + 2 * particles + (len(keys) > 4 and keys == sorted(keys))


def from_contents(rows: Sequence[Cells], separator: str) -> Guess:
    rows = [row for row in rows[:200] if not is_title(row.cell(0), possibly=True)] or rows[:200]
    names, school_id, width = [], None, max(len(row.cells) for row in rows)
    doubts = {"no_headings": [""] * (width > 1 + (separator == ", "))}  # "Müller, Zoë" is no guess
    for column in range(width):
        values = [without_notes(value) for value in _values(rows, column)]
        if _is_id(values):
            school_id = column if school_id is None else school_id
        elif _mostly(r"^(?!.*@).*?(?:[^\W\d_]{2}|[^\W\d_\x00-\u024f])", values):
            repeats = len(values) > 3 and len(set(values)) <= len(values) / 3  # a class, or a gender
            if not repeats and (len(values) > len(rows) / 3 or (names and "," in separator)):
                names.append(column)
    if not names:
        return Columns(next((c for c in (0, 1) if c != school_id), None), None, school_id), doubts
    one = _values(rows, names[0])
    if len(names) == 1 or _mostly(",", one) or _mostly(r"\d", [*map(without_notes, _values(rows, names[1]))]):
        return Columns(names[0], None, school_id), doubts
    signs = _family_signs(one) - _family_signs(_values(rows, names[1]))
    family_first = signs > -2 if "," in separator else signs > 0
    return Columns(names[family_first], names[not family_first], school_id), doubts
