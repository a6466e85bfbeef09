"""How much worse a move was than `hard`'s, by what the seat knew. Only misses that can be shown count."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from cosmopolis_app.atlas.cities import REGION_OF
from cosmopolis_app.bots.fish import hard as fish
from cosmopolis_app.bots.fish.odds import FishMemory
from cosmopolis_app.bots.fish.turns import Outlook
from cosmopolis_app.bots.memory import Memory
from cosmopolis_app.bots.reasoning import Advice
from cosmopolis_app.bots.rummy import hard as rummy
from cosmopolis_app.bots.rummy import trades
from cosmopolis_app.bots.rummy.prospects import Prospects
from cosmopolis_app.bots.rummy.trades import RummyMemory
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.rummy.rules import WIDOW_COST, widows
from cosmopolis_app.engine.view import View

Regret = tuple[float, Advice]  # the cost in points, and the better move


class Judge(NamedTuple):
    kinds: frozenset[str]  # of the moves that it weighs
    memory: Callable[[int], Memory]
    regret: Callable[[View, Any, Move], Regret | None]  # takes the memory made above
    clear: float  # the least cost that is no matter of taste


def _in_fish(view: View, memory: FishMemory, move: Move) -> Regret | None:
    outlook = Outlook(view, memory)
    best = max(outlook.turns(), key=lambda turn: turn.worth)
    better = fish.explain(outlook, best)
    if better.reason.kind in ("likely", "no_play"):  # a better guess is still a guess
        return None
    if move.do == "ask":
        cards = [card for card in outlook.hand if REGION_OF[card.front] == move.region]
        made = outlook.ask(move.whom, move.region, cards)
    else:  # a bare draw is given the worth of a play of no cards, which is generous
        made = outlook.play([card for card in outlook.hand if card.front in move.cities])
    return best.worth - made.worth, better


def _left_widow(prospects: Prospects, move: Move) -> Regret | None:
    """On the round's last move there is no later chance to part a widow."""
    view = prospects.view
    kept = [card for card in rummy.hand_after(prospects, move) if card in view.hand]
    if view.caller is not None and view.turns_left == 1 and widows(kept):
        better = rummy.part_widows(prospects.seat, kept)
        return better and (WIDOW_COST, better)
    return None


def _in_rummy(view: View, memory: RummyMemory, move: Move) -> Regret | None:
    prospects = Prospects(view, memory)
    if move.do == "decline":
        offer = trading.offer_by(view, move.whom)
        return trades.best_answer(prospects, memory, offer) if offer and not view.on_turn else None
    better = rummy.take_turn(prospects, memory)
    # When to call, and whether to hold a set back, are judgements rather than things to be known.
    if better.move is None or better.move.do == "call" or better.reason.kind in ("bigger_set", "no_play"):
        return None
    cost = rummy.worth_of(prospects, memory, better.move) - rummy.worth_of(prospects, memory, move)
    widow = _left_widow(prospects, move)
    return widow if widow and widow[0] > cost else (cost, better)


JUDGES: Mapping[str, Judge] = {
    "fish": Judge(frozenset({"ask", "play", "draw"}), FishMemory, _in_fish, 0.4),
    "rummy": Judge(frozenset({"play", "draw", "discard", "decline"}), RummyMemory, _in_rummy, 2),
}
