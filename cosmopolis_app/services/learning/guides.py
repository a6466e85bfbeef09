"""Guided first games. The deal and the moves are fixed, so a step's number is all that is stored."""

from typing import Any

from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.learning.games import GUIDES
from cosmopolis_app.learning.guide import LEARNER
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor, Visit
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.learning.learners import as_learner
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.table.guided import GUIDE, known_game, step_of
from cosmopolis_app.store.asking import Learner
from cosmopolis_app.store.models import SchoolClass


def _save(work: Work, learner: Learner, school_class: SchoolClass | None, game: str, number: int) -> None:
    learner.guide_steps = {**learner.guide_steps, game: number}
    if number == len(GUIDES[game]) - 1 and game not in learner.guided:
        learner.guided = [*learner.guided, game]
    work.announce(school_class.id if school_class else learner.id, GUIDE + learner.id)


@use_case
def open_guide(work: Work, actor: Actor, tab: str) -> Visit:
    """The actor's code names the game, which goes on where the browser left off."""
    learner, _ = as_learner(work, actor)
    return Visit(learner.id, learner.id, known_game(actor.code.lower()))


@query
def progress(work: Work, person_id: str) -> Learner | None:
    return work.store.people.learner(person_id)


@use_case
def start(work: Work, actor: Actor, game: str | None) -> None:
    """From the first step. With no game, a pupil goes back to waiting."""
    learner, school_class = as_learner(work, actor)
    if changed := game or learner.guide:
        _save(work, learner, school_class, known_game(changed), 0)
    if school_class:
        learner.guide = game
        save_class(work, school_class)


@use_case
def take_step(work: Work, actor: Actor, entry: dict[str, Any], decision: str) -> None:
    learner, school_class = as_learner(work, actor)
    game = known_game(decision.removeprefix(GUIDE).partition("-")[0])
    number = step_of(learner, game)
    scene = GUIDES[game][number]
    if school_class and school_class.paused:
        raise Refusal("paused")
    if scene.step and decision == f"{GUIDE}{game}-{number}":  # or else it is a second tap
        if scene.move and read_move({**entry, "seat": LEARNER}) != scene.move:
            raise Refusal("follow_the_guide")
        _save(work, learner, school_class, game, number + 1)
