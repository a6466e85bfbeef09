"""The misses in Fish that can be shown, and what each cost."""

from cosmopolis_app.bots.fish import hard
from cosmopolis_app.bots.fish.odds import FishMemory
from cosmopolis_app.bots.fish.turns import Outlook
from cosmopolis_app.bots.reasoning import Judge, Regret
from cosmopolis_app.engine.fish.part import FishView
from cosmopolis_app.engine.moves import Move


def _regret(view: FishView, memory: FishMemory, move: Move) -> Regret | None:
    outlook = Outlook(view, memory)
    best = max(outlook.turns(), key=lambda turn: turn.worth)
    better = hard.explain(outlook, best)
    if better.reason.kind in ("likely", "no_play"):  # a better guess is still a guess
        return None
    if move.do == "ask":
        cards = [card for card in outlook.hand if view.deck.region_of[card.front] == move.region]
        made = outlook.ask(move.whom, move.region, cards)
    else:  # a bare draw is given the worth of a play of no cards, which is generous
        made = outlook.play([card for card in outlook.hand if card.front in move.cities])
    return best.worth - made.worth, better


JUDGE = Judge(frozenset({"ask", "play", "draw"}), FishMemory, _regret, 0.4)
