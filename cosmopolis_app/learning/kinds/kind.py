"""What every kind of question does. It knows nothing of when it is asked, or of whom."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from random import Random
from typing import ClassVar, Literal, NamedTuple

from cosmopolis_app.atlas.bare import bare, bare_words
from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.places import CITY, Place
from cosmopolis_app.atlas.rivals import rivals
from cosmopolis_app.language.catalogue import languages
from cosmopolis_app.language.places import PlaceNames

CHOICES = 4
_STEM = 5  # letters


class Question(NamedTuple):
    """A choice is a place, which stands for its region, spot, name, flag, country or water. A wrong country
    or water is given by its own id.
    """

    kind: str
    city: str
    choices: list[str]
    free: bool = False  # the name is typed, or the spot is tapped anywhere on the map


class Marked(NamedTuple):
    right: bool
    given: str = ""  # the choice, or the place that a typed name meant, if any
    tapped: tuple[int, ...] = ()
    slip: bool = False  # the name was spelt in another way
    typed: str = ""


class Kind(ABC):
    free: ClassVar[Literal["", "tap", "type"]] = ""  # how it is answered without choices
    scatter = 5  # the wrong choices lie around one of this many neighbours

    @abstractmethod
    def can_ask(self, deck: Deck, city: str) -> bool:
        """Only what has one answer that can be told, hangs on no dispute, and does not give itself away."""

    def pool(self, deck: Deck, city: str) -> list[Place]:
        """From which the wrong choices are taken."""
        return rivals(deck, city)

    @abstractmethod
    def choices(self, deck: Deck, city: str, near: list[str], rng: Random) -> list[str]:
        """The right one, and wrong ones from among those that are `near`."""

    def mark_free(self, deck: Deck, city: str, response: object) -> Marked | None:
        """None if it is no response to this kind."""
        return None


def gives_away(deck: Deck, city: str, answer: Callable[[PlaceNames], str]) -> bool:
    """As Tunis does Tunisia. Any language counts, since a class sits one test in several."""

    def hints_at(name: str, other: str) -> bool:
        stems = [{word[:_STEM] for word in bare_words(each) if len(word) >= _STEM} for each in (name, other)]
        return bare(name) in bare(other) or bare(other) in bare(name) or bool(stems[0] & stems[1])

    named = (language.on(deck).names for language in languages().values())
    return any(
        hints_at(
            names.cities[city] if deck.places[city].kind == CITY else names.place(deck.places[city]),
            answer(names),
        )
        for names in named
    )


def distinct(city: str, candidates: Iterable[str], differ: Callable[[str, str], bool]) -> list[str]:
    chosen = [city]
    for other in candidates:
        if all(other != each and differ(other, each) for each in chosen):
            chosen.append(other)
            if len(chosen) == CHOICES:
                break
    return chosen
