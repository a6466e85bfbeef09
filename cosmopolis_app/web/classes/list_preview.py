"""The preview of a class list."""

from collections import Counter
from dataclasses import dataclass, field

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.class_lists import ENCODINGS, SKIPPED, encoding_name, warnings
from cosmopolis_app.language.refusals import REFUSALS
from cosmopolis_app.roster.reading import Listed, Roster
from cosmopolis_app.web.ui.settings import Named


@dataclass(frozen=True)
class TickRow:
    name: str
    id: str
    about: str
    key: int  # its place in the list
    ticked: bool
    tickable: bool


@dataclass(frozen=True)
class Preview:
    problem: str = ""
    summary: str = ""
    save: str = ""
    headings: list[str] = field(default_factory=list)
    columns: list[int] = field(default_factory=list)  # of given names, family names and ids; -1 for none
    rows: list[TickRow] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    sheets: list[str] = field(default_factory=list)
    sheet: str = ""
    encodings: list[Named] = field(default_factory=list)  # none for a workbook
    encoding: str = ""


def _about(language: Language, pupil: Listed, known_as: str | None, ids: Counter[str | None]) -> str:
    if known_as:
        same = known_as == str(pupil.name)
        return language.text("in the class") if same else language.text("renames {name}", name=known_as)
    is_shared = pupil.school_id and ids[pupil.school_id] > 1
    return language.text("new; shares its id") if is_shared else language.text("new")


def _rows(language: Language, roster: Roster, about: dict[int, str]) -> list[TickRow]:
    """Those skipped by default come last, and stay there when ticked, so that no row moves under a finger."""
    rows = []
    for at, (line, pupil, text, reason) in sorted(
        enumerate(roster.rows), key=lambda row: bool(row[1].reason)
    ):
        why = language.text(SKIPPED[reason]) if reason else language.text("left out")
        note = about.get(at) or language.text("line {n}: {reason}", n=line, reason=why)
        name = str(pupil.name) if pupil and (at in about or not reason) else text
        school_id = pupil.school_id if pupil and (at in about or reason not in ("title", "heading")) else ""
        rows.append(TickRow(name, school_id or "", note, at, at in about, pupil is not None))
    return rows


def preview(language: Language, roster: Roster, known: list[str | None]) -> Preview:
    text, new = language.text, known.count(None)
    ids = Counter(pupil.school_id for pupil in roster.pupils)
    summary = language.count("{n} pupil", "{n} pupils", len(known))
    if any(known):
        summary = text(
            "{pupils}: {new} new, {known} in the class already",
            pupils=summary,
            new=new,
            known=len(known) - new,
        )
    about = {
        at: _about(language, pupil, already, ids)
        for (at, pupil), already in zip(roster.ticked.items(), known, strict=True)
    }
    encoding = roster.sheet.encoding.removesuffix("-sig")
    return Preview(
        problem="" if known else text(REFUSALS["list_no_pupils"]),
        summary=summary,
        save=text("Save the list") if known else "",
        headings=[heading or text("Column {n}", n=n) for n, heading in enumerate(roster.headings, 1)],
        columns=[-1 if column is None else column for column in roster.columns],
        rows=_rows(language, roster, about),
        warnings=warnings(language, roster.warnings),
        sheets=list(roster.sheet.names),
        sheet=roster.sheet.name,
        encodings=[Named(each, encoding_name(language, each)) for each in ENCODINGS if encoding],
        encoding=encoding,
    )
