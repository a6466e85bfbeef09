"""Who sees what. Pages, bots, logs and spectators get what this module lets through, and nothing else."""

from collections.abc import Mapping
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


def _seen(cards: tuple[Card, ...], *, front: bool, back: bool) -> tuple[Card, ...]:
    if front and back:
        return cards
    return tuple(Card(c.key, c.front if front else HIDDEN, c.back if back else HIDDEN) for c in cards)


def view_of(rules: "Rules", position: Position, viewer: int | None) -> View:
    over = position.step == "over"
    hands, sets = [], []
    for seat, hand in enumerate(position.hands):
        own = seat == viewer
        blind = own and position.turn == seat and not rules.both_sides_count
        hands.append(_seen(hand, front=own or over, back=not blind))
        under = over or (own and rules.both_sides_count)
        sets.append({r: _seen(cards, front=True, back=under) for r, cards in position.sets[seat].items()})
    draw, discard, drawn = position.draw_pile, position.discard_pile, position.drawn
    return View(
        game=rules.id,
        seat=viewer,
        options=position.options,
        dealer=position.dealer,
        step=position.step,
        turn=position.turn,
        turns=position.turns,
        ready=position.ready,
        bell=position.bell,
        caller=position.caller,
        turns_left=position.turns_left,
        hands=tuple(hands),
        sets=tuple(sets),
        draw_pile=Pile(len(draw), draw[0].back if draw else HIDDEN),
        discard_pile=Pile(len(discard), discard[-1].back if discard else HIDDEN),
        drawn=drawn and _seen((drawn,), front=position.turn == viewer, back=True)[0],
        offers=tuple(o if viewer in (o.seat, o.whom) else Offer(o.seat, o.whom) for o in position.offers),
    )


# What those outside a trade learn of its steps. An acceptance is not listed: they learn nothing of it.
_TO_OUTSIDERS = {
    "offered": "offered",
    "traded": "traded",
    "declined": "offer_closed",
    "withdrawn": "offer_closed",
    "lapsed": "offer_closed",
}


def witnessed(event: Event, viewer: int | None) -> Event | None:
    """The event as this viewer sees it, if at all. Only the steps of a trade hold anything private."""
    if viewer in (event.seat, event.whom):
        return event
    if event.kind in _TO_OUTSIDERS:
        return Event(_TO_OUTSIDERS[event.kind], event.seat, event.whom)
    return None if event.kind == "accepted" else event
