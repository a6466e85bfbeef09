"""The misses in Rummy that can be shown, and what each cost."""

from cosmopolis_app.bots.reasoning import Judge, Regret
from cosmopolis_app.bots.rummy import hard, trades
from cosmopolis_app.bots.rummy.prospects import Prospects
from cosmopolis_app.bots.rummy.trades import RummyMemory
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.rummy.part import RummyView
from cosmopolis_app.engine.rummy.rules import WIDOW_COST, widows


def _left_widow(prospects: Prospects, move: Move) -> Regret | None:
    """On the round's last move there is no later chance to part a widow."""
    view = prospects.view
    kept = [card for card in hard.hand_after(prospects, move) if card in view.hand]
    if view.part.caller is not None and view.part.turns_left == 1 and widows(view.deck, kept):
        better = hard.part_widows(view.deck, prospects.seat, kept)
        return better and (WIDOW_COST, better)
    return None


def _regret(view: RummyView, memory: RummyMemory, move: Move) -> Regret | None:
    prospects = Prospects(view, memory)
    if move.do == "decline":
        offer = trading.offer_by(view, move.whom)
        return trades.best_answer(prospects, memory, offer) if offer and not view.on_turn else None
    better = hard.take_turn(prospects, memory)
    # When to call, and whether to hold a set back, are judgements rather than things to be known.
    if better.move is None or better.move.do == "call" or better.reason.kind in ("bigger_set", "no_play"):
        return None
    cost = hard.worth_of(prospects, memory, better.move) - hard.worth_of(prospects, memory, move)
    widow = _left_widow(prospects, move)
    return widow if widow and widow[0] > cost else (cost, better)


JUDGE = Judge(frozenset({"play", "draw", "discard", "decline"}), RummyMemory, _regret, 2)
