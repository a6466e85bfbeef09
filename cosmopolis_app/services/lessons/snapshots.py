"""All of a class, secrets included: read once, then narrowed to what each visitor may see."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.services.answers.guesses import Guesses, guesses_in, with_guesses_of
from cosmopolis_app.services.core.actor import CONSOLE
from cosmopolis_app.services.core.decks import deck_with, names_of
from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.core.work import Work, query
from cosmopolis_app.services.lessons.attendance import idle_at
from cosmopolis_app.services.lessons.scoring import points_apart, ranking
from cosmopolis_app.services.lessons.sittings import running_tests
from cosmopolis_app.services.people.devices import Device, devices_in
from cosmopolis_app.services.people.names import public_names
from cosmopolis_app.services.table.guided import GUIDE
from cosmopolis_app.store.asking import Assignment, Attempt, ClassRace, Learner, Test
from cosmopolis_app.store.class_settings import Settings
from cosmopolis_app.store.models import Activity, Placing, SchoolClass, Tournament
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.tournament.standings import Standing


class AtConsole(NamedTuple):
    is_owner: bool  # and no colleague
    key_saved: bool
    own_decks: Mapping[str, str]  # their names, by id


class ClassSnapshot(NamedTuple):
    school_class: SchoolClass
    deck: Deck  # of the test that is being sat, or else for what comes next
    teachers: Mapping[str, AtConsole]  # by browser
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
    assignment: Assignment | None  # of its activity
    attempts: Mapping[str, Attempt]  # at that, by pupil
    sitting: Mapping[str, Attempt]  # of all who are sitting a test, with the class or not
    race_dates: Sequence[float]
    timing: Timing
    now: float
    guesses: Guesses | None
    shared: dict[str, Any]  # what one page has worked out from this version, for the others
    changes: int = 0  # to its parts, since it was read whole

    @property
    def settings(self) -> Settings:
        return self.school_class.settings

    @property
    def version(self) -> int:
        return self.school_class.version

    def points_of(self, pupil_id: str) -> tuple[int, int] | None:
        rounds = range(1, self.tournament.round + 1) if self.tournament else ()
        return points_apart(self.placings.get((round, pupil_id)) for round in rounds)

    @property
    def idle(self) -> set[str]:
        return idle_at(table.row for table in self.tables.values())


def _with_pupils_change(work: Work, snapshot: ClassSnapshot, changed: str) -> ClassSnapshot:
    pupil_id, snapshot = changed.partition("-")[2], snapshot._replace(changes=snapshot.changes + 1)
    if changed.startswith(GUIDE) and (learner := work.store.people.learner(pupil_id)):
        return snapshot._replace(learners={**snapshot.learners, pupil_id: learner})
    if snapshot.guesses:
        return snapshot._replace(guesses=with_guesses_of(work, snapshot.guesses, pupil_id))
    return snapshot._replace(
        attempts={**snapshot.attempts, **_attempts(work, snapshot.assignment, person_id=pupil_id)}
    )


def _teachers(work: Work, school_class: SchoolClass) -> dict[str, AtConsole]:
    """Of those who have its console open."""
    store, found = work.store, dict[str, AtConsole]()
    for browser in {each.who for each in store.presences(school_class.id) if each.view == CONSOLE}:
        if teaching := store.desks.teaching(browser=browser, class_id=school_class.id):
            is_saved = all(
                each.key_saved for each in store.desks.at(browser) if each.id == school_class.desk_id
            )
            decks = names_of(store.decks.of_browser(browser, school_class.id))
            found[browser] = AtConsole(teaching[-1].is_owner, is_saved, decks)
    return found


def _attempts(work: Work, assignment: Assignment | None, **where: str) -> dict[str, Attempt]:
    found = work.store.asking.attempts(assignment_id=assignment.id, **where) if assignment else ()
    return {each.person_id: each for each in sorted(found, key=lambda each: each.since is not None)}


@query
def class_snapshot(
    work: Work, class_id: str, earlier: object = None, parts: frozenset[str] = frozenset()
) -> ClassSnapshot | None:
    """With an `earlier` one of the same version, only `parts` (pupils' guides and answers) are read anew."""
    store = work.store.classes
    school_class = store.get(class_id)
    if school_class is None:
        return None  # it has been deleted
    if isinstance(earlier, ClassSnapshot) and earlier.school_class.version == school_class.version:
        for each in parts:
            earlier = _with_pupils_change(work, earlier, each)
        return earlier._replace(now=work.now)
    pupils, tournament = work.store.people.pupils(class_id), store.tournament(school_class.tournament_id)
    placings = store.placings(tournament_id=tournament.id) if tournament else []
    standings, places = ranking(work, tournament, placings, pupils) if tournament else [], {}
    for standing in standings:
        places.setdefault(standing.total.share, []).append(standing.place)
    assignment = work.store.asking.assignment(school_class.subject, Assignment)
    if school_class.activity == Activity.RESULT and assignment:
        is_news = assignment.number and work.now - (assignment.held_at or 0) < work.backend.timing.day
        assignment = assignment if is_news else None
    return ClassSnapshot(
        school_class=school_class,
        deck=deck_with(
            work.store.tables, (assignment if isinstance(assignment, Test) else school_class).deck
        ),
        teachers=_teachers(work, school_class),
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
        learners=work.store.people.learners(class_id),
        assignment=assignment,
        attempts=_attempts(work, assignment),
        sitting={each.person_id: each for each in reversed(running_tests(work, class_id=class_id))},
        race_dates=work.store.asking.dates(class_id, ClassRace),
        timing=work.backend.timing,
        now=work.now,
        guesses=school_class.guessing
        and guesses_in(work, school_class.guessing, deck_with(work.store.tables, school_class.deck)),
        shared={},
    )
