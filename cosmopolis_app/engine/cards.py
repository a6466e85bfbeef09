"""Two-sided cards, and the deck that is paired afresh for every round."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from cosmopolis_app.atlas.cities import CITIES, REGION_OF

Deck = tuple[tuple[str, str], ...]  # from the top, each card as (down, up)


class Card(NamedTuple):
    """In a pile the back lies up; in a set the front does. The key is the card's place in the deck."""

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


def shuffled_deck(rng: Random) -> Deck:
    """Pairs all cities at random. Trying again until no card has one region twice favours no deck."""
    cities = list(CITIES)
    while True:
        rng.shuffle(cities)
        deck = tuple(zip(cities[::2], cities[1::2], strict=True))
        if all(REGION_OF[down] != REGION_OF[up] for down, up in deck):
            return deck
