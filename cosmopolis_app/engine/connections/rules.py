"""Connections. The publisher's rules stop before the ending and the scoring, so those are our rulings."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Any, ClassVar

from cosmopolis_app.atlas.decks import LINKS, WORLD_ID, Deck
from cosmopolis_app.engine.cards import Card, Stack
from cosmopolis_app.engine.connections import fitting
from cosmopolis_app.engine.connections.fitting import DISCARD_PILE, DRAW_PILE
from cosmopolis_app.engine.connections.part import (
    TO_START,
    ConnectionsOutcome,
    ConnectionsPart,
    ConnectionsPosition,
    ConnectionsView,
    Network,
)
from cosmopolis_app.engine.moves import ARRANGING, PLAY, Event, Move, MoveKind
from cosmopolis_app.engine.position import draw_top, put, throw_away
from cosmopolis_app.engine.rules import Rules, ScoreLine, check_cities
from cosmopolis_app.engine.view import fronts_of
from cosmopolis_app.refusal import Refusal

MOST_TURNS = 15
Now = ConnectionsPosition | ConnectionsView


@lru_cache(maxsize=1024)
def _fronts_only(part: ConnectionsPart) -> ConnectionsPart:
    return ConnectionsPart(tuple(each._replace(cards=fronts_of(each.cards)) for each in part.networks))


def last_lap(now: Now) -> bool:
    return now.bell or not all(now.part.tokens_left(seat) for seat in range(now.players))


class Connections(Rules[ConnectionsPart]):
    id = "connections"
    kinds: ClassVar[Mapping[str, MoveKind]] = {
        **ARRANGING,
        "play": PLAY,
        "draw": MoveKind({"seat": int}, "choose"),
        "discard": MoveKind({"seat": int, "city": str}, "discard"),
        "add": MoveKind({"seat": int, "network": int, "city": str}, "choose"),
        "take": MoveKind({"seat": int, "pile": str}, "refill"),
        "invite": MoveKind({"seat": int, "network": int, "whom": int}),
    }
    out_of_step: ClassVar[Mapping[str, str]] = {
        "choose": "start_turn_first",
        "discard": "discard_first",
        "refill": "take_first",
    }
    first_part = ConnectionsPart()
    printed = ConnectionsPart._fields
    laying_events = frozenset({"started", "linked", "extended", "joined"})
    only_deck = WORLD_ID
    hand_sizes: ClassVar[Mapping[int, int]] = {3: 8, 4: 7, 5: 6, 6: 5}
    smallest_set = TO_START
    usual_minutes = 10
    both_sides_count = True

    def shuffle(self, deck: Deck, rng: Random) -> Stack:
        links = rng.sample(list(deck.links), len(deck.links))
        cards = [*super().shuffle(deck, rng), *zip(links[::2], links[1::2], strict=True)]
        return tuple(rng.sample(cards, len(cards)))

    def check_stack(self, deck: Deck, stack: Stack) -> None:
        check_cities(stack, deck.places)
        for down, up in stack:
            if (down in deck.links) != (up in deck.links):
                raise Refusal("record_half_a_link", down=down, up=up)
        super().check_stack(deck, tuple(card for card in stack if card[0] not in deck.links))

    def moves_of_kind(self, view: ConnectionsView, seat: int, do: str) -> Iterator[Move]:
        sides = [city for card in view.hand for city in (card.front, card.back)]
        networks, tokens = view.part.networks, view.part.tokens_left(seat)
        if do == "play":
            ways = self.groups(view, sides) if tokens >= TO_START else ()
            yield from (Move(seat, do, cities=group) for alike in ways for group in alike)
        elif do == "add":
            for number, network in enumerate(networks if tokens else ()):
                fits = (city for city in sides if not fitting.misfit(view.deck, network, seat, city))
                yield from (fitting.add(seat, number, city) for city in fits)
        elif do == "invite":
            for number, network in enumerate(networks):
                if not fitting.closed(network, seat):
                    yield from (fitting.invite(seat, number, whom) for whom in view.others)
        elif do == "take":
            yield fitting.take(seat, DRAW_PILE)
            yield from [fitting.take(seat, DISCARD_PILE)] if view.discard_pile.size else ()
        elif do == "discard":
            yield from (Move(seat, do, city=city) for city in sides)
        else:
            yield from super().moves_of_kind(view, seat, do)

    def groups(self, view: ConnectionsView, cities: Iterable[str]) -> list[list[tuple[str, ...]]]:
        by_region: dict[str, list[str]] = {}
        for city in cities:
            by_region.setdefault(view.deck.region_of[city], []).append(city)
        by_region.pop(LINKS, None)
        return [list(combinations(alike, TO_START)) for alike in by_region.values() if len(alike) >= TO_START]

    def laid(self, now: Now) -> list[Card]:
        return [card for network in now.part.networks for card in network.cards]

    def laid_entry(self, position: ConnectionsPosition) -> dict[str, Any]:
        def entry(network: Network) -> dict[str, Any]:
            cards = [[seat, card.front] for seat, card in zip(network.seats, network.cards, strict=True)]
            return {key: getattr(network, key) for key in ("owner", "invited", "partner")} | {"cards": cards}

        return {"networks": list(map(entry, position.part.networks))}

    def score(self, now: Now, seat: int) -> int:
        return sum([network.worth * network.seats.count(seat) for network in now.part.networks])

    def score_lines(self, now: Now, seat: int) -> list[ScoreLine]:
        def line(network: Network, own: tuple[str, ...]) -> ScoreLine:
            region, points = LINKS if network.link else network.region, network.worth * len(own)
            if network.partner is None:
                return ScoreLine("alone", region, own, points)
            other = network.partner if seat == network.owner else network.owner
            return ScoreLine("partnered", region, own, points, other)

        return [line(each, own) for each in now.part.networks if (own := each.cities_of(seat))]

    def seen_part(self, position: ConnectionsPosition, seat: int | None) -> ConnectionsPart:
        return position.part if position.step == "over" else _fronts_only(position.part)

    def cities_in(self, part: ConnectionsPart) -> Iterable[str]:
        return [city for network in part.networks for card in network.cards for city in card[1:]]

    def is_free(self, move: Move) -> bool:
        return move.do == "invite" or super().is_free(move)

    def pending(self, now: Now, seat: int) -> object:
        networks = enumerate(now.part.networks)
        return tuple([(n, each.invited) for n, each in networks if seat in (each.owner, each.invited)])

    def concerns(self, position: ConnectionsPosition, seat: int) -> object:
        return super().concerns(position, seat), position.part, position.bell

    def draw(self, position: ConnectionsPosition, move: Move) -> ConnectionsOutcome:
        card, position, events = draw_top(position, move.seat)
        return position.giving(move.seat, card)._replace(step="discard"), events

    def discard(self, position: ConnectionsPosition, move: Move) -> ConnectionsOutcome:
        card = self.held(position, move.seat, move.city)
        position, events = throw_away(position.taking(move.seat, card), move.seat, card)
        return self.finish_turn(position, move.seat, events)

    def play(self, position: ConnectionsPosition, move: Move) -> ConnectionsOutcome:
        seat, cards = move.seat, tuple(self.held(position, move.seat, city) for city in move.cities)
        regions = {position.deck.region_of[city] for city in move.cities}
        if len({card.key for card in cards}) < len(cards):
            raise Refusal("card_named_twice")
        if len(cards) != TO_START or len(regions) != 1 or LINKS in regions:
            raise Refusal("three_of_a_region")
        if position.part.tokens_left(seat) < TO_START:
            raise Refusal("too_few_tokens")
        network = Network(seat, regions.pop(), cards, (seat,) * TO_START)
        position = position.taking(seat, *cards).with_part(networks=(*position.part.networks, network))
        started = Event("started", seat, cities=move.cities, region=network.region, cards=cards)
        return position._replace(step="refill"), [started]

    def add(self, position: ConnectionsPosition, move: Move) -> ConnectionsOutcome:
        seat, network = move.seat, self._named(position, move)
        card = self.held(position, seat, move.city)
        if reason := fitting.misfit(position.deck, network, seat, move.city):
            raise Refusal(reason)
        if not position.part.tokens_left(seat):
            raise Refusal("too_few_tokens")
        kind = "extended" if network.link else "linked"
        event = Event(kind, seat, cities=(move.city,), region=network.region, cards=(card,))
        if seat == network.invited:
            event = event._replace(kind="joined", whom=network.owner)
            network = network._replace(invited=None, partner=seat)
        network = network._replace(cards=(*network.cards, card), seats=(*network.seats, seat))
        return self._with(position.taking(seat, card), move, network)._replace(step="refill"), [event]

    def invite(self, position: ConnectionsPosition, move: Move) -> ConnectionsOutcome:
        """To invite the same player again changes nothing, and so nobody is told."""
        network = self._named(position, move)
        if reason := fitting.closed(network, move.seat):
            raise Refusal(reason)
        if network.invited == move.whom:
            return position, []
        invited = Event("invited", move.seat, move.whom, (network.link,), network.region)
        return self._with(position, move, network._replace(invited=move.whom)), [invited]

    def take(self, position: ConnectionsPosition, move: Move) -> ConnectionsOutcome:
        if move.more == fitting.take(move.seat, DRAW_PILE).more:
            card, position, events = draw_top(position, move.seat)
        elif move.more != fitting.take(move.seat, DISCARD_PILE).more:
            raise Refusal("no_such_pile")
        elif not position.discard_pile:
            raise Refusal("no_discards")
        else:
            card = position.discard_pile[-1].turned()
            position = position._replace(discard_pile=position.discard_pile[:-1])
            events = [Event("took", move.seat, cities=(card.front,), cards=(card,))]
        return self.finish_turn(position.giving(move.seat, card), move.seat, events)

    def _named(self, position: ConnectionsPosition, move: Move) -> Network:
        if not 0 <= (number := fitting.number_in(move)) < len(position.part.networks):
            raise Refusal("no_such_network")
        return position.part.networks[number]

    def _with(self, position: ConnectionsPosition, move: Move, network: Network) -> ConnectionsPosition:
        return position.with_part(networks=put(position.part.networks, fitting.number_in(move), network))

    def ending(self, position: ConnectionsPosition, seat: int) -> str | None:
        if not position.draw_pile:
            return "ended_no_cards"
        if seat == position.dealer and last_lap(position._replace(bell=False)):
            return "ended_by_tokens"
        return "ended_all_turns" if min(position.turns) >= MOST_TURNS else super().ending(position, seat)
