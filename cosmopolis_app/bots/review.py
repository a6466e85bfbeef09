"""Looks back over a game for the moments at which a seat missed something that it could have known."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from cosmopolis_app.bots.games import GAME_BOTS
from cosmopolis_app.bots.memory import Recall
from cosmopolis_app.bots.reasoning import Advice
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.position import Position

MOST_CHANCES = 3
# A record may be far longer than any game that people play. What lies beyond these is not reviewed.
_MOST_REPLAYED, _MOST_WEIGHED = 20_000, 400


class Chance(NamedTuple):
    round: int
    move: int  # the index, in that round's moves, of what the seat did instead
    better: Advice


class _Moment(NamedTuple):
    round: int
    number: int  # of the move
    move: Move
    before: Position
    memory: Recall  # it goes on learning, so it holds only until the next moment


def _replay(match: Match, seat: int) -> Iterator[_Moment]:
    rules = match.rules
    for number, played in enumerate(match.rounds):
        position = rules.deal(match.deck, match.players, played.position.dealer, played.stack, match.options)
        memory = GAME_BOTS[rules.id].judge.memory(match.deck, seat)
        for index, move in enumerate(played.moves):
            yield _Moment(number, index, move, position, memory)
            position, events = rules.apply(position, move)
            for event in filter(None, (rules.witnessed(event, seat) for event in events)):
                memory.note(event)


def missed_chances(match: Match, seat: int) -> list[Chance]:
    """The costliest clear misses, in order of play. Each is judged from the seat's view and memory then."""
    judge = GAME_BOTS[match.rules.id].judge
    moments = islice(_replay(match, seat), _MOST_REPLAYED)
    own = (moment for moment in moments if moment.move.seat == seat and moment.move.do in judge.kinds)
    misses: list[tuple[float, Chance]] = []
    for moment in islice(own, _MOST_WEIGHED):
        regret = judge.regret(match.rules.view(moment.before, seat), moment.memory, moment.move)
        if regret and regret[0] >= judge.clear:
            misses.append((regret[0], Chance(moment.round, moment.number, regret[1])))
    misses.sort(key=lambda miss: -miss[0])
    return sorted(chance for _, chance in misses[:MOST_CHANCES])
