"""Two-minute sittings, and the passport. Each use case returns all that the page then shows."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import Deck
from cosmopolis_app.learning import goals
from cosmopolis_app.learning.bests import Bests, stamp_for, with_results
from cosmopolis_app.learning.marking import Marked, mark
from cosmopolis_app.learning.memory import Memory, mastered, next_city, passport
from cosmopolis_app.learning.questions import KINDS, REGION, SPOT, Question, ask, can_ask
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers import efforts, passports
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key, deck_with, names_of
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.learning.learners import free_learner
from cosmopolis_app.store.models import Learner, SchoolClass

SECONDS = 120
_FORGOTTEN = 600  # seconds after its end, when a sitting that was left open is no longer shown


class Sitting(NamedTuple):
    ends_at: float
    regions: list[str]
    hard: bool
    asked: list[str]
    right: int
    question: Question | None  # None once it is over
    marked: Marked | None
    missed: Sequence[str] = ()
    cities: Sequence[str] = ()  # in place of regions
    homework: str = ""  # whose goal ends it
    since: float = 0  # its start, or the last answer


class Study(NamedTuple):
    sitting: Sitting | None
    seconds_left: float
    passport: dict[str, str]
    pupil: str  # their name, if the passport is a pupil's
    class_regions: list[str]
    deck: Deck
    own_decks: dict[str, str]  # that a teacher can choose here too
    bests: Bests
    stamps: list[str]  # regions


def _sitting(learner: Learner) -> Sitting | None:
    if not learner.sitting:
        return None
    stored = learner.sitting
    question, marked = stored["question"], stored["marked"]
    return Sitting(**stored)._replace(
        question=question and Question(*question), marked=marked and Marked(*marked)
    )


def _caller(work: Work, actor: Actor) -> tuple[Learner, SchoolClass | None]:
    learner, school_class = free_learner(work, actor)
    if learner.sitting.get("ends_at", 0) > work.now + SECONDS:  # the clock has been set back
        learner.sitting = {**learner.sitting, "ends_at": work.now + SECONDS}
    return learner, school_class


def _stamps(learner: Learner, deck: Deck, memories: Mapping[str, Memory]) -> list[str]:
    stamped = [region for region in deck.passport_pages if stamp_for(deck.id, region) in learner.bests]
    earned = mastered(deck, memories, stamped)
    learner.bests = with_results(learner.bests, {stamp_for(deck.id, region): 1 for region in earned})
    return earned


def _study(work: Work, actor: Actor, learner: Learner, school_class: SchoolClass | None) -> Study:
    sitting, pupil = _sitting(learner), work.store.people.pupil(learner.id)
    states = passport(memories := passports.memories_of(work, learner.id), learner.met)
    left = sitting.ends_at - work.now if sitting else 0
    is_asking = bool(sitting and sitting.question)
    deck = deck_with(work.store.tables, (learner if is_asking else school_class or learner).deck)
    return Study(
        sitting=sitting if left > -_FORGOTTEN else None,
        seconds_left=max(left, 0),
        passport={city: states[city] for city in (*deck.focus, *deck.links) if city in states},
        pupil=(pupil.given or pupil.name) if pupil else "",
        class_regions=school_class.practice_regions if school_class else [],
        deck=deck,
        own_decks={} if school_class or is_asking else names_of(work.store.decks.of_browser(actor.browser)),
        stamps=_stamps(learner, deck, memories),
        bests=learner.bests,
    )


def _end(learner: Learner) -> None:
    """A question that is still open counts for nothing."""
    if (sitting := _sitting(learner)) and sitting.question:
        asked = sitting.asked if sitting.marked else sitting.asked[:-1]
        learner.sitting = sitting._replace(asked=asked, question=None, marked=None)._asdict() if asked else {}


def _with_next_question(work: Work, learner: Learner, sitting: Sitting) -> Sitting:
    homework = work.store.term.homework(sitting.homework) if sitting.homework else None
    effort = homework and work.store.term.effort(homework.id, learner.id)
    if work.now >= sitting.ends_at or (effort and effort.done_at):
        return sitting._replace(question=None, marked=None)
    deck, rng = deck_with(work.store.tables, learner.deck), work.backend.rng
    cities = [city for region in sitting.regions or deck.focus_of for city in deck.passport_pages[region]]
    placing = bool(homework and homework.goal == goals.PLACING)
    placed = goals.placed(effort.cities) if placing and effort else ()
    cities = [city for city in sitting.cities if city not in placed] or [*sitting.cities] or cities
    city = next_city(
        passports.memories_of(work, learner.id), cities, sitting.asked, learner.met, work.now, rng
    )
    # The kinds take turns, and a city that comes back is asked as the next kind.
    kinds = [k for k in KINDS if can_ask(deck, k, city) and (k != REGION or len(sitting.regions) != 1)]
    kind = kinds[([*sitting.asked, city].index(city) + sitting.asked.count(city)) % len(kinds)]
    question = ask(deck, SPOT if placing else kind, city, rng, free=sitting.hard or placing)
    return sitting._replace(asked=[*sitting.asked, city], question=question, marked=None)


def sit_down(work: Work, learner: Learner, deck: str, **terms: Any) -> None:
    learner.deck, learner.race = deck, {}
    sitting = Sitting(work.now + SECONDS, [], False, [], 0, None, None, since=work.now)._replace(**terms)
    learner.sitting = _with_next_question(work, learner, sitting)._asdict()


@use_case
def look(work: Work, actor: Actor) -> Study:
    learner, school_class = _caller(work, actor)
    if (sitting := _sitting(learner)) and sitting.ends_at <= work.now:
        _end(learner)
    return _study(work, actor, learner, school_class)


@use_case
def begin(work: Work, actor: Actor, regions: list[str], hard: bool) -> Study:
    """With no regions, over the whole deck."""
    learner, school_class = _caller(work, actor)
    deck = (school_class or learner).deck
    if not set(regions) <= deck_with(work.store.tables, deck).passport_pages.keys():
        raise Refusal("no_such_region")
    sit_down(work, learner, deck, regions=sorted(set(regions)), hard=hard)
    return _study(work, actor, learner, school_class)


@use_case
def choose_deck(work: Work, actor: Actor, deck_id: str) -> Study:
    """A pupil has the class's."""
    learner, school_class = _caller(work, actor)
    if not school_class:
        learner.deck, learner.sitting = chosen_key(deck_id, work.store.decks.of_browser(actor.browser)), {}
        learner.race = {}
    return _study(work, actor, learner, school_class)


@use_case
def answer(work: Work, actor: Actor, number: int, given: Any) -> Study:
    learner, school_class = _caller(work, actor)
    sitting = _sitting(learner)
    if sitting and sitting.question and not sitting.marked and number == len(sitting.asked):
        marked = mark(deck_with(work.store.tables, learner.deck), sitting.question, given)
        passports.remember(work, learner.id, sitting.question.city, marked.right)
        passports.note_met(work, learner.id, [sitting.question.city])
        efforts.note_answer(work, school_class, learner.id, sitting.question, marked.right, sitting.since)
        missed = [*sitting.missed] if marked.right else [*sitting.missed, sitting.question.city]
        sitting = sitting._replace(
            marked=marked, right=sitting.right + marked.right, missed=missed, since=work.now
        )
        learner.sitting = sitting._asdict()
    return _study(work, actor, learner, school_class)


@use_case
def go_on(work: Work, actor: Actor, number: int) -> Study:
    learner, school_class = _caller(work, actor)
    sitting = _sitting(learner)
    if sitting and sitting.marked and number == len(sitting.asked):
        learner.sitting = _with_next_question(work, learner, sitting)._asdict()
    return _study(work, actor, learner, school_class)


@use_case
def stop(work: Work, actor: Actor) -> Study:
    learner, school_class = _caller(work, actor)
    _end(learner)
    return _study(work, actor, learner, school_class)


@use_case
def erase(work: Work, actor: Actor) -> Study:
    learner, school_class = _caller(work, actor)
    if school_class:
        raise Refusal("pupils_passport")
    passports.empty_passport(work, learner)
    work.after_commit.append(work.backend.database.forget)
    return _study(work, actor, learner, None)
