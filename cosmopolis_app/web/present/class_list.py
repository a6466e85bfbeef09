"""The preview of a class list."""

from collections import Counter
from dataclasses import dataclass, field

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.refusals import GUESSED_ENCODING, REFUSALS, SKIPPED
from cosmopolis_app.tournament.roster import Listed, Roster


@dataclass(frozen=True)
class PreviewRow:
    name: str
    id: str
    about: str


@dataclass(frozen=True)
class Preview:
    problem: str = ""
    summary: str = ""
    save: str = ""
    pupils: list[PreviewRow] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    headings: list[str] = field(default_factory=list)
    columns: list[int] = field(default_factory=list)  # of given names, family names and ids; -1 for none


def _about(language: Language, pupil: Listed, known_as: str | None, ids: Counter[str | None]) -> str:
    if known_as:
        same = known_as == str(pupil.name)
        return language.text("in the class") if same else language.text("renames {name}", name=known_as)
    return (
        language.text("new; shares its id")
        if pupil.school_id and ids[pupil.school_id] > 1
        else language.text("new")
    )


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
    warning = text(GUESSED_ENCODING) if roster.guessed_encoding else ""
    return Preview(
        problem=warning if known else text(REFUSALS["list_no_pupils"]),
        summary=summary,
        save=text("Save the list") if known else "",
        pupils=[
            PreviewRow(str(pupil.name), pupil.school_id or "", _about(language, pupil, already, ids))
            for pupil, already in zip(roster.pupils, known, strict=True)
        ],
        skipped=[
            text("Line {n} ({reason}) {text}", n=row.line, reason=text(SKIPPED[row.reason]), text=row.text)
            for row in roster.skipped
        ],
        headings=[heading or text("Column {n}", n=n) for n, heading in enumerate(roster.headings, 1)],
        columns=[-1 if column is None else column for column in roster.columns],
    )
