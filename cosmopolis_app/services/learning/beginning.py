"""The ways into an attempt. Each use case returns all that the page then shows."""

from collections.abc import Sequence

from cosmopolis_app.learning.goals import RACING
from cosmopolis_app.learning.policies import Practice, Race
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.efforts import effort_at
from cosmopolis_app.services.answers.recording import new_attempt
from cosmopolis_app.services.assignments.assigning import assignment_of
from cosmopolis_app.services.assignments.own_work import corrected, free_pupil, where_now
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import deck_with
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.learning.attempts import Doing, Taker
from cosmopolis_app.services.learning.learners import free_learner
from cosmopolis_app.services.lessons.activities import course
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.sittings import hand_out, running_tests
from cosmopolis_app.services.lessons.stages import seat_now
from cosmopolis_app.services.people.access import as_pupil, pupil_with_code
from cosmopolis_app.store.asking import Homework, Test, Where


def _begin(work: Work, actor: Actor, policy: Practice | Race, deck: str) -> Doing | None:
    """In place of whatever they had begun by themselves."""
    taker = Taker(work, actor)
    if earlier := work.store.asking.attempt(taker.learner.attempt_id):
        taker.finish(earlier)
        if not earlier.answered:
            work.store.delete(earlier)
    attempt = new_attempt(work, taker.learner.id, deck, policy)
    taker.learner.attempt_id = attempt.id
    if isinstance(policy, Practice):
        attempt.since = work.now
        taker.ask_next(attempt)
    return taker.doing()


def _shuffled(work: Work, cities: Sequence[str]) -> tuple[str, ...]:
    return tuple(work.backend.rng.sample(cities, len(cities)))


@use_case
def practise(work: Work, actor: Actor, regions: list[str], hard: bool) -> Doing | None:
    """With no regions, over the whole deck."""
    learner, school_class = free_learner(work, actor)
    deck = (school_class or learner).deck
    if not set(regions) <= deck_with(work.store.tables, deck).passport_pages.keys():
        raise Refusal("no_such_region")
    return _begin(work, actor, Practice(regions=tuple(sorted(set(regions))), hard=hard), deck)


@use_case
def race(work: Work, actor: Actor, region: str) -> Doing | None:
    learner, school_class = free_learner(work, actor)
    deck = (school_class or learner).deck
    return _begin(
        work, actor, Race(left=_shuffled(work, course(deck_with(work.store.tables, deck), region))), deck
    )


@use_case
def homework(work: Work, actor: Actor, homework_id: str) -> Doing | None:
    """A race goes through the cities that are still to be placed. What is done can be practised again."""
    school_class, pupil = free_pupil(work, actor)
    chosen = assignment_of(work, school_class, homework_id, Homework)
    effort = effort_at(work, chosen, pupil.id)
    is_due = effort.progress < chosen.amount
    policy = Practice(cities=tuple(chosen.cities), homework=chosen.id if is_due else "")
    if chosen.goal == RACING:
        left = _shuffled(work, [city for city in chosen.cities if effort.owed(city) or not is_due])
        policy = Race(
            left=left, is_homework=is_due, twice=tuple(city for city in left if effort.owed(city) > 1)
        )
    return _begin(work, actor, policy, chosen.deck)


@use_case
def misses(work: Work, actor: Actor, test_id: str) -> Doing | None:
    test, replies = corrected(work, actor, test_id)
    missed = tuple(sorted({each.city for each in replies if not each.marked.right}))
    return _begin(work, actor, Practice(cities=missed), test.deck)


@use_case
def sit(work: Work, actor: Actor, test_id: str, personal_code: str = "") -> Doing | None:
    school_class, pupil = as_pupil(work, actor)
    test = assignment_of(work, school_class, test_id, Test)
    if not running_tests(work, assignment_id=test.id, person_id=pupil.id):  # or it is a second tap
        free_pupil(work, actor)
        if not work.store.asking.handout(test.id, pupil.id).opened:
            raise Refusal("check_closed")
        if personal_code and pupil_with_code(work, personal_code) is not pupil:
            raise Refusal("not_your_code")
        if not (where := where_now(work, actor, school_class) or (personal_code and Where.HOME)):
            raise Refusal("type_your_code")
        if seat_now(work, school_class, pupil) and where == Where.LESSON:
            raise Refusal("round_running")
        hand_out(work, test, pupil.id, where, work.now)
        save_class(work, school_class)
    return Taker(work, actor).doing()
