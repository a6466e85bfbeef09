"""`hard`: it plans its hand, remembers both sides of every card, and weighs what a partner gains."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.bots.connections.outlook import PATIENCE, ConnectionsMemory, Outlook
from cosmopolis_app.bots.connections.simple import open_networks, played_for
from cosmopolis_app.bots.memory import Recall
from cosmopolis_app.bots.reasoning import WAIT, Advice, Judge, Regret
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.connections import fitting
from cosmopolis_app.engine.connections.fitting import DISCARD_PILE, DRAW_PILE
from cosmopolis_app.engine.connections.part import ConnectionsView
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import HIDDEN
from cosmopolis_app.language.reasons import Reason

UNSEEN_SIDE = 0.06  # the worth of a side that nobody has seen


def _holders(outlook: Outlook, far: Iterable[str]) -> dict[int, list[str]]:
    """Who is known to hold a city of these regions, and has a token for it."""
    regions, view = set(far), outlook.view
    found = {
        other: [city for city in cities if view.deck.region_of[city] in regions]
        for other, cities in outlook.held.items()
    }
    return {other: cities for other, cities in found.items() if cities and view.part.tokens_left(other)}


def _invitation(outlook: Outlook, memory: ConnectionsMemory) -> Advice | None:
    view, seat = outlook.view, outlook.seat
    for number, network in open_networks(view, seat):
        holders = _holders(outlook, fitting.far_regions(view.deck, network))
        whom = min(
            view.others,
            key=lambda other: (
                memory.passed[network.link, other] - 1.5 * (other in holders),
                outlook.rivalry(other) if other in holders else -len(view.hands[other]),
            ),
        )
        settled = network.invited in holders and not memory.passed[network.link, network.invited]
        if whom == network.invited or settled:
            continue
        if whom not in holders:
            return Advice(fitting.invite(seat, number, whom), Reason("likely"))
        spared = any(outlook.rivalry(other) > outlook.rivalry(whom) for other in holders)
        reason = Reason("no_rival" if spared else "seen", holders[whom][0])
        return Advice(fitting.invite(seat, number, whom), reason)
    return None


def _with(outlook: Outlook, card: Card) -> float:
    """The worth of the hand with one more card, from the next turn on."""
    now = outlook.now
    known = outlook.worth(now._replace(hand=(*now.hand, card), turns=now.turns - 1))
    return known + UNSEEN_SIDE * (HIDDEN in card[1:])


def _take(outlook: Outlook, memory: Recall) -> Advice:
    view = outlook.view
    fresh = Advice(fitting.take(outlook.seat, DRAW_PILE), Reason("fresh"))
    if not (top := view.discard_pile.top):
        return fresh
    if _with(outlook, Card(-1, top, memory.other_side(top))) <= _with(outlook, memory.top_card(view)):
        return fresh
    return Advice(fitting.take(outlook.seat, DISCARD_PILE), Reason("discards", top))


def _discard(outlook: Outlook) -> Advice:
    now = outlook.now

    def without(card: Card) -> float:
        rest = tuple(other for other in now.hand if other != card)
        return outlook.worth(now._replace(hand=rest, turns=max(now.turns - 1, 1)))

    return Advice(Move(outlook.seat, "discard", city=max(now.hand, key=without).front), Reason("spare"))


def _turns(outlook: Outlook) -> dict[Move, float]:
    """Each way to start the turn, with its worth."""
    now = outlook.now
    worth = {move: gain + PATIENCE * outlook.worth(after) for gain, move, after in outlook.plays(now)}
    return worth | {Move(outlook.seat, "draw"): PATIENCE * outlook.worth(now._replace(turns=now.turns - 1))}


def _explained(outlook: Outlook, move: Move, others: Iterable[Move]) -> Advice:
    view, deck = outlook.view, outlook.deck
    if move.do == "draw":
        plays = [played_for(view, other) for other in others if other != move]
        joining = next((play for play in plays if play.kind == "join"), None)
        plain = Reason("better_use" if plays else "no_play")
        return Advice(move, joining._replace(kind="too_generous") if joining else plain)
    reason = played_for(view, move)
    if move.do == "play":
        sides = (side for card in view.hand for side in card[1:])
        if link := next((s for s in sides if deck.region_of[move.cities[0]] in deck.links.get(s, ())), ""):
            reason = Reason("can_link", link) if outlook.now.turns > 1 else reason
    elif reason.kind == "link":
        home = view.part.networks[fitting.number_in(move)].region
        for whom, cities in _holders(outlook, set(deck.links[move.city]) - {home}).items():
            return Advice(move, Reason("link_seen", cities[0], whom=whom))
    return Advice(move, reason)


def _bait(outlook: Outlook) -> Advice | None:
    """A city that would join a rival's network draws an invitation only where they can see it."""
    region_of = outlook.deck.region_of
    for card in outlook.view.hand:
        if outlook.wanted[region_of[card.front]] > outlook.wanted[region_of[card.back]]:
            return Advice(Move(outlook.seat, "face", city=card.back), Reason("bait", card.front))
    return None


def hard(view: ConnectionsView, history: Iterable[Event], rng: Random) -> Advice:
    assert view.seat is not None
    if not view.on_turn:
        return _bait(Outlook(view, Recall(view.deck, view.seat))) or WAIT
    memory = ConnectionsMemory(view.deck, view.seat, history)
    outlook = Outlook(view, memory)
    if invitation := _invitation(outlook, memory):
        return invitation
    if view.step == "refill":
        return _take(outlook, memory)
    if view.step == "discard":
        return _discard(outlook)
    turns = _turns(outlook)
    return _explained(outlook, max(turns, key=turns.__getitem__), turns)


def _regret(view: ConnectionsView, memory: ConnectionsMemory, move: Move) -> Regret | None:
    """Whether to hold cards back is a judgement, and so is whom to invite: only a better play counts."""
    outlook = Outlook(view, memory)
    turns = _turns(outlook)
    best = max(turns, key=turns.__getitem__)
    in_hand_order = tuple(side for card in view.hand for side in card[1:] if side in move.cities)
    made = move._replace(cities=in_hand_order, by="")
    if best.do == "draw" or _invitation(outlook, memory):
        return None
    return turns[best] - turns[made], _explained(outlook, best, turns)


JUDGE = Judge(frozenset({"play", "add", "draw"}), ConnectionsMemory, _regret, 1)
