"""The fixed sparring partner, against which `hard` is measured. Changing it voids the figures in the docs.

It turns cards to make sets, plays them, asks by what is in sight, parts its widows, accepts helpful trades
and calls when ahead. It remembers nothing and offers nothing, and it shares no code with the bots.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from random import Random

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.rummy.rules import widows
from cosmopolis_app.engine.view import View

FISH, RUMMY = GAMES["fish"], GAMES["rummy"]
FISH_WORTH = (0, 0, 2, 3, 4, 5)  # by the number of cards of a region


def _share_out(
    hand: Sequence[Card], laid: Mapping[str, int], worth: Sequence[float]
) -> tuple[float, set[str]]:
    """The most that the cards can be worth, each by one of its sides, and the sides that it takes."""
    sides = [(card.key, city) for card in sorted(hand) for city in card[1:] if city]
    counts = Counter(WORLD.region_of[city] for _, city in sides)
    groups = {
        region: [(key, city) for key, city in sides if WORLD.region_of[city] == region]
        for region in sorted(counts)
        if counts[region] > 1 or region in laid
    }

    @cache
    def best(regions: tuple[str, ...], taken: frozenset[int]) -> tuple[float, tuple[str, ...]]:
        found: list[tuple[float, tuple[str, ...]]] = [(0, ())]
        for region in regions:
            size = laid.get(region, 0)
            group = dict([side for side in groups[region] if side[0] not in taken][: 5 - size])
            if (gain := worth[size + len(group)] - worth[size]) > 0:
                more, cities = best(tuple(r for r in regions if r != region), taken.union(group))
                found.append((gain + more, (*cities, *group.values())))
        return max(found, key=lambda way: way[0])

    total, cities = best(tuple(groups), frozenset())
    return total + sum(worth[size] for size in laid.values()), set(cities)


def _any_best(moves: list[Move], liking: Callable[[Move], float], rng: Random) -> Move:
    return max(moves, key=lambda move: (liking(move), rng.random()))


def fish(view: View, history: Iterable[Event], rng: Random) -> Move | None:
    laid = {region: len(cards) for region, cards in view.own_sets.items()}
    if not view.on_turn:
        _, wanted = _share_out(view.hand, laid, FISH_WORTH)
        return next((move for move in FISH.legal_moves(view, "face") if move.city in wanted), None)
    groups = [*view.hands, *(cards for sets in view.sets for cards in sets.values())]
    in_sight = [city for cards in groups for card in cards for city in card[1:]]
    shown = Counter(map(WORLD.region_of.get, [*in_sight, view.draw_pile.top, view.discard_pile.top]))

    def use(move: Move) -> float:
        region = WORLD.region_of[move.city]
        alike = sum(WORLD.region_of[card.front] == region for card in view.hand if card.front != move.city)
        return (-1 if laid.get(region) == 5 else alike + laid.get(region, 0)) - shown[region] / 10

    likings: dict[str, Callable[[Move], float]] = {
        "keep": use,
        "discard": lambda move: -use(move),
        "play": lambda move: len(move.cities),
        "ask": lambda move: (7 - shown[move.region]) * len(view.hands[move.whom]),
        "draw": lambda move: 0,
    }
    do = next(do for do in likings if FISH.legal_moves(view, do))
    return _any_best(FISH.legal_moves(view, do), likings[do], rng)


def _rummy_plan(view: View, lost: str = "", won: str = "") -> tuple[float, set[str]]:
    """A pair is worth a point, as the hope of a set."""
    hand, laid = [card for card in view.hand if lost not in card], {}
    for region, cards in view.own_sets.items():
        if len(kept := [card for card in cards if card.front != lost]) < 3:
            hand += kept
        else:
            laid[region] = len(kept)
    return _share_out([*hand, Card(-1, won, "")], laid, (0, 0, 1, *view.options["set_points"]))


def _rummy_turn(view: View, seat: int, rng: Random) -> Move:
    if view.step == "discard":
        laid = [cards[-1].front for cards in view.own_sets.values()]
        moves = [Move(seat, "discard", city=city) for city in [*(card.front for card in view.hand), *laid]]
        return _any_best(moves, lambda move: _rummy_plan(view, move.city)[0] - (move.city in laid), rng)
    _, wanted = _rummy_plan(view)
    if plays := [move for move in RUMMY.legal_moves(view, "play") if set(move.cities) <= wanted]:
        return _any_best(plays, lambda move: len(move.cities), rng)
    ahead = all(RUMMY.score(view, seat) > RUMMY.score(view, other) for other in view.others)
    return Move(seat, "call" if ahead and RUMMY.legal_moves(view, "call") else "draw")


def rummy(view: View, history: Iterable[Event], rng: Random) -> Move | None:
    assert view.seat is not None
    for offer in view.part.offers:
        if offer.whom == view.seat and not offer.answer and not view.on_turn:
            answers = [move for move in RUMMY.legal_moves(view, "accept") if move.whom == offer.seat]
            worth = {Move(view.seat, "decline", offer.seat): _rummy_plan(view)[0]}
            worth |= {move: _rummy_plan(view, move.city, offer.city)[0] for move in answers}
            return max(worth, key=lambda move: worth[move])
    for index, card in enumerate(view.hand if widows(WORLD, view.hand) else ()):
        if len(widows(WORLD, [*view.hand[:index], card.turned(), *view.hand[index + 1 :]])) < len(
            widows(WORLD, view.hand)
        ):
            return Move(view.seat, "face", city=card.back)
    return _rummy_turn(view, view.seat, rng) if view.on_turn else None


PARTNERS = {"fish": fish, "rummy": rummy, "connections": "medium"}
