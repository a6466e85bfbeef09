"""Two-sided cards, and the stack into which a deck is paired afresh for every round."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cosmopolis_app.atlas.decks import Deck

Stack = tuple[tuple[str, str], ...]  # from the top, each card as (down, up)


class Card(NamedTuple):
    """In a pile the back lies up; in a set the front does. The key is the card's place in the stack."""

    key: int
    front: str
    back: str

    def turned(self) -> "Card":
        return Card(self.key, self.back, self.front)

    def showing(self, city: str) -> "Card":
        return self if self.front == city else self.turned()


def find(cards: Iterable[Card], city: str | None, *, either_side: bool = False) -> Card | None:
    for card in cards:
        if card.front == city or (either_side and card.back == city):
            return card
    return None


def paired(deck: Deck, rng: Random) -> Stack:
    """Pairs all cities at random. Trying again until no card has one region twice favours no stack."""
    cities, region_of = list(deck.cities), deck.region_of
    while True:
        rng.shuffle(cities)
        stack = tuple(zip(cities[::2], cities[1::2], strict=True))
        if all(region_of[down] != region_of[up] for down, up in stack):
            return stack
