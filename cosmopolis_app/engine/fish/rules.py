"""Cosmople-Fish."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import product
from typing import ClassVar

from cosmopolis_app.engine.fish.part import FishOutcome, FishPart, FishPosition, FishView
from cosmopolis_app.engine.moves import ARRANGING, PLAY, Event, Move, MoveKind
from cosmopolis_app.engine.position import FULL_SET, draw_top, throw_away
from cosmopolis_app.engine.rules import Rules
from cosmopolis_app.engine.view import backs_of
from cosmopolis_app.refusal import Refusal

IDLE_LAPS = 3


def _ask_bar(now: FishPosition | FishView, seat: int, region: str) -> str | None:
    if region not in [now.deck.region_of[card.front] for card in now.hands[seat]]:
        return "ask_for_your_region"
    return "set_full" if len(now.sets[seat].get(region, ())) == FULL_SET else None


class Fish(Rules[FishPart]):
    id = "fish"
    kinds: ClassVar[Mapping[str, MoveKind]] = {
        **ARRANGING,
        "ask": MoveKind({"seat": int, "whom": int, "region": str}, "choose"),
        "play": PLAY,
        "draw": MoveKind({"seat": int}, "choose"),
        "keep": MoveKind({"seat": int, "city": str}, "keep"),
        "discard": MoveKind({"seat": int, "city": str}, "discard"),
    }
    out_of_step: ClassVar[Mapping[str, str]] = {
        "choose": "start_turn_first",
        "keep": "keep_first",
        "discard": "discard_first",
    }
    first_part = FishPart()
    printed = ("drawn",)
    laying_events = frozenset({"played", "caught"})
    hand_sizes: ClassVar[Mapping[int, int]] = {3: 5, 4: 4, 5: 3, 6: 3}
    smallest_set = 2
    usual_minutes = 6
    both_sides_count = False

    def bar(self, now: FishPosition | FishView, seat: int, do: str) -> str | None:
        if do in ("face", "sort") and now.turn == seat:
            return "arrange_off_turn"
        return super().bar(now, seat, do)

    def seen_part(self, position: FishPosition, seat: int | None) -> FishPart:
        drawn, must_discard, idle_turns = part = position.part
        if drawn and seat != position.turn:
            return FishPart(backs_of((drawn,))[0], must_discard, idle_turns)
        return part

    def cities_in(self, part: FishPart) -> Iterable[str]:
        return (part.drawn.front, part.drawn.back) if part.drawn else ()

    def may_end_turn(self, move: Move) -> bool:
        """Whether an ask ends the turn hangs on a hidden card, so every ask is treated as if it did."""
        return move.do in ("ask", "keep", "discard")

    def ask(self, position: FishPosition, move: Move) -> FishOutcome:
        seat, region = move.seat, move.region
        if reason := _ask_bar(position, seat, region):
            raise Refusal(reason)
        given = next(
            (c for c in position.hands[move.whom] if position.deck.region_of[c.front] == region), None
        )
        if given is None:
            return self._go_fishing(position, seat, [Event("missed", seat, move.whom, region=region)])
        room = FULL_SET - len(position.sets[seat].get(region, ()))
        cards = (given, *(c for c in position.hands[seat] if position.deck.region_of[c.front] == region))[
            :room
        ]
        position = position.taking(move.whom, given).laying_down(seat, *cards).with_part(idle_turns=0)
        caught = Event("caught", seat, move.whom, tuple(card.front for card in cards), region, cards=cards)
        return self.finish_turn(position, seat, [caught])

    def play(self, position: FishPosition, move: Move) -> FishOutcome:
        position, events = self.lay_down(position, move)
        return self._go_fishing(position, move.seat, events)

    def draw(self, position: FishPosition, move: Move) -> FishOutcome:
        position = position.with_part(must_discard=bool(position.hands[move.seat]))
        return self._go_fishing(position, move.seat, [])

    def keep(self, position: FishPosition, move: Move) -> FishOutcome:
        drawn = position.part.drawn
        if drawn is None or move.city not in (drawn.front, drawn.back):
            raise Refusal("not_the_drawn_card")
        card = drawn.showing(move.city)
        position = position.giving(move.seat, card)
        events = [Event("kept", move.seat, cities=(card.back,), cards=(card,))]
        if position.part.must_discard:
            return position._replace(
                step="discard", part=FishPart(idle_turns=position.part.idle_turns)
            ), events
        return self.finish_turn(position._replace(part=self.first_part), move.seat, events)

    def discard(self, position: FishPosition, move: Move) -> FishOutcome:
        card = self.held(position, move.seat, move.city)
        position, events = throw_away(position.taking(move.seat, card), move.seat, card)
        return self.finish_turn(
            position.with_part(idle_turns=position.part.idle_turns + 1), move.seat, events
        )

    def _go_fishing(self, position: FishPosition, seat: int, events: list[Event]) -> FishOutcome:
        card, position, drew = draw_top(position, seat)
        return position._replace(step="keep", part=position.part._replace(drawn=card)), events + drew

    def ending(self, position: FishPosition, seat: int) -> str | None:
        if not position.draw_pile:
            return "ended_out_of_cards"
        idle = position.part.idle_turns >= IDLE_LAPS * position.players
        return "ended_idle" if idle else super().ending(position, seat)

    def moves_of_kind(self, view: FishView, seat: int, do: str) -> Iterator[Move]:
        fronts = [card.front for card in view.hand]
        if do == "ask":
            regions = dict.fromkeys([view.deck.region_of[city] for city in fronts])
            askable = [region for region in regions if not _ask_bar(view, seat, region)]
            yield from [Move(seat, do, whom, region=region) for region, whom in product(askable, view.others)]
        elif do == "play":
            for parts in product(*([(), *ways] for ways in self.groups(view, fronts))):
                if chosen := set().union(*parts):
                    yield Move(seat, do, cities=tuple([city for city in fronts if city in chosen]))
        elif do == "keep" and view.part.drawn:
            yield from (Move(seat, do, city=city) for city in (view.part.drawn.front, view.part.drawn.back))
        elif do == "discard":
            yield from (Move(seat, do, city=city) for city in fronts)
        else:
            yield from super().moves_of_kind(view, seat, do)
