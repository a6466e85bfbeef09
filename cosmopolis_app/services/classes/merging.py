"""Gives a pupil all that belonged to their double."""

from collections.abc import Iterator
from math import inf

from cosmopolis_app.learning.goals import Effort, joined
from cosmopolis_app.learning.policies import Race
from cosmopolis_app.services.answers.efforts import add_up, keep_effort
from cosmopolis_app.services.answers.passports import copy_passport
from cosmopolis_app.services.answers.recording import end
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.people.devices import leave_pair
from cosmopolis_app.services.people.names import friendly_name
from cosmopolis_app.store.asking import Homework
from cosmopolis_app.store.models import Placing
from cosmopolis_app.store.people import Pupil


def give_to_bot(work: Work, pupil_id: str, table_id: str | None = None) -> None:
    """Their seat at one table, or at all, unless a partner shares it."""
    bot = {"bot_level": "easy", "name": friendly_name(work.backend.rng), "time_factor": 1}
    work.store.tables.replace_in_pairs(pupil_id, None, table_id)
    _change_seats(work, pupil_id, table_id, person_id=None, away_since=None, stand_in=None, **bot)


def _change_seats(work: Work, pupil_id: str, table_id: str | None, **values: object) -> None:
    work.store.tables.change_seats(pupil_id, table_id, **values)
    work.open_tables.clear()  # each has been saved, and is read again


def absorb(work: Work, kept: Pupil, double: Pupil) -> None:
    """The caller then deletes the double."""
    store = work.store.people
    kept.joined_at = min(kept.joined_at, double.joined_at)
    kept.school_id = kept.school_id or double.school_id
    kept.comment, kept.came_from = kept.comment or double.comment, kept.came_from or double.came_from
    kept.badge = kept.badge or double.badge
    kept.crew = double.crew if kept.crew is None else kept.crew
    kept.double_time |= double.double_time
    kept.code_shown |= double.code_shown
    kept.in_lesson |= double.in_lesson
    kept.removed &= double.removed  # a teacher who removed one entry was tidying up
    leave_pair(work, kept.class_id, double.id)
    for sign_in in store.sign_ins(membership_id=double.id):
        sign_in.membership_id = kept.id
    for credential in store.credentials(double.id):
        credential.membership_id, credential.is_spare = kept.id, True
    _take_rounds(work, kept, double)
    _take_places(work, kept, double)
    _take_handouts(work, kept, double)
    _take_attempts(work, kept, double)
    copy_passport(work, double.id, kept.id)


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

    for placing in store.placings(pupil_id=double.id):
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
    """The better of the two, in each tournament that is over. Nobody else's place moves."""
    store = work.store.classes
    for tournament in store.tournaments(kept.class_id):
        final = store.final_places(tournament.id)
        if double.id in final and kept.id in final:
            final[kept.id].place = min(
                filter(None, (final[p.id].place for p in (kept, double))), default=None
            )
        elif double.id in final:
            final[double.id].pupil_id = kept.id


def _take_attempts(work: Work, kept: Pupil, double: Pupil) -> None:
    """Every answer is kept. Of two runs in a race the better counts, and of two goes at a test the fuller."""
    store = work.store.asking
    for attempt in store.attempts(person_id=double.id):
        rivals = store.attempts(person_id=kept.id, assignment_id=attempt.assignment_id or "")
        attempt.person_id = kept.id
        for rival in rivals:
            if isinstance(attempt.policy, Race):
                worse = max(attempt, rival, key=lambda run: (run.place or inf, -run.score, run.used))
                worse.assignment_id = worse.class_id = worse.place = None
            elif attempt.ended_at is None and rival.ended_at is None:
                end(min(attempt, rival, key=lambda go: go.answered), work.now)


def _take_handouts(work: Work, kept: Pupil, double: Pupil) -> None:
    store = work.store.asking
    for pupil in (kept, double):
        add_up(work, pupil.id)
    for id in sorted(
        {each.assignment_id for pupil in (kept, double) for each in store.handouts(pupil_id=pupil.id)}
    ):
        own, other = store.handout(id, kept.id), store.handout(id, double.id)
        own.excused, own.absent = own.excused or other.excused, own.absent or other.absent
        own.typed = other.typed if own.typed is None else own.typed
        if homework := store.assignment(id, Homework):
            efforts = (Effort(each.tallies, each.progress, each.worked_at) for each in (own, other))
            keep_effort(own, joined(next(efforts), next(efforts), homework.amount))
        else:  # being open to the entry that missed it is no resit for the child who sat it
            has_sat = (store.attempts(assignment_id=id, person_id=each.id) for each in (double, kept))
            own.opened = any(each.opened and not sat for each, sat in zip((own, other), has_sat, strict=True))
