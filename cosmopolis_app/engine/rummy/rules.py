"""Region Rummy. Trading has a module of its own."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from cosmopolis_app.atlas.cities import REGION_OF
from cosmopolis_app.engine.cards import Card, find
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.position import Options, Outcome, Position, draw_top, throw_away
from cosmopolis_app.engine.rules import Rules, ScoreLine
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.view import HIDDEN, View
from cosmopolis_app.refusal import Refusal

TURNS_BEFORE_CALL, TURNS_AFTER_CALL, MOST_TURNS = 6, 2, 15
WIDOW_COST = 2


def widows(hand: Iterable[Card]) -> list[tuple[str, str]]:
    """Pairs of fronts of one region. Three alike are one widow, four are two."""
    single: dict[str, str] = {}
    pairs = []
    for city in [card.front for card in hand if card.front != HIDDEN]:
        if partner := single.pop(REGION_OF[city], None):
            pairs.append((partner, city))
        else:
            single[REGION_OF[city]] = city
    return pairs


class Rummy(Rules):
    id = "rummy"
    kinds = ("ready", "face", "sort", "bell", "play", "draw", "discard", "call", *trading.KINDS)
    hand_sizes: ClassVar[Mapping[int, int]] = {3: 8, 4: 7, 5: 6}
    smallest_set = 3
    usual_minutes = 8
    both_sides_count = True
    choices: ClassVar[Mapping[str, tuple[tuple[int, ...], ...]]] = {"set_points": ((3, 6, 10), (3, 4, 5))}

    offer = staticmethod(trading.offer)
    accept = staticmethod(trading.accept)
    decline = staticmethod(trading.decline)
    withdraw = staticmethod(trading.withdraw)

    def apply(self, position: Position, move: Move) -> Outcome:
        position, events = super().apply(position, move)
        if not position.offers:
            return position, events
        position, settled = trading.settle(position)
        return position, events + settled

    def bar(self, now: Position | View, seat: int, do: str) -> str | None:
        if reason := super().bar(now, seat, do):
            return reason
        if do != "call":
            return trading.bar(now, seat, do)
        if now.caller is not None:
            return "already_called"
        if now.bell:
            return "no_call_after_bell"
        return "too_early_to_call" if min(now.turns) < TURNS_BEFORE_CALL else None

    def is_free(self, move: Move) -> bool:
        return move.do == "offer" or super().is_free(move)

    def topic(self, move: Move) -> str:
        if move.do in ("accept", "decline"):
            return f"from {move.whom}"
        return "offering" if move.do in ("offer", "withdraw") else super().topic(move)

    def reopens(self, move: Move) -> list[tuple[int, str]]:
        if move.do == "offer":
            return [(move.seat, "offering"), (move.whom, f"from {move.seat}")]
        return [*super().reopens(move), (move.seat, "offering")] if self.is_turn_step(move) else []

    def concerns(self, position: Position, seat: int) -> object:
        offers = [offer for offer in position.offers if seat in (offer.seat, offer.whom)]
        ending = position.bell or position.caller is not None
        turns = (position.turns, position.caller) if ending else position.turns[seat]
        return super().concerns(position, seat), offers, turns

    def draw(self, position: Position, move: Move) -> Outcome:
        card, position, events = draw_top(position, move.seat)
        return position.giving(move.seat, card)._replace(step="discard"), events

    def discard(self, position: Position, move: Move) -> Outcome:
        seat, region = move.seat, REGION_OF.get(move.city, "")
        own_set = position.sets[seat].get(region, ())
        broken = []
        if card := find(own_set, move.city):
            rest = tuple(other for other in own_set if other != card)
            if len(rest) < self.smallest_set:
                broken = [Event("set_returned", seat, region=region, cards=rest)]
                position, rest = position.giving(seat, *rest), ()
            position = position.with_set(seat, region, rest)
        else:
            card = self.held(position, seat, move.city)
            position = position.taking(seat, card)
        position, events = throw_away(position, seat, card)
        return self._finish(position, seat, events + broken)

    def play(self, position: Position, move: Move) -> Outcome:
        if len({REGION_OF[city] for city in move.cities if city in REGION_OF}) > 1:
            raise Refusal("one_region_a_turn")
        position, events = self.lay_down(position, move)
        return self._finish(position, move.seat, events)

    def call(self, position: Position, move: Move) -> Outcome:
        position = position._replace(caller=move.seat, turns_left=TURNS_AFTER_CALL * (position.players - 1))
        return self.finish_turn(position, move.seat, [Event("called", move.seat)])

    def _finish(self, position: Position, seat: int, events: list[Event]) -> Outcome:
        if position.caller is not None:
            position = position._replace(turns_left=position.turns_left - 1)
        return self.finish_turn(position, seat, events)

    def ending(self, position: Position) -> str | None:
        if position.caller is not None:
            return None if position.turns_left else "ended_by_call"
        return "ended_all_turns" if min(position.turns) >= MOST_TURNS else None

    def set_points(self, options: Options, size: int) -> int:
        return options["set_points"][size - self.smallest_set]

    def score(self, now: Position | View, seat: int) -> int:
        return super().score(now, seat) - WIDOW_COST * len(widows(now.hands[seat]))

    def score_lines(self, now: Position | View, seat: int) -> list[ScoreLine]:
        costs = [ScoreLine("widow", REGION_OF[a], (a, b), -WIDOW_COST) for a, b in widows(now.hands[seat])]
        return super().score_lines(now, seat) + costs

    def moves_of_kind(self, view: View, seat: int, do: str) -> Iterator[Move]:
        sides = [city for card in view.hand for city in (card.front, card.back)]
        if do == "play":
            yield from (Move(seat, do, cities=group) for ways in self.groups(view, sides) for group in ways)
        elif do == "discard":
            in_sets = [card.front for cards in view.own_sets.values() for card in cards]
            yield from (Move(seat, do, city=city) for city in sides + in_sets)
        elif do in trading.KINDS:
            yield from trading.moves_of_kind(view, seat, do)
        else:
            yield from super().moves_of_kind(view, seat, do)
