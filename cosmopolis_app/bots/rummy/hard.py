"""`hard` in Rummy: plans for the scoring in force, trades, wastes no turn on a play, and times its call."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from random import Random

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.reasoning import WAIT, Advice
from cosmopolis_app.bots.rummy import trades
from cosmopolis_app.bots.rummy.planning import RUMMY
from cosmopolis_app.bots.rummy.prospects import Holding, Prospects
from cosmopolis_app.bots.rummy.trades import RummyMemory
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.rummy.part import RummyView
from cosmopolis_app.engine.rummy.rules import widows
from cosmopolis_app.language.reasons import Reason

_SAFE = 0.03  # of points that are on the table, where no bell can catch them out
_LITTLE_TO_GAIN = 0.1  # of the best score: with no more to hope for, a leader calls
_MOST_TURNED = 3  # cards that are tried together to part widows


def part_widows(deck: Deck, seat: int, hand: Sequence[Card]) -> Advice | None:
    """Starts on the shortest way to the fewest widows."""
    fewest, first = len(widows(deck, hand)), None
    for size in range(1, _MOST_TURNED + 1):
        for turned in combinations(hand, size) if fewest else ():
            if (
                left := len(widows(deck, [card.turned() if card in turned else card for card in hand]))
            ) < fewest:
                fewest, first = left, turned[0]
    return first and Advice(Move(seat, "face", city=first.back), Reason("widow"))


def _spares(holding: Holding) -> list[str]:
    return [card.front for card in holding.hand] + [cards[-1].front for cards in holding.sets.values()]


def worth_of(prospects: Prospects, memory: RummyMemory, move: Move) -> float:
    """The score to expect after a discard, a play or a draw."""
    now, later = prospects.now, prospects.turns - 1

    def safe(holding: Holding) -> float:
        return _SAFE * sum(prospects.points[len(cards)] for cards in holding.sets.values())

    if move.do == "discard":
        return prospects.worth(after := now.without(move.city), later) + safe(after)
    if move.do == "play":
        return prospects.score(after := now.playing(move.cities), later) + safe(after)
    top = memory.top_card(prospects.view)
    # A side that lies unseen is half a draw more, if a turn is left in which to play it.
    return prospects.score(now.adding(top), later + (0.5 if later and not top.front else 0)) + safe(now)


def _call(prospects: Prospects) -> Advice | None:
    view, seat = prospects.view, prospects.seat
    if RUMMY.bar(view, seat, "call"):
        return None
    scores = [sum(prospects.points[len(cards)] for cards in sets.values()) for sets in view.sets]
    if scores[seat] >= prospects.best:
        return Advice(Move(seat, "call"), Reason("best_score"))
    ahead = scores[seat] > max(scores[other] for other in view.others)
    if (
        ahead
        and prospects.score(prospects.now, prospects.turns) - scores[seat] < _LITTLE_TO_GAIN * prospects.best
    ):
        return Advice(Move(seat, "call"), Reason("ahead"))
    return None


def take_turn(prospects: Prospects, memory: RummyMemory) -> Advice:
    view, seat = prospects.view, prospects.seat
    if view.step == "discard":
        moves = [Move(seat, "discard", city=city) for city in _spares(prospects.now)]
        return Advice(max(moves, key=lambda move: worth_of(prospects, memory, move)), Reason("spare"))
    if call := _call(prospects):
        return call
    moves = RUMMY.legal_moves(view, "play", "draw")
    move = max(moves, key=lambda move: (worth_of(prospects, memory, move), sorted(move.cities)))
    if move.do == "play":
        return Advice(move, Reason("last_turns" if prospects.turns <= 2 else "points"))
    if len(moves) == 1:
        return Advice(move, Reason("no_play"))
    shown, later = Card(-1, "", view.draw_pile.top), prospects.turns - 1
    if prospects.score(prospects.now.adding(shown), later) > prospects.score(prospects.now, later):
        return Advice(move, Reason("top_card", shown.back))
    return Advice(move, Reason("bigger_set"))


def hand_after(prospects: Prospects, move: Move) -> tuple[Card, ...]:
    if move.do == "play":
        return prospects.now.playing(move.cities).hand
    return prospects.now.without(move.city).hand if move.do == "discard" else ()


def _trade(view: RummyView, memory: RummyMemory) -> Advice | None:
    asked, standing = trading.unanswered(view, memory.seat), trading.offer_by(view, memory.seat)
    if asked:
        return trades.best_answer(Prospects(view, memory), memory, asked[0])[1]
    if standing:
        return trades.reconsider(Prospects(view, memory), memory, standing)
    if set(memory.manners.partners(view)) - {view.turn}:
        return trades.best_offer(Prospects(view, memory), memory)
    return None


def decide(view: RummyView, memory: RummyMemory) -> Advice:
    seat = memory.seat
    if not view.on_turn:
        return _trade(view, memory) or part_widows(view.deck, seat, view.hand) or WAIT
    prospects = Prospects(view, memory)
    advice = take_turn(prospects, memory)
    if advice.move and prospects.turns == 1:  # the round may end with this move, and leave no time for widows
        kept = [card for card in hand_after(prospects, advice.move) if card in view.hand]
        return part_widows(view.deck, seat, kept) or advice
    return advice


def hard(view: RummyView, history: Iterable[Event], rng: Random) -> Advice:
    assert view.seat is not None
    return decide(view, RummyMemory(view.deck, view.seat, history))
