"""What every level answers with: a move, and the reason that decided it. And what a game's bots are."""

from collections.abc import Callable, Iterable
from random import Random
from typing import Any, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.memory import Recall
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.reasons import Reason


class Advice(NamedTuple):
    move: Move | None  # None to wait
    reason: Reason


WAIT = Advice(None, Reason("content"))
BY_CHANCE = Reason("chance")

# It gets its seat's view and the events that the seat has seen.
Thinker = Callable[[View, Iterable[Event], Random], Advice]
Regret = tuple[float, Advice]  # the cost in points, and the better move


class Judge(NamedTuple):
    """Says how much worse a move was than `hard`'s, by what the seat knew."""

    kinds: frozenset[str]  # of the moves that it weighs
    memory: Callable[[Deck, int], Recall]
    regret: Callable[[View, Any, Move], Regret | None]  # takes the memory made above
    clear: float  # the least cost that is no matter of taste


class GameBots(NamedTuple):
    random: Thinker
    easy: Thinker
    medium: Thinker
    hard: Thinker
    judge: Judge
