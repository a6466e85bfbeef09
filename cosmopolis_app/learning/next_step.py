"""The one thing that is suggested next. Nothing in it runs out, or is lost by a day off."""

from collections.abc import Iterable
from typing import NamedTuple

from cosmopolis_app.atlas.decks import WORLD_ID
from cosmopolis_app.bots.levels import LEVELS
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.learning.bests import Bests
from cosmopolis_app.learning.memory import ANOTHER_DAY, Memory

GUIDE, PRACTICE, HARDER, OTHER_GAME, OTHER_DECK = "guide", "practice", "harder", "game", "deck"
FIRST_LEVEL, _ENOUGH_DUE = LEVELS[1], 5


class Played(NamedTuple):
    game: str
    deck: str  # its id
    level: str  # of the weakest bot, if all the others were bots
    has_won: bool
    explorer: bool


class Step(NamedTuple):
    kind: str
    game: str = ""
    level: str = FIRST_LEVEL
    deck: str = WORLD_ID
    explorer: bool = False
    due: int = 0


FIRST_STEP = Step(GUIDE, next(iter(GAMES)))


def conquest(deck: str, game: str) -> str:
    """The name of the best that a win against the hardest bots leaves."""
    return f"won {deck} {game}"


def due(memories: Iterable[Memory], now: float) -> int:
    """Those that were missed, and those that a night's sleep has made worth asking again."""
    return sum(
        not each.run or (now - each.last >= ANOTHER_DAY and (each.due <= now or not each.known))
        for each in memories
    )


def next_step(played: Played | None, bests: Bests, due: int, decks: list[str]) -> Step:
    """`decks` are in the order in which they are suggested."""
    if due >= _ENOUGH_DUE:
        return Step(PRACTICE, deck=played.deck if played else "", due=due)
    if played is None:
        return FIRST_STEP
    game, deck, level, has_won, explorer = played
    if has_won and level in LEVELS[:-1]:
        return Step(HARDER, game, LEVELS[LEVELS.index(level) + 1], deck, explorer)
    games = [*GAMES][[*GAMES].index(game) + 1 :] + [*GAMES][: [*GAMES].index(game)]
    for other in (each for each in games if GAMES[each].suits(deck) and conquest(deck, each) not in bests):
        return Step(
            OTHER_GAME, other, min(level or FIRST_LEVEL, FIRST_LEVEL, key=LEVELS.index), deck, explorer
        )
    following = decks[(decks.index(deck) + 1) % len(decks)] if deck in decks else decks[0]
    return Step(OTHER_DECK, next(iter(GAMES)), LEVELS[-2], following, explorer)
