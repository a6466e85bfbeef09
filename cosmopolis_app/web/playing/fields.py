"""What a table's page is drawn from. Pages share these, so never change one. Frozen ones are slow to make."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache

from cosmopolis_app.engine.cards import Card
from cosmopolis_app.engine.moves import NOBODY
from cosmopolis_app.language.catalogue import Sentence
from cosmopolis_app.web.live.changes import Whole
from cosmopolis_app.web.ui.drawings import Option
from cosmopolis_app.web.ui.questions import ShownQuestion


@dataclass
class ShownCard:
    """A side that the viewer may not see is empty."""

    key: int
    front: str
    back: str


@lru_cache(maxsize=16384)
def _shown_card(card: Card) -> ShownCard:
    return ShownCard(*card)


def shown_cards(cards: Iterable[Card]) -> list[ShownCard]:
    """A card that stays as it was stays the same object, which is quick to compare."""
    return list(map(_shown_card, cards))


@dataclass
class ShownSet:
    region: str
    cards: list[ShownCard]
    number: int = 0  # by which a game's own pieces know it


@dataclass
class ShownSeat:
    number: int
    name: str
    you: bool
    bot: bool
    on_turn: bool
    badge: str
    absent: bool
    backs: list[ShownCard]
    sets: list[ShownSet]
    points: int
    traveller: str = ""  # their badge


@dataclass
class Piles:
    draw: int = 0
    draw_top: str = ""
    discard: int = 0
    discard_top: str = ""
    drawn: int = -1  # the key of a card whose front the viewer is choosing


@dataclass
class Heading:
    name: str = ""
    progress: str = ""
    whose: str = ""
    yours: bool = False  # the table is waiting for the viewer
    seated: bool = False
    table: int = 0  # its number in a class
    deal: str = ""  # names the round
    arranging: bool = False
    alone: bool = False  # with bots
    explorer: bool = False
    harder: bool = False
    sets: str = ""  # what the game calls them
    no_sets: str = ""


@dataclass
class ShownQuest(Whole):
    """A city to be tapped on the map."""

    city: str = ""
    pins: int = 0  # that are open; 0 for a question that is no pin
    say: Sentence = ()
    about: str = ""
    opener: str = ""  # for the button that leads to it from the cards
    options: list[Option] = field(default_factory=list)
    rings: list[list[int]] = field(default_factory=list)


@dataclass
class Wait:
    """Someone who is keeping the table waiting."""

    say: Sentence
    seat: int
    moment: str  # empty until the viewer may call the stand-in
    wakes: bool = False  # the table has paused, and goes on if the viewer says that they are there


@dataclass
class LogLine(Whole):
    n: int  # rises through the round
    say: Sentence
    heard: Sentence = ()  # for a screen reader, if that has heard a part of `say` already


@dataclass
class Bubble(Whole):
    n: int
    seat: int
    say: Sentence
    answer: bool = False


@dataclass
class Reaction:
    n: int
    sign: str
    name: str  # empty for a spectator
    words: str  # for a screen reader


@dataclass
class Hint:
    say: Sentence = ()
    do: str = ""
    cards: list[int] = field(default_factory=list)  # their keys
    seat: int = NOBODY
    city: str = ""
    region: str = ""
    keys: dict[str, int | str] = field(default_factory=dict)  # that tell its button from others of its kind


@dataclass
class Placed:
    place: str
    first: bool
    sharing: int  # how many share the place, on the first of their rows; 0 on the others
    name: str
    you: bool
    points: list[str]
    total: str
    apart: str  # their points for cards and for pins


@dataclass
class Earning:
    region: str
    cities: str
    about: str
    points: str
    costs: bool


@dataclass
class Postcard:
    name: str
    cities: list[str]
    reasons: list[Earning]
    points: str
    pins: Earning | None


@dataclass
class ScoredRound:
    short: str
    name: str
    postcards: list[Postcard]


@dataclass
class ShownJourney:
    """The latest round of someone at the viewer's device."""

    title: str = ""
    cities: list[str] = field(default_factory=list)
    right: list[str] = field(default_factory=list)
    again: list[str] = field(default_factory=list)
    lines: list[Sentence] = field(default_factory=list)
    awards: list[str] = field(default_factory=list)
    name: str = ""  # at a shared device
    last_pin: ShownQuestion = field(
        default_factory=ShownQuestion
    )  # whose verdict the scores may have cut short


@dataclass
class Board:
    title: str = ""
    headline: str = ""
    own_place: str = ""
    ending: str = ""
    standings: list[Placed] = field(default_factory=list)
    rounds: list[ScoredRound] = field(default_factory=list)
    journeys: list[ShownJourney] = field(default_factory=list)
