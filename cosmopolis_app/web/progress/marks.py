"""Marks and their columns, in words."""

from cosmopolis_app.language.assignments import check_name
from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.services.progress import markbook
from cosmopolis_app.services.progress.markbook import HOMEWORK, TOURNAMENT, UNFINISHED, Column, Mark

_STATES = {
    markbook.LATE: later("late"),
    markbook.MAY_FINISH: later("may finish it"),
    markbook.NOT_DONE: later("not done"),
    markbook.NOT_DUE: later("not yet due"),
    markbook.ABSENT: later("absent"),
    markbook.EXCUSED: later("excused"),
    markbook.NOT_IN_CLASS: later("joined later"),
}


def column_name(language: Language, column: Column) -> str:
    if column.kind == TOURNAMENT:
        return language.text("Tournament {n}", n=column.number)
    return check_name(language, column.name, column.number)


def remark(language: Language, column: Column, mark: Mark) -> str:
    """What the score doesn't say."""
    if mark.state != UNFINISHED:
        return language.text(_STATES[mark.state]) if mark.state in _STATES else ""
    if column.kind == TOURNAMENT:
        return language.count("in {n} round", "in {n} rounds", mark.part)
    return language.text("unfinished")


def mark_text(language: Language, column: Column, mark: Mark) -> str:
    text, said = language.text, remark(language, column, mark)
    if column.kind != HOMEWORK:
        if mark.state == markbook.NOT_DUE:
            return text("Question {n} of {all}", n=mark.part + 1, all=column.out_of) if mark.part else said
        score = "" if mark.score is None else text("{n} of {all}", n=mark.score, all=column.out_of)
        return " · ".join(filter(None, (score, said)))
    if mark.score == column.out_of:
        return text("Done late") if said else text("Done")
    so_far = text("{n}% so far", n=mark.part) if mark.part else ""
    return " · ".join(filter(None, (so_far, text("Overdue") if is_overdue(column, mark) else said)))


def is_overdue(column: Column, mark: Mark) -> bool:
    return column.kind == HOMEWORK and mark.state in (markbook.NOT_DONE, UNFINISHED)
