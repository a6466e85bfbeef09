"""What a Rummy hand is worth, counting the sets that it holds or nearly holds."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.position import FULL_SET, Options

RUMMY = GAMES["rummy"]
_PAIR = 1.0  # a hope of a set, in points
_MOST_POINTS = 10**6  # a record may give a set any whole number, even one that no float can hold


class Plan(NamedTuple):
    worth: float
    cities: frozenset[str]  # the sides in hand that it uses


def points_by_size(options: Options) -> tuple[int, ...]:
    """What a set earns, for each number of cards from 0."""
    points = [RUMMY.set_points(options, size) for size in range(RUMMY.smallest_set, FULL_SET + 1)]
    return (0,) * RUMMY.smallest_set + tuple(max(-_MOST_POINTS, min(each, _MOST_POINTS)) for each in points)


def best_plan(deck: Deck, hand: Iterable[Card], down: Mapping[str, int], options: Options) -> Plan:
    """Shares the cards, by either side, among regions. `down` gives the sizes of the sets already played."""
    points = points_by_size(options)

    def worth(size: int) -> float:
        return _PAIR if size == 2 else points[size]

    by_region: dict[str, list[tuple[int, str]]] = {}
    for card in sorted(hand):
        for city in filter(None, (card.front, card.back)):  # the back of an offered card is unknown
            by_region.setdefault(deck.region_of[city], []).append((card.key, city))
    regions = frozenset(region for region, cards in by_region.items() if len(cards) > 1 or region in down)
    known: dict[tuple[frozenset[str], frozenset[int]], Plan] = {}

    def search(open_regions: frozenset[str], used: frozenset[int]) -> Plan:
        if (open_regions, used) not in known:
            best = Plan(0, frozenset())
            for region in sorted(open_regions):
                size = down.get(region, 0)
                cards = [(key, city) for key, city in by_region[region] if key not in used][: FULL_SET - size]
                if (gain := worth(size + len(cards)) - worth(size)) > 0:
                    rest = search(open_regions - {region}, used | {key for key, _ in cards})
                    if gain + rest.worth > best.worth:
                        best = Plan(gain + rest.worth, rest.cities | {city for _, city in cards})
            known[open_regions, used] = best
        return known[open_regions, used]

    plan = search(regions, frozenset())
    return plan._replace(worth=plan.worth + sum(map(worth, down.values())))
