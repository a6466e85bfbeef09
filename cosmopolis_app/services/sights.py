"""What one visitor may know of a room. A page is made from a sight, and from nothing else."""

from typing import NamedTuple

from cosmopolis_app.engine.match import Match
from cosmopolis_app.engine.moves import Event, Refusal
from cosmopolis_app.engine.position import Options
from cosmopolis_app.engine.view import View
from cosmopolis_app.services import clocks, members
from cosmopolis_app.services.decisions import Decisions, decisions
from cosmopolis_app.services.hosting import options_of, why_not_start
from cosmopolis_app.services.venue import Timing, Visit, Work, query
from cosmopolis_app.store.models import Member, Room, Table


class Guest(NamedTuple):
    id: str
    name: str
    bot_level: str | None
    is_host: bool
    is_you: bool
    away: bool
    wants_rematch: bool


class Player(NamedTuple):
    name: str
    bot_level: str | None
    away: bool
    stand_in: str | None
    awaited: bool  # a person for whom the table is waiting
    overdue: bool  # and for whom the viewer may call the stand-in


class Countdown(NamedTuple):
    ends_at: float
    seconds: float
    left: float


class TableSight(NamedTuple):
    id: str
    moment: str
    length: int
    finished: bool
    paused: bool
    players: tuple[Player, ...]
    view: View
    history: tuple[Event, ...]  # of this round
    finished_rounds: tuple[View, ...]
    scores: list[list[int]]
    countdown: Countdown | None
    decisions: Decisions | None


class RoomSight(NamedTuple):
    code: str
    public: bool
    locked: bool
    you: Guest
    host_name: str
    is_host: bool
    game: str
    rounds: int | None
    options: Options
    turn_seconds: int | None
    chairs: int
    seated: tuple[Guest, ...]
    watching: tuple[Guest, ...]
    removed: tuple[Guest, ...]
    why_not_start: Refusal | None
    last_table_id: str | None
    table: TableSight | None


class Snapshot(NamedTuple):
    """All of a room, secrets included: read once, then turned into a sight for each visitor."""

    room: Room
    connected: frozenset[str]
    table: Table | None
    match: Match | None
    timing: Timing
    now: float


@query
def snapshot(work: Work, room_id: str) -> Snapshot:
    room = work.store.room(room_id)
    assert room, "a room lasts while anyone is in it"
    connected = frozenset(tab.person_id for tab in work.store.presences(room_id))
    table = members.table_of(work, room)
    return Snapshot(room, connected, table and table.row, table and table.match, work.venue.timing, work.now)


def sight_of(shot: Snapshot, visit: Visit) -> RoomSight:
    room = shot.room
    you, host = members.member_of(room, visit.person_id), members.member_of(room, room.host_id)
    if you is None or you.removed:
        raise Refusal("removed")

    def guest(m: Member) -> Guest:
        away = m.chair is not None and m.away_since is not None
        return Guest(m.id, m.name, m.bot_level, m is host, m is you, away, m.wants_rematch)

    is_host = you is host and not visit.public
    unseated = [m for m in room.members if m.chair is None and not m.removed]
    return RoomSight(
        code=room.code,
        public=visit.public,
        locked=room.locked,
        you=guest(you),
        host_name=host.name if host else "",
        is_host=is_host,
        game=room.game,
        rounds=room.rounds,
        options=options_of(room),
        turn_seconds=room.turn_seconds,
        chairs=members.most_chairs(room),
        seated=tuple(map(guest, members.seated(room))),
        watching=tuple(guest(m) for m in unseated if m.person_id in shot.connected),
        removed=tuple(guest(m) for m in room.members if m.removed and is_host),
        why_not_start=why_not_start(room),
        last_table_id=room.last_table_id,
        table=_table_sight(shot, shot.table, shot.match, visit) if shot.table and shot.match else None,
    )


def _table_sight(shot: Snapshot, table: Table, match: Match, visit: Visit) -> TableSight:
    timing, paused = shot.timing, table.paused_at is not None
    seat = next((s.number for s in table.seats if s.person_id == visit.person_id and not visit.public), None)
    awaited = clocks.awaited_people(table, match)
    calling = clocks.calling_times(table, match, timing) if seat is not None else {}
    overdue = {number for number, since in calling.items() if since <= shot.now and number != seat}
    deadline, seconds = clocks.deadline(table, match, timing), clocks.allowance(table, match, timing)
    return TableSight(
        id=table.id,
        moment=table.moment,
        length=table.length,
        finished=match.finished,
        paused=paused,
        players=tuple(
            Player(
                s.name, s.bot_level, s.away_since is not None, s.stand_in, s in awaited, s.number in overdue
            )
            for s in table.seats
        ),
        view=match.view(seat),
        history=tuple(match.history(seat)),
        finished_rounds=tuple(match.view(seat, n) for n, played in enumerate(match.rounds) if played.over),
        scores=match.scores,
        countdown=Countdown(deadline, seconds, deadline - shot.now)
        if deadline and seconds and not paused
        else None,
        decisions=None if seat is None else decisions(table.id, match, seat),
    )
