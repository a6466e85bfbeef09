"""`easy` and `medium` in Cosmople-Fish."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from cosmopolis_app.bots.reasoning import BY_CHANCE, WAIT, Advice
from cosmopolis_app.engine.fish.part import FishView
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.position import FULL_SET
from cosmopolis_app.engine.view import HIDDEN
from cosmopolis_app.language.reasons import Reason

FISH = GAMES["fish"]


def _room(view: FishView, region: str) -> int:
    return FULL_SET - len(view.own_sets.get(region, ()))


def _matches(view: FishView, city: str) -> int:
    """How many of the seat's other cards, on fronts or in a set with room, are of the city's region."""
    region = view.deck.region_of[city]
    if not _room(view, region):
        return -1
    fronts = sum(view.deck.region_of[card.front] == region for card in view.hand if card.front != city)
    return fronts + len(view.own_sets.get(region, ()))


def _take_turn(
    view: FishView, asks: list[Move], liking: dict[str, float], guess: Reason, rng: Random
) -> Advice:
    """Plays all that it can, or else makes one of the asks. Keeps the best side and discards the worst.

    `guess` is what the level goes by when nothing matches.
    """
    if moves := FISH.legal_moves(view, "keep"):
        move = max(moves, key=lambda move: liking[move.city])
        if _matches(view, move.city) > 0:
            return Advice(move, Reason("fits", region=view.deck.region_of[move.city]))
        level = (
            len({_matches(view, move.city) if guess == BY_CHANCE else liking[move.city] for move in moves})
            == 1
        )
        return Advice(move, BY_CHANCE if level else Reason("findable"))
    if moves := FISH.legal_moves(view, "discard"):
        return Advice(min(moves, key=lambda move: liking[move.city]), Reason("spare"))
    if moves := FISH.legal_moves(view, "play"):
        return Advice(max(moves, key=lambda move: len(move.cities)), Reason("points"))
    return Advice(rng.choice(asks or FISH.legal_moves(view, "draw")), guess if asks else Reason("no_play"))


def _choices(view: FishView) -> list[str]:
    return [move.city for move in FISH.legal_moves(view, "keep", "discard")]


def easy(view: FishView, history: Iterable[Event], rng: Random) -> Advice:
    """Plays the pairs on its fronts, asks anyone for anything, and never turns a card."""
    if not view.on_turn:
        return WAIT
    liking = {city: _matches(view, city) + rng.random() for city in _choices(view)}
    return _take_turn(view, FISH.legal_moves(view, "ask"), liking, BY_CHANCE, rng)


def _best_fronts(view: FishView) -> set[str]:
    """The sides that put most cards into sets. The plan ignores which way cards face now, so it is stable."""
    free = {card.key: (card.front, card.back) for card in view.hand}
    wanted: set[str] = set()
    done: set[str] = set()
    while True:
        by_region: dict[str, list[tuple[int, str]]] = {}
        for key, sides in sorted(free.items()):
            for city in sides:
                by_region.setdefault(view.deck.region_of[city], []).append((key, city))
        groups = [
            (len(cards[: _room(view, region)]), region not in view.own_sets, region)
            for region, cards in by_region.items()
            if region not in done and _room(view, region) and (len(cards) > 1 or region in view.own_sets)
        ]
        if not groups:
            return wanted
        size, _, region = max(groups)
        done.add(region)
        for key, city in by_region[region][:size]:
            wanted.add(city)
            del free[key]


def _out_of_sight(view: FishView) -> Counter[str]:
    """For each region, how many cities could still be on another player's fronts."""
    cards = [card for hand in view.hands for card in hand]
    cards += [card for sets in view.sets for cards in sets.values() for card in cards]
    seen = [city for card in cards for city in (card.front, card.back)]
    seen += [view.draw_pile.top, view.discard_pile.top]
    unseen = Counter(view.deck.region_of.values())
    unseen.subtract(view.deck.region_of[city] for city in seen if city != HIDDEN)
    return unseen


def medium(view: FishView, history: Iterable[Event], rng: Random) -> Advice:
    """Turns cards to make sets, and asks the fullest hand for the region of which least is in sight."""
    if not view.on_turn:
        wanted = _best_fronts(view)
        faces = (move for move in FISH.legal_moves(view, "face") if move.city in wanted)
        return next(
            (Advice(move, Reason("set", region=view.deck.region_of[move.city])) for move in faces), WAIT
        )
    unseen = _out_of_sight(view)
    chances = {
        move: unseen[move.region] * len(view.hands[move.whom]) for move in FISH.legal_moves(view, "ask")
    }
    best = max(chances.values(), default=0)
    liking = {city: _matches(view, city) + unseen[view.deck.region_of[city]] / 10 for city in _choices(view)}
    asks = [move for move, chance in chances.items() if chance == best]
    return _take_turn(view, asks, liking, Reason("likely"), rng)
