"""What is set, who has done it, and who needs help."""

from collections import Counter
from dataclasses import dataclass, field
from math import inf
from statistics import fmean

from cosmopolis_app.language.catalogue import Language
from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning.memory import KNOWN, LEARNING, MET
from cosmopolis_app.learning.questions import WAYS
from cosmopolis_app.services.assignments.marks import Mark, State
from cosmopolis_app.services.progress.markbook import Column, Enrolled, Markbook
from cosmopolis_app.services.progress.overviews import Overview, PupilsPassport, Responses
from cosmopolis_app.store.asking import Homework, Test
from cosmopolis_app.web.addresses import Origin
from cosmopolis_app.web.learning.own_presenter import terms_of_homework, terms_of_test
from cosmopolis_app.web.progress.marks import column_name, is_overdue, mark_text, where_sat
from cosmopolis_app.web.ui.drawings import DRAWINGS
from cosmopolis_app.web.ui.figures import in_figures
from cosmopolis_app.web.ui.settings import Setting, deck_setting

LATELY = 3  # assignments of a kind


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
    latest: list[Link] = field(default_factory=list)
    unsat: list[Link] = field(default_factory=list)
    help: str = ""


@dataclass(frozen=True)
class Region:
    id: str
    cities: list[str]


@dataclass(frozen=True)
class ShownOverview:
    code: str = ""
    name: str = ""
    homework: list[Link] = field(default_factory=list)
    tests: list[Link] = field(default_factory=list)
    needing_help: list[Link] = field(default_factory=list)
    pupils: list[Link] = field(default_factory=list)
    decks: list[Setting] = field(default_factory=list)
    deck_id: str = ""
    regions: list[Region] = field(default_factory=list)
    cities: list[str] = field(default_factory=list)
    ways: list[Link] = field(default_factory=list)  # of asking, in a test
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


@dataclass(frozen=True)
class ShownPupil:
    id: str = ""
    name: str = ""
    states: dict[str, str] = field(default_factory=dict)
    cities: dict[str, list[str]] = field(default_factory=dict)  # their names, by state
    marks: list[Link] = field(default_factory=list)


def _expected(column: Column) -> int:
    return sum(mark.state not in (State.EXCUSED, State.NOT_IN_CLASS) for mark in column.marks.values())


def _is_sitting(mark: Mark) -> bool:
    return mark.state == State.SITTING or mark.is_resitting


def _unsat(column: Column) -> list[Mark]:
    waiting = (State.ABSENT, State.NOT_SAT, State.NOT_IN_CLASS, State.CUT_OFF)
    return [mark for mark in column.marks.values() if mark.state in waiting or mark.is_open]


def _line(language: Language, column: Column) -> Link:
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


def _of_kind(found: Overview, kind: type) -> list[Column]:
    """The latest first."""
    return [each for each in reversed(found.book.columns) if isinstance(each.of, kind)]


def _needing_help(language: Language, found: Overview) -> list[Link]:
    """By the latest homework that is past its day, and the latest test. A check is too short to tell."""
    homework = [each for each in _of_kind(found, Homework) if each.date < found.now][:LATELY]
    tests, helped = [each for each in _of_kind(found, Test) if each.is_graded][:1], []
    for id, _, name in found.book.pupils:
        weak = [each for each in reversed(homework) if is_overdue(each, each.marks[id])]
        weak += [
            each for each in tests if (score := each.marks[id].score) is not None and 2 * score < each.out_of
        ]
        reasons = (
            f"{column_name(language, each.of)}: {mark_text(language, each, each.marks[id])}" for each in weak
        )
        helped += [Link(id, name, "; ".join(reasons))] if weak else []
    return helped


def summary(language: Language, found: Overview) -> Summary:
    helped = len(_needing_help(language, found))
    is_owed = (
        c for c in _of_kind(found, Test) if any(mark.state != State.NOT_IN_CLASS for mark in _unsat(c))
    )
    unsat = [_line(language, each) for each in is_owed]
    return Summary(
        found.book.code,
        [*unsat[:LATELY], *(_line(language, each) for each in _of_kind(found, Homework)[:LATELY])],
        unsat,
        language.count("{n} pupil may need help", "{n} pupils may need help", helped) if helped else "",
    )


def shown_overview(language: Language, found: Overview, origin: Origin) -> ShownOverview:
    book, deck, names = found.book, found.deck, language.on(found.deck).names.cities
    warning = language.text(
        "Pupils can’t do this at home: the address {address} works only on this network. Give them time at "
        "school, or have Cosmopolis put on the internet.",
        address=origin.url,
    )
    ways = {way: id for id, way in WAYS.items()}
    return ShownOverview(
        code=book.code,
        name=book.name or language.text("Class {code}", code=book.code),
        homework=[_line(language, each) for each in _of_kind(found, Homework)],
        tests=[_line(language, each) for each in _of_kind(found, Test)],
        needing_help=_needing_help(language, found),
        pupils=[Link(pupil.id, pupil.name) for pupil in book.pupils],
        decks=[deck_setting(language, deck, found.own_decks)],
        deck_id=deck.id,
        regions=[Region(region, list(cities)) for region, cities in deck.focus_of.items()],
        cities=sorted(deck.focus, key=lambda city: alphabetical(names[city])),
        ways=[
            Link(ways[kind, bool(n)], language.text(name))
            for kind, drawing in DRAWINGS.items()
            for n, name in enumerate(drawing.names)
        ],
        out_of_reach="" if origin.is_on_the_internet else warning,
        is_owner=found.is_owner,
    )


def _pupil_mark(language: Language, column: Column, pupil: Enrolled, responses: Responses) -> PupilMark:
    mark = column.marks[pupil.id]
    text = language.text
    test = column.of if isinstance(column.of, Test) else None
    firsts = [each.first for each in responses.tallies.get(pupil.id, {}).values() if each.first is not None]
    is_closed = bool(test) and not (mark.is_open or _is_sitting(mark) or mark.state == State.EXCUSED)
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
    of, line, names = column.of, _line(language, column), language.on(responses.deck).names.cities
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


def shown_pupil(language: Language, found: Overview, passport: PupilsPassport) -> ShownPupil:
    states = {city: passport.states[city] for city in found.deck.focus if city in passport.states}
    marks = [
        Link(each.of.id, column_name(language, each.of), mark_text(language, each, each.marks[passport.id]))
        for each in reversed(found.book.columns)
        if passport.id in each.marks
    ]
    names = language.on(found.deck).names.cities
    cities = {state: [names[c] for c in states if states[c] == state] for state in (MET, LEARNING, KNOWN)}
    return ShownPupil(passport.id, passport.name, states, cities, marks)
