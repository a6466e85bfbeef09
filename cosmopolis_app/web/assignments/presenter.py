"""A unit as its teacher reads it: what is set, who has done it, and who needs help."""

from dataclasses import dataclass, field
from statistics import fmean

from babel.numbers import format_decimal

from cosmopolis_app.language.assignments import goal_text, terms_of_test
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning import goals
from cosmopolis_app.learning.memory import KNOWN, LEARNING, MET
from cosmopolis_app.services.lessons.sittings import CLOSED, DRAFT, OPEN
from cosmopolis_app.services.progress import markbook
from cosmopolis_app.services.progress.markbook import HOMEWORK, TEST, Column
from cosmopolis_app.services.progress.overviews import PupilsPassport, TaskResults, Unit
from cosmopolis_app.store.models import Check, Homework
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.progress.marks import column_name, is_overdue, mark_text
from cosmopolis_app.web.ui.days import day_name
from cosmopolis_app.web.ui.settings import Setting, deck_setting

LATELY = 3  # tasks of a kind


@dataclass(frozen=True)
class TaskLine:
    id: str
    name: str
    about: str = ""
    summary: str = ""


@dataclass(frozen=True)
class Summary:
    """For the console, which may be projected, so it names no pupil."""

    code: str = ""
    tasks: list[TaskLine] = field(default_factory=list)
    unsat: list[TaskLine] = field(default_factory=list)
    help: str = ""


@dataclass(frozen=True)
class Region:
    id: str
    cities: list[str]


@dataclass(frozen=True)
class ShownUnit:
    code: str = ""
    name: str = ""
    homework: list[TaskLine] = field(default_factory=list)
    checks: list[TaskLine] = field(default_factory=list)
    needing_help: list[TaskLine] = field(default_factory=list)
    pupils: list[TaskLine] = field(default_factory=list)
    decks: list[Setting] = field(default_factory=list)
    deck_id: str = ""
    regions: list[Region] = field(default_factory=list)
    cities: list[str] = field(default_factory=list)
    out_of_reach: str = ""
    is_owner: bool = False


@dataclass(frozen=True)
class PupilMark:
    id: str
    name: str
    mark: str
    flagged: bool
    excused: bool
    has_answers: bool
    may_finish: bool


@dataclass(frozen=True)
class CityMark:
    id: str
    name: str
    right: str
    percent: int


@dataclass(frozen=True)
class ShownTask:
    id: str = ""
    kind: str = ""
    name: str = ""
    about: str = ""
    summary: str = ""
    day: str = ""
    link: str = ""
    is_open: bool = False
    has_unsat: bool = False
    released: bool = False
    pupils: list[PupilMark] = field(default_factory=list)
    cities: list[CityMark] = field(default_factory=list)


@dataclass(frozen=True)
class ShownPupil:
    id: str = ""
    name: str = ""
    states: dict[str, str] = field(default_factory=dict)
    met: list[str] = field(default_factory=list)
    learning: list[str] = field(default_factory=list)
    known: list[str] = field(default_factory=list)
    marks: list[TaskLine] = field(default_factory=list)


def _expected(column: Column) -> int:
    return sum(mark.state not in (markbook.EXCUSED, markbook.NOT_IN_CLASS) for mark in column.marks.values())


def _line(language: Language, unit: Unit, column: Column) -> TaskLine:
    text, task, marks = language.text, unit.tasks[column.id], column.marks.values()
    if isinstance(task, Homework):
        about = [
            goal_text(language, task.goal, task.amount, len(task.cities)),
            text("Due {day}", day=day_name(language, task.day)),
        ]
        done, overdue = column.scores.count(100), sum(is_overdue(column, mark) for mark in marks)
        late = sum(mark.state == markbook.LATE for mark in marks)
        summary = [
            text("Done: {n} of {all}", n=done, all=_expected(column)),
            text("Done late: {n}", n=late) if late else "",
            text("Overdue: {n}", n=overdue) if overdue else "",
        ]
    else:
        stages = {
            DRAFT: text("Not started"),
            OPEN: text("Open to those who have not sat it"),
            CLOSED: text("Closed"),
        }
        about = [terms_of_test(language, column.out_of, task.seconds), stages[task.stage]]
        summary = [text("Sat: {n} of {all}", n=len(column.scores), all=_expected(column))]
        if column.scores:
            mean = format_decimal(fmean(column.scores), "0.0", locale=language.locale)
            summary.append(text("Mean score: {mean} out of {all}", mean=mean, all=column.out_of))
    return TaskLine(
        column.id, column_name(language, column), " · ".join(about), " · ".join(filter(None, summary))
    )


def _needing_help(language: Language, unit: Unit) -> list[TaskLine]:
    """By the latest homework that is past its day, and the latest test. A check is too short to tell."""
    columns, found = unit.book.columns, []
    homework = [each for each in columns if each.kind == HOMEWORK and each.date < unit.now][-LATELY:]
    tests = [each for each in columns if each.kind == TEST and each.scores][-1:]
    for pupil in unit.book.pupils:
        weak = [each for each in homework if is_overdue(each, each.marks[pupil.id])]
        weak += [
            each
            for each in tests
            if (score := each.marks[pupil.id].score) is not None and 2 * score < each.out_of
        ]
        reasons = (f"{each.name}: {mark_text(language, each, each.marks[pupil.id])}" for each in weak)
        found += [TaskLine(pupil.id, pupil.name, "; ".join(reasons))] if weak else []
    return found


def _has_unsat(column: Column) -> bool:
    waiting = (markbook.ABSENT, markbook.NOT_DUE, markbook.NOT_IN_CLASS, markbook.MAY_FINISH)
    return any(mark.state in waiting for mark in column.marks.values())


def summary(language: Language, unit: Unit) -> Summary:
    columns, helped = unit.book.columns, len(_needing_help(language, unit))
    current = [each for each in columns if each.kind == HOMEWORK][-LATELY:]
    sittable = [c for c in columns if isinstance(task := unit.tasks[c.id], Check) and task.stage != CLOSED]
    unsat = [_line(language, unit, each) for each in sittable if _has_unsat(each)][::-1]
    return Summary(
        unit.book.code,
        [*unsat[:LATELY], *(_line(language, unit, each) for each in reversed(current))],
        unsat,
        language.count("{n} pupil may need help", "{n} pupils may need help", helped) if helped else "",
    )


def shown_unit(language: Language, unit: Unit, origin: Origin) -> ShownUnit:
    book, deck, names = unit.book, unit.deck, language.on(unit.deck).names.cities
    warning = language.text(
        "Pupils can’t do this at home: the address {address} works only on this network. Give them time at "
        "school, or have Cosmopolis put on the internet.",
        address=origin.url,
    )
    latest = book.columns[::-1]
    return ShownUnit(
        code=book.code,
        name=book.name or language.text("Class {code}", code=book.code),
        homework=[_line(language, unit, each) for each in latest if each.kind == HOMEWORK],
        checks=[_line(language, unit, each) for each in latest if each.kind != HOMEWORK],
        needing_help=_needing_help(language, unit),
        pupils=[TaskLine(pupil.id, pupil.name) for pupil in book.pupils],
        decks=[deck_setting(language, deck, unit.own_decks)],
        deck_id=deck.id,
        regions=[Region(region, list(cities)) for region, cities in deck.focus_of.items()],
        cities=sorted(deck.focus, key=lambda city: alphabetical(names[city])),
        out_of_reach="" if origin.is_on_the_internet else warning,
        is_owner=unit.is_owner,
    )


def shown_task(
    language: Language, unit: Unit, task_id: str, results: TaskResults, origin: Origin
) -> ShownTask:
    (column,), task = (each for each in unit.book.columns if each.id == task_id), unit.tasks[task_id]
    line, names = _line(language, unit, column), language.on(results.deck).names.cities
    tried = goals.added_up([each for id, each in results.tried.items() if id in column.marks])
    cities = [
        CityMark(
            city, names[city], language.text("{n} of {all} right", n=right, all=asked), 100 * right // asked
        )
        for city, (right, asked, _) in tried.items()
    ]
    pupils = [
        PupilMark(
            pupil.id,
            pupil.name,
            mark_text(language, column, mark),
            is_overdue(column, mark) or mark.state in (markbook.LATE, markbook.ABSENT),
            mark.state == markbook.EXCUSED,
            bool(results.answers.get(pupil.id)),
            column.kind != HOMEWORK and mark.state == markbook.UNFINISHED,
        )
        for pupil in unit.book.pupils
        for mark in [column.marks[pupil.id]]
    ]
    about = f"{line.about} ({task.zone})" if isinstance(task, Homework) else line.about
    return ShownTask(
        id=task.id,
        kind=column.kind,
        name=line.name,
        about=about,
        summary=line.summary,
        day=column.day,
        link=f"{origin.url}/c/{unit.book.code}/work?task={task.id}",
        is_open=isinstance(task, Check) and task.stage == OPEN,
        has_unsat=_has_unsat(column),
        released=isinstance(task, Check) and task.released,
        pupils=pupils,
        cities=sorted(cities, key=lambda each: (each.percent, alphabetical(each.name))),
    )


def shown_pupil(language: Language, unit: Unit, passport: PupilsPassport) -> ShownPupil:
    states = {city: passport.states[city] for city in unit.deck.focus if city in passport.states}
    marks = [
        TaskLine(each.id, column_name(language, each), mark_text(language, each, each.marks[passport.id]))
        for each in reversed(unit.book.columns)
        if passport.id in each.marks
    ]
    met, learning, known = ([c for c in states if states[c] == wanted] for wanted in (MET, LEARNING, KNOWN))
    return ShownPupil(passport.id, passport.name, states, met, learning, known, marks)
