"""What players do at a table."""

from typing import Any, Literal

from cosmopolis_app.engine.entries import read_move
from cosmopolis_app.engine.moves import Move
from cosmopolis_app.engine.record import write_record
from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import read_code
from cosmopolis_app.services.core.table_cache import pins_of, replayed
from cosmopolis_app.services.core.witness import Witness
from cosmopolis_app.services.core.work import Work, query, slow, small_use_case, table_use_case, use_case
from cosmopolis_app.services.lessons.stages import at_table
from cosmopolis_app.services.rooms import members
from cosmopolis_app.services.table import clocks, explorer
from cosmopolis_app.services.table.claims import Claim
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.services.table.visible import VisibleTable, vantage_of, visible_table
from cosmopolis_app.store.tables import Seat

# For a seat in a round. It keeps every record that we write within what we read.
MOST_FREE_MOVES = 1000


def _at_table(work: Work, actor: Actor | None, claim: Claim | None) -> tuple[LiveTable, Seat]:
    """For something that the caller does there, which shows that they have not walked away."""
    table, seat = _seat_of(work, actor, claim)
    if seat.missed:
        table.hear_from(seat)
        table.save()
    return table, seat


def _seat_of(work: Work, actor: Actor | None, claim: Claim | None) -> tuple[LiveTable, Seat]:
    """`claim` is the seat that the caller's page was shown. Without one that holds, the seat is looked up."""
    if claim and (table := LiveTable.as_shown(work, claim.table_id)) and claim.holds(table.row, work.now):
        return table, table.row.seats[claim.seat]
    if actor is None:
        raise Refusal("not_seated")
    if work.store.classes.with_code(read_code(actor.code)):
        return at_table(work, actor)
    room, member = members.as_member(work, actor)
    if (table := members.table_of(work, room)) is None:
        raise Refusal("no_game")
    seats = members.seats_at_device(room, table.row, member)
    if seats[1:]:  # only the page knows who is holding a shared device
        seats = [seat for seat in seats if claim and claim[:2] == (table.row.id, seat.number)]
    if not seats:
        raise Refusal("not_seated")
    return table, seats[0]


def _make(table: LiveTable, move: Move, decision: str, witness: Witness) -> None:
    if decision != witness.decisions.answered_by(move):
        raise Refusal("too_late")
    rules = table.match.rules
    if rules.is_free(move) and witness.free_moves >= MOST_FREE_MOVES:
        raise Refusal("too_many_moves")
    if rules.is_turn_step(move) and table.row.held_move:
        raise Refusal("too_late")
    if rules.may_end_turn(move) and clocks.turning_time(table.row, table.match) > table.work.now:
        table.match.play(move)  # it is refused now or never: nobody else can touch this seat's cards
        table.row.held_move = move.entry()
    else:
        table.play(move)


@table_use_case
def make_move(
    work: Work, actor: Actor | None, entry: dict[str, Any], decision: str, claim: Claim | None = None
) -> None:
    """`entry` is a move as in a record, without its seat. `decision` is the one that the page showed."""
    table, seat = _at_table(work, actor, claim)
    move = read_move({**entry, "seat": seat.number, "by": ""})
    if move.seat != seat.number:  # the bell is nobody's move
        raise Refusal("unknown_move")
    witness = table.witness(seat.number)
    repeated = witness.last_move == move or (table.row.held_move and table.row.held_move == move.entry())
    if (
        repeated
        and move.do == "sort"
        and move.cities == tuple(c.front for c in table.match.view(move.seat).hand)
    ):
        return
    try:
        _make(table, move, decision, witness)
    except Refusal:
        if repeated:  # the second half of a double tap needs no scolding
            return
        raise
    if table.match.rules.reopens(move):
        seat.hold_until = None
    table.save()


@table_use_case
def hold_bots(
    work: Work,
    actor: Actor,
    busy_with: Literal["card", "sheet", "nothing"],
    claim: Claim | None = None,
) -> None:
    """Bots would otherwise be round the table before a child has turned a card or filled in a sheet."""
    table, seat = _at_table(work, actor, claim)
    timing, lap = work.backend.timing, table.witness(seat.number).decisions.own
    if table.match.position.turn in (None, seat.number) or not timing.bot:
        return
    if seat.held_for != lap:
        seat.held_for, seat.hold_limit = lap, work.now + timing.hold
    seconds = {"card": timing.glance, "sheet": timing.hold, "nothing": 0}[busy_with]
    seat.skipping = False
    seat.hold_until = min(work.now + seconds, seat.hold_limit or 0)
    table.save()


@table_use_case
def skip_wait(work: Work, actor: Actor | None, decision: str, claim: Claim | None = None) -> None:
    """Gives up the time to turn cards. Once every person at the table has, the bots hurry too."""
    table, seat = _at_table(work, actor, claim)
    if decision == table.witness(seat.number).decisions.own:
        seat.turning_until, seat.hold_until, seat.skipping = None, None, True
        table.save()


@table_use_case
def explore(work: Work, actor: Actor | None, city: str, answer: Any, claim: Claim | None = None) -> None:
    """Pins a city, or answers the question about it. A second answer changes nothing."""
    table, seat = _at_table(work, actor, claim)
    if explorer.answer(work, table.row, table.match, seat, table.witness(seat.number), city, answer):
        table.save()


@small_use_case
def ready_for_next_round(work: Work, actor: Actor, moment: str) -> None:
    """The caller's device is done with the scoreboard of that moment, even if the room has moved on."""
    room, member = members.as_member(work, actor)
    table = members.table_of(work, room)
    for each in members.at_device(room, member):
        if each.unseen_table_id and moment.startswith(each.unseen_table_id[:8]):
            each.unseen_table_id = None
        if table and (seat := table.seat_of(each.person_id)) and (n := clocks.round_ended(table.row, moment)):
            seat.rounds_seen = max(seat.rounds_seen, n)
            table.hear_from(seat)
    members.save_room(work, room)


@use_case
def still_here(work: Work, actor: Actor) -> None:
    """In a room that has paused because nobody was playing."""
    room, member = members.as_member(work, actor)
    if table := members.table_of(work, room):
        for seat in members.seats_at_device(room, table.row, member):
            table.hear_from(seat)
        members.save_room(work, room)


@small_use_case
def ask_for_stand_in(work: Work, actor: Actor, wanted: bool, claim: Claim | None = None) -> None:
    """In a slow game, it plays for the caller until they take their seat back."""
    table, seat = _at_table(work, actor, claim)
    if not clocks.is_slow(table.row.turn_seconds):
        raise Refusal("not_a_slow_game")
    if wanted:
        table.send_stand_in(seat, clocks.ON_REQUEST)
    elif seat.stand_in == clocks.ON_REQUEST:
        table.recall_stand_in(seat)
    table.save()


@small_use_case
def call_stand_in(work: Work, actor: Actor, moment: str, number: int, claim: Claim | None = None) -> None:
    """It plays for a disconnected player until they are back, and for a slow one for this turn."""
    table, caller = _at_table(work, actor, claim)
    seats = table.row.seats
    if moment != table.row.moment or (0 <= number < len(seats) and seats[number].stand_in):
        return  # it was called by someone else first, or isn't needed any more
    since = clocks.calling_times(table.row, table.match, work.backend.timing).get(number)
    if number == caller.number or since is None or since > work.now:
        raise Refusal("not_waiting")
    seat = seats[number]
    table.send_stand_in(seat, clocks.FOR_A_TURN if seat.away_since is None else clocks.UNTIL_BACK)
    table.save()


@query
def table_for_hint(work: Work, actor: Actor, claim: Claim | None = None) -> VisibleTable:
    table, seat = _seat_of(work, actor, claim)
    if not table.row.aids.hints:
        raise Refusal("no_hints")
    return visible_table(table.saved, vantage_of(table.row, seat.person_id), work.backend.timing, work.now)


@slow
@query
def download_record(work: Work, actor: Actor, table_id: str) -> tuple[str, str]:
    """A file name, and the finished rounds of a game that was played in the caller's room."""
    room, _ = members.as_member(work, actor)
    row = work.store.tables.get(table_id)
    if row is None or row.room_id != room.id:
        raise Refusal("no_game")
    match = replayed(work.store.tables, row)
    if not match.scores:
        raise Refusal("no_finished_round")
    return f"cosmopolis-{row.game}-{room.code}-{row.id[:4]}.json", write_record(
        [s.name for s in row.seats], match, pins_of(row)
    )
