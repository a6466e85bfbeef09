"""`hard` in Fish: takes cards that it knows of, turns its own to ask with, and hides those at risk."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.bots.fish.odds import FishMemory
from cosmopolis_app.bots.fish.turns import Outlook, Turn
from cosmopolis_app.bots.reasoning import WAIT, Advice
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.fish.part import FishView
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.position import FULL_SET
from cosmopolis_app.language.reasons import Reason

_WORTH_HIDING = 0.05  # the least fall in risk for which a card is turned, since turning shows both its sides
_WOULD_RATHER_PLAY = 0.3  # what is left of the risk when the asker could add that front to a set instead
_LOSS = 0.5  # of showing a card that is then taken


def _risk(outlook: Outlook, asker: int | None, city: str) -> float:
    """How likely the asker is to be able to take this front, and to want to."""
    if asker is None:
        return 0
    region = outlook.deck.region_of[city]
    laid = len(outlook.view.sets[asker].get(region, ()))
    return outlook.odds.chance[asker][region] * (0 if laid == FULL_SET else _WOULD_RATHER_PLAY if laid else 1)


def _plan(outlook: Outlook) -> Turn:
    """The turn to arrange for. Only the next player plans an ask, so no two bots turn cards in circles."""
    view = outlook.view
    if ((view.dealer if view.turn is None else view.turn) + 1) % view.players != outlook.seat:
        return outlook.play(outlook.biggest_play())

    def worth(turn: Turn) -> float:
        return turn.worth - _LOSS * max((_risk(outlook, view.turn, c.front) for c in turn.cards), default=0)

    return max(outlook.turns(), key=worth)


def _arrange(outlook: Outlook) -> Advice:
    view, plan = outlook.view, _plan(outlook)
    soon = view.turn is not None and (view.turn + 1) % view.players == outlook.seat
    needed = {card.front for card in plan.cards}
    for card in outlook.hand:
        face = Move(outlook.seat, "face", city=card.back)
        safer = _risk(outlook, view.turn, card.front) - _risk(outlook, view.turn, card.back)
        if card.back in needed and (soon or safer > -_WORTH_HIDING):
            kind = "to_ask" if plan.move.do == "ask" else "set"
            return Advice(face, Reason(kind, region=outlook.deck.region_of[card.back], whom=plan.move.whom))
        if (soon and card.front in needed) or outlook.deck.region_of[card.back] == plan.move.region:
            continue
        if outlook.deck.region_of[card.front] == plan.move.region and card.front not in needed:
            return Advice(face, Reason("to_save", card.front))
        if safer > _WORTH_HIDING and view.turn is not None:
            return Advice(face, Reason("to_hide", card.front, whom=view.turn))
    return WAIT


def _keep(outlook: Outlook, drawn: Card) -> Advice:
    """It can turn the card later, so only the next player's ask matters. The unseen side wins a tie."""
    asker = outlook.view.others[0]
    held = {outlook.deck.region_of[card.front] for card in outlook.hand} | outlook.sizes.keys()
    risks = {city: _risk(outlook, asker, city) for city in (drawn.front, drawn.back)}
    for city, risk in risks.items():
        region = outlook.deck.region_of[city]
        if (
            region in held
            and outlook.sizes.get(region) != FULL_SET
            and risk < min(risks.values()) + _WORTH_HIDING
        ):
            return Advice(Move(outlook.seat, "keep", city=city), Reason("fits", region=region))
    safest, other = sorted(risks, key=lambda city: risks[city])
    reason = Reason("safe" if risks[other] - risks[safest] >= _WORTH_HIDING else "either")
    return Advice(Move(outlook.seat, "keep", city=safest), reason)


def _discard(outlook: Outlook) -> Advice:
    def without(card: Card) -> float:
        return outlook.holding([other for other in outlook.hand if other != card], outlook.sizes)

    return Advice(Move(outlook.seat, "discard", city=max(outlook.hand, key=without).front), Reason("spare"))


def explain(outlook: Outlook, turn: Turn) -> Advice:
    """A turn with the evidence on which its worth rests."""
    move = turn.move
    if move.do == "ask":
        return Advice(move, outlook.odds.evidence(move.whom, move.region))
    if move.do == "play":
        return Advice(move, Reason("last_turns" if outlook.more_turns(1)[0] < 0.5 else "points"))
    return Advice(move, Reason("no_play"))


def decide(view: FishView, memory: FishMemory) -> Advice:
    outlook = Outlook(view, memory)
    if not view.on_turn:
        return _arrange(outlook)
    if view.part.drawn:
        return _keep(outlook, view.part.drawn)
    if view.step == "discard":
        return _discard(outlook)
    return explain(outlook, max(outlook.turns(), key=lambda turn: turn.worth))


def hard(view: FishView, history: Iterable[Event], rng: Random) -> Advice:
    assert view.seat is not None
    return decide(view, FishMemory(view.deck, view.seat, history))
