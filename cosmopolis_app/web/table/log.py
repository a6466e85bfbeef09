"""What has just happened at a table: the log, and what the players say at their seats."""

from functools import lru_cache

from cosmopolis_app.engine.moves import Event
from cosmopolis_app.language.catalogue import Language, Sentence, city, who
from cosmopolis_app.language.events import numbered, tell, worth_telling
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.games.games import PRESENTERS
from cosmopolis_app.web.playing.fields import Bubble, LogLine

_RECENT = 8  # lines: enough that a screen reader misses none when several moves arrive together


def log_lines(language: Language, table: VisibleTable, most: int | None = None) -> list[Sentence]:
    names, events = [player.name for player in table.players], worth_telling(table.history)
    return [tell(language, event, names, table.view.seat) for event in events[-(most or len(events)) :]]


@lru_cache(maxsize=8192)
def _line(language: Language, n: int, event: Event, names: tuple[str, ...], seat: int | None) -> LogLine:
    return LogLine(n, tell(language, event, names, seat), _discard(language, event, names, seat))


def recent_lines(language: Language, table: VisibleTable) -> list[LogLine]:
    names, told = tuple([player.name for player in table.players]), list(numbered(table.history).items())
    return [_line(language, n, event, names, table.view.seat) for n, event in told[-_RECENT:]]


def _discard(language: Language, event: Event, names: tuple[str, ...], seat: int | None) -> Sentence:
    if event.kind != "discarded":
        return ()
    if event.seat == seat and not event.stand_in:
        return language.say("You discarded {city}.", city=city(event.cities[0]))
    return language.say("{who} discarded {city}.", who=who(names[event.seat]), city=city(event.cities[0]))


def bubbles(language: Language, table: VisibleTable) -> list[Bubble]:
    """Of the latest turn, if it was spoken aloud."""
    presenter = PRESENTERS[table.view.game]
    kinds = presenter.turn_events
    turns = [event for event in table.history if event.kind in kinds]
    return presenter.bubbles(language, turns[-1], len(turns)) if turns else []
