"""The interface of a game, and the rules that all games share."""

import json
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from itertools import combinations
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.cards import Card, Stack, find, paired
from cosmopolis_app.engine.moves import NOBODY, Event, Move, MoveKind
from cosmopolis_app.engine.position import FULL_SET, Options, Outcome, Part, Position, put
from cosmopolis_app.engine.view import View, backs_of, fronts_of, view_of
from cosmopolis_app.refusal import Refusal

OWN_TURN = ""  # the topic of the decisions that every game has


class ScoreLine(NamedTuple):
    kind: str  # "set", or a game's own
    region: str
    cities: tuple[str, ...]
    points: int
    whom: int = NOBODY  # with whom they were earned


def check_cities(stack: Stack, cities: Collection[str]) -> None:
    """Refuses a stack unless it has each of these once, and no other."""
    counts = Counter(city for card in stack for city in card)
    for city, count in counts.items():
        if city not in cities:
            raise Refusal("record_unknown_city", city=json.dumps(city[:40]))
        if count > 1:
            raise Refusal("record_city_twice", city=city)
    if missing := [city for city in cities if city not in counts]:
        raise Refusal("record_city_missing", city=missing[0], all=len(cities))


class Rules(ABC, Generic[Part]):
    """A game. For each name in `kinds` it has a method of that name, which makes the move."""

    id: ClassVar[str]
    kinds: ClassVar[Mapping[str, MoveKind]]
    out_of_step: ClassVar[Mapping[str, str]]  # for each step of a turn, the refusal of another step's move
    first_part: Part  # of a position that has just been dealt
    printed: ClassVar[tuple[str, ...]]  # the fields of the part that `replay --as` prints
    laying_events = frozenset({"played"})  # the kinds that lay cards down
    only_deck: ClassVar[str] = ""  # the id of a built-in deck, if no other has what the game needs
    hand_sizes: ClassVar[Mapping[int, int]]  # by number of players
    smallest_set: ClassVar[int]  # of cards that are laid down together
    usual_minutes: ClassVar[int]  # for a timed round
    both_sides_count: ClassVar[bool]  # whether a holder may always see and use the back of a card
    choices: ClassVar[Mapping[str, tuple[tuple[int, ...], ...]]] = {}  # a host's options, the default first

    def __init__(self) -> None:
        self.turn_moves = frozenset(do for do, kind in self.kinds.items() if kind.step)

    def usual_options(self) -> Options:
        return {name: values[0] for name, values in self.choices.items()}

    def suits(self, deck: str) -> bool:
        """By the deck's id, or the key under which it is stored."""
        return self.only_deck in ("", deck)

    def shuffle(self, deck: Deck, rng: Random) -> Stack:
        return paired(deck, rng)

    def check_stack(self, deck: Deck, stack: Stack) -> None:
        """Refuses a record's stack if `shuffle` could not have made it."""
        check_cities(stack, deck.cities)
        for down, up in stack:
            if deck.region_of[down] == deck.region_of[up]:
                raise Refusal("record_one_region", down=down, up=up)

    def deal(self, deck: Deck, players: int, dealer: int, stack: Stack, options: Options) -> Position[Part]:
        cards = tuple(Card(key, down, up) for key, (down, up) in enumerate(stack))
        dealt = players * self.hand_sizes[players]
        return Position(
            deck=deck,
            part=self.first_part,
            options=options,
            dealer=dealer,
            hands=tuple(cards[(seat - dealer - 1) % players : dealt : players] for seat in range(players)),
            sets=({},) * players,
            draw_pile=cards[dealt:],
            turns=(0,) * players,
        )

    def apply(self, position: Position[Part], move: Move) -> Outcome[Part]:
        """The next position and what happened, or a Refusal."""
        if move.do not in self.kinds:
            raise Refusal("not_in_this_game")
        if move.do != "bell" and not 0 <= move.seat < position.players:
            raise Refusal("no_such_seat")
        if reason := self.bar(position, move.seat, move.do):
            raise Refusal(reason)
        if "whom" in self.kinds[move.do].keys and (
            move.whom == move.seat or not 0 <= move.whom < position.players
        ):
            raise Refusal("choose_another_player")
        make: Callable[[Position[Part], Move], Outcome[Part]] = getattr(self, move.do)
        return make(position, move)

    def bar(self, now: Position[Part] | View[Part], seat: int, do: str) -> str | None:
        """Why this is not the moment for this kind of move, if it isn't."""
        if now.step == "over":
            return "round_over"
        if do == "bell" and now.bell:
            return "bell_has_rung"
        if do == "ready" and seat in now.ready:
            return "already_ready"
        step = self.kinds[do].step
        if step and now.turn != seat:
            return "still_arranging" if now.step == "arrange" else "not_your_turn"
        return self.out_of_step[now.step] if step and now.step != step else None

    def legal_moves(self, view: View[Part], *kinds: str) -> list[Move]:
        """The viewer's moves of these kinds, or of all. It needs only a view: no rule turns on a secret.

        Cities are listed in hand order, and a `sort` as a swap of neighbours; other orders are legal too.
        """
        seat = view.seat
        if seat is None:
            return []
        return [
            move
            for do in kinds or self.kinds
            if do != "bell" and do in self.kinds and not self.bar(view, seat, do)
            for move in self.moves_of_kind(view, seat, do)
        ]

    def moves_of_kind(self, view: View[Part], seat: int, do: str) -> Iterator[Move]:
        if do == "face":
            yield from (Move(seat, do, city=card.back) for card in view.hand)
        elif do == "sort":
            fronts = [card.front for card in view.hand]
            for i in range(len(fronts) - 1):
                yield Move(seat, do, cities=(*fronts[:i], fronts[i + 1], fronts[i], *fronts[i + 2 :]))
        else:
            yield Move(seat, do)

    def laid(self, now: Position[Part] | View[Part]) -> list[Card]:
        """All the cards that the players have laid down."""
        return [card for sets in now.sets for cards in sets.values() for card in cards]

    def laid_entry(self, position: Position[Part]) -> dict[str, Any]:
        """The same, as `replay --json` prints them."""
        return {
            "sets": [{r: [card.front for card in cards] for r, cards in own.items()} for own in position.sets]
        }

    def score(self, now: Position[Part] | View[Part], seat: int) -> int:
        return sum([self.set_points(now.options, len(cards)) for cards in now.sets[seat].values()])

    def score_lines(self, now: Position[Part] | View[Part], seat: int) -> list[ScoreLine]:
        """How the seat's points come about. Of a view: those that the viewer can see."""
        return [
            ScoreLine("set", region, tuple(c.front for c in cards), self.set_points(now.options, len(cards)))
            for region, cards in now.sets[seat].items()
        ]

    # Who sees what

    def view(self, position: Position[Part], seat: int | None) -> View[Part]:
        return view_of(self.id, position, seat, self.seen_part(position, seat), self.both_sides_count)

    @abstractmethod
    def seen_part(self, position: Position[Part], seat: int | None) -> Part:
        """The game's own part, without what is hidden from the seat."""

    @abstractmethod
    def cities_in(self, part: Part) -> Iterable[str]:
        """Those that the game's own part shows or names."""

    def witnessed(self, event: Event, viewer: int | None) -> Event | None:
        """The event as this viewer sees it, if at all. Its cards keep the sides that were in their sight."""
        kind, seat, whom, cities, region, stand_in, cards = event
        if kind in self.laying_events or kind == "discarded":
            return Event(kind, seat, whom, cities, region, stand_in, fronts_of(cards))
        # A card that is turned shows one back, then the other.
        if not cards or viewer in (seat, whom) or kind == "faced":
            return event
        return Event(kind, seat, whom, cities, region, stand_in, backs_of(cards))

    # What a table asks

    def is_turn_step(self, move: Move) -> bool:
        return move.do in self.turn_moves

    def is_free(self, move: Move) -> bool:
        """Whether a player could make such moves without end."""
        return move.do in ("face", "sort")

    def may_end_turn(self, move: Move) -> bool:
        """As far as its maker can tell. Only a game that turns cards off turn alone need say."""
        return False

    def awaited(self, position: Position[Part]) -> list[int]:
        """The seats without whose move the round cannot go on."""
        if position.step == "arrange":
            return [seat for seat in range(position.players) if seat not in position.ready]
        return [] if position.turn is None else [position.turn]

    def topic(self, move: Move) -> str:
        """Which of its seat's decisions the move answers: see decisions.py."""
        return OWN_TURN

    def reopens(self, move: Move) -> list[tuple[int, str]]:
        """The seats and topics that face a new decision after the move."""
        return [(move.seat, OWN_TURN)] if self.is_turn_step(move) else []

    def pending(self, now: Position[Part] | View[Part], seat: int) -> object:
        """What stands open between this seat and others, whoever is on turn."""
        return None

    def questions(self, position: Position[Part], seat: int) -> object:
        """What other players have put to the seat, and it could answer now, off turn."""
        return None

    def concerns(self, position: Position[Part], seat: int) -> object:
        """All that the seat's hand and controls are made from. While it stays equal, they aren't remade."""
        own_turn = position.turn == seat and position
        arranging = position.step == "arrange" and position.ready
        return position.hands[seat], position.sets[seat], own_turn, arranging, self.pending(position, seat)

    def set_points(self, options: Options, size: int) -> int:
        return size

    def ending(self, position: Position[Part], seat: int) -> str | None:
        """Why the round ends with the turn that the seat has just finished, if it does."""
        return "ended_by_bell" if position.bell and seat == position.dealer else None

    def following(self, position: Position[Part], seat: int) -> int:
        return (seat + 1) % position.players

    # Moves that every game has

    def ready(self, position: Position[Part], move: Move) -> Outcome[Part]:
        position = position._replace(ready=position.ready | {move.seat})
        if len(position.ready) == position.players:
            position = position._replace(step="choose", turn=(position.dealer + 1) % position.players)
        return position, [Event("ready", move.seat, cards=position.hands[move.seat])]

    def face(self, position: Position[Part], move: Move) -> Outcome[Part]:
        hand = position.hands[move.seat]
        for index, card in enumerate(hand):
            if card.back == move.city:
                turned = card.turned()
                faced = Event("faced", move.seat, cities=(turned.back,), cards=(turned,))
                return position.with_hand(move.seat, put(hand, index, turned)), [faced]
        raise Refusal("not_your_back")

    def sort(self, position: Position[Part], move: Move) -> Outcome[Part]:
        by_front = {card.front: card for card in position.hands[move.seat]}
        if sorted(move.cities) != sorted(by_front):
            raise Refusal("sort_all_fronts")
        hand = [by_front[city] for city in move.cities]
        backs = tuple(card.back for card in hand)
        return position.with_hand(move.seat, hand), [Event("sorted", move.seat, cities=backs)]

    def bell(self, position: Position[Part], move: Move) -> Outcome[Part]:
        return position._replace(bell=True), [Event("bell")]

    # Parts of moves

    def held(self, position: Position[Part], seat: int, city: str) -> Card:
        """The card in the seat's hand that the city names, with that city as its front."""
        card = find(position.hands[seat], city, either_side=self.both_sides_count)
        if card is None:
            raise Refusal("not_in_your_hand" if self.both_sides_count else "not_your_front")
        return card.showing(city)

    def lay_down(self, position: Position[Part], move: Move) -> Outcome[Part]:
        cards = [self.held(position, move.seat, city) for city in move.cities]
        if not cards:
            raise Refusal("play_a_card")
        if len({card.key for card in cards}) < len(cards):
            raise Refusal("card_named_twice")
        position = position.laying_down(move.seat, *cards)
        for size in map(len, position.sets[move.seat].values()):
            if size > FULL_SET:
                raise Refusal("set_full")
            if size < self.smallest_set:
                raise Refusal("set_too_small", least=self.smallest_set)
        return position, [Event("played", move.seat, cities=move.cities, cards=tuple(cards))]

    def groups(self, view: View[Part], cities: Iterable[str]) -> list[list[tuple[str, ...]]]:
        """For each region, the ways in which these cities can start or join the viewer's set."""
        by_region: dict[str, list[str]] = {}
        for city in cities:
            by_region.setdefault(view.deck.region_of[city], []).append(city)
        groups = []
        for region, alike in by_region.items():
            down = len(view.own_sets.get(region, ()))
            sizes = range(max(1, self.smallest_set - down), min(len(alike), FULL_SET - down) + 1)
            if sizes:
                groups.append([group for size in sizes for group in combinations(alike, size)])
        return groups

    def finish_turn(self, position: Position[Part], seat: int, events: list[Event]) -> Outcome[Part]:
        turns = put(position.turns, seat, position.turns[seat] + 1)
        position = position._replace(step="choose", turn=self.following(position, seat), turns=turns)
        if ending := self.ending(position, seat):
            return position._replace(step="over", turn=None), [*events, Event(ending)]
        return position, events
