"""What is set, and who has done it."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf
from statistics import fmean

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning.questions import WAYS
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.desk.courses import coming
from cosmopolis_app.services.progress.markbook import Column, Enrolled, Markbook
from cosmopolis_app.services.progress.overviews import Overview, Responses
from cosmopolis_app.store.asking import Homework, Test
from cosmopolis_app.store.desks import Course
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.learning.own_presenter import terms_of_homework, terms_of_test
from cosmopolis_app.web.progress.marks import class_name, column_name, is_overdue, mark_text, where_sat
from cosmopolis_app.web.ui.drawings import DRAWINGS
from cosmopolis_app.web.ui.figures import day_name, in_figures

_COMING = 3  # steps of a unit


@dataclass(frozen=True)
class Link:
    id: str
    name: str
    about: str = ""
    summary: str = ""


@dataclass(frozen=True)
class Summary:
    """For the console, which may be projected, so it names no pupil."""

    code: str = ""
    unsat: list[Link] = field(default_factory=list)
    ready: list[Link] = field(default_factory=list)  # the first that a unit has set, and nobody has begun
    other_classes: list[Link] = field(default_factory=list)


@dataclass(frozen=True)
class Region:
    id: str
    cities: list[str]


@dataclass(frozen=True)
class Choices:
    """From which homework and tests are made."""

    deck_id: str = ""
    deck_name: str = ""
    regions: list[Region] = field(default_factory=list)
    cities: list[str] = field(default_factory=list)
    ways: list[Link] = field(default_factory=list)  # of asking, in a test


@dataclass(frozen=True)
class ShownOverview:
    code: str = ""
    homework: list[Link] = field(default_factory=list)
    tests: list[Link] = field(default_factory=list)
    courses: list[Link] = field(default_factory=list)
    choices: Choices = field(default_factory=Choices)
    out_of_reach: str = ""
    is_owner: bool = False


@dataclass(frozen=True)
class PupilMark:
    id: str
    name: str
    mark: str
    about: str
    sat_at: float
    typed: str
    flagged: bool
    excused: bool
    has_answers: bool
    may_finish: bool
    opening: str  # the words of the button that opens a test to them


@dataclass(frozen=True)
class CityMark:
    id: str
    name: str
    right: str
    percent: int


@dataclass(frozen=True)
class ShownOne:
    id: str = ""
    name: str = ""
    about: str = ""
    summary: str = ""
    day: str = ""
    link: str = ""
    is_check: bool = False
    opening: str = ""  # the words of the button that opens a test to all who have yet to sit it
    is_open: bool = False
    may_release: bool = False
    has_unsat: bool = False
    sitting: str = ""  # their names
    released: bool = False
    pupils: list[PupilMark] = field(default_factory=list)
    cities: list[CityMark] = field(default_factory=list)


def _expected(column: Column) -> int:
    return sum(
        mark.state not in (State.EXCUSED, State.NOT_IN_CLASS, State.LEFT) for mark in column.marks.values()
    )


def _is_sitting(mark: Mark) -> bool:
    return mark.state == State.SITTING or mark.is_resitting


def _unsat(column: Column) -> list[Mark]:
    waiting = (State.ABSENT, State.NOT_SAT, State.NOT_IN_CLASS, State.CUT_OFF)
    here = (mark for id, mark in column.marks.items() if id not in column.left)
    return [mark for mark in here if mark.state in waiting or mark.is_open]


def line_of(language: Language, column: Column) -> Link:
    text, of, marks = language.text, column.of, column.marks.values()
    if isinstance(of, Homework):
        about = terms_of_homework(language, of)
        done, overdue = column.scores.count(100), sum(is_overdue(column, mark) for mark in marks)
        late = sum(mark.late and mark.state == State.DONE for mark in marks)
        summary = [
            text("Done: {n} of {all}", n=done, all=_expected(column)),
            text("Done late: {n}", n=late) if late else "",
            text("Overdue: {n}", n=overdue) if overdue else "",
        ]
    else:
        assert isinstance(of, Test)
        opened = sum(mark.is_open for mark in marks)
        stage = text("Not started") if of.held_at is None and not column.scores else text("Closed")
        stage = language.count("Open to {n} pupil", "Open to {n} pupils", opened) if opened else stage
        is_on = any(map(_is_sitting, marks))
        about = [terms_of_test(language, of.amount, of.seconds or inf), text("Being sat") if is_on else stage]
        summary = [text("With a mark: {n} of {all}", n=len(column.scores), all=_expected(column))]
        if column.scores:
            mean = in_figures(language, fmean(column.scores), "0.0")
            summary.append(text("Mean score: {mean} out of {all}", mean=mean, all=of.amount))
    return Link(of.id, column_name(language, of), " · ".join(about), " · ".join(filter(None, summary)))


def _of_kind(book: Markbook, kind: type) -> list[Column]:
    """The latest first."""
    return [each for each in reversed(book.columns) if isinstance(each.of, kind)]


def owed_tests(book: Markbook) -> list[Column]:
    return [c for c in _of_kind(book, Test) if any(mark.state != State.NOT_IN_CLASS for mark in _unsat(c))]


def summary(language: Language, found: Overview) -> Summary:
    owed = owed_tests(found.book)
    ready = [c for c in owed if isinstance(c.of, Test) and c.of.course_id and c.of.held_at is None]
    others = (Link(code, class_name(language, name, code)) for code, name in found.other_classes.items())
    return Summary(
        found.book.code,
        [line_of(language, each) for each in owed],
        [line_of(language, each) for each in ready[-1:]],
        sorted(others, key=lambda each: alphabetical(each.name)),
    )


def choices_in(language: Language, deck: Deck) -> Choices:
    names, ways = language.on(deck).names, {way: id for id, way in WAYS.items()}
    return Choices(
        deck.id,
        names.deck,
        [Region(region, list(cities)) for region, cities in deck.focus_of.items()],
        sorted(deck.focus, key=lambda city: alphabetical(names.cities[city])),
        [
            Link(ways[kind, bool(n)], language.text(name))
            for kind, drawing in DRAWINGS.items()
            for n, name in enumerate(drawing.names)
        ],
    )


def coming_words(language: Language, course: Course, most: int = _COMING) -> list[str]:
    return [f"{day_name(language, day.isoformat())}: {step.name}" for day, step in coming(course)[:most]]


def shown_overview(language: Language, found: Overview, origin: Origin) -> ShownOverview:
    warning = language.text(
        "Pupils can’t do this at home: the address {address} works only on this network. Give them time at "
        "school, or have Cosmopolis put on the internet.",
        address=origin.url,
    )
    return ShownOverview(
        code=found.book.code,
        homework=[line_of(language, each) for each in _of_kind(found.book, Homework)],
        tests=[line_of(language, each) for each in _of_kind(found.book, Test)],
        courses=[
            Link(each.id, each.name, "", "\n".join(coming_words(language, each))) for each in found.courses
        ],
        choices=choices_in(language, found.deck),
        out_of_reach="" if origin.is_on_the_internet else warning,
        is_owner=found.is_owner,
    )


def _pupil_mark(language: Language, column: Column, pupil: Enrolled, responses: Responses) -> PupilMark:
    mark = column.marks[pupil.id]
    text = language.text
    test = column.of if isinstance(column.of, Test) else None
    firsts = [each.first for each in responses.tallies.get(pupil.id, {}).values() if each.first is not None]
    is_closed = (
        bool(test)
        and pupil.id not in column.left
        and not (mark.is_open or _is_sitting(mark) or mark.state == State.EXCUSED)
    )
    return PupilMark(
        id=pupil.id,
        name=pupil.name,
        mark=mark_text(language, column, mark),
        about=text("{n} of {all} right at the first try", n=sum(firsts), all=len(firsts))
        if firsts
        else where_sat(language, mark),
        sat_at=mark.sat_at if mark.state != State.TYPED else 0,
        typed=in_figures(language, mark.score or 0) if mark.state == State.TYPED else "",
        flagged=is_overdue(column, mark) or mark.late or mark.state in (State.ABSENT, State.CUT_OFF),
        excused=mark.state == State.EXCUSED,
        has_answers=bool(responses.replies.get(pupil.id)),
        may_finish=is_closed
        and mark.state in (State.UNFINISHED, State.CUT_OFF)
        and not (test and test.released),
        opening=(text("Open it to them") if mark.score is None else text("Give a resit"))
        if is_closed and mark.state != State.CUT_OFF
        else "",
    )


def shown_one(
    language: Language, book: Markbook, column: Column, responses: Responses, origin: Origin
) -> ShownOne:
    of, line, names = column.of, line_of(language, column), language.on(responses.deck).names.cities
    right, asked = Counter[str](), Counter[str]()
    for city, tally in (each for tallies in responses.tallies.values() for each in tallies.items()):
        right[city], asked[city] = right[city] + tally.right, asked[city] + tally.asked
    for reply in (each for replies in responses.replies.values() for each in replies):
        right[reply.city], asked[reply.city] = right[reply.city] + reply.marked.right, asked[reply.city] + 1
    cities = [
        CityMark(
            city,
            names[city],
            language.text("{n} of {all} right", n=right[city], all=n),
            100 * right[city] // n,
        )
        for city, n in asked.items()
    ]
    unsat = _unsat(column) if isinstance(of, Test) else []
    shut_out = sum(not mark.is_open for mark in unsat)
    opening = language.text("Open it to the {n} who missed it", n=shut_out)
    sitting = [language.person(p.name) for p in book.pupils if _is_sitting(column.marks[p.id])]
    return ShownOne(
        id=of.id,
        name=line.name,
        about=f"{line.about} ({of.zone})" if isinstance(of, Homework) else line.about,
        summary=line.summary,
        day=of.day if isinstance(of, Homework) else "",
        link=f"{origin.url}/c/{book.code}/work?task={of.id}",
        is_check=bool(of.number),
        opening=(opening if column.scores else language.text("Set it for home")) if shut_out else "",
        is_open=any(mark.is_open for mark in unsat),
        has_unsat=bool(unsat),
        sitting=language.comma.join(sitting),
        may_release=isinstance(of, Test)
        and not of.released
        and any(mark.attempt_id for mark in column.marks.values()),
        released=isinstance(of, Test) and of.released,
        pupils=[_pupil_mark(language, column, pupil, responses) for pupil in book.pupils],
        cities=sorted(cities, key=lambda each: (each.percent, alphabetical(each.name))),
    )
