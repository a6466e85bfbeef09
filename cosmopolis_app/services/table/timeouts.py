"""What happens at a table by itself: clocks run out, and bots and stand-ins move."""

from random import Random
from typing import NamedTuple

from cosmopolis_app.bots.levels import next_move, off_turn_moves
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import BOT, STAND_IN, Move
from cosmopolis_app.services.core.work import Work, table_use_case
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.tables import Table

STAND_IN_LEVEL = "easy"


class Cue(NamedTuple):
    """What bots need in order to think with no transaction open."""

    table: Table
    match: Match
    turn_is_due: bool


@table_use_case
def run_clocks(work: Work, table_id: str) -> Cue | None:
    table, timing, now = LiveTable.find(work, table_id), work.backend.timing, work.now
    if table is None or table.row.due_at is None or table.row.due_at > now:  # or its class has just gone
        return None
    row = table.row
    if table.make_up_for_delay() or row.held_move:
        table.save()
    takeovers = [number for number, time in clocks.takeover_times(row, timing).items() if time <= now]
    for number in takeovers:
        table.send_stand_in(row.seats[number], clocks.UNTIL_BACK)
    late = [number for number, time in clocks.deadlines(row, table.match, timing).items() if time <= now]
    if table.note_missed(late):
        table.save()
        return None
    opener = clocks.opener(row, table.match) if table.match.position.step == "arrange" else None
    for seat in (row.seats[number] for number in late):
        table.send_stand_in(seat, clocks.FOR_THE_OPENING if seat is opener else clocks.FOR_A_TURN)
    turn_time = clocks.bot_turn_time(row, table.match, timing)
    turn_is_due = turn_time is not None and turn_time <= now
    bots_are_due = turn_is_due or (row.bots_at is not None and row.bots_at <= now)
    if takeovers or late or not bots_are_due:
        table.save()
    return Cue(table.saved.row, table.match, turn_is_due) if bots_are_due else None


def think(cue: Cue, rng: Random) -> list[Move]:
    """Everything that the bots off turn want to do, then one step of the turn if that is due."""
    seats, match, moves = cue.table.seats, cue.match, []
    if cue.table.seed:  # the same play then meets the same replies
        rng = Random(f"{cue.table.seed} {match.position.turns} {match.position.step}")
    slow, arranging = clocks.is_slow(cue.table.turn_seconds), match.position.step == "arrange"
    late = [s for s in clocks.awaited(cue.table, match) if arranging and s.stand_in == clocks.FOR_A_TURN]
    # In a slow game nobody waits for a player who has not seen their cards, so the stand-in arranges them.
    unseen = [seat for seat in late if slow and seat.away_since is not None]
    for move in (Move(seat.number, "ready") for seat in late if seat not in unseen):
        moves.append(move)
        match = match.play(move)
    levels = {
        s.number: s.bot_level or STAND_IN_LEVEL
        for s in seats
        if s.bot_level or s.stand_in not in (None, clocks.FOR_A_TURN) or s in unseen
    }
    for move, later in off_turn_moves(match, levels, rng):
        moves.append(move)
        match = later
    turn = match.position.turn if cue.turn_is_due else None
    while turn is not None and (move := next_move(match, turn, levels.get(turn, STAND_IN_LEVEL), rng)):
        moves.append(move)
        match = match.play(move)
        if match.rules.is_turn_step(move):
            break
    return [move._replace(by=BOT if seats[move.seat].bot_level else STAND_IN) for move in moves]


@table_use_case
def commit_bot_moves(work: Work, table_id: str, version: int, moves: list[Move]) -> None:
    table = LiveTable.find(work, table_id)
    if (
        table and table.row.version == version
    ):  # or else the table is still due, and the bots will think again
        table.row.bots_at = None
        for move in moves:
            table.play(move)
        table.save()
