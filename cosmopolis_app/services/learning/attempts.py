"""Going through practice, a race or a test. Each use case returns all that the page then shows."""

from dataclasses import replace
from functools import partial
from math import inf
from typing import Any, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.bests import beats, race_over, with_results
from cosmopolis_app.learning.goals import PLACING, Effort
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.memory import next_city
from cosmopolis_app.learning.policies import PRACTICE_SECONDS, Exam, Practice, Race
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.efforts import add_up, effort_at
from cosmopolis_app.services.answers.passports import memories_of, note_met
from cosmopolis_app.services.answers.recording import end, new_attempt, record
from cosmopolis_app.services.assignments.own_work import Own, is_in_test, own_homework
from cosmopolis_app.services.core.actor import PUPIL, Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, small_use_case, use_case
from cosmopolis_app.services.learning.learners import as_learner, in_their_class
from cosmopolis_app.services.lessons.sittings import deadline, running_tests
from cosmopolis_app.services.people.access import at_class
from cosmopolis_app.store.asking import Attempt, ClassRace, Homework, Test, Where
from cosmopolis_app.store.models import Activity

_FORGOTTEN = 600  # seconds after its end, when a sitting of practice is no longer summed up


class Doing(NamedTuple):
    attempt: Attempt
    deck: Deck
    question: Question | None  # None before a race's clock starts, in a pause, and at the end
    name: str  # the pupil's, if it is a pupil's
    now: float
    ends_at: float = inf
    best: float | None = None  # for a race's cities
    goal: Own | None = None  # the homework that is being practised for
    in_doubt: bool = False  # it was begun before the page was opened, which must first ask who is there


class Taker:
    """The caller, and the attempt that they are in. A test comes first, and then the class's race."""

    def __init__(self, work: Work, actor: Actor) -> None:
        self.work, self.actor = work, in_their_class(work, actor)
        self.learner, self.school_class = as_learner(work, self.actor)
        self.pupil = work.store.people.pupil(self.learner.id)

    def current(self) -> Attempt | None:
        work, school_class, store = self.work, self.school_class, self.work.store.asking
        if school_class and self.pupil:
            if sitting := running_tests(work, class_id=school_class.id, person_id=self.pupil.id):
                return sitting[0]
            if is_in_test(work, school_class, self.pupil):
                return None
            race = store.assignment(school_class.doing(Activity.RACE), ClassRace)
            if race and self.actor.in_lesson and not school_class.paused:
                return next(
                    iter(store.attempts(assignment_id=race.id, person_id=self.pupil.id)), None
                ) or self._join(race)
        return store.attempt(self.learner.attempt_id)

    def _join(self, race: ClassRace) -> Attempt:
        policy = Race(left=tuple(self.work.backend.rng.sample(race.cities, len(race.cities))))
        self.work.announce(race.class_id, PUPIL + self.learner.id)
        where = {"assignment_id": race.id, "class_id": race.class_id, "sat": Where.CLASS}
        return new_attempt(self.work, self.learner.id, race.deck, policy, **where)

    def own(self, attempt_id: str) -> Attempt | None:
        """The one that the page showed, unless they have gone on to another."""
        attempt = self.work.store.asking.attempt(attempt_id)
        if attempt and attempt.person_id != self.learner.id:
            raise Refusal("not_your_question")
        if attempt and self.school_class and self.is_held(attempt):
            raise Refusal("paused" if self.school_class.paused else "waiting_for_class")
        return attempt if attempt is self.current() else None

    def is_held(self, attempt: Attempt) -> bool:
        halted = self.school_class and self.school_class.halted_at is not None
        return bool(halted and attempt.sat == Where.CLASS and attempt.ended_at is None)

    def homework(self, attempt: Attempt) -> Homework | None:
        homework_id = attempt.policy.homework if isinstance(attempt.policy, Practice) else None
        return self.work.store.asking.assignment(homework_id, Homework)

    def ask_next(self, attempt: Attempt) -> None:
        """In practice, until its time is up or its homework is done."""
        work, policy, homework, to_place = self.work, attempt.policy, self.homework(attempt), []
        assert isinstance(policy, Practice)
        effort = effort_at(work, homework, self.learner.id) if homework else Effort()
        if work.now >= attempt.started_at + PRACTICE_SECONDS or (
            homework and effort.progress >= homework.amount
        ):
            return self.finish(attempt)
        if homework and homework.goal == PLACING:
            to_place = [city for city in homework.cities if effort.owed(city)]
        memories, rng = memories_of(work, self.learner.id), work.backend.rng
        choose = partial(next_city, memories, asked=policy.asked, met=self.learner.met, now=work.now, rng=rng)
        attempt.policy = policy.going_on(deck_with(work.store.tables, attempt.deck), choose, to_place, rng)
        return None

    def finish(self, attempt: Attempt) -> None:
        end(attempt, attempt.ended_at or self.work.now)
        add_up(self.work, self.learner.id)

    def doing(self, age: float = inf) -> Doing | None:
        """`age` is the seconds for which the page has been open."""
        work, attempt, opened_at = self.work, self.current(), self.work.now - age
        if attempt is None:
            return None
        policy = attempt.policy
        deck = deck_with(work.store.tables, attempt.deck)
        is_on = attempt.since is not None
        question = (
            policy.asking(deck, attempt.id, attempt.answered) if is_on and not self.is_held(attempt) else None
        )
        doing = Doing(
            attempt, deck, question, (self.pupil.given or self.pupil.name) if self.pupil else "", work.now
        )
        if self.pupil and attempt.ended_at is None and attempt.started_at < opened_at:
            device = at_class(work, self.actor)[1]
            is_reload = attempt.sat == Where.CLASS and self.actor.in_lesson and not device.partner
            if device.user and device.user.confirmed_at < opened_at and not is_reload:
                return doing._replace(question=None, in_doubt=True)
        if isinstance(policy, Exam):
            return doing._replace(ends_at=deadline(work, attempt))
        if isinstance(policy, Race):
            is_old = not attempt.assignment_id and (attempt.ended_at or inf) < opened_at
            best = self.learner.bests.get(race_over(policy.left + policy.placed))
            return None if is_old else doing._replace(best=best)
        if self.school_class and self.pupil and (homework := self.homework(attempt)):
            doing = doing._replace(
                goal=next(iter(own_homework(work, self.school_class, self.pupil, [homework])), None)
            )
        ends_at = attempt.started_at + PRACTICE_SECONDS
        return doing._replace(ends_at=ends_at) if is_on or work.now < ends_at + _FORGOTTEN else None


@small_use_case
def look(work: Work, actor: Actor, age: float = inf, linked: str = "") -> Doing | None:
    """A page that a test's link has opened leaves aside the practice or race that was begun before."""
    taker = Taker(work, actor)
    if (attempt := taker.current()) and isinstance(attempt.policy, Practice):
        attempt.started_at = min(attempt.started_at, work.now)  # the clock may have been set back
        if work.now >= attempt.started_at + PRACTICE_SECONDS:
            taker.finish(attempt)
    is_old = attempt and not attempt.assignment_id and attempt.started_at < work.now - age
    return None if is_old and work.store.asking.assignment(linked, Test) else taker.doing(age)


@use_case
def answer(work: Work, actor: Actor, attempt_id: str, number: int, response: Any) -> Doing | None:
    """`number` counts questions from 1, so that a second tap, or a second tab, changes nothing."""
    taker = Taker(work, actor)
    attempt = taker.own(attempt_id)
    shown = work.store.asking.attempt(attempt_id)
    if shown and number == shown.answered + 1:
        is_late = attempt and isinstance(attempt.policy, Exam) and work.now > deadline(work, attempt)
        if attempt is None or attempt.since is None or is_late:
            raise Refusal("attempt_over")
        deck = deck_with(work.store.tables, attempt.deck)
        if question := attempt.policy.asking(deck, attempt.id, attempt.answered):
            record(work, attempt, deck, question, "" if response is None else response)
            note_met(work, taker.learner.id, [] if isinstance(attempt.policy, Exam) else [question.city])
            _after_answer(work, taker, attempt)
    return taker.doing()


def _after_answer(work: Work, taker: Taker, attempt: Attempt) -> None:
    learner, policy, is_over = taker.learner, attempt.policy, attempt.ended_at is not None
    if is_over and isinstance(policy, Race):
        name = race_over(policy.placed)
        attempt.policy = replace(policy, is_best=beats(learner.bests, name, attempt.used))
        learner.bests = with_results(learner.bests, {name: attempt.used})
    if taker.school_class and is_over and isinstance(policy, Exam):
        work.store.classes.wake(taker.school_class.id, work.now)  # this may have been the last one
    if taker.school_class and (is_over or attempt.assignment_id):
        work.announce(taker.school_class.id, PUPIL + learner.id)


@use_case
def go_on(work: Work, actor: Actor, attempt_id: str, answered: int) -> Doing | None:
    """From a verdict in practice. In a race, the page has drawn its map, and so the clock can start."""
    taker = Taker(work, actor)
    if (attempt := taker.own(attempt_id)) and attempt.ended_at is None and answered == attempt.answered:
        if isinstance(attempt.policy, Practice) and attempt.policy.marked:
            taker.ask_next(attempt)
        elif attempt.since is None:
            attempt.since = work.now
    return taker.doing()


@use_case
def stop(work: Work, actor: Actor, attempt_id: str) -> Doing | None:
    """Their own practice or race. A question that is still open counts for nothing."""
    taker = Taker(work, actor)
    if (attempt := taker.own(attempt_id)) and not attempt.assignment_id:
        taker.finish(attempt)
        if isinstance(attempt.policy, Race):
            taker.learner.attempt_id = None
    return taker.doing()
