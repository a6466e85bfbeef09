"""The passport and its deck. Each use case returns all that the page then shows."""

from collections.abc import Mapping
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.bests import Bests, stamp_for, with_results
from cosmopolis_app.learning.memory import Memory, mastered, passport
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers import passports
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key, deck_with, names_of
from cosmopolis_app.services.core.work import Work, use_case
from cosmopolis_app.services.learning.learners import free_learner
from cosmopolis_app.store.asking import Learner
from cosmopolis_app.store.models import SchoolClass


class Study(NamedTuple):
    passport: dict[str, str]
    pupil: str  # their name, if the passport is a pupil's
    class_regions: list[str]
    deck: Deck
    own_decks: dict[str, str]  # that a teacher can choose here too
    bests: Bests
    stamps: list[str]  # regions
    progress: dict[str, float]  # of each place, toward being known


def _stamps(learner: Learner, deck: Deck, memories: Mapping[str, Memory]) -> list[str]:
    stamped = [region for region in deck.passport_pages if stamp_for(deck.id, region) in learner.bests]
    earned = mastered(deck, memories, stamped)
    learner.bests = with_results(learner.bests, {stamp_for(deck.id, region): 1 for region in earned})
    return earned


def _study(work: Work, actor: Actor, learner: Learner, school_class: SchoolClass | None) -> Study:
    pupil = work.store.people.pupil(learner.id)
    deck = deck_with(work.store.tables, (school_class or learner).deck)
    states = passport(memories := passports.memories_of(work, learner.id), learner.met)
    return Study(
        passport={city: states[city] for city in (*deck.focus, *deck.links) if city in states},
        pupil=(pupil.given or pupil.name) if pupil else "",
        class_regions=school_class.practice_regions if school_class else [],
        deck=deck,
        own_decks={} if school_class else names_of(work.store.decks.of_browser(actor.browser)),
        stamps=_stamps(learner, deck, memories),
        bests=learner.bests,
        progress={city: memories[city].progress for city in (*deck.focus, *deck.links) if city in memories},
    )


@use_case
def look(work: Work, actor: Actor) -> Study:
    return _study(work, actor, *free_learner(work, actor))


@use_case
def choose_deck(work: Work, actor: Actor, deck_id: str) -> Study:
    """A pupil has the class's."""
    learner, school_class = free_learner(work, actor)
    if not school_class:
        learner.deck = chosen_key(deck_id, work.store.decks.of_browser(actor.browser))
        learner.attempt_id = None
    return _study(work, actor, learner, school_class)


@use_case
def erase(work: Work, actor: Actor) -> Study:
    learner, school_class = free_learner(work, actor)
    if school_class:
        raise Refusal("pupils_passport")
    passports.empty_passport(work, learner)
    work.after_commit.append(work.backend.database.forget)
    return _study(work, actor, learner, None)
