"""What is suggested to a browser next, on the home page and on a scoreboard."""

from cosmopolis_app.atlas.built_in import DECKS, FEATURED
from cosmopolis_app.learning.next_step import Step, due, next_step
from cosmopolis_app.services.answers.passports import holder_at_home, memories_of
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key, deck_with
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.learning.learners import free_learner
from cosmopolis_app.services.people.devices import known_person


def _decks(work: Work, actor: Actor) -> dict[str, str]:
    """The keys of the browser's own, by id."""
    return {each.id: each.deck for each in work.store.decks.of_browser(actor.browser) if each.deck}


@query
def suggest(work: Work, actor: Actor) -> Step:
    """A pupil practises the class's deck, and anyone else the one that they played last."""
    person, store = known_person(work, actor), work.store
    if not (learner := person and store.people.learner(holder_at_home(work, person.id))):
        return next_step(None, {}, 0, [])
    own, played, pupil = _decks(work, actor), learner.played, store.people.pupil(learner.id)
    if played and played.deck not in DECKS and played.deck not in own:  # it was someone else's
        played = played._replace(deck=work.backend.first_deck)
    school_class = pupil and store.classes.get(pupil.class_id)
    key = school_class.deck if school_class else own.get(played.deck, played.deck) if played else learner.deck
    focus, memories = deck_with(store.tables, key).focus, memories_of(work, learner.id)
    waiting = due((memories[city] for city in focus if city in memories), work.now)
    return next_step(played, learner.bests, waiting, [*FEATURED])


@use_case
def turn_to_deck(work: Work, actor: Actor, deck_id: str) -> None:
    """For the practice that was suggested."""
    learner, school_class = free_learner(work, actor)
    if deck_id and not school_class:
        learner.deck = chosen_key(deck_id, work.store.decks.of_browser(actor.browser))
