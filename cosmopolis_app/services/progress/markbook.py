"""Every pupil's mark in every homework, test, check and tournament. Only what was done has a score."""

import json
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from statistics import fmean
from typing import NamedTuple

from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, query, slow
from cosmopolis_app.services.lessons import sittings
from cosmopolis_app.services.lessons.stages import PODIUM
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.store.models import Check, Homework, SchoolClass, Tournament
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.tournament.standings import halves_won

HOMEWORK, TEST, CHECK, TOURNAMENT = "homework", "test", "check", "tournament"
DONE, LATE, UNFINISHED, MAY_FINISH = "done", "late", "unfinished", "may finish"  # these have a score
NOT_DONE, NOT_DUE, ABSENT, EXCUSED, NOT_IN_CLASS = "not done", "not due", "absent", "excused", "not in class"


class Mark(NamedTuple):
    state: str
    score: int | None = None
    part: int = 0  # so far: per cent of a goal, questions answered, or rounds played


class Column(NamedTuple):
    id: str
    kind: str
    name: str
    number: int  # among its kind, for one without a name
    date: float
    out_of: int
    marks: dict[str, Mark]
    day: str = ""  # on which a homework is due

    @property
    def scores(self) -> list[int]:
        return [mark.score for mark in self.marks.values() if mark.score is not None]


class Row(NamedTuple):
    id: str
    school_id: str
    name: str


class Markbook(NamedTuple):
    code: str
    name: str
    pupils: list[Row]
    columns: list[Column]  # the earliest first


class Marker:
    """Of one class. Pupils who have been removed are left out."""

    def __init__(self, work: Work, school_class: SchoolClass) -> None:
        self._work, self._class, self._store = work, school_class, work.store.term
        pupils = (pupil for pupil in work.store.people.pupils(school_class.id) if not pupil.removed)
        self.pupils = sorted(pupils, key=lambda pupil: alphabetical(full_name(pupil)))

    def book(self, columns: Sequence[Column]) -> Markbook:
        rows = [Row(pupil.id, pupil.school_id or "", full_name(pupil)) for pupil in self.pupils]
        return Markbook(self._class.code, self._class.name, rows, sorted(columns, key=lambda each: each.date))

    def _marks(self, id: str, date: float, found: dict[str, Mark], otherwise: str) -> dict[str, Mark]:
        def mark(pupil: Pupil) -> Mark:
            if id in pupil.excused_from:
                return excused
            return found.get(pupil.id) or (later if pupil.joined_at > date and otherwise != NOT_DUE else none)

        excused, later, none = Mark(EXCUSED), Mark(NOT_IN_CLASS), Mark(otherwise)
        return {pupil.id: mark(pupil) for pupil in self.pupils}

    def homework(self, every: Sequence[Homework]) -> Iterator[Column]:
        by_id, found = {each.id: each for each in every}, {each.id: dict[str, Mark]() for each in every}
        for id, pupil_id, progress, done_at in self._store.progress(by_id):
            homework = by_id[id]
            part = min(int(100 * progress / homework.amount), 99)
            if done_at is not None:
                found[id][pupil_id] = Mark(DONE if done_at <= homework.deadline else LATE, 100, 100)
            elif self._work.now <= homework.deadline:
                found[id][pupil_id] = Mark(NOT_DUE, None, part)
            elif part:
                found[id][pupil_id] = Mark(UNFINISHED, part, part)
        for each in every:
            otherwise = NOT_DUE if self._work.now <= each.deadline else NOT_DONE
            marks = self._marks(each.id, each.deadline, found[each.id], otherwise)
            yield Column(each.id, HOMEWORK, each.name, 0, each.deadline, 100, marks, each.day)

    def check(self, check: Check, number: int) -> Column:
        length, found = sittings.length_of(check), dict[str, Mark]()
        doubled = {pupil.id for pupil in self.pupils if pupil.double_time}
        for pupil_id, questions, given, clock_from, handed_in in self._store.answers(check.id):
            allowed = check.seconds and check.seconds * (1 + (pupil_id in doubled))
            if clock_from is not None and (
                check.id == self._class.check_id or not allowed or self._work.now < clock_from + allowed
            ):
                found[pupil_id] = Mark(NOT_DUE, None, len(given))
            elif given:
                score = sum(each[1] == choice for each, choice in zip(questions, given, strict=False))
                short = UNFINISHED if handed_in or clock_from is not None else MAY_FINISH
                found[pupil_id] = Mark(DONE if len(given) == length else short, score, len(given))
        waits = check.id == self._class.check_id or not any(mark.score is not None for mark in found.values())
        marks = self._marks(check.id, check.clock_from, found, NOT_DUE if waits else ABSENT)
        return Column(
            check.id, TEST if check.asked else CHECK, check.name, number, check.created_at, length, marks
        )

    def tournament(self, tournament: Tournament) -> Column:
        """The mean of the rounds that the pupil played."""
        shares, found = dict[str, list[float]](), dict[str, Mark]()
        tables = dict[tuple[str, str], list[int]]()
        for pupil_id, seat, steps, stand_in_steps, excused, scores, pins in self._store.rounds(tournament.id):
            if scores != "[]":
                if (totals := tables.get((scores, pins))) is None:
                    both = zip_longest(json.loads(scores), json.loads(pins), fillvalue=0)
                    totals = tables[scores, pins] = list(map(sum, both))
                halves = halves_won(totals, seat, 2 * stand_in_steps > steps)
                shares.setdefault(pupil_id, []).append(halves / 2 / (len(totals) - 1))
            else:
                found[pupil_id] = Mark(EXCUSED if excused else NOT_DUE)
        for pupil_id, each in shares.items():
            missed = tournament.stage == PODIUM and len(each) < tournament.round
            found[pupil_id] = Mark(UNFINISHED if missed else DONE, int(100 * fmean(each) + 0.5), len(each))
        marks = self._marks(tournament.id, tournament.created_at, found, ABSENT)
        return Column(tournament.id, TOURNAMENT, "", tournament.number, tournament.created_at, 100, marks)


@slow
@query
def markbook(work: Work, actor: Actor) -> Markbook:
    school_class, store = as_teacher(work, actor), work.store
    marker, checks = Marker(work, school_class), store.learning.checks(school_class.id)
    numbers = sittings.numbered(checks)
    return marker.book(
        [
            *marker.homework(store.term.all_homework(school_class.id)),
            *(marker.check(check, numbers[check.id]) for check in checks),
            *map(marker.tournament, store.classes.tournaments(school_class.id)),
        ]
    )
