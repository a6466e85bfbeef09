"""`easy` and `medium` in Region Rummy."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.bots.reasoning import WAIT, Advice
from cosmopolis_app.bots.rummy.manners import Manners
from cosmopolis_app.bots.rummy.planning import RUMMY, Plan, best_plan
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.rummy.part import Offer, RummyView
from cosmopolis_app.engine.rummy.rules import widows
from cosmopolis_app.engine.view import HIDDEN
from cosmopolis_app.language.reasons import Reason


def _fits(view: RummyView, city: str) -> int:
    """How many other fronts, and cards in a set, are of the city's region."""
    region = view.deck.region_of[city]
    fronts = sum(view.deck.region_of[card.front] == region for card in view.hand if card.front != city)
    return fronts + len(view.own_sets.get(region, ()))


def _accepts(view: RummyView, offer: Offer) -> list[Move]:
    return [move for move in RUMMY.legal_moves(view, "accept") if move.whom == offer.seat]


def _reply(offer: Offer, accept: Move | None) -> Advice:
    if accept:
        return Advice(accept, Reason("helps", offer.city))
    return Advice(Move(offer.whom, "decline", offer.seat), Reason("no_gain"))


def easy(view: RummyView, history: Iterable[Event], rng: Random) -> Advice:
    """Plays any set that it holds, collects by its fronts alone, and never turns, offers or calls."""
    assert view.seat is not None
    if not view.on_turn:
        for offer in trading.unanswered(view, view.seat):
            good = [m for m in _accepts(view, offer) if _fits(view, offer.city) > _fits(view, m.city)]
            return _reply(offer, good[0] if good else None)
        return WAIT
    if view.step == "discard":
        card = min(view.hand, key=lambda card: _fits(view, card.front) + rng.random())
        return Advice(Move(view.seat, "discard", city=card.front), Reason("spare"))
    move = max(RUMMY.legal_moves(view, "play", "draw"), key=lambda move: len(move.cities))
    return Advice(move, Reason("points" if move.cities else "no_play"))


def _plan(view: RummyView, without: str = "", adding: str = "") -> Plan:
    """The best plan after one city's card has gone from the hand or a set, and another city has come."""
    hand = [card for card in view.hand if without not in (card.front, card.back)]
    down = {}
    for region, cards in view.own_sets.items():
        rest = [card for card in cards if card.front != without]
        if len(rest) >= RUMMY.smallest_set:
            down[region] = len(rest)
        else:
            hand += rest
    if adding:
        hand.append(Card(-1, adding, HIDDEN))
    return best_plan(view.deck, hand, down, view.options)


def _discard(view: RummyView, seat: int, rng: Random) -> Advice:
    in_hand = [card.front for card in view.hand]
    in_sets = [cards[-1].front for cards in view.own_sets.values()]
    # Points on the table are safe, and those in hand are not: breaking a set must clearly pay.
    worth = {
        city: _plan(view, city).worth - (city in in_sets) + rng.random() / 10 for city in in_hand + in_sets
    }
    return Advice(Move(seat, "discard", city=max(worth, key=lambda city: worth[city])), Reason("spare"))


def _choose(view: RummyView, seat: int) -> Advice:
    wanted = _plan(view).cities
    legal = RUMMY.legal_moves(view, "play")
    if plays := [move for move in legal if wanted.issuperset(move.cities)]:
        return Advice(max(plays, key=lambda move: len(move.cities)), Reason("points"))
    ahead = RUMMY.score(view, seat) > max(RUMMY.score(view, other) for other in view.others)
    if ahead and not RUMMY.bar(view, seat, "call"):
        return Advice(Move(seat, "call"), Reason("ahead"))
    return Advice(Move(seat, "draw"), Reason("bigger_set" if legal else "no_play"))


def _part_widows(view: RummyView, seat: int) -> Advice | None:
    now = len(widows(view.deck, view.hand))
    for card in view.hand if now else ():
        if len(widows(view.deck, [other.turned() if other == card else other for other in view.hand])) < now:
            return Advice(Move(seat, "face", city=card.back), Reason("widow"))
    return None


def _answer(view: RummyView, seat: int) -> Advice | None:
    for offer in trading.unanswered(view, seat):
        worth = {move: _plan(view, move.city, offer.city).worth for move in _accepts(view, offer)}
        best = max(worth, key=lambda move: worth[move], default=None)
        return _reply(offer, best if best and worth[best] > _plan(view).worth else None)
    return None


def _offer(view: RummyView, seat: int, history: Iterable[Event]) -> Advice | None:
    """Offers a spare card for a back in sight that would make or grow a set, every other lap at most."""
    manners = Manners(seat, history)
    if not manners.waited_enough(view):
        return None
    if standing := trading.offer_by(view, seat):
        return (
            None
            if standing.answer
            else Advice(Move(seat, "withdraw"), Reason("unanswered", whom=standing.whom))
        )
    plan = _plan(view)
    spare = [card for card in view.hand if not plan.cities & {card.front, card.back}]
    hoped_for = {view.deck.region_of[city] for city in plan.cities} | set(view.own_sets)
    for whom in manners.partners(view) if spare else ():
        sides = [city for card in spare for city in (card.front, card.back)]
        bait = max(sides, key=lambda city: _appeal(view, whom, city))
        for card in view.hands[whom]:
            region = view.deck.region_of[card.back]
            fresh = region in hoped_for and manners.may_ask(whom, region)
            if fresh and _appeal(view, whom, bait) and _plan(view, bait, card.back).worth > plan.worth:
                return Advice(Move(seat, "offer", whom, bait, region), Reason("seen", card.back))
    return None


def _appeal(view: RummyView, whom: int, city: str) -> int:
    """How many of that player's cards in sight are of the city's region."""
    region = view.deck.region_of[city]
    return len(view.sets[whom].get(region, ())) + sum(
        view.deck.region_of[c.back] == region for c in view.hands[whom]
    )


def medium(view: RummyView, history: Iterable[Event], rng: Random) -> Advice:
    """Plans sets on both sides, parts its widows, trades when it gains, and calls when ahead."""
    seat = view.seat
    assert seat is not None
    if not view.on_turn:
        return _answer(view, seat) or _part_widows(view, seat) or _offer(view, seat, history) or WAIT
    # The round may end with this turn, and then there is no later time to part widows.
    return _part_widows(view, seat) or (
        _discard(view, seat, rng) if view.step == "discard" else _choose(view, seat)
    )
