"""Every pupil's mark in every homework, test and tournament. A removed pupil has none."""

import json
from collections.abc import Sequence
from itertools import zip_longest
from statistics import fmean
from typing import NamedTuple

from cosmopolis_app.language.sorting import alphabetical
from cosmopolis_app.learning.rounding import half_up
from cosmopolis_app.services.assignments.marks import Mark, State, marks_in, out_of
from cosmopolis_app.services.assignments.titles import tournament_title
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, query, slow
from cosmopolis_app.services.lessons.stages import PODIUM
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.people.names import full_name
from cosmopolis_app.store.asking import Homework, Test
from cosmopolis_app.store.models import SchoolClass, Tournament
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.tournament.standings import halves_won


class Column(NamedTuple):
    of: Homework | Test | Tournament
    marks: dict[str, Mark]
    left: frozenset[str] = frozenset()  # see Markbook

    @property
    def date(self) -> float:
        return self.of.deadline if isinstance(self.of, Homework) else self.of.created_at

    @property
    def out_of(self) -> int:
        return 100 if isinstance(self.of, Tournament) else out_of(self.of)

    @property
    def title(self) -> str:
        return tournament_title(self.of.number) if isinstance(self.of, Tournament) else self.of.title

    @property
    def scores(self) -> list[float]:
        return [mark.score for mark in self.marks.values() if mark.score is not None]

    @property
    def is_graded(self) -> bool:
        """Unless the teacher says otherwise. A check is too short to grade by, and a tournament is a game."""
        return not isinstance(self.of, Tournament) and not self.of.number and bool(self.scores)


class Enrolled(NamedTuple):
    id: str
    school_id: str
    name: str


class Markbook(NamedTuple):
    code: str
    name: str
    pupils: list[Enrolled]
    columns: list[Column]  # the earliest first
    left: frozenset[str] = frozenset()  # the pupils who are now in another class


def _played(work: Work, tournament: Tournament, pupils: Sequence[Pupil]) -> Column:
    """The mean of the rounds that each pupil played."""
    shares, tables = dict[str, list[float]](), dict[tuple[str, str], list[int]]()
    absent, later = Mark(State.ABSENT), Mark(State.NOT_IN_CLASS)
    found = {pupil.id: later if pupil.joined_at > tournament.created_at else absent for pupil in pupils}
    found |= {p.id: Mark(State.LEFT) for p in pupils if p.left_at and p.left_at < tournament.created_at}
    for pupil_id, seat, steps, stand_in_steps, excused, scores, pins in work.store.classes.rounds(
        tournament.id
    ):
        if pupil_id in found and scores != "[]":
            if (totals := tables.get((scores, pins))) is None:
                both = zip_longest(json.loads(scores), json.loads(pins), fillvalue=0)
                totals = tables[scores, pins] = list(map(sum, both))
            halves = halves_won(totals, seat, 2 * stand_in_steps > steps)
            shares.setdefault(pupil_id, []).append(halves / 2 / (len(totals) - 1))
        elif pupil_id in found:
            found[pupil_id] = Mark(State.EXCUSED if excused else State.NOT_DUE)
    for pupil_id, each in shares.items():
        missed = tournament.stage == PODIUM and len(each) < tournament.round
        found[pupil_id] = Mark(
            State.UNFINISHED if missed else State.DONE, half_up(100 * fmean(each)), len(each)
        )
    return Column(tournament, found)


def book_of(
    work: Work, school_class: SchoolClass, every: Sequence[Homework | Test], played: Sequence[Tournament] = ()
) -> Markbook:
    pupils = [
        pupil for pupil in work.store.people.pupils(school_class.id) if pupil.left_at or not pupil.removed
    ]
    pupils.sort(key=lambda pupil: alphabetical(full_name(pupil)))
    marks = marks_in(work, school_class, every, pupils)
    left = frozenset(pupil.id for pupil in pupils if pupil.left_at)
    columns = [
        *(Column(each, marks[each.id], left) for each in every),
        *(_played(work, each, pupils) for each in played),
    ]
    listed = [Enrolled(pupil.id, pupil.school_id or "", full_name(pupil)) for pupil in pupils]
    return Markbook(
        school_class.code, school_class.name, listed, sorted(columns, key=lambda each: each.date), left
    )


def all_set(work: Work, school_class: SchoolClass, latest: int = 0) -> list[Homework | Test]:
    """With only so many of the `latest` of each kind, if that is not 0."""
    return [
        each
        for kind in (Homework, Test)
        for each in work.store.asking.assignments(school_class.id, kind)[-latest:]
    ]


def whole_book(work: Work, school_class: SchoolClass) -> Markbook:
    return book_of(
        work, school_class, all_set(work, school_class), work.store.classes.tournaments(school_class.id)
    )


@slow
@query
def markbook(work: Work, actor: Actor) -> Markbook:
    return whole_book(work, as_teacher(work, actor))
