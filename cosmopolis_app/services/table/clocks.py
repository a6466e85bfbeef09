"""Whom a table is waiting for, and when something is due to happen by itself. Nothing here writes."""

from cosmopolis_app.engine.match import Match
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.table.pins import open_pins
from cosmopolis_app.store.aids import Explorer
from cosmopolis_app.store.tables import Seat, Table

FOR_A_TURN, UNTIL_BACK, ON_REQUEST, TO_THE_END = "turn", "away", "asked", "end"  # how long a stand-in plays
FOR_THE_OPENING = "opening"  # in a slow game, it arranges the first player's cards and takes that first turn
DAY = 24 * 3600
_LATER_STEP, _SKIPPED, _HURRIED = 0.6, 0.25, 0.1  # of the pause before a bot's turn


def is_slow(turn_seconds: float | None) -> bool:
    """A game whose turns may take days. It never pauses, and nobody counts as disconnected."""
    return (turn_seconds or 0) >= DAY


def is_last_chance(table: Table, match: Match) -> bool:
    """The cards are over, but not the round: someone has pins left."""
    return match.position.step == "over" and any(map(open_pins, table.seats))


def seconds_to_pin(table: Table, match: Match, timing: Timing) -> dict[int, float]:
    """From `waiting_since`, for each seat that is having its last chance. Whoever has gone gets none.

    In a slow game, pins that score may take as long as a turn. Those of a player who has asked for the
    stand-in wait as long as anyone else's do, but hold nobody up.
    """
    seats = list(filter(open_pins, table.seats)) if match.position.step == "over" else []
    days = is_slow(table.turn_seconds) and table.aids.explorer == Explorer.SCORED and table.turn_seconds
    awaited = {
        seat.number: days or timing.last_pins * seat.time_factor
        for seat in seats
        if not seat.bot_level and not (seat.stand_in and seat.away_since is not None)
    }
    others = days if days and awaited else 0
    return {seat.number: awaited.get(seat.number, 0 if seat.bot_level else others) for seat in seats}


def opener(table: Table, match: Match) -> Seat | None:
    """In a slow game, the person whose turn comes first. Arranging is part of that turn's days."""
    if not is_slow(table.turn_seconds) or match.position.step == "over":
        return None
    first = match.position.dealer + 1
    in_order = table.seats[first:] + table.seats[:first]
    seat = next(
        (
            each
            for each in in_order
            if not each.bot_level and each.stand_in in (None, FOR_A_TURN, FOR_THE_OPENING)
        ),
        None,
    )
    return None if seat is None or match.position.turns[seat.number] else seat


def is_last_call(table: Table, match: Match) -> bool:
    """In a slow game, arranging takes no day of its own: it ends when the first player is ready."""
    first = opener(table, match) if match.position.step == "arrange" else None
    return first is not None and first.number in match.position.ready


def can_arrange_at_leisure(table: Table, match: Match, seat: int) -> bool:
    """A slow game is not waiting for this seat's cards, though nobody has arranged them yet."""
    first = opener(table, match) if match.position.step == "arrange" else None
    return first is not None and first.number not in (seat, *match.position.ready)


def moment(table: Table, match: Match) -> str:
    """Changes whenever a new clock starts: with arranging, each turn, the last pins and the scoreboard."""
    position = match.position
    stage = position.step if position.turn is None else sum(position.turns)
    stage = "pins" if is_last_chance(table, match) else stage
    if position.step == "arrange" and (first := opener(table, match)):
        stage = "last-arrange" if is_last_call(table, match) else f"{first.number}-arrange"
    return f"{table.id[:8]}.{len(match.rounds)}.{stage}"


def scoreboard_moment(table: Table, rounds: int) -> str:
    return f"{table.id[:8]}.{rounds}.over"


def rounds_ended(table: Table) -> int:
    """Those whose last pins have closed."""
    return table.deals - (not table.moment.endswith("over"))


def round_ended(table: Table, moment: str) -> int:
    """The round whose scoreboard that moment is, or 0."""
    return next((n for n in range(1, rounds_ended(table) + 1) if moment == scoreboard_moment(table, n)), 0)


def plays_itself(seat: Seat) -> bool:
    return bool(seat.bot_level or seat.stand_in)


def awaited(table: Table, match: Match) -> list[Seat]:
    position = match.position
    if position.step != "over":
        return [] if table.held_move else [table.seats[seat] for seat in match.rules.awaited(position)]
    if match.finished or is_last_chance(table, match):
        return []
    return [seat for seat in table.seats if seat.rounds_seen < len(match.rounds) and not plays_itself(seat)]


def awaited_people(table: Table, match: Match) -> list[Seat]:
    return [seat for seat in awaited(table, match) if not plays_itself(seat)]


def seconds_allowed(table: Table, match: Match, timing: Timing) -> dict[int, float]:
    """With a clock: the seconds, from `waiting_since`, of each player for whom the table is waiting."""
    if not (seconds := table.turn_seconds):
        return {}
    if is_last_call(table, match):
        return {
            seat.number: timing.arranging * seat.time_factor * (seat.away_since is None)
            for seat in awaited_people(table, match)
        }
    if match.position.step == "arrange":
        seconds = table.arrange_seconds or seconds
    elif match.position.step == "over":
        seconds = max(seconds, timing.scoreboard)
    return {
        seat.number: seconds if is_slow(seconds) else seconds * seat.time_factor
        for seat in awaited_people(table, match)
    }


def deadlines(table: Table, match: Match, timing: Timing) -> dict[int, float]:
    return {
        seat: table.waiting_since + seconds for seat, seconds in seconds_allowed(table, match, timing).items()
    }


def days_allowed(table: Table, match: Match, timing: Timing) -> dict[int, float]:
    """In a slow game: when the time ends for each player whose move, or whose scored pins, it waits for."""
    allowed = seconds_to_pin(table, match, timing) or seconds_allowed(table, match, timing)
    last_call = is_last_call(table, match)
    return {
        seat: table.waiting_since + seconds
        for seat, seconds in allowed.items()
        if (seconds if last_call else seconds >= DAY)
        and not table.seats[seat].stand_in
        and not can_arrange_at_leisure(table, match, seat)
    }


def takeover_times(table: Table, timing: Timing) -> dict[int, float]:
    """With a clock: when each disconnected player's stand-in sits down."""
    return {
        seat.number: seat.away_since + timing.away
        for seat in table.seats
        if table.turn_seconds
        and not is_slow(table.turn_seconds)
        and seat.away_since is not None
        and seat.stand_in not in (UNTIL_BACK, TO_THE_END)
    }


def calling_times(table: Table, match: Match, timing: Timing) -> dict[int, float]:
    """Without a clock: from when the others may call the stand-in for each player they are waiting for."""
    slow = table.waiting_since + timing.slow
    return {
        seat.number: slow if seat.away_since is None else min(slow, seat.away_since + timing.gone)
        for seat in (() if table.turn_seconds else awaited_people(table, match))
    }


def people_here(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not plays_itself(seat) and seat.away_since is None]


def people_playing(table: Table) -> list[Seat]:
    """Those who are here, and not only by a page that was left open."""
    return [seat for seat in table.seats if seat.person_id and seat.away_since is None and not seat.missed]


def next_seat(table: Table, match: Match) -> Seat | None:
    turn = match.position.turn
    return None if turn is None else table.seats[(turn + 1) % len(table.seats)]


def turning_time(table: Table, match: Match) -> float:
    """Until when this turn must last, so that the next player has had time to turn their cards."""
    following = next_seat(table, match)
    return (following.turning_until or 0) if following and following in people_here(table) else 0


def bot_turn_time(table: Table, match: Match, timing: Timing) -> float | None:
    position = match.position
    if position.turn is None or table.held_move or not plays_itself(table.seats[position.turn]):
        return None
    if any(seat.stand_in == TO_THE_END for seat in table.seats):
        return table.stepped_at + timing.bot * _HURRIED
    pause = timing.bot * (1 if position.step == "choose" else _LATER_STEP)
    if (people := people_here(table)) and all(seat.skipping for seat in people):
        pause *= _SKIPPED
    holds = (seat.hold_until or 0 for seat in table.seats)
    return max(table.stepped_at + pause, turning_time(table, match), *holds)


def next_due(table: Table, match: Match, timing: Timing, now: float) -> float | None:
    if table.paused_at is not None or table.finished:
        return None
    if pinning := seconds_to_pin(table, match, timing):
        return table.waiting_since + min(pinning.values())
    times = [
        table.bots_at,
        turning_time(table, match) if table.held_move else None,
        *deadlines(table, match, timing).values(),
        bot_turn_time(table, match, timing),
        *takeover_times(table, timing).values(),
        *(time for time in calling_times(table, match, timing).values() if time > now),
    ]
    return min((time for time in times if time is not None), default=None)
