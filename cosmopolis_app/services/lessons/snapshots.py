"""All of a class, secrets included: read once, then narrowed to what each visitor may see."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.services.core.decks import deck_with, names_of
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.core.work import Work, query
from cosmopolis_app.services.lessons.attendance import idle_at
from cosmopolis_app.services.lessons.racing import RACE
from cosmopolis_app.services.lessons.scoring import points_apart, ranking
from cosmopolis_app.services.lessons.sittings import CHECK
from cosmopolis_app.services.people.devices import Device, devices_in
from cosmopolis_app.services.people.names import public_names
from cosmopolis_app.services.table.guided import GUIDE
from cosmopolis_app.store.class_settings import Settings, settings_of
from cosmopolis_app.store.models import Check, Learner, Paper, Placing, RaceResult, SchoolClass, Tournament
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.tournament.standings import Standing


class ClassSnapshot(NamedTuple):
    school_class: SchoolClass
    settings: Settings
    deck: Deck  # of the check that is being taken, or else for what comes next
    own_decks: Mapping[str, str]  # their names, by id
    pupils: Mapping[str, Pupil]
    names: Mapping[str, str]  # as everyone but the teacher sees them
    devices: Mapping[str, Device]
    tournaments: Sequence[Tournament]
    tournament: Tournament | None
    placings: Mapping[tuple[int, str], Placing]  # by round and pupil
    standings: Mapping[str, Standing]  # the best first
    places: Mapping[Fraction, list[int]]  # of those with each score
    sharing: Counter[int]  # how many have each place
    tables: Mapping[str, TableSnapshot]  # of the latest round, in order
    learners: Mapping[str, Learner]
    checks: Sequence[Check]
    papers: Mapping[str, Paper]  # of the check that is being taken
    race_result: RaceResult | None  # that is on show
    race_dates: Sequence[float]
    timing: Timing
    now: float

    @property
    def version(self) -> int:
        return self.school_class.version

    def points_of(self, pupil_id: str) -> tuple[int, int] | None:
        rounds = range(1, self.tournament.round + 1) if self.tournament else ()
        return points_apart(self.placings.get((round, pupil_id)) for round in rounds)

    @property
    def idle(self) -> set[str]:
        return idle_at(table.row for table in self.tables.values())

    @property
    def check(self) -> Check | None:
        return next((check for check in self.checks if check.id == self.school_class.check_id), None)


def _with_pupils_change(work: Work, snapshot: ClassSnapshot, changed: str) -> ClassSnapshot:
    store, pupil_id = work.store.learning, changed.partition("-")[2]
    if changed.startswith((GUIDE, RACE)) and (learner := store.learner(pupil_id)):
        return snapshot._replace(learners={**snapshot.learners, pupil_id: learner})
    if changed.startswith(CHECK) and (paper := store.paper(snapshot.school_class.check_id or "", pupil_id)):
        return snapshot._replace(papers={**snapshot.papers, pupil_id: paper})
    return snapshot


@query
def class_snapshot(
    work: Work, class_id: str, earlier: object = None, parts: frozenset[str] = frozenset()
) -> ClassSnapshot | None:
    """With an `earlier` one of the same version, only `parts` (guides, races, papers) are read anew."""
    store = work.store.classes
    school_class = store.get(class_id)
    if school_class is None:
        return None  # it has been deleted
    if isinstance(earlier, ClassSnapshot) and earlier.school_class.version == school_class.version:
        for each in parts:
            earlier = _with_pupils_change(work, earlier, each)
        return earlier._replace(now=work.now)
    pupils, tournament = work.store.people.pupils(class_id), store.tournament(school_class.tournament_id)
    placings = store.placings(tournament.id) if tournament else []
    standings, places = ranking(work, tournament, placings, pupils) if tournament else [], {}
    for standing in standings:
        places.setdefault(standing.total.share, []).append(standing.place)
    check, result = work.store.learning.check(school_class.check_id), store.race_on_show(class_id)
    return ClassSnapshot(
        school_class=school_class,
        settings=settings_of(school_class),
        deck=deck_with(work.store.tables, (check or school_class).deck),
        own_decks=names_of(work.store.decks.of_class(class_id)),
        pupils={pupil.id: pupil for pupil in pupils},
        names=public_names(pupils),
        devices=devices_in(work, class_id),
        tournaments=store.tournaments(class_id),
        tournament=tournament,
        placings={(placing.round, placing.pupil_id): placing for placing in placings},
        standings={standing.pupil: standing for standing in standings},
        places=places,
        sharing=Counter(standing.place for standing in standings),
        tables=work.tables(tournament.table_ids if tournament else ()),
        learners=work.store.learning.learners(class_id),
        checks=work.store.learning.checks(class_id),
        papers=work.store.learning.papers(school_class.check_id) if school_class.check_id else {},
        race_result=result if result and work.now - result.ended_at < work.backend.timing.day else None,
        race_dates=store.race_dates(class_id),
        timing=work.backend.timing,
        now=work.now,
    )
