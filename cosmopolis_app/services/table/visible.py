"""What one viewer may know of a table."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cosmopolis_app.engine.decisions import Decisions, decisions
from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event
from cosmopolis_app.engine.view import View
from cosmopolis_app.services.core.timing import Timing
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.aids import Aids
from cosmopolis_app.services.table.explorer import Quest, quest_in_view
from cosmopolis_app.services.table.histories import history_of
from cosmopolis_app.store.models import Seat, Table


class Player(NamedTuple):
    name: str
    bot_level: str | None
    away: bool
    stand_in: str | None
    awaited: bool  # a person for whom the table is waiting
    overdue: bool  # and for whom the other players may call the stand-in


class Countdown(NamedTuple):
    ends_at: float
    seconds: float
    left: float


class VisibleTable(NamedTuple):
    id: str
    moment: str
    length: int
    finished: bool
    paused: bool
    players: tuple[Player, ...]
    view: View
    history: tuple[Event, ...]  # of this round
    finished_rounds: tuple[View, ...]  # only at a scoreboard
    scores: list[list[int]]
    countdown: Countdown | None
    decisions: Decisions | None
    number: int = 0  # in a class
    rounds_before: int = 0  # that were played at other tables
    aids: Aids = Aids()
    held_for: int | None = None  # the seat for whose time to turn cards the viewer's move is waiting
    may_skip: bool = False
    quest: Quest | None = None


def visible_table(
    table: Table, match: Match, viewer: str | None, timing: Timing, now: float, names: Mapping[str, str] = {}
) -> VisibleTable:
    """`viewer` is a person's id, and `names` overrule those of people's seats."""
    seat = next((s.number for s in table.seats if viewer and s.person_id == viewer), None)
    paused, awaited = table.paused_at is not None, clocks.awaited_people(table, match)
    calling = clocks.calling_times(table, match, timing) if seat is not None else {}
    overdue = {number for number, since in calling.items() if since <= now}
    allowed = clocks.seconds_allowed(table, match, timing)
    # In a class you see only your own clock, so that nobody can tell who has been given longer.
    seconds = next((allowed[n] for n in allowed if n == seat or not table.class_id), None)
    ends_at = table.waiting_since + (seconds or 0)
    following = clocks.next_seat(table, match) if table.held_move and seat == match.position.turn else None
    return still_table(table.id, match, seat, ())._replace(
        moment=table.moment,
        paused=paused,
        players=tuple(
            Player(
                names.get(s.person_id or "", s.name),
                s.bot_level,
                s.away_since is not None,
                s.stand_in,
                s in awaited,
                s.number in overdue,
            )
            for s in table.seats
        ),
        countdown=Countdown(ends_at, seconds, ends_at - now) if seconds and not paused else None,
        decisions=None if seat is None else decisions(table.id, match, seat),
        quest=None if seat is None else quest_in_view(table.seats[seat], match),
        held_for=following and following.number,
        may_skip=seat is not None and _may_skip(table, match, table.seats[seat]),
    )


def _may_skip(table: Table, match: Match, seat: Seat) -> bool:
    turn = match.position.turn
    if turn in (None, seat.number) or seat.skipping or match.rules.both_sides_count:
        return False
    if table.held_move:
        return clocks.next_seat(table, match) is seat
    return clocks.people_here(table) == [seat] and clocks.plays_itself(table.seats[turn or 0])


def still_table(table_id: str, match: Match, seat: int | None, names: Sequence[str]) -> VisibleTable:
    """Of a game that is at no table, as in a guide or a replay."""
    return VisibleTable(
        id=table_id,
        moment="",
        length=match.length,
        finished=match.finished,
        paused=False,
        players=tuple(Player(name, None, False, None, False, False) for name in names),
        view=match.view(seat),
        history=history_of(table_id, match, seat),
        finished_rounds=tuple(
            match.view(seat, n)
            for n, played in enumerate(match.rounds)
            if played.over and match.position.step == "over"
        ),
        scores=match.scores,
        countdown=None,
        decisions=None,
    )
