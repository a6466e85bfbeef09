"""Offers, their answers and their settlement: one card for one card, between two who are off turn.

In the events of a trade, `seat` is always the one who made the offer.
"""

from collections.abc import Iterator

from cosmopolis_app.engine.cards import Card, find
from cosmopolis_app.engine.moves import Event, Move, MoveKind
from cosmopolis_app.engine.rummy.part import Offer, RummyOutcome, RummyPosition, RummyView
from cosmopolis_app.refusal import Refusal

KINDS = {
    "offer": MoveKind({"seat": int, "whom": int, "city": str, "region": str}),
    "accept": MoveKind({"seat": int, "whom": int, "city": str}),
    "decline": MoveKind({"seat": int, "whom": int}),
    "withdraw": MoveKind({"seat": int}),
}
# What those outside a trade learn of its events. Of an acceptance they learn nothing.
TO_OUTSIDERS = {
    "offered": "offered",
    "accepted": None,
    "traded": "traded",
    "declined": "offer_closed",
    "withdrawn": "offer_closed",
    "lapsed": "offer_closed",
}


def bar(now: RummyPosition | RummyView, seat: int, do: str) -> str | None:
    if do in ("offer", "accept") and now.turn == seat:
        return "trade_off_turn"
    if do == "offer" and now.part.caller == seat:
        return "caller_cannot_trade"
    return "no_such_offer" if do == "withdraw" and not offer_by(now, seat) else None


def offer_by(now: RummyPosition | RummyView, seat: int) -> Offer | None:
    return next((offer for offer in now.part.offers if offer.seat == seat), None)


def unanswered(now: RummyPosition | RummyView, seat: int) -> list[Offer]:
    return [offer for offer in now.part.offers if offer.whom == seat and not offer.answer]


def _card(position: RummyPosition, seat: int, city: str) -> Card | None:
    card = find(position.hands[seat], city, either_side=True)
    return card and card.showing(city)


def _with_offer(position: RummyPosition, seat: int, offer: Offer | None) -> RummyPosition:
    others = [other for other in position.part.offers if other.seat != seat]
    return position.with_part(offers=tuple(sorted([*others, offer] if offer else others)))


def _event(kind: str, offer: Offer, *cards: Card) -> Event:
    cities = (offer.city, offer.answer) if offer.answer else (offer.city,)
    return Event(kind, offer.seat, offer.whom, cities, offer.region, cards=cards)


def _close(position: RummyPosition, offer: Offer, kind: str, *cards: Card) -> RummyOutcome:
    return _with_offer(position, offer.seat, None), [_event(kind, offer, *cards)]


def _to_answer(position: RummyPosition, move: Move) -> Offer:
    for offer in unanswered(position, move.seat):
        if offer.seat == move.whom:
            return offer
    raise Refusal("no_such_offer")


def offer(position: RummyPosition, move: Move) -> RummyOutcome:
    if move.whom == position.part.caller:
        raise Refusal("caller_cannot_trade")
    if not _card(position, move.seat, move.city):
        raise Refusal("not_in_your_hand")
    if move.region not in position.deck.regions:
        raise Refusal("no_such_region")
    old, new = offer_by(position, move.seat), Offer(move.seat, move.whom, move.city, move.region)
    replaced = [_event("withdrawn", old)] if old and old.whom != new.whom else []
    return _with_offer(position, move.seat, new), [*replaced, _event("offered", new)]


def accept(position: RummyPosition, move: Move) -> RummyOutcome:
    offer = _to_answer(position, move)
    if not _card(position, move.seat, move.city):
        raise Refusal("not_in_your_hand")
    if position.deck.region_of[move.city] != offer.region:
        raise Refusal("wrong_region_for_offer")
    accepted = offer._replace(answer=move.city)
    return _with_offer(position, offer.seat, accepted), [_event("accepted", accepted)]


def decline(position: RummyPosition, move: Move) -> RummyOutcome:
    return _close(position, _to_answer(position, move), "declined")


def withdraw(position: RummyPosition, move: Move) -> RummyOutcome:
    offer = offer_by(position, move.seat)
    assert offer, "bar() lets only those with an offer withdraw"
    return _close(position, offer, "withdrawn")


def _lapse(position: RummyPosition) -> RummyOutcome:
    events = []
    for offer in position.part.offers:
        if (
            position.part.caller in (offer.seat, offer.whom)
            or not _card(position, offer.seat, offer.city)
            or (offer.answer and not _card(position, offer.whom, offer.answer))
        ):
            position, closed = _close(position, offer, "lapsed")
            events += closed
    return position, events


def settle(position: RummyPosition) -> RummyOutcome:
    """Follows every move: first the lapses, then each accepted offer of which neither party is on turn."""
    position, events = _lapse(position)
    for offer in position.part.offers:
        if offer.answer and position.turn not in (offer.seat, offer.whom):
            given, got = _card(position, offer.seat, offer.city), _card(position, offer.whom, offer.answer)
            assert given and got, "or the offer would have lapsed"
            position = position.taking(offer.seat, given).taking(offer.whom, got)
            position = position.giving(offer.seat, got).giving(offer.whom, given)
            position, traded = _close(position, offer, "traded", given, got)
            position, later = settle(position)
            return position, events + traded + later
    return position, events


def partners(view: RummyView) -> list[int]:
    return [seat for seat in view.others if seat != view.part.caller]


def moves_of_kind(view: RummyView, seat: int, do: str) -> Iterator[Move]:
    sides = [city for card in view.hand for city in (card.front, card.back)]
    if do == "offer":
        for whom in partners(view):
            yield from (Move(seat, do, whom, city, region) for city in sides for region in view.deck.regions)
    elif do == "accept":
        for offer in unanswered(view, seat):
            yield from (
                Move(seat, do, offer.seat, c) for c in sides if view.deck.region_of[c] == offer.region
            )
    elif do == "decline":
        yield from (Move(seat, do, offer.seat) for offer in unanswered(view, seat))
    else:
        yield Move(seat, do)
