"""All that there is to know about a round at one moment, and the ways in which cards change places."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.moves import Event

Step = str  # "arrange", "choose" at the start of a turn, a game's own later in it, and "over"
Options = Mapping[str, tuple[int, ...]]
FULL_SET = 5
T = TypeVar("T")
Part = TypeVar("Part")  # a NamedTuple with what only one game has


def put(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = list(items)
    changed[index] = item
    return tuple(changed)


class Position(NamedTuple, Generic[Part]):
    deck: Deck
    part: Part
    options: Options
    dealer: int
    hands: tuple[tuple[Card, ...], ...]
    sets: tuple[Mapping[str, tuple[Card, ...]], ...]
    draw_pile: tuple[Card, ...]  # the top card first
    turns: tuple[int, ...]  # finished by each seat
    discard_pile: tuple[Card, ...] = ()  # the oldest card first
    step: Step = "arrange"
    turn: int | None = None
    ready: frozenset[int] = frozenset()
    bell: bool = False

    @property
    def players(self) -> int:
        return len(self.hands)

    def with_part(self, **changes: Any) -> "Position[Part]":
        part: Any = self.part
        return self._replace(part=part._replace(**changes))

    def with_hand(self, seat: int, hand: Iterable[Card]) -> "Position[Part]":
        return self._replace(hands=put(self.hands, seat, tuple(hand)))

    def giving(self, seat: int, *cards: Card) -> "Position[Part]":
        return self.with_hand(seat, self.hands[seat] + cards)

    def taking(self, seat: int, *cards: Card) -> "Position[Part]":
        keys = {card.key for card in cards}
        return self.with_hand(seat, [card for card in self.hands[seat] if card.key not in keys])

    def with_set(self, seat: int, region: str, cards: tuple[Card, ...]) -> "Position[Part]":
        sets = {**self.sets[seat], region: cards}
        if not cards:
            del sets[region]
        return self._replace(sets=put(self.sets, seat, sets))

    def laying_down(self, seat: int, *cards: Card) -> "Position[Part]":
        """Adds the cards to the seat's sets, fronts up."""
        sets = dict(self.sets[seat])
        for card in cards:
            region = self.deck.region_of[card.front]
            sets[region] = (*sets.get(region, ()), card)
        return self.taking(seat, *cards)._replace(sets=put(self.sets, seat, sets))


Outcome = tuple[Position[Part], list[Event]]


def _refill(position: Position[Part], events: list[Event]) -> Outcome[Part]:
    if position.draw_pile or not position.discard_pile:
        return position, events
    turned = tuple(card.turned() for card in position.discard_pile)
    return position._replace(draw_pile=turned, discard_pile=()), [*events, Event("pile_turned")]


def draw_top(position: Position[Part], seat: int) -> tuple[Card, Position[Part], list[Event]]:
    card = position.draw_pile[0]
    rest = position._replace(draw_pile=position.draw_pile[1:])
    return card, *_refill(rest, [Event("drew", seat, cities=(card.back,), cards=(card,))])


def throw_away(position: Position[Part], seat: int, card: Card) -> Outcome[Part]:
    """Lays a card, already taken from its hand or set, front up on the discard pile."""
    piled = position._replace(discard_pile=(*position.discard_pile, card.turned()))
    return _refill(piled, [Event("discarded", seat, cities=(card.front,), cards=(card,))])
