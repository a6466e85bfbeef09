"""Positions and moves in a line each. A card is `front/back`; in a pile, `down/up`."""

from itertools import count

import pytest

from cosmopolis_app.atlas.built_in import WORLD
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.entries import KEYS, read_move
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import NOBODY, Move
from cosmopolis_app.engine.position import Position
from cosmopolis_app.refusal import Refusal
from tests.cities import REGION_OF

PILE = "quito/riga suva/boston hanoi/denver tunis/osaka"


def move(text):
    """`1 ask 2 africa`: the seat, the kind, then its other keys in the record's order."""
    if text == "bell":
        return Move(NOBODY, "bell")
    seat, do, *words = text.split()
    if "cities" in KEYS[do]:
        return Move(int(seat), do, cities=tuple(words))
    fields = zip(KEYS[do].items(), [seat, *words], strict=True)
    return read_move({"do": do} | {key: kind(word) for (key, kind), word in fields})


class Table:
    """Seat 0 is on turn, and the last seat has dealt, unless told otherwise."""

    def __init__(self, game, *hands, sets=(), draw=PILE, discards="", **fields):
        keys = count()

        def cards(text):
            return tuple(Card(next(keys), *word.split("/")) for word in text.split())

        self.rules, self.events = GAMES[game], []
        hands = hands + ("",) * (3 - len(hands))
        laid = [{} for _ in hands]
        for seat, text in enumerate(sets):
            for card in cards(text):
                laid[seat][REGION_OF[card.front]] = (*laid[seat].get(REGION_OF[card.front], ()), card)
        own = {name: fields.pop(name) for name in self.rules.first_part._fields if name in fields}
        self.position = Position(
            deck=WORLD,
            part=self.rules.first_part._replace(**own),
            options={"set_points": (3, 6, 10)},
            dealer=len(hands) - 1,
            hands=tuple(map(cards, hands)),
            sets=tuple(laid),
            draw_pile=cards(draw),
            discard_pile=cards(discards),
            turns=(0,) * len(hands),
            step="choose",
            turn=0,
            ready=frozenset(range(len(hands))),
        )._replace(**fields)

    def play(self, *moves):
        for text in moves:
            self.position, events = self.rules.apply(self.position, move(text))
            self.events += events
        return self

    def refusal(self, text):
        with pytest.raises(Refusal) as refused:
            self.rules.apply(self.position, move(text))
        return refused.value.reason

    def pass_turn(self):
        """Draws a card and discards it."""
        seat, city = self.position.turn, self.position.draw_pile[0].front
        keep = [f"{seat} keep {city}"] if "keep" in self.rules.kinds else []
        return self.play(f"{seat} draw", *keep, f"{seat} discard {city}")

    def turns_until_over(self):
        seats = []
        while self.position.step != "over":
            seats.append(self.position.turn)
            self.pass_turn()
        return seats

    def hand(self, seat):
        return written(self.position.hands[seat])

    def sets(self, seat):
        return " | ".join(
            " ".join(card.front for card in cards) for cards in self.position.sets[seat].values()
        )

    def score(self, seat):
        return self.rules.score(self.position, seat)

    def view(self, seat):
        return self.rules.view(self.position, seat)

    def history(self, seat):
        return tuple(filter(None, (self.rules.witnessed(event, seat) for event in self.events)))

    @property
    def now(self):
        return self.position.step, self.position.turn


def written(cards):
    return " ".join(f"{card.front}/{card.back}" for card in cards)


ARRANGING = {"step": "arrange", "turn": None, "ready": frozenset()}
