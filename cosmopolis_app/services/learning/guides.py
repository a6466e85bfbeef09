"""Guided first games. The deal and the moves are fixed, so a step's number is all that is stored."""

from typing import Any, NamedTuple

from cosmopolis_app.engine.moves import Move, Refusal, read_move
from cosmopolis_app.learning.first_games import GUIDES, HERON, LYNX
from cosmopolis_app.learning.guide import LEARNER, Step
from cosmopolis_app.services.classes.saving import save_class
from cosmopolis_app.services.core.work import Visit, Work, query, use_case
from cosmopolis_app.services.learning.learners import as_learner
from cosmopolis_app.services.table.decisions import Decisions
from cosmopolis_app.services.table.visible import TableSight, still_sight
from cosmopolis_app.store.bus import Change
from cosmopolis_app.store.models import Learner, SchoolClass

GUIDE = "guide-"  # how the ids of guides' tables, and the names of their decisions, begin


class GuideSight(NamedTuple):
    table: TableSight
    number: int
    steps: int
    step: Step | None
    move: Move | None


def step_of(learner: Learner | None, game: str) -> int:
    return min(learner.guide_steps.get(game, 0), len(GUIDES[game]) - 1) if learner else 0


def guide_sight(game: str, number: int, person_id: str = "", name: str = "Amber Otter") -> GuideSight:
    (match, step, move), decision = GUIDES[game][number], f"{GUIDE}{game}-{number}"
    table = still_sight(GUIDE + person_id, match, LEARNER, (HERON, name, LYNX))
    table = table._replace(decisions=Decisions(decision, decision, (decision,) * match.players))
    return GuideSight(table, number, len(GUIDES[game]) - 1, step, move)


def _save(work: Work, learner: Learner, school_class: SchoolClass | None, game: str, number: int) -> None:
    learner.guide_steps = {**learner.guide_steps, game: number}
    if number == len(GUIDES[game]) - 1 and game not in learner.guided:
        learner.guided = [*learner.guided, game]
    work.changes.add(Change(school_class.id, GUIDE + learner.id) if school_class else Change(learner.id))


def known_game(game: str) -> str:
    if game not in GUIDES:
        raise Refusal("no_such_setting")
    return game


@use_case
def open_guide(work: Work, cookie: str, address: str, tab: str) -> Visit:
    """/guide/GAME, which goes on where the browser left off."""
    learner, _ = as_learner(work, cookie, "")
    return Visit(learner.id, learner.id, known_game(address.strip("/").rpartition("/")[2].lower()))


@query
def progress(work: Work, person_id: str) -> Learner | None:
    return work.store.learning.learner(person_id)


@use_case
def start(work: Work, cookie: str, address: str, game: str | None) -> None:
    """From the first step. With no game, a pupil goes back to waiting."""
    learner, school_class = as_learner(work, cookie, address)
    if changed := game or learner.guide:
        _save(work, learner, school_class, known_game(changed), 0)
    if school_class:
        learner.guide = game
        save_class(work, school_class)


@use_case
def take_step(work: Work, cookie: str, address: str, entry: dict[str, Any], decision: str) -> None:
    learner, school_class = as_learner(work, cookie, address)
    game = known_game(decision.removeprefix(GUIDE).partition("-")[0])
    number = step_of(learner, game)
    scene = GUIDES[game][number]
    if school_class and school_class.paused:
        raise Refusal("paused")
    if scene.step and decision == f"{GUIDE}{game}-{number}":  # or else it is a second tap
        if scene.move and read_move({**entry, "seat": LEARNER}) != scene.move:
            raise Refusal("follow_the_guide")
        _save(work, learner, school_class, game, number + 1)
