"""What stands in front of the table: the cover of a shared device, and the news of a slow game."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cosmopolis_app.engine.moves import Event
from cosmopolis_app.language.catalogue import Language, Sentence, later
from cosmopolis_app.language.events import tell
from cosmopolis_app.services.rooms.passing import ANSWER, ARRANGE, NOTHING, PINS, TURN, Call
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.table.picture import table_name

_MOST_LINES = 40
_WHY = {
    ANSWER: later("Someone has made you an offer."),
    ARRANGE: later("Look at your cards, and get ready."),
    TURN: later("It is your turn."),
    PINS: later("You have places left to pin."),
    NOTHING: later("Your turn comes first at this device."),
}


@dataclass(frozen=True)
class Cover:
    where: str = ""
    title: str = ""
    about: str = ""
    lines: list[Sentence] = field(default_factory=list)
    seat: int = -1  # that lifting it shows
    lift: str = ""
    others: list[tuple[int, str]] = field(default_factory=list)  # seats, and their buttons' words


def _lines(language: Language, table: VisibleTable, events: Sequence[Event]) -> list[Sentence]:
    language, names = language.on(table.view.deck), [player.name for player in table.players]
    return [tell(language, event, names, table.view.seat) for event in events[-_MOST_LINES:]]


def cover(
    language: Language, table: VisibleTable, call: Call, seats: Sequence[int], news: Sequence[Event]
) -> Cover:
    """`table` is as a spectator sees it."""
    text, name = language.text, table.players[call.seat].name
    return Cover(
        where=table_name(language, table),
        title=text("{name} is next", name=name),
        about=text(_WHY[call.why]),
        lines=_lines(language, table, news),
        seat=call.seat,
        lift=text("I am {name}: show my cards", name=name),
        others=[(n, text("I am {name}", name=table.players[n].name)) for n in seats if n != call.seat],
    )


def since_you_left(language: Language, table: VisibleTable, news: Sequence[Event]) -> Cover:
    text, seat = language.text, table.view.seat
    assert seat is not None
    return Cover(
        where=table_name(language, table),
        title=text("Since you left"),
        about=text(_WHY[TURN]) if table.view.on_turn else "",
        lines=_lines(language, table, news),
        seat=seat,
        lift=text("See the scores") if table.is_over else text("Go to the table"),
    )
