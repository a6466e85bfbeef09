"""What a hand can still score, by all that its seat remembers. The weights were tuned against `medium`."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

from cosmopolis_app.atlas.decks import LINKS, Deck
from cosmopolis_app.bots.memory import Recall
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.connections import fitting
from cosmopolis_app.engine.connections.part import TO_START, ConnectionsView, Network
from cosmopolis_app.engine.connections.rules import MOST_TURNS, last_lap
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event, Move

PATIENCE = 0.83  # the worth of a point that comes a turn later
PACE = 1.6  # tokens that the quickest rival places in a turn
GIFT = 0.5  # the cost of a point that the leading rival gets
FINDING = 0.22  # the chance, in a turn, of finding the link that a network lacks
JOINING = 0.64  # and of finding a partner, if nobody is known to hold a fitting city
REACH = 0.08  # the worth, for each turn left, of each city to come that a network would take
# The worth, for each turn left, of what cannot be played yet:
CARD = 0.006  # any card
PAIR, SINGLE = 0.01, 0.0007  # two cities of a region, or one, for each of its others to come
SPARE_LINK = 0.44  # a link for those, as a share of their worth
BAIT = 0.095  # a city that would join a rival's network
HOPE = 0.04  # or might, once that is linked
OWN_HOPE = 0.022  # a city that might extend the seat's own, once that is linked
Hand = tuple[Card, ...]


class ConnectionsMemory(Recall):
    def __init__(self, deck: Deck, seat: int, history: Iterable[Event] = ()) -> None:
        self._invited: dict[str, int] = {}  # by the network's link
        self.passed: Counter[tuple[str, int]] = Counter()  # how often each seat drew instead of joining it
        super().__init__(deck, seat, history)

    def note(self, event: Event) -> None:
        super().note(event)
        if event.kind == "took":
            self.discards.pop()
        elif event.kind == "invited":
            self._invited[event.cities[0]] = event.whom
        elif event.kind == "discarded":
            self.passed.update(each for each in self._invited.items() if each[1] == event.seat)


class Stake(NamedTuple):
    """A network, as it matters to one seat."""

    region: str
    link: str
    tokens: int  # of the seat
    chance: float  # that it has a partner in the end
    joining: float | None = None  # what it costs to join it, if the seat is only invited


class Plan(NamedTuple):
    hand: Hand
    stakes: dict[int, Stake]  # by the network's number
    tokens: int
    turns: float


@cache
def _leads(deck: Deck, region: str, link: str) -> dict[str, float]:
    """For each region, the chance that a network's link belongs to it."""
    links = [deck.links[link]] if link else [regions for regions in deck.links.values() if region in regions]
    return {each: count / len(links) for each, count in Counter(chain(*links)).items()}


class Outlook:
    def __init__(self, view: ConnectionsView, memory: Recall) -> None:
        assert view.seat is not None
        self.view, self.seat, self.deck = view, view.seat, view.deck
        self.scores = [GAMES[view.game].score(view, seat) for seat in range(view.players)]
        self.held = {
            other: [side for card in view.hands[other] for side in memory.recall(card)[1:] if side]
            for other in view.others
        }
        self._in_reach = {view.deck.region_of[city] for cities in self.held.values() for city in cities}
        quickest = min(view.part.tokens_left(other) for other in view.others)
        turns = 1 if last_lap(view) else min(MOST_TURNS - view.turns[self.seat], 1 + quickest / PACE)
        networks = list(enumerate(view.part.networks))
        stakes = {
            n: self._stake(each, turns)
            for n, each in networks
            if self.seat in (each.owner, each.partner, each.invited)
        }
        laid = {card.front for _, each in networks for card in each.cards}
        gone = laid | set(map(memory.other_side, laid)) | {*chain(*self.held.values())}
        gone.update(side for card in view.hand for side in card[1:])
        self._to_come = Counter(self.deck.region_of[city] for city in self.deck.cities.keys() - gone)
        self.wanted: defaultdict[str, float] = defaultdict(float)  # by the rivals' networks
        for network in (each for n, each in networks if n not in stakes and each.partner is None):
            for region, share in _leads(self.deck, network.region, network.link).items():
                self.wanted[region] += (BAIT if network.link else HOPE) * share * (region != network.region)
        self.now = Plan(view.hand, stakes, view.part.tokens_left(self.seat), turns)

    def rivalry(self, other: int) -> float:
        """How much a point of theirs costs: more, the nearer they are to the lead."""
        behind = max(self.scores[each] for each in self.view.others) - self.scores[other]
        return GIFT / (1 + behind / 4)

    def _stake(self, network: Network, turns: float) -> Stake:
        region, link, tokens = network.region, network.link, network.seats.count(self.seat)
        if self.seat == network.invited:
            return Stake(region, link, 0, 1, len(network.cards) * self.rivalry(network.owner))
        return Stake(
            region, link, tokens, self._chance(region, link, turns) if network.partner is None else 1
        )

    def _chance(self, region: str, link: str, turns: float) -> float:
        if not link:
            return (1 - (1 - FINDING) ** max(turns - 2, 0)) * 0.7
        if any(far != region and far in self._in_reach for far in self.deck.links[link]):
            return 0.9 if turns > 1 else 0.5
        return 0.9 * (1 - (1 - JOINING) ** max(turns - 0.5, 0))

    def plays(self, plan: Plan) -> Iterator[tuple[float, Move, Plan]]:
        """Each play that the plan allows, with its gain and what is left after it."""
        deck, (hand, stakes, tokens, turns) = self.deck, plan

        def reach(link: str) -> float:
            return REACH * max(min(turns, tokens) - 1, 0) * sum(self._to_come[r] for r in deck.links[link])

        alike: dict[str, list[tuple[str, Card]]] = {}

        def after(number: int, stake: Stake, *cards: Card) -> Plan:
            rest = tuple([card for card in hand if card not in cards])
            return Plan(rest, {**stakes, number: stake}, tokens - len(cards), turns - 1)

        for city, card in [(side, each) for each in hand for side in each[1:] if side and tokens]:
            region = deck.region_of[city]
            alike.setdefault(region, []).append((city, card))
            for number, stake in stakes.items():
                grown = Stake(stake.region, stake.link, stake.tokens + 1, stake.chance)
                if not stake.link and stake.region in deck.links.get(city, ()):
                    grown = grown._replace(link=city, chance=self._chance(stake.region, city, turns))
                    gain = 1 + grown.tokens * grown.chance - stake.tokens * stake.chance + reach(city)
                elif region not in deck.links.get(stake.link, ()):
                    continue
                elif stake.joining is None:
                    gain = 1 + stake.chance
                elif region != stake.region:
                    gain = 2 + reach(stake.link) - stake.joining
                else:
                    continue
                yield gain, fitting.add(self.seat, number, city), after(number, grown, card)
        for region, sides in alike.items():
            for three in combinations(sides, TO_START) if region != LINKS and tokens >= TO_START else ():
                cities, cards = tuple(city for city, _ in three), [card for _, card in three]
                stake = Stake(region, "", TO_START, self._chance(region, "", turns) * (tokens > TO_START))
                gain = TO_START * (1 + stake.chance)
                yield gain, Move(self.seat, "play", cities=cities), after(-1 - len(stakes), stake, *cards)

    def worth(self, plan: Plan) -> float:
        """Of making the best play each turn, and of the cards that are left then."""
        if plan.turns <= 0:
            return 0
        best = max(self.plays(plan), key=lambda play: play[0], default=None)
        if best and best[0] > 0:
            return min(plan.turns, 1) * (best[0] + PATIENCE * self.worth(best[2]))
        return max(plan.turns - 1, 0) * self._prospects(plan)

    def _prospects(self, plan: Plan) -> float:
        sides = [side for card in plan.hand for side in card[1:] if side]
        regions = Counter(self.deck.region_of[side] for side in sides if side not in self.deck.links)
        worth = CARD * len(plan.hand) + sum(self.wanted[region] * count for region, count in regions.items())
        for stake in (stake for stake in plan.stakes.values() if not stake.link):
            leads = _leads(self.deck, stake.region, "")
            worth += OWN_HOPE * sum(regions[region] * share for region, share in leads.items())
        linkable = {region for side in sides for region in self.deck.links.get(side, ())}
        for region, count in regions.items() if plan.tokens >= TO_START else ():
            start = (PAIR if count > 1 else SINGLE) * self._to_come[region]
            worth += start * (1 + SPARE_LINK * (region in linkable))
        return worth if plan.tokens else 0
