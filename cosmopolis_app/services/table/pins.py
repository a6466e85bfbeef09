"""A seat's pins. One opens for each card that it lays down, until it is answered or the round has gone.

A pin is known by its card. That of a filler asks about a place that is to be learnt instead.
"""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from cosmopolis_app.atlas.decks import Deck
from cosmopolis_app.bots.levels import PINNING
from cosmopolis_app.engine.pins import OPEN, PASSED, RIGHT, WRONG
from cosmopolis_app.learning.explorer import place_to_pin
from cosmopolis_app.store.tables import Seat, Table


def open_pins(seat: Seat) -> list[str]:
    """All are of the latest round, since a round does not end until they have closed."""
    return [city for city, result in seat.pins[-1].items() if result == OPEN] if seat.pins else []


def asked_by(seat: Seat, card: str) -> str:
    return dict(seat.quest.pinned).get(card, card)


def open_for(seat: Seat, city: str) -> str:
    """The card whose open pin asks about it, if there is one."""
    return next((card for card in open_pins(seat) if asked_by(seat, card) == city), "")


def _note(table: Table, seat: Seat, results: dict[str, str]) -> None:
    *earlier, latest = [*seat.pins, *[{}] * (table.deals - len(seat.pins))]
    seat.pins = [*earlier, latest | results]


def lay(table: Table, seat: Seat, deck: Deck, cities: Sequence[str], rng: Random) -> None:
    """A city that comes down a second time in a round, as it can in Rummy, gets no second pin."""
    had = {city for each in table.seats if len(each.pins) == table.deals for city in each.pins[-1]}
    for city in (city for city in cities if city not in had):
        if seat.bot_level:
            _note(table, seat, {city: RIGHT if rng.random() < PINNING[seat.bot_level] else WRONG})
        else:
            _note(table, seat, {city: OPEN})
    if seat.bot_level or len(deck.focus) == len(deck.cities) or len(seat.pins) < table.deals:
        return
    own = seat.pins[-1]
    seat.quest = replace(
        seat.quest, pinned=tuple(each for each in seat.quest.pinned if each[0] in own and each[0] in had)
    )
    for filler in (city for city in cities if city not in had and not deck.cities[city].focus):
        results = [(asked_by(seat, card), result) for card, result in own.items()]
        seat.quest = replace(
            seat.quest, pinned=(*seat.quest.pinned, (filler, place_to_pin(deck, filler, results, had)))
        )


def settle(table: Table, seat: Seat, city: str, result: str) -> None:
    _note(table, seat, {city: result})


def close(table: Table, seat: Seat) -> None:
    _note(table, seat, dict.fromkeys(open_pins(seat), PASSED))
