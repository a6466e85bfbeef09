"""Reads a class list as schools have them. Only names and school ids come out."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster import names
from cosmopolis_app.roster.columns import Columns, from_contents, from_headings
from cosmopolis_app.roster.headings import Roles, find_headings, plain_words, role_of, roles_of
from cosmopolis_app.roster.layouts import is_title, one_pupil_a_row
from cosmopolis_app.roster.rows import (
    MOST_BYTES,
    MOST_MEGABYTES,
    MOST_PUPILS,
    MOST_ROWS,
    WORKBOOK_SIGNS,
    Cells,
    Sheet,
    read_text,
)
from cosmopolis_app.roster.workbooks import read_workbook

LONGEST_NAME, LONGEST_ID = 80, 64
NUMBERING = re.compile(r"^(?:[(#]?\d{1,4} ?[.):–-]+ ?|#?\d{1,3} |[a-z]\) |[-–—*•·▪◦] ?)(?=\D)")
_ID_BESIDE = re.compile(r"^(\d{4,}) (?=\D)| \(?(\d{4,})\)?$")
_NOTHING = re.compile(r"\W*(n/?a|none|null|tb[ad])?\W*", re.IGNORECASE)
_EMAIL = re.compile(r"[<(]?(?<![^\s<(])[^\s<(@]+@[^\s>)]+\.\w+[>)]?")
_STAFF = re.compile(
    r"teach|admin|staff|aide|parent|guardian|relative|proctor|observer|^ta$|instruct|tutor|assist|manager"
    r"|lehr|eltern|profes|docente|maestr|enseign|organi[sz]|^(co )?host$|moderat"
)
_GONE = re.compile(r"tobedeleted|ina[ck]ti[vf]e?|withdrawn|dropped|deleted|left|baja|(anul|traslad)ad[ao]")


class Listed(NamedTuple):
    name: names.Name
    school_id: str | None


class Choices(NamedTuple):
    """What overrules the guess. Rows go by their place in `Roster.rows`, since a line can hold several."""

    columns: Columns | None = None
    sheet: str | None = None
    encoding: str | None = None
    ticked: frozenset[int] = frozenset()
    unticked: frozenset[int] = frozenset()


class Entry(NamedTuple):
    line: int
    pupil: Listed | None  # None if it has no name that could be kept
    text: str  # not from the other columns of a full row, which may hold anything
    reason: str | None  # why it is skipped unless it is ticked


class Roster(NamedTuple):
    rows: list[Entry]
    ticked: dict[int, Listed]
    columns: Columns
    headings: list[str]  # one for each column; empty where the list has none
    sheet: Sheet  # without its rows
    warnings: dict[str, list[str]]  # each kind of guess, and what it concerns

    @property
    def pupils(self) -> list[Listed]:
        return list(self.ticked.values())


def read_sheet(content: bytes, name: str | None = None, encoding: str | None = None) -> Sheet:
    if len(content) > MOST_BYTES:
        raise Refusal("list_too_big", most=MOST_MEGABYTES)
    is_book = content.startswith(WORKBOOK_SIGNS)
    return read_workbook(content, name) if is_book else read_text(content, encoding)


def read_roster(content: bytes, choices: Choices = Choices()) -> Roster:  # noqa: B008
    sheet = read_sheet(content, choices.sheet, choices.encoding)
    start, roles = find_headings([row.cells for row in sheet.rows])
    above, labels = sheet.rows[:start], sheet.rows[start - 1].cells if roles else []
    body = list(islice(one_pupil_a_row(sheet.rows[start:], labels, sheet.separator), MOST_ROWS + 1))
    if not 0 < len(above + body) <= MOST_ROWS:
        raise Refusal("list_too_long" if sheet.rows else "list_empty", most=MOST_PUPILS)
    guess, doubts = from_headings(roles, labels, body) if roles else from_contents(body, sheet.separator)
    columns = choices.columns or guess
    short = [row for row in body if (n := row.cell(columns.id)).isdigit() and len(n) < sheet.digits]
    for row in short:
        row.cells[columns.id or 0] = row.cell(columns.id).zfill(sheet.digits)
    rows = [*_entries(above, columns, []), *_entries(body, columns, labels)]
    for at, row in enumerate(above):
        reason = "heading" if row is above[-1] else "title"
        rows[at] = rows[at]._replace(text=next(filter(None, row.cells)), reason=reason)
    kept = {at: row for at, row in enumerate(rows) if not row.reason}
    wanted = kept.keys() - choices.unticked | choices.ticked
    ticked = {at: row.pupil for at, row in enumerate(rows) if row.pupil and at in wanted}
    if len(ticked) > MOST_PUPILS:
        raise Refusal("list_too_long", most=MOST_PUPILS)
    unsure = rows[start if len(roles) > 1 else 0 :]  # what stands above sure headings is surely a title
    halves = {row.line for row in body if None not in columns[:2] and "" in _name_cells(row, columns, roles)}
    last_id = max((at for at, pupil in ticked.items() if pupil.school_id), default=len(rows))
    foot = next(
        (at for at in range(min(kept, default=0), len(rows)) if rows[at].reason == "title"), len(rows)
    )
    doubtful = {  # summaries lack an id, or half a name, or are a word under another summary
        at
        for at, row in kept.items()
        if at > last_id or row.line in halves or (at > foot and " " not in row.text)
    }
    times = Counter(pupil.school_id for pupil in ticked.values() if pupil.school_id)
    guesses = ({} if choices.columns else doubts) | {
        "encoding": [sheet.encoding] * sheet.guessed_encoding,
        "sheets": sorted(sheet.names, key=sheet.name.__ne__) if sheet.names[1:] and not choices.sheet else [],
        "unfolded": [""] * (len(above + body) > len(sheet.rows)),
        "zeros": [row.cell(columns.id) for row in short],
        "skipped": [row.text for row in unsure if row.reason in ("title", "too_long")],
        "kept": [row.text for at, row in kept.items() if at in doubtful or is_title(row.text, possibly=True)],
        "twice": [each for each, n in times.items() if n > 1],
        "spoilt_ids": [each for each in times if re.fullmatch(r"[\d.,]+E\+\d+", each)],
    }
    labels = labels + [""] * (max((len(row.cells) for row in body), default=0) - len(labels))
    warnings = {kind: about for kind, about in guesses.items() if about}
    return Roster(rows, ticked, columns, labels, sheet._replace(rows=[]), warnings)


def _name_cells(row: Cells, columns: Columns, roles: Roles) -> tuple[str, str]:
    given, family = row.cell(columns.given), row.cell(columns.family)
    givens, families = [*roles.get("preferred", ()), *roles.get("given", ())], roles.get("family", ())
    if columns.given in givens:  # most pupils have no preferred name, and some write the whole of it
        legal = next(filter(None, map(row.cell, roles.get("given", ()))), "")
        if columns.family is not None and not families and not {"given", "nombre"} & roles.keys():
            legal, family = names.from_whole(family)
        given = legal if _NOTHING.fullmatch(given) else given.removesuffix(f" {family}")
    if columns.given is not None and columns.family in families:
        family = family or next(filter(None, map(row.cell, families)), "")
        family = " ".join([family, *map(row.cell, roles.get("second_family", ()))]).strip()
    return _EMAIL.sub("", given).strip(" ,;"), _EMAIL.sub("", family).strip(" ,;")


def _listed(cells: tuple[str, str], school_id: str, family_first: bool) -> Listed:
    given, family = (NUMBERING.sub("", cell).strip() for cell in cells)
    school_id = re.sub(r'^="(.*)"$|^[\'#](.*)$', r"\1\2", school_id)  # exports' guards of zeros
    if beside := _ID_BESIDE.search(given or family):
        school_id = school_id or beside[1] or beside[2]
        given, family = _ID_BESIDE.sub("", given), _ID_BESIDE.sub("", family)
    given, family = names.without_notes(given), names.without_notes(family)
    if given and family:
        name = names.from_parts(given, family)
    else:
        name = names.from_whole(given or family, family_first=family_first)
    return Listed(name, None if _NOTHING.fullmatch(school_id) else school_id[:LONGEST_ID])


def _why_no_pupil(row: Cells, pupil: Listed, cells: tuple[str, str], roles: Roles) -> str | None:
    def says(role: str) -> str:
        return " ".join(plain_words(row.cell(roles.get(role, [None])[0]) or "".join(notes[-1:])))

    notes = re.findall(r" \(([^)]*)\)", " ".join(cells))  # "(Host)" and "(left)" do for a column

    name = str(pupil.name)
    if not any(cells) or not any(map(str.isalnum, name)) or re.fullmatch(r"[\d\s.,/:%-]+", name):
        return "no_name"
    if _STAFF.search(says("role")):
        return "staff"
    if _GONE.fullmatch(says("status")) or says("enabled") == "false":
        return "left"
    found = [role_of(cell) for cell in cells if cell]
    again = all(role and (roles or role[0] in ("name", "whole")) for role in found)
    written = NUMBERING.sub("", " ".join(cells).strip())  # a title in "Year 5, Fall", not in "Klasse, Hugo"
    judged = written if re.search(r"\d", written) else "" if all(cells) else name
    marked = name.casefold() == "test student" or any(cell.endswith(":") for cell in cells)
    if again or marked or (not pupil.school_id and is_title(judged)):
        return "title"
    return "too_long" if len(name) > LONGEST_NAME or len(name.split()) > 9 else None


def _odd_ends(rows: Sequence[Cells], cells: Sequence[tuple[str, str]], headed: bool) -> set[int]:
    """Rows at the head or foot that lack what all the others have, or hint at a title."""
    texts = [names.without_notes(_ID_BESIDE.sub("", NUMBERING.sub("", "".join(pair)))) for pair in cells]
    lone = [len(row.cells) == 1 if headed else not all(pair) for row, pair in zip(rows, cells, strict=True)]
    dated = [re.search(r"\d." if at else r"\d", text[1:]) for at, text in enumerate(texts)]  # not "Sam 2"
    traits = [[not (one and date) for one, date in zip(lone, dated, strict=True)]]
    if not headed:
        traits += [[len(row.cells) > 1 for row in rows], [any(map(NUMBERING.match, p)) for p in cells]]
    odd: set[int] = set()
    for has in traits:
        if sum(has) > max(2, len(has) / 2) and all(has[has.index(True) :][: sum(has)]):
            odd |= {at for at, has_it in enumerate(has) if not has_it}
    hints = [at in odd or (lone[at] and is_title(text, possibly=True)) for at, text in enumerate(texts)]
    return {at for at, hint in enumerate(hints) if hint and (all(hints[:at]) or all(hints[at:]))}


def _entries(rows: Sequence[Cells], columns: Columns, labels: Sequence[str]) -> Iterator[Entry]:
    roles, seen = roles_of(labels), set[Listed]()
    named = [_name_cells(row, columns, roles) for row in rows]
    # A meeting's report lists everyone again, under another title and other headings.
    heads = (at for at, row in enumerate(rows) if role_of("".join(named[at])) and row.cells != labels)
    table = next((at for at in heads if len(roles_of(rows[at].cells[:9])) > 1), len(rows) + 1)
    odd = _odd_ends(rows, named, bool(roles))
    for at, (row, cells) in enumerate(zip(rows, named, strict=True)):
        shown = cells if any(cells) or len(row.cells) > 1 else (row.cells[0], "")
        pupil = _listed(shown, row.cell(columns.id), columns.given is None)
        reason = _why_no_pupil(row, pupil, cells, roles)
        reason = reason or ("title" if at in odd or (at == table - 1 and len(row.cells) == 1) else None)
        if not reason and pupil in seen and (pupil.school_id or at > table):
            reason = "repeat"
        if not reason or not pupil.school_id:
            seen.add(pupil)
        fits = 0 < len(str(pupil.name)) <= LONGEST_NAME
        yield Entry(row.line, pupil if fits else None, " ".join(shown).strip(), reason)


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
