"""Who needs a shared device next."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cosmopolis_app.services.core.table_cache import TableSnapshot
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.pins import open_pins

ANSWER, ARRANGE, TURN, PINS, NOTHING = "answer", "arrange", "turn", "pins", ""


class Call(NamedTuple):
    seat: int
    why: str


def next_call(snapshot: TableSnapshot, seats: Sequence[int], put_off: Mapping[int, object]) -> Call:
    """`put_off` has the questions that each seat has seen, and has passed the device on without answering.

    If the table needs none of the seats, it names the one whose turn comes first.
    """
    table, match = snapshot.row, snapshot.match
    position, awaited = match.position, [seat.number for seat in clocks.awaited_people(table, match)]
    first = position.dealer + 1 if position.turn is None else position.turn
    in_order = sorted(seats, key=lambda seat: (seat - first) % match.players)

    def is_asked(seat: int) -> bool:
        questions = match.rules.questions(position, seat)
        return bool(questions) and questions != put_off.get(seat) and not table.seats[seat].stand_in

    needs = {
        ANSWER: is_asked,
        ARRANGE if position.step == "arrange" else TURN: awaited.__contains__,
        PINS: lambda seat: position.step == "over" and bool(open_pins(table.seats[seat])),
    }
    calls = (Call(seat, why) for why, applies in needs.items() for seat in in_order if applies(seat))
    return next(calls, Call(in_order[0], NOTHING))
