"""Which city is the capital of a country or a state?"""

from random import Random

from cosmopolis_app.atlas.areas import clear_capital
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.learning.kinds.country import area_is_askable
from cosmopolis_app.learning.kinds.kind import CHOICES, distinct
from cosmopolis_app.learning.kinds.name import Naming

CAPITAL = "capital"


class WhichCapital(Naming):
    def can_ask(self, deck: Deck, city: str) -> bool:
        return (
            clear_capital(deck.area_of(city)) == city
            and area_is_askable(deck, city)
            and len(self.pool(deck, city)) >= CHOICES - 1
        )

    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        """Its country's other cities are what a capital is mistaken for."""
        rivals = [
            other
            for other in near
            if other in deck.places and other != city and deck.area_of(other) == deck.area_of(city)
        ]
        return distinct(city, [*rivals[:2], *near], lambda *_: True)
