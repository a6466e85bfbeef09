"""Trades that help `hard` in Rummy, and that the other side is likely to want."""

from collections.abc import Iterable, Iterator
from functools import cache

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.memory import Recall
from cosmopolis_app.bots.reasoning import Advice
from cosmopolis_app.bots.rummy.manners import Manners
from cosmopolis_app.bots.rummy.prospects import Prospects, regions_of
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.position import FULL_SET
from cosmopolis_app.engine.rummy.part import Offer
from cosmopolis_app.engine.view import HIDDEN
from cosmopolis_app.language.reasons import Reason

# The chance of a yes, by how many more cards the offered city joins than the card that is asked for does.
_WILLING = {-1: 0.02, 0: 0.1, 1: 0.4, 2: 0.7}
_THEIR_GAIN = (0.0, 0.05, 0.3, 0.5, 0.5, 0.0)  # what helping them costs, by the cards that the city joins
_WORTH_ASKING = 0.05  # points to be expected from an offer
_FAIR_CHANCE = 0.15  # of a yes
_WORTH_TAKING = 0.05


class RummyMemory(Recall):
    """Adds the seat's own offers, and what the offers made to it have shown that others collect."""

    def __init__(self, deck: Deck, seat: int, history: Iterable[Event] = ()) -> None:
        self.manners = Manners(seat)
        self.sought: set[tuple[int, str]] = set()
        super().__init__(deck, seat, history)

    def note(self, event: Event) -> None:
        super().note(event)
        self.manners.note(event)
        if event.kind == "offered" and event.whom == self.seat:
            self.sought.add((event.seat, event.region))


def gain(prospects: Prospects, given: str, got: Card) -> float:
    now, turns = prospects.now, prospects.turns
    return prospects.worth(now.without(given).adding(got), turns) - prospects.worth(now, turns)


def best_answer(prospects: Prospects, memory: Recall, offer: Offer) -> tuple[float, Advice]:
    """The answer, and what it gains over a refusal."""
    got = Card(-1, offer.city, memory.other_side(offer.city))
    cities = [
        city
        for card in prospects.now.hand
        for city in card[1:]
        if prospects.deck.region_of[city] == offer.region
    ]
    best, city = max(((gain(prospects, city, got), city) for city in cities), default=(0, ""))
    if best > _WORTH_TAKING:
        return best, Advice(Move(offer.whom, "accept", offer.seat, city), Reason("helps", offer.city))
    return 0, Advice(Move(offer.whom, "decline", offer.seat), Reason("no_gain"))


def _wanted(deck: Deck, region: str) -> Card:
    """Stands for whichever card of the region will be given. Its key is no real card's."""
    return Card(-1, deck.cities_of[region][-1], HIDDEN)


def reconsider(prospects: Prospects, memory: RummyMemory, offer: Offer) -> Advice | None:
    withdraw = Move(offer.seat, "withdraw")
    if offer.answer:
        return None
    if memory.manners.waited_enough(prospects.view):
        return Advice(withdraw, Reason("unanswered", whom=offer.whom))
    if gain(prospects, offer.city, _wanted(prospects.deck, offer.region)) <= 0:
        return Advice(withdraw, Reason("no_gain"))
    return None


def _joins(prospects: Prospects, memory: RummyMemory, whom: int, region: str) -> int:
    """How many of that player's cards a city of the region would join. Whoever asks for one has two."""
    return min(max(prospects.collected[whom][region], 2 * ((whom, region) in memory.sought)), FULL_SET)


def _chance_of_yes(prospects: Prospects, whom: int, joins: int, region: str) -> float:
    collected, unseen, no = prospects.collected[whom], prospects.unseen, 1.0
    for card in prospects.hands[whom]:
        regions = regions_of(prospects.deck, [card])
        there = 1 if region in regions else 0 if card.front else unseen[region] / (unseen.total() or 1)
        if there:
            use = max(collected[region] + (region not in regions), *(collected[r] for r in regions))
            no *= 1 - there * _WILLING[min(max(joins % FULL_SET + 1 - use, -1), 2)]
    return 1 - no


def _offers(prospects: Prospects, memory: RummyMemory, partners: list[int]) -> Iterator[tuple[float, Move]]:
    @cache
    def swap(card: Card, region: str) -> float:
        return gain(prospects, card.front, _wanted(prospects.deck, region))

    regions = prospects.promise(prospects.now)
    for whom in partners:
        for region in (region for region in regions if memory.manners.may_ask(whom, region)):
            chances = [_chance_of_yes(prospects, whom, joins, region) for joins in range(FULL_SET + 1)]
            for card in prospects.now.hand:
                for city in sorted(card[1:]):
                    joins = _joins(prospects, memory, whom, prospects.deck.region_of[city])
                    if chances[joins] >= _FAIR_CHANCE and region not in regions_of(prospects.deck, [card]):
                        worth = chances[joins] * (swap(card, region) - _THEIR_GAIN[joins])
                        yield worth, Move(prospects.seat, "offer", whom, city, region)


def best_offer(prospects: Prospects, memory: RummyMemory) -> Advice | None:
    """The player on turn is left to think: they couldn't accept yet anyway."""
    partners = [whom for whom in memory.manners.partners(prospects.view) if whom != prospects.view.turn]
    worth, move = max(_offers(prospects, memory, partners), key=lambda offer: offer[0], default=(0, None))
    if move is None or worth < _WORTH_ASKING:
        return None
    known = [
        c
        for card in prospects.hands[move.whom]
        for c in card[1:]
        if prospects.deck.region_of.get(c) == move.region
    ]
    return Advice(move, Reason("seen", known[0]) if known else Reason("likely"))
