"""What is suggested to a browser next, on the home page and on a scoreboard."""

from contextlib import suppress

from cosmopolis_app.atlas.built_in import DECKS, FEATURED
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.learning.next_step import FIRST_STEP, GUIDE, PRACTICE, Step, due, next_step
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.passports import holder_at_home, memories_of
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.decks import chosen_key, deck_with
from cosmopolis_app.services.core.work import Backend, Work, query, use_case
from cosmopolis_app.services.learning import beginning
from cosmopolis_app.services.learning.learners import free_learner
from cosmopolis_app.services.people.devices import known_person
from cosmopolis_app.services.rooms import visiting


def _decks(work: Work, actor: Actor) -> dict[str, str]:
    """The keys of the browser's own, by id."""
    return {each.id: each.deck for each in work.store.decks.of_browser(actor.browser) if each.deck}


@query
def suggest(work: Work, actor: Actor) -> Step:
    """A pupil practises the class's deck, and anyone else the one that they played last."""
    person, store = known_person(work, actor), work.store
    if not (learner := person and store.people.learner(holder_at_home(work, person.id))):
        return FIRST_STEP
    own, played, pupil = _decks(work, actor), learner.played, store.people.pupil(learner.id)
    if played and played.deck not in DECKS and played.deck not in own:  # it was someone else's
        played = played._replace(deck=work.backend.first_deck)
    school_class = pupil and store.classes.get(pupil.class_id)
    key = school_class.deck if school_class else own.get(played.deck, played.deck) if played else learner.deck
    focus, memories = deck_with(store.tables, key).focus, memories_of(work, learner.id)
    waiting = due((memories[city] for city in focus if city in memories), work.now)
    return next_step(played, learner.bests, waiting, [*FEATURED])


@use_case
def _turn_to_deck(work: Work, actor: Actor, deck_id: str) -> None:
    """For the practice that was suggested."""
    learner, school_class = free_learner(work, actor)
    if deck_id and not school_class:
        learner.deck = chosen_key(deck_id, work.store.decks.of_browser(actor.browser))


def take(backend: Backend, actor: Actor, step: Step) -> str:
    """Returns the address to which it leads."""
    if step.kind == GUIDE and step.game in GAMES:
        return f"/guide/{step.game}"
    if step.kind != PRACTICE:
        return "/r/" + visiting.play_now(backend, actor, step.game, step.level, step.deck, step.explorer)
    with suppress(Refusal):  # that page says why there is no practice now
        _turn_to_deck(backend, actor, step.deck)
        beginning.practise(backend, actor, [], False)
    return "/learn"
