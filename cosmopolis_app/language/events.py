"""Tells what happened in a round, for the log at the table and for `replay`."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cosmopolis_app.engine.moves import NOBODY, Event
from cosmopolis_app.language.catalogue import Language, Sentence, city, later, region, who
from cosmopolis_app.language.games import WORDS
from cosmopolis_app.merging import merged

LINES_IN_SIGHT = 4  # of the log, at the table
# For each kind of event: told of others, told to the one who did it, and told to the one it was done to.
# Arranging is left out: a log of turned cards would do the players' remembering for them.
_FAMILY: dict[str, tuple[str, ...]] = {
    "drew": (later("{who} drew a card."), later("{you} drew a card.")),
    "discarded": (later("{who} drew, then discarded {first}."), later("{you} drew, then discarded {first}.")),
    "played": (later("{who} played {cities}."), later("{you} played {cities}.")),
    "pile_turned": (later("The discards were turned over to make a new draw pile."),),
    "bell": (later("The bell rang: this is the last lap."),),
    "ended_by_bell": (later("The round ended with the last lap after the bell."),),
}
_TELLINGS = merged([_FAMILY, *(words.tellings for words in WORDS.values())])
# The kinds of event that name a stand-in as their doer.
_OWN_DEEDS = frozenset({"drew", "discarded", "played"}).union(*(words.own_deeds for words in WORDS.values()))
# The kinds whose line takes in the draw that follows, and what kind it is then.
_WITH_DRAW = merged(words.with_draw for words in WORDS.values())
# Moves for which the log has no line, or none that every seat may read.
QUIET = {
    "ready": later("{who} is ready."),
    "face": later("{who} turned a card over."),
    "sort": later("{who} changed the order of their cards."),
} | merged(words.quiet for words in WORDS.values())


class Log(NamedTuple):
    """One event for each line, with its number from 1. A turn's draw is folded into the rest of that turn."""

    lines: tuple[tuple[int, Event], ...] = ()
    draw: int = 0  # the number of the latest line that is only a draw

    def after(self, events: Iterable[Event]) -> "Log":
        log = self
        for event in events:
            if event.kind in _TELLINGS:
                log = log._with(event)
        return log

    def _with(self, event: Event) -> "Log":
        lines, draw = self
        n, last = lines[-1] if lines else (0, Event(""))
        if event.kind == "drew" and last.seat == event.seat and last.kind in _WITH_DRAW:
            return Log((*lines[:-1], (n, last._replace(kind=_WITH_DRAW[last.kind]))), draw)
        if event.kind == "discarded":
            lines = tuple([line for line in lines if line[0] != draw])
        return Log((*lines, (n + 1, event)), n + 1 if event.kind == "drew" else draw)

    def cities_in_sight(self) -> list[str]:
        return [city for _, event in self.lines[-LINES_IN_SIGHT:] for city in event.cities]


def worth_telling(events: Iterable[Event]) -> list[Event]:
    return [event for _, event in Log().after(events).lines]


def tell(language: Language, event: Event, names: Sequence[str], viewer: int | None) -> Sentence:
    tellings = _TELLINGS[event.kind]
    actor = names[event.seat] if event.seat != NOBODY else ""
    telling = tellings[1 if viewer == event.seat else 2 if viewer == event.whom else 0]
    if event.stand_in and event.kind in _OWN_DEEDS:
        own = viewer == event.seat
        actor = language.text("Your stand-in") if own else language.text("{name}’s stand-in", name=actor)
        telling = tellings[0] if own else telling
    cities = [city(city_id) for city_id in event.cities]
    return language.say(
        telling,
        who=who(actor),
        you=who(language.text("You")),
        whom=names[event.whom] if event.whom != NOBODY else "",
        region=region(event.region),
        cities=language.listing(cities) if "{cities}" in telling else (),
        first=tuple(cities[:1]),
        last=tuple(cities[-1:]),
    )
