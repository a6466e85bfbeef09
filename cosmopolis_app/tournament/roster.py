"""Reads a class list as schools have them. Only names and school ids come out."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.tournament import names
from cosmopolis_app.tournament.columns import Columns, from_contents, from_headings
from cosmopolis_app.tournament.headings import Headings, find_headings, plain_words, role_of
from cosmopolis_app.tournament.layouts import one_pupil_a_row
from cosmopolis_app.tournament.sheets import MOST_PUPILS, Row, read_sheet
from cosmopolis_app.tournament.titles import is_title

LONGEST_NAME, LONGEST_ID = 80, 64
_NUMBERING = re.compile(r"^(?:[(#]?\d{1,4} ?[.):–-]+ ?|#?\d{1,3} |[a-z]\) |[-–—*•·▪◦] ?)(?=\D)")
_ID_BESIDE = re.compile(r"^(\d{4,}) (?=\D)| \(?(\d{4,})\)?$")
_NO_ID = re.compile(r"\W*(n/?a|none|null|tb[ad])?\W*", re.IGNORECASE)
_EMAIL = re.compile(r"[<(]?[^\s<(]+@[^\s>)]+\.\w+[>)]?")
_STAFF = re.compile(
    r"teach|admin|staff|aide|parent|guardian|relative|proctor|observer|^ta$|instruct|tutor|assist|manager"
    r"|lehr|eltern|profes|docente|maestr|enseign"
)
_GONE = frozenset(
    {"tobedeleted", "inactive", "withdrawn", "dropped", "deleted", "baja", "inactif", "inaktiv"}
)


class Listed(NamedTuple):
    name: names.Name
    school_id: str | None


class Skipped(NamedTuple):
    line: int
    text: str  # not from the other columns of a full row, which may hold anything
    reason: str


class Roster(NamedTuple):
    pupils: list[Listed]
    skipped: list[Skipped]
    columns: Columns
    headings: list[str]  # one for each column; empty where the list has none
    guessed_encoding: bool


def read_roster(content: bytes, columns: Columns | None = None) -> Roster:
    """`columns` overrules the guess."""
    sheet = read_sheet(content)
    rows = sheet.rows
    headings = find_headings([row.cells for row in rows])
    if not rows:
        raise Refusal("list_empty")
    titles, labels = rows[: max(headings.row, 0)], rows[headings.row].cells if headings.roles else []
    body = one_pupil_a_row(rows[headings.row + 1 :], labels, sheet.separator)
    if columns is None:
        likely = [row for row in body if not is_title(" ".join(row.cells[:1]))] or body
        columns = from_headings(headings, body) if headings.roles else from_contents(likely, sheet.separator)
    pupils, skipped = _read_rows(body, columns, headings)
    if len(pupils) > MOST_PUPILS:
        raise Refusal("list_too_long", most=MOST_PUPILS)
    width = max(len(row.cells) for row in [Row(0, labels), *body])
    above = [Skipped(row.line, next(filter(None, row.cells)), "title") for row in titles]
    return Roster(
        pupils, above + skipped, columns, labels + [""] * (width - len(labels)), sheet.guessed_encoding
    )


def _name_cells(row: Row, columns: Columns, headings: Headings) -> tuple[str, str]:
    given, family = row.cell(columns.given), row.cell(columns.family)
    if family and columns.given is not None and columns.family in headings.roles.get("family", ()):
        family = " ".join([family, *(row.cell(c) for c in headings.roles.get("second_family", ()))])
    return _EMAIL.sub("", given).strip(" ,;"), _EMAIL.sub("", family).strip(" ,;")


def _listed(row: Row, columns: Columns, headings: Headings) -> Listed:
    given, family = (_NUMBERING.sub("", cell).strip() for cell in _name_cells(row, columns, headings))
    school_id = re.sub(r'^="(.*)"$|^\'(.*)$', r"\1\2", row.cell(columns.id))  # spreadsheets' guards of zeros
    if beside := _ID_BESIDE.search(given or family):
        school_id = school_id or beside[1] or beside[2]
        given, family = _ID_BESIDE.sub("", given), _ID_BESIDE.sub("", family)
    given, family = names.without_notes(given), names.without_notes(family)
    if given and family:
        name = names.from_parts(given, family)
    else:
        name = names.from_whole(given or family, family_first=columns.given is None)
    return Listed(name, None if _NO_ID.fullmatch(school_id) else school_id[:LONGEST_ID])


def _why_no_pupil(row: Row, pupil: Listed, columns: Columns, headings: Headings) -> str | None:
    def says(role: str) -> str:
        return " ".join(plain_words(row.cell(headings.roles.get(role, [None])[0])))

    name, cells = str(pupil.name), _name_cells(row, columns, headings)
    if not any(map(str.isalnum, name)) or re.fullmatch(r"[\d\s.,/:%-]+", name):
        return "no_name"
    if _STAFF.search(says("role")):
        return "staff"
    if says("status") in _GONE or says("enabled") == "false":
        return "left"
    roles = [role_of(cell) for cell in cells if cell]
    if all(role and (headings.roles or role[0] in ("name", "whole")) for role in roles):
        return "title"
    alone = _NUMBERING.sub("", "".join(cells)) if not all(cells) and not row.cell(columns.id) else ""
    if is_title(alone) or name.casefold() == "test student" or any(cell.endswith(":") for cell in cells):
        return "title"
    return "too_long" if len(name) > LONGEST_NAME or len(name.split()) > 9 else None


def _odd_ends(rows: Sequence[Row], cells: Sequence[tuple[str, str]], headings: Headings) -> set[int]:
    """Rows at the head or foot that lack what nearly all others have: titles and footers."""
    lone = [
        len(row.cells) == 1 if headings.roles else not all(pair)
        for row, pair in zip(rows, cells, strict=True)
    ]
    digits = [
        bool(re.search(r"[^\W\d_].*\d", names.without_notes(_ID_BESIDE.sub("", "".join(pair)))))
        for pair in cells
    ]
    traits = [[not (alone and digit) for alone, digit in zip(lone, digits, strict=True)]]
    if not headings.roles:
        traits.append([len(row.cells) > 1 for row in rows])
        traits.append([any(_NUMBERING.match(cell) for cell in pair) for pair in cells])
    odd: set[int] = set()
    for has in traits:
        inner = has[has.index(True) : len(has) - has[::-1].index(True)] if any(has) else []
        if len(inner) > max(2, len(has) / 2) and all(inner):
            odd |= {index for index, has_it in enumerate(has) if not has_it}
    return odd


def _read_rows(
    rows: Sequence[Row], columns: Columns, headings: Headings
) -> tuple[list[Listed], list[Skipped]]:
    pupils: list[Listed] = []
    skipped: list[Skipped] = []
    cells = [_name_cells(row, columns, headings) for row in rows]
    odd, seen = _odd_ends(rows, cells, headings), set[Listed]()
    for index, row in enumerate(rows):
        pupil = _listed(row, columns, headings)
        reason = _why_no_pupil(row, pupil, columns, headings) or ("title" if index in odd else None)
        if not reason and pupil.school_id and pupil in seen:
            reason = "repeat"
        if reason:
            note = row.cells[0] if len(row.cells) == 1 else ""
            skipped.append(Skipped(row.line, " ".join(cells[index]).strip() or note, reason))
        else:
            pupils.append(pupil)
            seen.add(pupil)
    return pupils, skipped


def match_pupils(listed: Sequence[Listed], known: Sequence[Listed]) -> list[int | None]:
    """For each listed pupil, which known one they are, so that importing again makes no doubles."""
    found: list[int | None] = [None] * len(listed)
    free = set(range(len(known)))
    spelled = {pupil: " ".join(sorted(plain_words(str(pupil.name)))) for pupil in (*listed, *known)}
    for key in (
        lambda pupil: pupil.school_id and (pupil.school_id.lstrip("0"), spelled[pupil]),
        lambda pupil: pupil.school_id and pupil.school_id.lstrip("0"),
        lambda pupil: spelled[pupil],
    ):
        candidates: dict[object, list[int]] = {}
        for index in sorted(free):
            candidates.setdefault(key(known[index]), []).append(index)
        for index, pupil in enumerate(listed):
            for other in candidates.get(key(pupil), []) if found[index] is None and key(pupil) else []:
                ids = {each.school_id.lstrip("0") for each in (pupil, known[other]) if each.school_id}
                related = set(spelled[pupil].split()) & set(spelled[known[other]].split())
                # Different ids make namesakes; and one id with nothing of the name in common is a slip.
                if other in free and len(ids) < 2 and related:
                    found[index] = other
                    free.remove(other)
                    break
    return found
