"""Cosmople-Fish."""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import ClassVar

from cosmopolis_app.atlas.cities import REGION_OF
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.position import FULL_SET, Options, Outcome, Position, draw_top, throw_away
from cosmopolis_app.engine.rules import Rules
from cosmopolis_app.engine.view import View
from cosmopolis_app.refusal import Refusal

IDLE_LAPS = 3


def _ask_bar(now: Position | View, seat: int, region: str) -> str | None:
    if region not in [REGION_OF[card.front] for card in now.hands[seat]]:
        return "ask_for_your_region"
    return "set_full" if len(now.sets[seat].get(region, ())) == FULL_SET else None


class Fish(Rules):
    id = "fish"
    kinds = ("ready", "face", "sort", "bell", "ask", "play", "draw", "keep", "discard")
    hand_sizes: ClassVar[Mapping[int, int]] = {3: 5, 4: 4, 5: 3, 6: 3}
    smallest_set = 2
    usual_minutes = 6
    both_sides_count = False

    def bar(self, now: Position | View, seat: int, do: str) -> str | None:
        if do in ("face", "sort") and now.turn == seat:
            return "arrange_off_turn"
        return super().bar(now, seat, do)

    def may_end_turn(self, move: Move) -> bool:
        """Whether an ask ends the turn hangs on a hidden card, so every ask is treated as if it did."""
        return move.do in ("ask", "keep", "discard")

    def ask(self, position: Position, move: Move) -> Outcome:
        seat, region = move.seat, move.region
        if reason := _ask_bar(position, seat, region):
            raise Refusal(reason)
        given = next((c for c in position.hands[move.whom] if REGION_OF[c.front] == region), None)
        if given is None:
            return self._go_fishing(position, seat, [Event("missed", seat, move.whom, region=region)])
        room = FULL_SET - len(position.sets[seat].get(region, ()))
        cards = (given, *(c for c in position.hands[seat] if REGION_OF[c.front] == region))[:room]
        position = position.taking(move.whom, given).laying_down(seat, *cards)._replace(idle_turns=0)
        caught = Event("caught", seat, move.whom, tuple(card.front for card in cards), region, cards=cards)
        return self.finish_turn(position, seat, [caught])

    def play(self, position: Position, move: Move) -> Outcome:
        position, events = self.lay_down(position, move)
        return self._go_fishing(position, move.seat, events)

    def draw(self, position: Position, move: Move) -> Outcome:
        position = position._replace(must_discard=bool(position.hands[move.seat]))
        return self._go_fishing(position, move.seat, [])

    def keep(self, position: Position, move: Move) -> Outcome:
        drawn = position.drawn
        if drawn is None or move.city not in (drawn.front, drawn.back):
            raise Refusal("not_the_drawn_card")
        card = drawn.showing(move.city)
        position = position.giving(move.seat, card)._replace(drawn=None)
        events = [Event("kept", move.seat, cities=(card.back,), cards=(card,))]
        if position.must_discard:
            return position._replace(step="discard", must_discard=False), events
        return self.finish_turn(position._replace(idle_turns=0), move.seat, events)

    def discard(self, position: Position, move: Move) -> Outcome:
        card = self.held(position, move.seat, move.city)
        position, events = throw_away(position.taking(move.seat, card), move.seat, card)
        return self.finish_turn(position._replace(idle_turns=position.idle_turns + 1), move.seat, events)

    def _go_fishing(self, position: Position, seat: int, events: list[Event]) -> Outcome:
        card, position, drew = draw_top(position, seat)
        return position._replace(step="keep", drawn=card), events + drew

    def ending(self, position: Position) -> str | None:
        if not position.draw_pile:
            return "ended_out_of_cards"
        return "ended_idle" if position.idle_turns >= IDLE_LAPS * position.players else None

    def set_points(self, options: Options, size: int) -> int:
        return size

    def moves_of_kind(self, view: View, seat: int, do: str) -> Iterator[Move]:
        fronts = [card.front for card in view.hand]
        if do == "ask":
            regions = dict.fromkeys([REGION_OF[city] for city in fronts])
            askable = [region for region in regions if not _ask_bar(view, seat, region)]
            yield from [Move(seat, do, whom, region=region) for region, whom in product(askable, view.others)]
        elif do == "play":
            for parts in product(*([(), *ways] for ways in self.groups(view, fronts))):
                if chosen := set().union(*parts):
                    yield Move(seat, do, cities=tuple([city for city in fronts if city in chosen]))
        elif do == "keep" and view.drawn:
            yield from (Move(seat, do, city=city) for city in (view.drawn.front, view.drawn.back))
        elif do == "discard":
            yield from (Move(seat, do, city=city) for city in fronts)
        else:
            yield from super().moves_of_kind(view, seat, do)
