"""Who sees what. Pages, bots, logs and spectators get what this module lets through, and nothing else."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.position import Offer, Options, Position, Step

if TYPE_CHECKING:
    from cosmopolis_app.engine.rules import Rules

HIDDEN = ""


class Pile(NamedTuple):
    size: int
    top: str  # the side that lies up


class View(NamedTuple):
    """A position as one seat, or a spectator (`seat` is None), sees it. An unseen side is HIDDEN."""

    game: str
    seat: int | None
    options: Options
    dealer: int
    step: Step
    turn: int | None
    turns: tuple[int, ...]
    ready: frozenset[int]
    bell: bool
    caller: int | None
    turns_left: int
    hands: tuple[tuple[Card, ...], ...]
    sets: tuple[Mapping[str, tuple[Card, ...]], ...]
    draw_pile: Pile
    discard_pile: Pile
    drawn: Card | None
    offers: tuple[Offer, ...]

    @property
    def players(self) -> int:
        return len(self.hands)

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.seat is None else self.hands[self.seat]

    @property
    def own_sets(self) -> Mapping[str, tuple[Card, ...]]:
        return {} if self.seat is None else self.sets[self.seat]

    @property
    def on_turn(self) -> bool:
        return self.seat is not None and self.turn == self.seat

    @property
    def others(self) -> list[int]:
        """The other seats, from the left."""
        first = 0 if self.seat is None else self.seat + 1
        return [seat % self.players for seat in range(first, first + self.players - (self.seat is not None))]


# A move changes a hand or two, so nearly every hand and set that a view hides was hidden just before.
@lru_cache(maxsize=1024)
def _fronts(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([Card(key, front, HIDDEN) for key, front, _ in cards])


@lru_cache(maxsize=1024)
def _backs(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([Card(key, HIDDEN, back) for key, _, back in cards])


@cache
def _pile(size: int, top: str) -> Pile:
    return Pile(size, top)


def view_of(rules: "Rules", position: Position, viewer: int | None) -> View:
    hands, sets, drawn, offers = position.hands, position.sets, position.drawn, position.offers
    if position.step != "over":
        hands = list(map(_backs, hands))
        sets = [own and {region: _fronts(cards) for region, cards in own.items()} for own in sets]
        if viewer is not None:
            hands[viewer] = position.hands[viewer]
            if rules.both_sides_count:
                sets[viewer] = position.sets[viewer]
            elif viewer == position.turn:
                hands[viewer] = _fronts(hands[viewer])
    if drawn and viewer != position.turn:
        (drawn,) = _backs((drawn,))
    if offers:
        offers = tuple([o if viewer in (o.seat, o.whom) else Offer(o.seat, o.whom) for o in offers])
    draw, discard = position.draw_pile, position.discard_pile
    return View(
        rules.id,
        viewer,
        position.options,
        position.dealer,
        position.step,
        position.turn,
        position.turns,
        position.ready,
        position.bell,
        position.caller,
        position.turns_left,
        tuple(hands),
        tuple(sets),
        _pile(len(draw), draw[0].back if draw else HIDDEN),
        _pile(len(discard), discard[-1].back if discard else HIDDEN),
        drawn,
        offers,
    )


# What those outside a trade learn of its steps. An acceptance is not listed: they learn nothing of it.
_TO_OUTSIDERS = {
    "offered": "offered",
    "traded": "traded",
    "declined": "offer_closed",
    "withdrawn": "offer_closed",
    "lapsed": "offer_closed",
}
_LAID_FACE_UP = frozenset({"played", "caught", "discarded"})


def witnessed(event: Event, viewer: int | None) -> Event | None:
    """The event as this viewer sees it, if at all. Its cards keep the sides that were in their sight."""
    kind, seat, whom, cities, region, stand_in, cards = event
    if kind in _LAID_FACE_UP:
        return Event(kind, seat, whom, cities, region, stand_in, _fronts(cards))
    if viewer in (seat, whom) or kind == "faced":  # a card that is turned shows one back, then the other
        return event
    if kind in _TO_OUTSIDERS:
        return Event(_TO_OUTSIDERS[kind], seat, whom, cards=_backs(cards))
    if kind == "accepted":
        return None
    return Event(kind, seat, whom, cities, region, stand_in, _backs(cards)) if cards else event
