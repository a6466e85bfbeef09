"""What a position of Connections has besides the cards in hands and piles."""

from typing import NamedTuple

from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.position import Outcome, Position
from cosmopolis_app.engine.view import View

TOKENS = 12  # of each player
TO_START = 3  # cards of one region


class Network(NamedTuple):
    owner: int
    region: str  # of its first cards
    cards: tuple[Card, ...]  # in the order of play, fronts up
    seats: tuple[int, ...]  # whose token stands on each
    invited: int | None = None
    partner: int | None = None

    @property
    def link(self) -> str:
        """Nothing can be added before it, so it is always the fourth card."""
        return self.cards[TO_START].front if len(self.cards) > TO_START else ""

    @property
    def worth(self) -> int:
        """Of each token in it."""
        return 1 if self.partner is None else 2

    def cities_of(self, seat: int) -> tuple[str, ...]:
        return tuple(card.front for card, whose in zip(self.cards, self.seats, strict=True) if whose == seat)


class ConnectionsPart(NamedTuple):
    networks: tuple[Network, ...] = ()  # in the order in which they were started

    def tokens_left(self, seat: int) -> int:
        return TOKENS - sum([network.seats.count(seat) for network in self.networks])


ConnectionsPosition = Position[ConnectionsPart]
ConnectionsView = View[ConnectionsPart]
ConnectionsOutcome = Outcome[ConnectionsPart]
