"""Which city to ask a waiting player about. It goes only by what that player can know."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from operator import attrgetter
from random import Random

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.atlas.distances import neighbours
from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.pins import OPEN, RIGHT
from cosmopolis_app.engine.view import HIDDEN, View
from cosmopolis_app.language.events import Log

_SIDES = attrgetter("front", "back")
_RESTING = 3  # questions, before a city may come again


def on_the_table(view: View) -> set[str]:
    cards = chain(*view.hands, GAMES[view.game].laid(view))
    return {
        *chain.from_iterable(map(_SIDES, cards)),
        *GAMES[view.game].cities_in(view.part),
        view.draw_pile.top,
        view.discard_pile.top,
    } - {HIDDEN}


def in_sight(view: View, log: Log) -> set[str]:
    """The log counts, since it marks a city with its region."""
    return on_the_table(view).union(log.cities_in_sight())


def place_to_pin(deck: Deck, filler: str, pinned: Sequence[tuple[str, str]], laid: Collection[str]) -> str:
    """In place of a filler: the nearest that they have not had this round, and then one that they missed.

    `pinned` are their places so far, each with its result. One that is `laid` has been on the map,
    and comes later.
    """
    times, last = Counter(city for city, _ in pinned), dict(pinned)
    nearest = (city for city in neighbours(deck, filler) if deck.cities[city].focus)
    return min(
        nearest,
        key=lambda city: (
            city in last,
            last.get(city) == OPEN,
            last.get(city) == RIGHT,
            times[city],
            city in laid,
        ),
    )


def city_to_ask(
    view: View,
    history: Sequence[Event],
    log: Log,
    earlier: Collection[str],
    asked: Sequence[str],
    rng: Random,
) -> str | None:
    """One that they have seen, if there is one. `earlier` are the cities played in the rounds before."""
    seen = {city for event in history for city in event.cities if city != HIDDEN} | set(earlier)
    askable = set(view.deck.focus) - in_sight(view, log)
    fresh = askable - set(asked)
    candidates = sorted(fresh & seen or fresh or askable - set(asked[-_RESTING:]))
    return rng.choice(candidates) if candidates else None
