"""What the table's presenters leave to each game."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event, Move
from cosmopolis_app.engine.view import View
from cosmopolis_app.language.catalogue import Language, later
from cosmopolis_app.web.playing.controls import ControlsMaker
from cosmopolis_app.web.playing.fields import Bubble, ShownSet, shown_cards


class GamePresenter(ABC):
    controls: ClassVar[type[ControlsMaker]]
    turn_events: ClassVar[frozenset[str]]  # a turn has one of these, which ends the talk of the last
    new_card_step: ClassVar[str]  # the step of a turn at which the newest card is marked
    on_map: ClassVar[bool] = False  # the map is its board
    set_words: ClassVar[tuple[str, str]] = later("Sets"), later("No sets yet")

    @abstractmethod
    def progress(self, language: Language, view: View) -> str:
        """How far the round has come, in a few words."""

    @abstractmethod
    def done(self, view: View) -> float:
        """The same, from 0 to 1."""

    def stage(self, language: Language, view: View) -> str:
        return language.text("last lap") if view.bell else self.progress(language, view)

    def sets(self, view: View, seat: int) -> list[ShownSet]:
        """What the seat has laid down."""
        return [ShownSet(region, shown_cards(cards)) for region, cards in view.sets[seat].items()]

    def layout(self, language: Language, view: View, names: Sequence[str]) -> Any:
        """What the game's own pieces show to everyone, if they show anything."""
        return None

    def badge(self, language: Language, view: View, seat: int) -> str:
        return ""

    def bubbles(self, language: Language, event: Event, n: int) -> list[Bubble]:
        """What is said aloud at the seats in the round's nth turn."""
        return []

    def newest_city(self, view: View, event: Event) -> str:
        """If the event put a card into the viewer's hand or laid some down, a city of the first."""
        moved = event.kind == "drew" or event.kind in GAMES[view.game].laying_events
        return event.cities[0] if moved and event.seat == view.seat else ""

    def drawn_key(self, view: View) -> int:
        """Of a card that the viewer has drawn, and that lies on the game's own piece."""
        return -1

    @abstractmethod
    def narrowed(self, own: Any, move: Move) -> Any:
        """The game's own part of the controls, for a guide that allows only this move."""
