"""What a seat can remember of a round's cards. It is made afresh from the history for every decision."""

from collections import Counter
from collections.abc import Iterable

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.view import HIDDEN, View


class Recall:
    def __init__(self, deck: Deck, seat: int, history: Iterable[Event] = ()) -> None:
        self.deck, self.seat = deck, seat
        self.first_side: dict[int, str] = {}  # by the card's key
        self._other_side: dict[str, str] = {}
        self.discards: list[str] = []  # the sides that lie up, the oldest first
        self.turned_pile: list[str] = []  # the sides that lie down, from the top, once discards were turned
        for event in history:
            self.note(event)

    def note(self, event: Event) -> None:
        for card in event.cards:
            for city in (card.front, card.back):
                if city and (first := self.first_side.setdefault(card.key, city)) != city:
                    self._other_side[first], self._other_side[city] = city, first
        if event.kind == "discarded":
            self.discards += event.cities
        elif event.kind == "pile_turned":
            self.turned_pile, self.discards = self.discards, []
        elif event.kind == "drew":
            del self.turned_pile[:1]

    def other_side(self, city: str) -> str:
        return self._other_side.get(city, HIDDEN)

    def recall(self, card: Card) -> Card:
        """The card with its hidden side filled in, if that was ever seen."""
        return Card(
            card.key, card.front or self.other_side(card.back), card.back or self.other_side(card.front)
        )

    def top_card(self, view: View) -> Card:
        """The next card to be drawn. It has no key yet that the seat could know."""
        return Card(-1, self.turned_pile[0] if self.turned_pile else HIDDEN, view.draw_pile.top)

    def unseen(self, view: View, *also_in_sight: Card) -> Counter[str]:
        """For each region, how many of its cities the seat has never seen."""
        seen = {*self.first_side.values(), *self._other_side, view.draw_pile.top, view.discard_pile.top}
        for cards in (*view.hands, GAMES[view.game].laid(view), also_in_sight):
            for card in cards:
                seen.update(card[1:])
        return Counter([self.deck.region_of[city] for city in self.deck.cities if city not in seen])
