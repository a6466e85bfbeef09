"""Which city to ask a waiting player about. It goes only by what that player can know."""

from collections.abc import Collection, Sequence
from random import Random

from cosmopolis_app.engine.games import GAMES
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.view import HIDDEN, View
from cosmopolis_app.language.events import Log

_RESTING = 3  # questions, before a city may come again


def on_the_table(view: View) -> set[str]:
    cards = [card for hand in view.hands for card in hand] + GAMES[view.game].laid(view)
    return {
        *(side for card in cards for side in (card.front, card.back)),
        *GAMES[view.game].cities_in(view.part),
        view.draw_pile.top,
        view.discard_pile.top,
    } - {HIDDEN}


def in_sight(view: View, log: Log) -> set[str]:
    """The log counts, since it marks a city with its region."""
    return on_the_table(view).union(log.cities_in_sight())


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
