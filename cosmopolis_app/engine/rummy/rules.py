"""Region Rummy. Trading has a module of its own."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.cards import Card, find
from cosmopolis_app.engine.moves import ARRANGING, PLAY, Event, Move, MoveKind
from cosmopolis_app.engine.position import Options, draw_top, throw_away
from cosmopolis_app.engine.rules import Rules, ScoreLine
from cosmopolis_app.engine.rummy import trading
from cosmopolis_app.engine.rummy.part import Offer, RummyOutcome, RummyPart, RummyPosition, RummyView
from cosmopolis_app.engine.view import HIDDEN, backs_of
from cosmopolis_app.refusal import Refusal

TURNS_BEFORE_CALL, TURNS_AFTER_CALL, MOST_TURNS = 6, 2, 15
WIDOW_COST = 2


def widows(deck: Deck, hand: Iterable[Card]) -> list[tuple[str, str]]:
    """Pairs of fronts of one region. Three alike are one widow, four are two."""
    single: dict[str, str] = {}
    pairs = []
    for city in [card.front for card in hand if card.front != HIDDEN]:
        if partner := single.pop(deck.region_of[city], None):
            pairs.append((partner, city))
        else:
            single[deck.region_of[city]] = city
    return pairs


class Rummy(Rules[RummyPart]):
    id = "rummy"
    kinds: ClassVar[Mapping[str, MoveKind]] = {
        **ARRANGING,
        "play": PLAY,
        "draw": MoveKind({"seat": int}, "choose"),
        "discard": MoveKind({"seat": int, "city": str}, "discard"),
        "call": MoveKind({"seat": int}, "choose"),
        **trading.KINDS,
    }
    out_of_step: ClassVar[Mapping[str, str]] = {"choose": "start_turn_first", "discard": "discard_first"}
    first_part = RummyPart()
    printed = RummyPart._fields
    hand_sizes: ClassVar[Mapping[int, int]] = {3: 8, 4: 7, 5: 6}
    smallest_set = 3
    usual_minutes = 8
    both_sides_count = True
    choices: ClassVar[Mapping[str, tuple[tuple[int, ...], ...]]] = {"set_points": ((3, 6, 10), (3, 4, 5))}

    offer = staticmethod(trading.offer)
    accept = staticmethod(trading.accept)
    decline = staticmethod(trading.decline)
    withdraw = staticmethod(trading.withdraw)

    def apply(self, position: RummyPosition, move: Move) -> RummyOutcome:
        position, events = super().apply(position, move)
        if not position.part.offers:
            return position, events
        if position.step == "over":
            return position.with_part(offers=()), events
        position, settled = trading.settle(position)
        return position, events + settled

    def bar(self, now: RummyPosition | RummyView, seat: int, do: str) -> str | None:
        if reason := super().bar(now, seat, do):
            return reason
        if do != "call":
            return trading.bar(now, seat, do)
        if now.part.caller is not None:
            return "already_called"
        if now.bell:
            return "no_call_after_bell"
        return "too_early_to_call" if min(now.turns) < TURNS_BEFORE_CALL else None

    def seen_part(self, position: RummyPosition, seat: int | None) -> RummyPart:
        caller, turns_left, offers = part = position.part
        if not offers:
            return part
        seen = [
            offer if seat in (offer.seat, offer.whom) else Offer(offer.seat, offer.whom) for offer in offers
        ]
        return RummyPart(caller, turns_left, tuple(seen))

    def cities_in(self, part: RummyPart) -> Iterable[str]:
        return [city for offer in part.offers for city in (offer.city, offer.answer)]

    def witnessed(self, event: Event, viewer: int | None) -> Event | None:
        if event.kind not in trading.TO_OUTSIDERS or viewer in (event.seat, event.whom):
            return super().witnessed(event, viewer)
        kind = trading.TO_OUTSIDERS[event.kind]
        return Event(kind, event.seat, event.whom, cards=backs_of(event.cards)) if kind else None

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

    def pending(self, now: RummyPosition | RummyView, seat: int) -> object:
        return tuple([offer for offer in now.part.offers if seat in (offer.seat, offer.whom)])

    def questions(self, position: RummyPosition, seat: int) -> object:
        return position.turn != seat and trading.unanswered(position, seat)

    def concerns(self, position: RummyPosition, seat: int) -> object:
        ending = position.bell or position.part.caller is not None
        turns = (position.turns, position.part.caller) if ending else position.turns[seat]
        return super().concerns(position, seat), turns

    def bell(self, position: RummyPosition, move: Move) -> RummyOutcome:
        """After a call it changes nothing, and so nobody is told."""
        position, events = super().bell(position, move)
        return position, events if position.part.caller is None else []

    def draw(self, position: RummyPosition, move: Move) -> RummyOutcome:
        card, position, events = draw_top(position, move.seat)
        return position.giving(move.seat, card)._replace(step="discard"), events

    def discard(self, position: RummyPosition, move: Move) -> RummyOutcome:
        seat, region = move.seat, position.deck.region_of.get(move.city, "")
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

    def play(self, position: RummyPosition, move: Move) -> RummyOutcome:
        if (
            len({position.deck.region_of[city] for city in move.cities if city in position.deck.region_of})
            > 1
        ):
            raise Refusal("one_region_a_turn")
        position, events = self.lay_down(position, move)
        return self._finish(position, move.seat, events)

    def call(self, position: RummyPosition, move: Move) -> RummyOutcome:
        position = position.with_part(caller=move.seat, turns_left=TURNS_AFTER_CALL * (position.players - 1))
        return self.finish_turn(position, move.seat, [Event("called", move.seat)])

    def _finish(self, position: RummyPosition, seat: int, events: list[Event]) -> RummyOutcome:
        if position.part.caller is not None:
            position = position.with_part(turns_left=position.part.turns_left - 1)
        return self.finish_turn(position, seat, events)

    def following(self, position: RummyPosition, seat: int) -> int:
        following = (seat + 1) % position.players
        return (following + 1) % position.players if following == position.part.caller else following

    def ending(self, position: RummyPosition, seat: int) -> str | None:
        if position.part.caller is not None:
            return None if position.part.turns_left else "ended_by_call"
        return "ended_all_turns" if min(position.turns) >= MOST_TURNS else super().ending(position, seat)

    def set_points(self, options: Options, size: int) -> int:
        return options["set_points"][size - self.smallest_set]

    def score(self, now: RummyPosition | RummyView, seat: int) -> int:
        return super().score(now, seat) - WIDOW_COST * len(widows(now.deck, now.hands[seat]))

    def score_lines(self, now: RummyPosition | RummyView, seat: int) -> list[ScoreLine]:
        costs = [
            ScoreLine("widow", now.deck.region_of[a], (a, b), -WIDOW_COST)
            for a, b in widows(now.deck, now.hands[seat])
        ]
        return super().score_lines(now, seat) + costs

    def moves_of_kind(self, view: RummyView, seat: int, do: str) -> Iterator[Move]:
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
