"""Offers, their answers and their settlement: one card for one card, between two who are off turn."""

from collections.abc import Iterator

from cosmopolis_app.atlas.cities import REGION_OF, REGIONS
from cosmopolis_app.engine.cards import Card, find
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.position import Offer, Outcome, Position
from cosmopolis_app.engine.view import View
from cosmopolis_app.refusal import Refusal

KINDS = ("offer", "accept", "decline", "withdraw")


def bar(now: Position | View, seat: int, do: str) -> str | None:
    if do in ("offer", "accept") and now.turn == seat:
        return "trade_off_turn"
    if do == "offer" and now.caller == seat:
        return "caller_cannot_trade"
    return "no_such_offer" if do == "withdraw" and not offer_by(now, seat) else None


def offer_by(now: Position | View, seat: int) -> Offer | None:
    return next((offer for offer in now.offers if offer.seat == seat), None)


def unanswered(now: Position | View, seat: int) -> list[Offer]:
    return [offer for offer in now.offers if offer.whom == seat and not offer.answer]


def _card(position: Position, seat: int, city: str) -> Card | None:
    card = find(position.hands[seat], city, either_side=True)
    return card and card.showing(city)


def _with_offer(position: Position, seat: int, offer: Offer | None) -> Position:
    others = [other for other in position.offers if other.seat != seat]
    return position._replace(offers=tuple(sorted([*others, offer] if offer else others)))


def _event(kind: str, offer: Offer, *cards: Card) -> Event:
    cities = (offer.city, offer.answer) if offer.answer else (offer.city,)
    return Event(kind, offer.seat, offer.whom, cities, offer.region, cards=cards)


def _close(position: Position, offer: Offer, kind: str, *cards: Card) -> Outcome:
    return _with_offer(position, offer.seat, None), [_event(kind, offer, *cards)]


def _to_answer(position: Position, move: Move) -> Offer:
    for offer in unanswered(position, move.seat):
        if offer.seat == move.whom:
            return offer
    raise Refusal("no_such_offer")


def offer(position: Position, move: Move) -> Outcome:
    if move.whom == position.caller:
        raise Refusal("caller_cannot_trade")
    if not _card(position, move.seat, move.city):
        raise Refusal("not_in_your_hand")
    if move.region not in REGIONS:
        raise Refusal("no_such_region")
    old, new = offer_by(position, move.seat), Offer(move.seat, move.whom, move.city, move.region)
    replaced = [_event("withdrawn", old)] if old and old.whom != new.whom else []
    return _with_offer(position, move.seat, new), [*replaced, _event("offered", new)]


def accept(position: Position, move: Move) -> Outcome:
    offer = _to_answer(position, move)
    if not _card(position, move.seat, move.city):
        raise Refusal("not_in_your_hand")
    if REGION_OF[move.city] != offer.region:
        raise Refusal("wrong_region_for_offer")
    accepted = offer._replace(answer=move.city)
    return _with_offer(position, offer.seat, accepted), [_event("accepted", accepted)]


def decline(position: Position, move: Move) -> Outcome:
    return _close(position, _to_answer(position, move), "declined")


def withdraw(position: Position, move: Move) -> Outcome:
    offer = offer_by(position, move.seat)
    assert offer, "bar() lets only those with an offer withdraw"
    return _close(position, offer, "withdrawn")


def _lapse(position: Position) -> Outcome:
    events = []
    for offer in position.offers:
        if (
            position.caller in (offer.seat, offer.whom)
            or not _card(position, offer.seat, offer.city)
            or (offer.answer and not _card(position, offer.whom, offer.answer))
        ):
            position, closed = _close(position, offer, "lapsed")
            events += closed
    return position, events


def settle(position: Position) -> Outcome:
    """Follows every move: first the lapses, then each accepted offer of which neither party is on turn."""
    position, events = _lapse(position)
    for offer in position.offers:
        if offer.answer and position.turn not in (offer.seat, offer.whom):
            given, got = _card(position, offer.seat, offer.city), _card(position, offer.whom, offer.answer)
            assert given and got, "or the offer would have lapsed"
            position = position.taking(offer.seat, given).taking(offer.whom, got)
            position = position.giving(offer.seat, got).giving(offer.whom, given)
            position, traded = _close(position, offer, "traded", given, got)
            position, later = settle(position)
            return position, events + traded + later
    return position, events


def partners(view: View) -> list[int]:
    return [seat for seat in view.others if seat != view.caller]


def moves_of_kind(view: View, seat: int, do: str) -> Iterator[Move]:
    sides = [city for card in view.hand for city in (card.front, card.back)]
    if do == "offer":
        for whom in partners(view):
            yield from (Move(seat, do, whom, city, region) for city in sides for region in REGIONS)
    elif do == "accept":
        for offer in unanswered(view, seat):
            yield from (Move(seat, do, offer.seat, c) for c in sides if REGION_OF[c] == offer.region)
    elif do == "decline":
        yield from (Move(seat, do, offer.seat) for offer in unanswered(view, seat))
    else:
        yield Move(seat, do)
