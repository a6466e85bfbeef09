"""What has just happened at a table, in sentences."""

from collections.abc import Sequence

from cosmopolis_app.engine.moves import Event
from cosmopolis_app.language.catalogue import Language, Sentence, city, who
from cosmopolis_app.language.events import tell
from cosmopolis_app.services.table.visible import VisibleTable
from cosmopolis_app.web.playing.fields import LogLine


def log_lines(language: Language, table: VisibleTable, most: int | None = None) -> list[Sentence]:
    names, lines = [player.name for player in table.players], table.log.lines
    return [tell(language, event, names, table.view.seat) for _, event in lines[-(most or len(lines)) :]]


def log_line(language: Language, n: int, event: Event, names: Sequence[str], seat: int | None) -> LogLine:
    return LogLine(n, tell(language, event, names, seat), _discard(language, event, names, seat))


def _discard(language: Language, event: Event, names: Sequence[str], seat: int | None) -> Sentence:
    if event.kind != "discarded":
        return ()
    if event.seat == seat and not event.stand_in:
        return language.say("You discarded {city}.", city=city(event.cities[0]))
    return language.say("{who} discarded {city}.", who=who(names[event.seat]), city=city(event.cities[0]))
