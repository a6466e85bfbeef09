"""Gives a pupil all that belonged to their double."""

from collections.abc import Iterator
from math import inf

from cosmopolis_app.learning.goals import added_up
from cosmopolis_app.learning.race import places_in
from cosmopolis_app.services.answers.passports import copy_passport, learner_of
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.lessons.class_race import races_of
from cosmopolis_app.services.people.devices import leave_pair
from cosmopolis_app.services.people.names import friendly_name
from cosmopolis_app.store.models import Placing, SchoolClass
from cosmopolis_app.store.people import Pupil


def give_to_bot(work: Work, pupil_id: str, table_id: str | None = None) -> None:
    """Their seat at one table, or at all, unless a partner shares it."""
    bot = {"bot_level": "easy", "name": friendly_name(work.backend.rng), "time_factor": 1}
    work.store.tables.replace_in_pairs(pupil_id, None, table_id)
    _change_seats(work, pupil_id, table_id, person_id=None, away_since=None, stand_in=None, **bot)


def _change_seats(work: Work, pupil_id: str, table_id: str | None, **values: object) -> None:
    work.store.tables.change_seats(pupil_id, table_id, **values)
    work.open_tables.clear()  # each has been saved, and is read again


def absorb(work: Work, school_class: SchoolClass, kept: Pupil, double: Pupil) -> None:
    """The caller then deletes the double."""
    store = work.store.people
    kept.joined_at = min(kept.joined_at, double.joined_at)
    kept.school_id = kept.school_id or double.school_id
    kept.badge = kept.badge or double.badge
    kept.double_time |= double.double_time
    kept.code_shown |= double.code_shown
    kept.in_lesson |= double.in_lesson
    kept.removed &= double.removed  # a teacher who removed one entry was tidying up
    kept.excused_from = sorted({*kept.excused_from, *double.excused_from})
    leave_pair(work, kept.class_id, double.id)
    for sign_in, _ in store.sign_ins(membership_id=double.id):
        sign_in.membership_id = kept.id
    for credential in store.credentials(double.id):
        credential.membership_id, credential.is_spare = kept.id, True
    _take_rounds(work, kept, double)
    _take_places(work, kept, double)
    _take_papers(work, kept, double)
    _take_efforts(work, kept, double)
    copy_passport(work, double.id, kept.id)
    _take_run(work, school_class, kept, double)


def rivals(work: Work, kept: Pupil, double: Pupil) -> Iterator[tuple[Placing, Placing | None]]:
    """For each of the double's rounds, the placing that counts, and any other that is dropped for it.

    Of two seats in one round, the child is credited with the one that they played more of. But a final
    place keeps the scores that earned it.
    """
    store = work.store.classes

    def claim(placing: Placing) -> tuple[float, bool, int]:
        final = store.final_places(placing.tournament_id).get(placing.pupil_id)
        place = (final and final.place) or inf
        return -place, placing.table_id is not None, placing.steps - placing.stand_in_steps

    for placing in store.placings_of(double.id):
        rival = store.placing(placing.tournament_id, placing.round, kept.id)
        yield (rival, placing) if rival and claim(rival) >= claim(placing) else (placing, rival)


def _take_rounds(work: Work, kept: Pupil, double: Pupil) -> None:
    for counted, dropped in rivals(work, kept, double):
        if dropped:
            if dropped.table_id:
                give_to_bot(work, dropped.pupil_id, dropped.table_id)
            work.store.delete(dropped)
        counted.pupil_id = kept.id
    work.store.tables.replace_in_pairs(double.id, kept.id)
    _change_seats(work, double.id, None, person_id=kept.id)
    _change_seats(work, kept.id, None, time_factor=1 + kept.double_time)


def _take_places(work: Work, kept: Pupil, double: Pupil) -> None:
    """The better of the two, in each tournament and race that is over. Nobody else's place moves."""
    store = work.store.classes
    for tournament in store.tournaments(kept.class_id):
        final = store.final_places(tournament.id)
        if double.id in final and kept.id in final:
            final[kept.id].place = min(
                filter(None, (final[p.id].place for p in (kept, double))), default=None
            )
        elif double.id in final:
            final[double.id].pupil_id = kept.id
    own = store.race_places_of(kept.id)
    for race_id, other in store.race_places_of(double.id).items():
        if (rival := own.get(race_id)) is None:
            other.pupil_id = kept.id
        elif (other.place or inf) < (rival.place or inf):
            rival.place, rival.placed, rival.seconds = other.place, other.placed, other.seconds


def _take_run(work: Work, school_class: SchoolClass, kept: Pupil, double: Pupil) -> None:
    """The better of the two, in a race that is being run."""
    learners = filter(None, map(work.store.learning.learner, (kept.id, double.id)))
    runs = races_of(school_class, learners)
    if best := next(iter(places_in(runs)), None):
        learner_of(work, kept.id).class_race = runs[best]._asdict()


def _take_papers(work: Work, kept: Pupil, double: Pupil) -> None:
    """Of two papers in one check, the fuller counts."""
    store = work.store.learning
    for paper in store.papers_of(double.id):
        rival = store.paper(paper.check_id, kept.id)
        if rival is None:
            paper.pupil_id = kept.id
        elif len(rival.given) < len(paper.given):
            rival.questions, rival.given = paper.questions, paper.given
            rival.clock_from, rival.handed_in = paper.clock_from, paper.handed_in


def _take_efforts(work: Work, kept: Pupil, double: Pupil) -> None:
    for effort in work.store.term.efforts_of(double.id):
        if (rival := work.store.term.effort(effort.homework_id, kept.id)) is None:
            effort.pupil_id = kept.id
        else:
            rival.cities, rival.progress = (
                added_up([rival.cities, effort.cities]),
                max(rival.progress, effort.progress),
            )
            rival.done_at = min(filter(None, (rival.done_at, effort.done_at)), default=None)
