"""Who sees what. Pages, bots, logs and spectators get views and witnessed events, and nothing else."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Generic, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.position import Options, Part, Position, Step

HIDDEN = ""


class Pile(NamedTuple):
    size: int
    top: str  # the side that lies up


class View(NamedTuple, Generic[Part]):
    """A position as one seat, or a spectator (`seat` is None), sees it. An unseen side is HIDDEN."""

    game: str
    deck: Deck
    seat: int | None
    options: Options
    dealer: int
    step: Step
    turn: int | None
    turns: tuple[int, ...]
    ready: frozenset[int]
    bell: bool
    hands: tuple[tuple[Card, ...], ...]
    sets: tuple[Mapping[str, tuple[Card, ...]], ...]
    draw_pile: Pile
    discard_pile: Pile
    part: Part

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
@lru_cache(maxsize=8192)
def fronts_of(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([Card(key, front, HIDDEN) for key, front, _ in cards])


@lru_cache(maxsize=8192)
def backs_of(cards: tuple[Card, ...]) -> tuple[Card, ...]:
    return tuple([Card(key, HIDDEN, back) for key, _, back in cards])


@cache
def _pile(size: int, top: str) -> Pile:
    return Pile(size, top)


def view_of(
    game: str, position: Position[Part], viewer: int | None, seen: Part, both_sides_count: bool
) -> View[Part]:
    hands, sets = position.hands, position.sets
    if position.step != "over":
        hands = list(map(backs_of, hands))
        sets = [own and {region: fronts_of(cards) for region, cards in own.items()} for own in sets]
        if viewer is not None:
            hands[viewer] = position.hands[viewer]
            if both_sides_count:
                sets[viewer] = position.sets[viewer]
            elif viewer == position.turn:
                hands[viewer] = fronts_of(hands[viewer])
    draw, discard = position.draw_pile, position.discard_pile
    return View(
        game,
        position.deck,
        viewer,
        position.options,
        position.dealer,
        position.step,
        position.turn,
        position.turns,
        position.ready,
        position.bell,
        tuple(hands),
        tuple(sets),
        _pile(len(draw), draw[0].back if draw else HIDDEN),
        _pile(len(discard), discard[-1].back if discard else HIDDEN),
        seen,
    )
