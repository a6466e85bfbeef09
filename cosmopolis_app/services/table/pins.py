"""A seat's pins. One opens for each city that it lays down, until it is answered or the round has gone."""

from collections.abc import Iterable
from random import Random

from cosmopolis_app.bots.levels import PINNING
from cosmopolis_app.engine.pins import OPEN, PASSED, RIGHT, WRONG
from cosmopolis_app.store.tables import Seat, Table


def open_pins(seat: Seat) -> list[str]:
    """All are of the latest round, since a round does not end until they have closed."""
    return [city for city, result in seat.pins[-1].items() if result == OPEN] if seat.pins else []


def _note(table: Table, seat: Seat, results: dict[str, str]) -> None:
    *earlier, latest = [*seat.pins, *[{}] * (table.deals - len(seat.pins))]
    seat.pins = [*earlier, latest | results]


def lay(table: Table, seat: Seat, cities: Iterable[str], rng: Random) -> None:
    """A city that comes down a second time in a round, as it can in Rummy, gets no second pin."""
    had = {city for each in table.seats if len(each.pins) == table.deals for city in each.pins[-1]}
    for city in (city for city in cities if city not in had):
        if seat.bot_level:
            _note(table, seat, {city: RIGHT if rng.random() < PINNING[seat.bot_level] else WRONG})
        else:
            _note(table, seat, {city: OPEN})


def settle(table: Table, seat: Seat, city: str, result: str) -> None:
    _note(table, seat, {city: result})


def close(table: Table, seat: Seat) -> None:
    _note(table, seat, dict.fromkeys(open_pins(seat), PASSED))
