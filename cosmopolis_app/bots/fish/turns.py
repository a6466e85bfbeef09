"""What each way of taking a turn of Fish is worth, in points by the end of the round."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import islice, product
from math import comb
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.fish.odds import FishMemory, Odds
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.fish.part import FishView
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.position import FULL_SET

_DRAWING = 0.8  # the share of turns that use up a card of the pile
_FITTING = 0.7  # a card in hand that could be played, if there is another turn
_LONELY = (0.3, 0.2, 0.1)  # any other card in hand, for each of three more turns
_BAIT = 0.02  # for each unseen city of a region that the seat could ask for
_OPEN_SET = 0.02  # and for each that could join one of its sets
_TAKEN_AWAY = 1.0  # what an opponent loses with a card; it is shared out, as there are several to beat
_A_POINT_AHEAD = 1.6  # how many times more dangerous that makes an opponent
_MOST_WAYS = 256  # of turning a hand: all the ways of eight cards that fit on both sides


class Turn(NamedTuple):
    worth: float
    move: Move
    cards: tuple[Card, ...] = ()  # those that it lays down or asks with, as they must face


@cache
def _more_turns(players: int, pile: int) -> tuple[float, ...]:
    """The chances of a first, a second and a third further turn, with this many cards left to draw."""
    return tuple(
        sum(comb(turns, n) * _DRAWING**n * (1 - _DRAWING) ** (turns - n) for n in range(min(pile, turns + 1)))
        for turns in (players - 1, 2 * players - 1, 3 * players - 1)
    )


def _threats(view: FishView) -> dict[int, float]:
    """Each other seat's share of the danger of winning the round."""
    lead = {whom: sum(map(len, view.sets[whom].values())) + len(view.hands[whom]) / 2 for whom in view.others}
    total = sum(_A_POINT_AHEAD**points for points in lead.values())
    return {whom: _A_POINT_AHEAD**points / total for whom, points in lead.items()}


def _showing(deck: Deck, hand: Sequence[Card], region: str) -> list[Card]:
    """The cards that have the region on either side, turned to it."""
    return [card.showing(city) for card in hand for city in card[1:] if deck.region_of.get(city) == region]


class Outlook:
    """The seat's next turn. Off turn, either side of a card may still become its front."""

    def __init__(self, view: FishView, memory: FishMemory) -> None:
        self.view, self.seat, self.odds = view, memory.seat, Odds(view, memory)
        self.deck = view.deck
        self.hand = [memory.recall(card) for card in view.hand]
        self.sizes = {region: len(cards) for region, cards in view.own_sets.items()}
        self.top = memory.top_card(view)
        self.pile = view.draw_pile.size + view.discard_pile.size
        self._threats = _threats(view)
        self._worths: dict[tuple[tuple[Card, ...], str], float] = {}

    def more_turns(self, drawn: int) -> tuple[float, ...]:
        return _more_turns(self.view.players, 0 if self.view.bell else self.pile - drawn)

    def holding(self, hand: Sequence[Card], sizes: Mapping[str, int], drawn: int = 0) -> float:
        """What these cards and sets should yet bring in, after this turn."""
        turns, unseen = self.more_turns(drawn), self.odds.unseen
        fitting, lonely = turns[0] * _FITTING, sum(map(float.__mul__, _LONELY, turns))
        sides = [sorted(self.deck.region_of[city] for city in card[1:] if city) for card in sorted(hand)]
        held = Counter([region for regions in sides for region in regions])
        room = {region: FULL_SET - sizes.get(region, 0) for region in (*held, *sizes)}
        wanted = [region for region, places in room.items() if places]
        worth = sum(unseen[r] * (turns[0] * _BAIT * (r in held) + turns[1] * _OPEN_SET) for r in wanted)
        for regions in sides:
            if fit := next((r for r in regions if room[r] and (r in sizes or held[r] > 1)), None):
                room[fit] -= 1
                worth += fitting
            else:
                luck = sum(unseen[r] for r in wanted) / (unseen.total() or 1) if len(regions) == 1 else 0
                worth += lonely + luck * (fitting - lonely)
        return worth

    def _laying(self, cards: Sequence[Card], caught: str = "") -> float:
        if (turn := (tuple(cards), caught)) not in self._worths:
            self._worths[turn] = self._work_out(cards, caught)
        return self._worths[turn]

    def _work_out(self, cards: Sequence[Card], caught: str) -> float:
        """The worth of a turn that lays these cards down, and then draws unless it has caught a card."""
        keys = {card.key for card in cards}
        rest = [card for card in self.hand if card.key not in keys]
        sizes = Counter(self.sizes) + Counter(self.deck.region_of[card.front] for card in cards)
        if caught:
            sizes[caught] += 1
            return len(cards) + 1 + self.holding(rest, sizes)
        return len(cards) + self.holding([*rest, self.top], sizes, drawn=1)

    def _fitting(self, hand: Sequence[Card]) -> tuple[Card, ...]:
        """All that one play could lay down, by the fronts."""
        regions = [self.deck.region_of[card.front] for card in hand]
        return tuple(
            card
            for index, (card, region) in enumerate(zip(hand, regions, strict=True))
            if regions.count(region) + self.sizes.get(region, 0) >= 2
            and regions[:index].count(region) + self.sizes.get(region, 0) < FULL_SET
        )

    def biggest_play(self) -> tuple[Card, ...]:
        if self.view.on_turn:
            return self._fitting(self.hand)
        held = Counter(self.deck.region_of[city] for card in self.hand for city in card[1:]) + Counter(
            self.sizes
        )
        ways = [
            [card.showing(city) for city in sorted(card[1:]) if held[self.deck.region_of[city]] > 1]
            for card in sorted(self.hand)
        ]
        plays = map(self._fitting, islice(product(*filter(None, ways)), _MOST_WAYS))
        return max(
            plays, key=lambda cards: (len(cards), len({self.deck.region_of[card.front] for card in cards}))
        )

    def play(self, cards: Sequence[Card]) -> Turn:
        move = Move(self.seat, "play", cities=tuple(card.front for card in cards))
        return Turn(self._laying(cards), move, tuple(cards))

    def ask(self, whom: int, region: str, cards: Sequence[Card]) -> Turn:
        chance, room = self.odds.chance[whom][region], FULL_SET - self.sizes.get(region, 0)
        caught = self._laying(cards[: room - 1], region) + _TAKEN_AWAY * self._threats[whom]
        worth = chance * caught + (1 - chance) * self._laying(())
        return Turn(worth, Move(self.seat, "ask", whom, region=region), tuple(cards))

    def _asks(self) -> Iterator[Turn]:
        view = self.view
        cities = [card.front for card in self.hand] + [card.back for card in self.hand if not view.on_turn]
        for region in sorted({self.deck.region_of[city] for city in cities}):
            if self.sizes.get(region) != FULL_SET:
                whom = max(
                    view.others, key=lambda whom: self.odds.chance[whom][region] * (1 + self._threats[whom])
                )
                cards = [card for card in _showing(self.deck, self.hand, region) if card.front in cities]
                yield self.ask(whom, region, cards)
                if len(cards) > 1 and not view.on_turn:
                    yield from (self.ask(whom, region, [card]) for card in sorted(cards)[:3])

    def turns(self) -> list[Turn]:
        """The best ask for each region, and the biggest play. A miss draws too, so a bare draw comes last."""
        cards = self.biggest_play()
        turns = [self.play(cards)] if cards else []
        return [*turns, *self._asks()] or [Turn(self._laying(()), Move(self.seat, "draw"))]
