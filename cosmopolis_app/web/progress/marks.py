"""Marks and their columns, in words."""

from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.progress.markbook import Column
from cosmopolis_app.services.progress.needs import Need
from cosmopolis_app.store.asking import Homework, Test, Where
from cosmopolis_app.store.models import Tournament
from cosmopolis_app.web.learning.own_presenter import check_name
from cosmopolis_app.web.ui.figures import in_figures

_STATES = {
    State.UNFINISHED: later("unfinished"),
    State.CUT_OFF: later("cut off"),
    State.TYPED: later("typed"),
    State.NOT_DUE: later("not yet due"),
    State.NOT_SAT: later("not yet sat"),
    State.SITTING: later("sitting it"),
    State.ABSENT: later("absent"),
    State.EXCUSED: later("excused"),
    State.NOT_IN_CLASS: later("joined later"),
    State.LEFT: later("moved to another class"),
}
_WHERE = {
    Where.CLASS: later("in class"),
    Where.LESSON: later("during another lesson"),
    Where.HOME: later("out of class"),
}


def class_name(language: Language, name: str, code: str) -> str:
    return name or language.text("Class {code}", code=code)


def reasons_for(language: Language, need: Need) -> list[str]:
    reasons = [
        f"{column_name(language, c.of)}: {mark_text(language, c, c.marks[need.pupil.id])}" for c in need.weak
    ]
    for right, given in filter(None, [need.answers]):
        reasons.append(language.text("{n} of {all} right in the last month", n=right, all=given))
    return reasons


def column_name(language: Language, of: Homework | Test | Tournament) -> str:
    if isinstance(of, Tournament):
        return language.text("Tournament {n}", n=of.number)
    return check_name(language, of.name, of.number)


def where_sat(language: Language, mark: Mark) -> str:
    return language.text(_WHERE[Where(mark.sat)]) if mark.sat and mark.state != State.TYPED else ""


def remark(language: Language, column: Column, mark: Mark) -> str:
    """What the score doesn't say, but for when and where."""
    text, said = language.text, language.text(_STATES[mark.state]) if mark.state in _STATES else ""
    if mark.state == State.UNFINISHED and isinstance(column.of, Tournament):
        said = language.count("in {n} round", "in {n} rounds", int(mark.part))
    elif is_overdue(column, mark) and not (mark.part or mark.late):
        said = text("not done")
    was, dropped = (language.comma.join(map(str, scores)) for scores in (mark.earlier, mark.later))
    earlier = was and text("resit, was {scores}", scores=was)
    since = dropped and text("unfinished resit: {scores}", scores=dropped)
    return " · ".join(filter(None, (said, text("late") * mark.late, earlier, since)))


def mark_text(language: Language, column: Column, mark: Mark) -> str:
    text, said = language.text, remark(language, column, mark)
    figure = in_figures(language, mark.score or 0)
    score = "" if mark.score is None else text("{n} of {all}", n=figure, all=column.out_of)
    if mark.state == State.SITTING:
        return text("Question {n} of {all}", n=int(mark.part) + 1, all=column.out_of)
    if isinstance(column.of, Homework) and mark.state == State.DONE:
        return text("Done late") if mark.late else text("Done")
    if isinstance(column.of, Homework) and mark.state == State.NOT_DUE and mark.part:
        score = text("{n}% so far", n=int(mark.part))
    again = text("sitting it") * mark.is_resitting
    return " · ".join(filter(None, (score, said, text("open to them") * mark.is_open, again)))


def is_overdue(column: Column, mark: Mark) -> bool:
    return isinstance(column.of, Homework) and mark.state == State.UNFINISHED
