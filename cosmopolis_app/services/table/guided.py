"""A step of a guided first game, as a table."""

from typing import NamedTuple

from cosmopolis_app.engine.decisions import Decisions
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.learning.games import GUIDES
from cosmopolis_app.learning.guide import HERON, LEARNER, LYNX, Step
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.table.visible import VisibleTable, still_table
from cosmopolis_app.store.asking import Learner

GUIDE = "guide-"  # how the ids of guides' tables, and the names of their decisions, begin


class VisibleGuide(NamedTuple):
    table: VisibleTable
    number: int
    steps: int
    step: Step | None
    move: Move | None


def step_of(learner: Learner | None, game: str) -> int:
    return min(learner.guide_steps.get(game, 0), len(GUIDES[game]) - 1) if learner else 0


def visible_guide(game: str, number: int, person_id: str = "", name: str = "Amber Otter") -> VisibleGuide:
    (match, step, move), decision = GUIDES[game][number], f"{GUIDE}{game}-{number}"
    table = still_table(GUIDE + person_id, match, LEARNER, (HERON, name, LYNX))
    table = table._replace(decisions=Decisions(match.rules, decision))
    return VisibleGuide(table, number, len(GUIDES[game]) - 1, step, move)


def known_game(game: str) -> str:
    if game not in GUIDES:
        raise Refusal("no_such_setting")
    return game
