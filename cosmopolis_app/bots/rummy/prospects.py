"""What a Rummy hand should score by the end of the round, given the cities that can still reach it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, product
from math import comb
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.memory import Recall
from cosmopolis_app.bots.rummy.planning import RUMMY, points_by_size
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.position import FULL_SET
from cosmopolis_app.engine.rummy.part import RummyView
from cosmopolis_app.engine.rummy.rules import MOST_TURNS, TURNS_AFTER_CALL, TURNS_BEFORE_CALL

_A_DRAW = 0.09  # the chance that one draw brings a given city of the pile
_A_LAP = 0.02  # and that one lap's trading does
# How well a city can be reached, beside one that lies anywhere in the pile.
_SPARE, _COLLECTED, _COMING, _PASSING = 0.8, 0.15, 2.0, 0.7
_TOP_SCORE = 0.4  # the best score that the cards allow counts this much more: a round is seldom won with less
_REGIONS_PLANNED = 5
_FALLBACK = 0.00025  # for cards outside the best plan, which may yet make a better one


class Holding(NamedTuple):
    deck: Deck
    hand: tuple[Card, ...]
    sets: Mapping[str, tuple[Card, ...]]

    def without(self, city: str) -> "Holding":
        """After the city's card has left the hand or a set."""
        hand, sets = tuple(card for card in self.hand if city not in card), dict(self.sets)
        if len(hand) == len(self.hand):
            rest = tuple(card for card in sets.pop(self.deck.region_of[city]) if card.front != city)
            if len(rest) < RUMMY.smallest_set:
                return Holding(self.deck, hand + rest, sets)
            sets[self.deck.region_of[city]] = rest
        return Holding(self.deck, hand, sets)

    def adding(self, card: Card) -> "Holding":
        return Holding(self.deck, (*self.hand, card), self.sets)

    def playing(self, cities: Sequence[str]) -> "Holding":
        laid = tuple(card.showing(city) for city in cities for card in self.hand if city in card)
        hand = tuple(card for card in self.hand if card.front not in cities and card.back not in cities)
        region = self.deck.region_of[cities[0]]
        return Holding(self.deck, hand, {**self.sets, region: self.sets.get(region, ()) + laid})


class _Hope(NamedTuple):
    held: int  # in the hand and on the table
    laid: int
    reach: int  # cities that may yet come, in halves


def turns_left(view: RummyView, seat: int) -> int:
    """The turns that the seat can count on, with the present one. Only a bell could make them fewer."""
    first = (view.dealer + 1) % view.players if view.turn is None else view.turn
    order = [(first + step) % view.players for step in range(view.players)]
    if view.part.caller is not None:
        return ([other for other in order if other != view.part.caller] * 2)[: view.part.turns_left].count(
            seat
        )
    if view.bell:
        return int(order.index(seat) <= order.index(view.dealer))
    before_call = max(TURNS_BEFORE_CALL - view.turns[seat], view.turn == seat)
    return min(before_call + TURNS_AFTER_CALL, MOST_TURNS - view.turns[seat])


@cache
def best_score(points: tuple[int, ...], one: int, other: int, cards: int) -> int:
    """Of two sets of at most these sizes, from this many cards. No hand has room for a third."""
    sizes = product(range(min(one, FULL_SET) + 1), range(min(other, FULL_SET) + 1))
    return max(points[a] + points[b] for a, b in sizes if a + b <= cards)


def _prize(points: tuple[int, ...], score: int, cards: int) -> float:
    return score * (1 + _TOP_SCORE * (score == best_score(points, FULL_SET, FULL_SET, cards)))


@lru_cache(maxsize=4096)
def _arrivals(reach: int, room: int, draws: float, turns: float) -> tuple[float, ...]:
    """The chances that 0, 1, … more cards of a region come, up to as many as there is room for."""
    cities = (reach + 1) // 2
    each = (1 - (1 - _A_DRAW) ** draws * (1 - _A_LAP) ** turns) * reach / (2 * cities or 1)
    fewer = [comb(cities, n) * each**n * (1 - each) ** (cities - n) for n in range(min(room, cities))]
    return (*fewer, 1 - sum(fewer))


@lru_cache(maxsize=32768)
def _expected(
    points: tuple[int, ...], most: int, one: _Hope, other: _Hope, shared: int, turns: float
) -> float:
    """Each set that is to grow costs one turn to play, and the turns before that are draws."""
    best = _prize(points, points[one.laid] + points[other.laid], most)
    for growing, rest, plays in ((one, other, 1), (other, one, 1), (one, other, 2)):
        if turns >= plays:
            draws, laps = turns - plays, max(turns - 1, 0)
            ours = _arrivals(growing.reach, max(FULL_SET - growing.held, 0), draws, laps)
            theirs = _arrivals(rest.reach, max(FULL_SET - rest.held, 0), draws, laps) if plays == 2 else (1,)
            start, twice = (rest.held, shared) if plays == 2 else (rest.laid, 0)
            outcomes = product(enumerate(ours, growing.held), enumerate(theirs, start))
            mean = sum(
                p * q * _prize(points, best_score(points, a, b, min(most, a + b - twice)), most)
                for (a, p), (b, q) in outcomes
            )
            best = max(best, mean)
    return best


def regions_of(deck: Deck, cards: Iterable[Card]) -> list[str]:
    return [deck.region_of[city] for card in cards for city in card[1:] if city]


class Prospects:
    def __init__(self, view: RummyView, memory: Recall) -> None:
        self.view, self.deck, self.seat = view, view.deck, memory.seat
        self.now = Holding(self.deck, tuple(sorted(view.hand)), view.own_sets)
        self.points = points_by_size(view.options)
        self.most = RUMMY.hand_sizes[view.players]
        self.best = best_score(self.points, FULL_SET, FULL_SET, self.most)
        self.turns = turns_left(view, self.seat)
        self.unseen = memory.unseen(view)
        self.hands = {whom: [memory.recall(card) for card in view.hands[whom]] for whom in view.others}
        self.collected = {whom: self._collected(whom) for whom in view.others}
        self._reach = self._reachable(memory)

    def _collected(self, whom: int) -> Counter[str]:
        """How many cards of each region that player is known to have."""
        laid = {region: len(cards) for region, cards in self.view.sets[whom].items()}
        return Counter(regions_of(self.deck, self.hands[whom])) + Counter(laid)

    def _reachable(self, memory: Recall) -> dict[str, int]:
        view, reach = self.view, dict.fromkeys(self.deck.regions, 0.0)
        places = [(card, self._in_hand(whom, card)) for whom, hand in self.hands.items() for card in hand]
        places += [
            (memory.recall(c), 0) for w in view.others for cards in view.sets[w].values() for c in cards
        ]
        places += self._in_piles(memory)
        hidden = [weight for card, weight in places for city in card[1:] if not city]
        for card, weight in places:
            for region in regions_of(self.deck, [card]):
                reach[region] += weight
        anywhere = sum(hidden) / (len(hidden) or 1)
        return {
            region: round(2 * (known + anywhere * self.unseen[region])) for region, known in reach.items()
        }

    def _in_hand(self, whom: int, card: Card) -> float:
        wanted = (
            max(self.collected[whom][region] for region in regions_of(self.deck, [card]))
            >= RUMMY.smallest_set
        )
        return 0 if whom == self.view.part.caller else _COLLECTED if wanted else _SPARE

    def _in_piles(self, memory: Recall) -> list[tuple[Card, float]]:
        """The discards follow the draw pile in a known order. If all draw, every nth card comes here."""
        view = self.view
        order = [*(memory.turned_pile or [""] * view.draw_pile.size), *memory.discards]
        cards = [memory.top_card(view), *(Card(-1, city, memory.other_side(city)) for city in order[1:])]
        drawers = [seat for seat in range(view.players) if seat != view.part.caller or seat == self.seat]
        first = (view.dealer + 1) % view.players if view.turn is None else view.turn
        ahead = (drawers.index(self.seat) - drawers.index(first) - (view.step == "discard")) % len(drawers)
        places = []
        for index, card in enumerate(cards):
            lap, offset = divmod(index - ahead, len(drawers))
            known = _PASSING if offset else _COMING
            # On turn, the top card is weighed as part of a draw, and mustn't count twice.
            gone = lap >= self.turns or (index == 0 and view.on_turn and view.step == "choose")
            places.append((card, 0 if gone else known if card.front or card.back else 1))
        return places

    def promise(self, holding: Holding) -> dict[str, float]:
        """The regions most worth collecting, the best first."""
        held = Counter(regions_of(self.deck, holding.hand)) + Counter(
            {r: len(s) for r, s in holding.sets.items()}
        )
        promise = {r: count + self._reach[r] / 10 + 10 * (r in holding.sets) for r, count in held.items()}
        return dict(sorted(promise.items(), key=lambda item: (-item[1], item[0]))[:_REGIONS_PLANNED])

    def score(self, holding: Holding, turns: float) -> float:
        """The score to expect from the best two regions, with this many turns to go."""
        keys: dict[str, set[int]] = {region: set() for region in self.promise(holding)}
        for card in holding.hand:
            for city in card[1:]:
                keys.get(self.deck.region_of.get(city, ""), set()).add(card.key)
        hopes = [
            (_Hope(len(own) + (laid := len(holding.sets.get(region, ()))), laid, self._reach[region]), own)
            for region, own in keys.items()
        ]
        return max(
            _expected(self.points, self.most, one, other, len(ours & theirs), turns)
            for (one, ours), (other, theirs) in combinations([*hopes, (_Hope(0, 0, 0), set())], 2)
        )

    def worth(self, holding: Holding, turns: float) -> float:
        """The score, and a little of what it lacks of the best, for cards that would make other plans."""
        held = Counter(regions_of(self.deck, holding.hand))
        fallback = sum(count**2 * self._reach[region] for region, count in held.items())
        score = self.score(holding, turns)
        shortfall = _prize(self.points, self.best, self.most) - score
        return score + shortfall * min(_FALLBACK * fallback * min(max(turns - 1, 0), 4), 0.5)
