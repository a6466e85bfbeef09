"""Tests while they are sat, by a class or by one pupil: who gets one, its clock, and its end."""

from collections.abc import Sequence
from math import inf

from cosmopolis_app.learning import checks
from cosmopolis_app.learning.kinds.kind import Question
from cosmopolis_app.learning.policies import Exam
from cosmopolis_app.services.answers.recording import end, new_attempt, stop_clock
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, seeded_by
from cosmopolis_app.services.lessons.attendance import Register
from cosmopolis_app.services.lessons.stages import turn_to
from cosmopolis_app.store.asking import Attempt, Handout, Test, Where
from cosmopolis_app.store.models import Activity, SchoolClass
from cosmopolis_app.store.people import Pupil

_RECONNECTING = 10  # seconds that a page may need to find the server again


def allowed(test: Test, pupil: Pupil) -> float:
    return (test.seconds or inf) * (1 + pupil.double_time)


def deadline(work: Work, attempt: Attempt) -> float:
    """Of a test that is running."""
    test = work.store.asking.assignment(attempt.assignment_id, Test)
    pupil = work.store.people.pupil(attempt.person_id)
    assert test and pupil and attempt.since is not None
    return attempt.since + allowed(test, pupil) - attempt.used


def running_tests(work: Work, **where: str) -> list[Attempt]:
    return [each for each in work.store.asking.running(**where) if isinstance(each.policy, Exam)]


def has_yet_to_sit(handout: Handout, attempts: Sequence[Attempt]) -> bool:
    """Or to finish, if their lesson ended first."""
    if handout.excused or any(each.since is not None for each in attempts):
        return False
    is_cut_off = any(each.ended_at is None for each in attempts)
    return handout.opened or (handout.typed is None and (is_cut_off or not attempts))


def yet_to_sit(work: Work, test: Test) -> dict[str, Handout]:
    """By pupil, of those who are in the class."""
    store, attempts = work.store.asking, dict[str, list[Attempt]]()
    known = {each.pupil_id: each for each in store.handouts(assignment_id=test.id)}
    for attempt in store.attempts(assignment_id=test.id):
        attempts.setdefault(attempt.person_id, []).append(attempt)
    pupils = (pupil.id for pupil in work.store.people.pupils(test.class_id) if not pupil.removed)
    handouts = {id: known.get(id) or Handout(assignment_id=test.id, pupil_id=id) for id in pupils}
    work.store.add(*(each for id, each in handouts.items() if id not in known))
    return {id: each for id, each in handouts.items() if has_yet_to_sit(each, attempts.get(id, ()))}


def _questions(work: Work, test: Test, every: Sequence[Attempt], *, fresh: bool) -> tuple[Question, ...]:
    deck, rng, asked = deck_with(work.store.tables, test.deck), seeded_by(work.backend.rng), test.asked
    if not asked:
        seen = (each.policy.questions[: each.answered + 1] for each in every if isinstance(each.policy, Exam))
        asked = checks.plan_check(deck, [question.city for each in seen for question in each], rng)
    elif fresh:
        asked = checks.afresh(deck, asked, rng)
    return tuple(checks.questions_for(deck, asked, rng))


def hand_out(work: Work, test: Test, pupil_id: str, where: Where, now: float) -> Attempt:
    """Starts the pupil's own clock: on what they have yet to finish, or else on a new go."""
    every = work.store.asking.attempts(person_id=pupil_id, class_id=test.class_id)
    earlier = [each for each in every if each.assignment_id == test.id]
    if (attempt := next((each for each in earlier if each.ended_at is None), None)) is None:
        exam = Exam(questions=_questions(work, test, every, fresh=test.released or bool(earlier)))
        attempt = new_attempt(work, pupil_id, test.deck, exam, assignment_id=test.id, class_id=test.class_id)
        attempt.go = 1 + max((each.go for each in earlier), default=0)
    # A gain goes by the order of these dates, and the clock may have been set back.
    attempt.started_at = max([work.now, *(each.started_at + 0.001 for each in every)])
    handout = work.store.asking.handout(test.id, pupil_id)
    attempt.sat, attempt.since, handout.opened, handout.absent = where, now, False, False
    handout.typed = None  # which would hide the mark that they are about to earn
    return attempt


def shift_clocks(work: Work, school_class: SchoolClass, seconds: float, now: float) -> None:
    """A pause costs the class no time, and gives none back."""
    if test := work.store.asking.assignment(school_class.doing(Activity.TEST), Test):
        test.sitting_from += seconds
    for attempt in work.store.asking.running(class_id=school_class.id):
        if attempt.sat == Where.CLASS and attempt.since is not None:
            attempt.since = min(attempt.since + seconds, now)


def give_back(work: Work, outage: float) -> set[str]:
    """An outage costs no time at a test, and unless it outlasts a lesson, ends none. Returns the classes."""
    running = running_tests(work)
    for attempt in (each for each in running if each.sat != Where.CLASS):
        if attempt.since is not None and deadline(work, attempt) > work.now - outage:
            attempt.since += outage + _RECONNECTING * (outage > 0)
    for of in work.store.classes.among(ids := {each.class_id or "" for each in running}):
        if of.doing(Activity.TEST) and of.halted_at and 0 < outage < work.backend.timing.lesson:
            shift_clocks(work, of, outage, work.now)
            of.halted_at = min(of.halted_at + outage, work.now)
    return ids


def close_sitting(work: Work, school_class: SchoolClass, *, cut_off: bool = False) -> None:
    """Whoever is `cut_off` keeps the time that they had left, for when they are given it again."""
    for attempt in running_tests(work, class_id=school_class.id, sat=Where.CLASS):
        stop_clock(attempt, school_class.halted_at or work.now)
        attempt.ended_at = None if cut_off else work.now
    turn_to(work, school_class, None)
    school_class.revision += 1


def follow_tests(work: Work, school_class: SchoolClass, register: Register, now: float) -> float:
    """Hands tests out and takes them in, and ends the class's sitting. Returns when to look again."""
    halted_at, timing = school_class.halted_at, work.backend.timing

    def end_of(attempt: Attempt) -> float:
        if attempt.sat != Where.CLASS and deadline(work, attempt) == inf:
            return (attempt.since or 0) + timing.recess
        return inf if attempt.sat == Where.CLASS and halted_at is not None else deadline(work, attempt)

    for attempt in running_tests(work, class_id=school_class.id):
        if end_of(attempt) <= now < deadline(work, attempt):  # put aside, or it would hold its pupil for ever
            stop_clock(attempt, now)
            work.store.asking.handout(attempt.assignment_id or "", attempt.person_id).opened = True
            school_class.revision += 1
        elif end_of(attempt) <= now:
            end(attempt, end_of(attempt))
    running = {each.person_id: each for each in running_tests(work, class_id=school_class.id)}
    if test := work.store.asking.assignment(school_class.doing(Activity.TEST), Test):
        waiting = {id: each for id, each in yet_to_sit(work, test).items() if id in register.present}
        for id, handout in sorted(waiting.items()):  # a partner waits for their turn at the device
            handout.absent = False
            if id in register.at_devices and id not in running:
                running[id] = hand_out(work, test, id, Where.CLASS, now if halted_at is None else halted_at)
        # A pupil whose link has dropped is waited for, as long as their time lasts.
        ends = [
            end_of(each) for id, each in running.items() if each.sat == Where.CLASS and id in register.devices
        ]
        latest = max([test.sitting_from + timing.lesson, *(each for each in ends if each < inf)])
        over_at = latest if halted_at is None else halted_at + timing.recess
        if (ends or waiting) and now < over_at:
            return min([over_at, *map(end_of, running.values())])
        close_sitting(work, school_class, cut_off=True)
    return min(map(end_of, running_tests(work, class_id=school_class.id)), default=inf)
