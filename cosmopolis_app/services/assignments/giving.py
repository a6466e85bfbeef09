"""The teacher gives a test, to the class or to single pupils, closes it, and releases its corrections."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.recording import end
from cosmopolis_app.services.assignments.assigning import add_assignment, assignment_of, new_check
from cosmopolis_app.services.assignments.marks import counted
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.lessons.attendance import go_on_with
from cosmopolis_app.services.lessons.saving import save_assignments, save_class
from cosmopolis_app.services.lessons.sittings import close_sitting, yet_to_sit
from cosmopolis_app.services.lessons.stages import between_rounds, turn_to
from cosmopolis_app.services.people.access import as_teacher, pupil_of
from cosmopolis_app.store.asking import Test, Where
from cosmopolis_app.store.models import Activity, SchoolClass

_A_SLIP = 60  # seconds


def _test(work: Work, actor: Actor, test_id: str) -> tuple[SchoolClass, Test]:
    return (school_class := as_teacher(work, actor)), assignment_of(work, school_class, test_id, Test)


@use_case
def start_test(work: Work, actor: Actor, test_id: str = "") -> None:
    """In class, for those who have yet to sit it. With none named it is a new check."""
    school_class = as_teacher(work, actor)
    if school_class.activity == Activity.TEST and test_id in ("", school_class.subject):
        return
    between_rounds(work, school_class)
    if school_class.paused:
        raise Refusal("resume_first")
    here = [pupil for pupil in work.store.people.pupils(school_class.id) if pupil.away_since is None]
    if not here:
        raise Refusal("no_pupils")
    go_on_with(work, school_class, here)
    save_class(work, school_class)  # ends any wait for the others, which would be added to the test's time
    test_id = test_id or add_assignment(work, school_class, new_check())
    waiting = yet_to_sit(work, test := assignment_of(work, school_class, test_id, Test))
    if not any(pupil.id in waiting for pupil in here):
        raise Refusal("all_have_sat")
    for pupil in work.store.people.pupils(school_class.id):
        if pupil.id in waiting and pupil.joined_at <= (test.held_at or work.now):
            waiting[pupil.id].absent = True  # until they are seen
    test.sitting_from, test.held_at = work.now, test.held_at or work.now
    turn_to(work, school_class, Activity.TEST, test.id)
    save_assignments(work, school_class)


@use_case
def end_test(work: Work, actor: Actor) -> None:
    """One that is ended at once, before any answer, is undone: a slip of the teacher's leaves no zeros."""
    school_class, store = as_teacher(work, actor), work.store.asking
    if test := store.assignment(school_class.doing(Activity.TEST), Test):
        close_sitting(work, school_class)
        attempts, is_first = store.attempts(assignment_id=test.id), work.now - (test.held_at or 0) < _A_SLIP
        if is_first and not any(each.answered or each.sat != Where.CLASS for each in attempts):
            for handout in store.handouts(assignment_id=test.id):
                handout.absent, test.held_at = False, None
            for row in attempts if test.asked or test.course_id else [test]:
                work.store.delete(row)
        save_assignments(work, school_class)


@use_case
def open_to_all(work: Work, actor: Actor, test_id: str, is_open: bool) -> None:
    """To those in the class today who have yet to sit it. When it is closed, whoever has begun can finish."""
    school_class, test = _test(work, actor, test_id)
    for handout in (
        yet_to_sit(work, test).values() if is_open else work.store.asking.handouts(assignment_id=test.id)
    ):
        handout.opened, test.held_at = is_open, test.held_at or (work.now if is_open else None)
    save_assignments(work, school_class)


@use_case
def open_to(work: Work, actor: Actor, test_id: str, pupil_id: str, finishing: bool) -> None:
    """For a first go or a resit. Or for `finishing` their go, whose clock then starts afresh."""
    school_class, test = _test(work, actor, test_id)
    attempts = work.store.asking.attempts(
        assignment_id=test.id, person_id=pupil_of(work, school_class, pupil_id).id
    )
    if any(each.since is not None for each in attempts):
        raise Refusal("is_sitting")
    if finishing:
        latest = counted(attempts, test.amount)
        if test.released or not latest or latest.answered == test.amount:
            raise Refusal("nothing_to_finish")
        latest.ended_at, latest.used = None, 0
    handout = work.store.asking.handout(test.id, pupil_id)
    handout.opened, handout.excused, test.held_at = True, False, test.held_at or work.now
    save_assignments(work, school_class)


@use_case
def release(work: Work, actor: Actor, test_id: str) -> None:
    """Nobody goes on with the questions whose answers are out."""
    school_class, test = _test(work, actor, test_id)
    if not test.released:
        if school_class.subject == test.id:
            close_sitting(work, school_class)
        for attempt in work.store.asking.attempts(assignment_id=test.id):
            end(attempt, attempt.ended_at or work.now)
        for handout in work.store.asking.handouts(assignment_id=test.id):
            handout.opened = False
        test.released = True
        save_assignments(work, school_class)
