"""The interface of a game, and the rules that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations
from typing import ClassVar, NamedTuple

from cosmopolis_app.atlas.cities import REGION_OF
from cosmopolis_app.engine.cards import Card, Deck, find
from cosmopolis_app.engine.moves import KEYS, TURN_MOVES, Event, Move
from cosmopolis_app.engine.position import FULL_SET, Options, Outcome, Position, put
from cosmopolis_app.engine.view import View, view_of
from cosmopolis_app.refusal import Refusal

OWN_TURN = ""  # the topic of the decisions that every game has
_STEP_OF = {"keep": "keep", "discard": "discard"}
_WAITING_FOR = {"choose": "start_turn_first", "keep": "keep_first", "discard": "discard_first"}


class ScoreLine(NamedTuple):
    kind: str  # "set" or "widow"
    region: str
    cities: tuple[str, ...]
    points: int


class Rules(ABC):
    """A game. For each name in `kinds` it has a method of that name, which makes the move."""

    id: ClassVar[str]
    kinds: ClassVar[tuple[str, ...]]
    hand_sizes: ClassVar[Mapping[int, int]]  # by number of players
    smallest_set: ClassVar[int]
    usual_minutes: ClassVar[int]  # for a timed round
    both_sides_count: ClassVar[bool]  # whether a holder may always see and use the back of a card
    choices: ClassVar[Mapping[str, tuple[tuple[int, ...], ...]]] = {}  # a host's options, the default first

    def usual_options(self) -> Options:
        return {name: values[0] for name, values in self.choices.items()}

    def deal(self, players: int, dealer: int, deck: Deck, options: Options) -> Position:
        cards = tuple(Card(key, down, up) for key, (down, up) in enumerate(deck))
        dealt = players * self.hand_sizes[players]
        return Position(
            options=options,
            dealer=dealer,
            hands=tuple(cards[(seat - dealer - 1) % players : dealt : players] for seat in range(players)),
            sets=({},) * players,
            draw_pile=cards[dealt:],
            turns=(0,) * players,
        )

    def view(self, position: Position, seat: int | None) -> View:
        return view_of(self, position, seat)

    def apply(self, position: Position, move: Move) -> Outcome:
        """The next position and what happened, or a Refusal."""
        if move.do not in self.kinds:
            raise Refusal("not_in_this_game")
        if move.do != "bell" and not 0 <= move.seat < position.players:
            raise Refusal("no_such_seat")
        if reason := self.bar(position, move.seat, move.do):
            raise Refusal(reason)
        if "whom" in KEYS[move.do] and (move.whom == move.seat or not 0 <= move.whom < position.players):
            raise Refusal("choose_another_player")
        make: Callable[[Position, Move], Outcome] = getattr(self, move.do)
        return make(position, move)

    def bar(self, now: Position | View, seat: int, do: str) -> str | None:
        """Why this is not the moment for this kind of move, if it isn't."""
        if now.step == "over":
            return "round_over"
        if do == "bell" and now.bell:
            return "bell_has_rung"
        if do == "ready" and seat in now.ready:
            return "already_ready"
        if do in TURN_MOVES and now.turn != seat:
            return "still_arranging" if now.step == "arrange" else "not_your_turn"
        if do in TURN_MOVES and now.step != _STEP_OF.get(do, "choose"):
            return _WAITING_FOR[now.step]
        return None

    def legal_moves(self, view: View, *kinds: str) -> list[Move]:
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

    def moves_of_kind(self, view: View, seat: int, do: str) -> Iterator[Move]:
        if do == "face":
            yield from (Move(seat, do, city=card.back) for card in view.hand)
        elif do == "sort":
            fronts = [card.front for card in view.hand]
            for i in range(len(fronts) - 1):
                yield Move(seat, do, cities=(*fronts[:i], fronts[i + 1], fronts[i], *fronts[i + 2 :]))
        else:
            yield Move(seat, do)

    def score(self, now: Position | View, seat: int) -> int:
        return sum([self.set_points(now.options, len(cards)) for cards in now.sets[seat].values()])

    def score_lines(self, now: Position | View, seat: int) -> list[ScoreLine]:
        """How the seat's points come about. Of a view: those that the viewer can see."""
        return [
            ScoreLine("set", region, tuple(c.front for c in cards), self.set_points(now.options, len(cards)))
            for region, cards in now.sets[seat].items()
        ]

    # What a table asks

    def is_turn_step(self, move: Move) -> bool:
        return move.do in TURN_MOVES

    def is_free(self, move: Move) -> bool:
        """Whether a player could make such moves without end."""
        return move.do in ("face", "sort")

    def may_end_turn(self, move: Move) -> bool:
        """As far as its maker can tell. Only a game that turns cards off turn alone need say."""
        return False

    def awaited(self, position: Position) -> list[int]:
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

    def concerns(self, position: Position, seat: int) -> object:
        """All that the seat's hand and controls are made from. While it stays equal, they aren't remade."""
        own_turn = position.turn == seat and position
        arranging = position.step == "arrange" and position.ready
        return position.hands[seat], position.sets[seat], own_turn, arranging

    @abstractmethod
    def set_points(self, options: Options, size: int) -> int: ...

    @abstractmethod
    def ending(self, position: Position) -> str | None:
        """Why the round ends with the turn just finished, if it does."""

    # Moves that every game has

    def ready(self, position: Position, move: Move) -> Outcome:
        position = position._replace(ready=position.ready | {move.seat})
        if len(position.ready) == position.players:
            position = position._replace(step="choose", turn=(position.dealer + 1) % position.players)
        return position, [Event("ready", move.seat, cards=position.hands[move.seat])]

    def face(self, position: Position, move: Move) -> Outcome:
        hand = position.hands[move.seat]
        for index, card in enumerate(hand):
            if card.back == move.city:
                turned = card.turned()
                faced = Event("faced", move.seat, cities=(turned.back,), cards=(turned,))
                return position.with_hand(move.seat, put(hand, index, turned)), [faced]
        raise Refusal("not_your_back")

    def sort(self, position: Position, move: Move) -> Outcome:
        by_front = {card.front: card for card in position.hands[move.seat]}
        if sorted(move.cities) != sorted(by_front):
            raise Refusal("sort_all_fronts")
        hand = [by_front[city] for city in move.cities]
        backs = tuple(card.back for card in hand)
        return position.with_hand(move.seat, hand), [Event("sorted", move.seat, cities=backs)]

    def bell(self, position: Position, move: Move) -> Outcome:
        return position._replace(bell=True), [Event("bell")] if position.caller is None else []

    # Parts of moves

    def held(self, position: Position, seat: int, city: str) -> Card:
        """The card in the seat's hand that the city names, with that city as its front."""
        card = find(position.hands[seat], city, either_side=self.both_sides_count)
        if card is None:
            raise Refusal("not_in_your_hand" if self.both_sides_count else "not_your_front")
        return card.showing(city)

    def lay_down(self, position: Position, move: Move) -> Outcome:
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

    def groups(self, view: View, cities: Iterable[str]) -> list[list[tuple[str, ...]]]:
        """For each region, the ways in which these cities can start or join the viewer's set."""
        by_region: dict[str, list[str]] = {}
        for city in cities:
            by_region.setdefault(REGION_OF[city], []).append(city)
        groups = []
        for region, alike in by_region.items():
            down = len(view.own_sets.get(region, ()))
            sizes = range(max(1, self.smallest_set - down), min(len(alike), FULL_SET - down) + 1)
            if sizes:
                groups.append([group for size in sizes for group in combinations(alike, size)])
        return groups

    def finish_turn(self, position: Position, seat: int, events: list[Event]) -> Outcome:
        following = (seat + 1) % position.players
        if following == position.caller:
            following = (following + 1) % position.players
        turns = put(position.turns, seat, position.turns[seat] + 1)
        position = position._replace(step="choose", turn=following, turns=turns)
        ending = self.ending(position)
        if not ending and position.bell and position.caller is None and seat == position.dealer:
            ending = "ended_by_bell"
        if ending:
            return position._replace(step="over", turn=None, offers=()), [*events, Event(ending)]
        return position, events
