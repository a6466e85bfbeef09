"""Keeps a class in step with who is there, with its tables, and with its clocks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from math import inf
from typing import Any, Concatenate, ParamSpec

from cosmopolis_app.engine.moves import NOBODY, STAND_IN, Move
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import UseCase, Work, strictly, use_case
from cosmopolis_app.services.lessons import attendance
from cosmopolis_app.services.lessons.attendance import Register
from cosmopolis_app.services.lessons.scoring import fix_places
from cosmopolis_app.services.lessons.sittings import close_sitting, follow_tests, shift_clocks
from cosmopolis_app.services.lessons.stages import BETWEEN, PLAYING, PODIUM
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.table.claims import seating_of
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.models import Activity, SchoolClass, Tournament
from cosmopolis_app.store.tables import Table

P = ParamSpec("P")
_BREATHER = 10  # seconds: after a halt, pupils get this long to reconnect before a round starts by itself


def save_class(work: Work, school_class: SchoolClass, now: float | None = None) -> None:
    """Ends every change to a class. `now` may lie in the past: an outage is noticed only when it is over."""
    now, store = work.now if now is None else now, work.store.classes
    tabs = work.store.presences(school_class.id)
    tournament = store.tournament(school_class.tournament_id)
    tables = _rows(work, tournament) if tournament and tournament.stage == PLAYING else []
    register = attendance.take_register(work, school_class, tabs, tables, now)
    attendance.crew_newcomers(work, school_class)
    halted_for = now - (school_class.halted_at or now)
    if school_class.doing(Activity.TEST) and halted_for >= work.backend.timing.recess:
        close_sitting(work, school_class, cut_off=True)  # its lesson has ended
    school_class.waiting_for = attendance.missing(work, school_class, register, tournament, tables, now)
    running = bool(tabs) and not school_class.paused and not school_class.waiting_for
    if running and school_class.halted_at is not None:
        shift_clocks(work, school_class, now - school_class.halted_at, now)
        if tournament:
            _resume(tournament, now - school_class.halted_at, now)
        school_class.halted_at = None
    elif not running and school_class.halted_at is None:
        school_class.halted_at = now
    if tournament and tournament.stage == PLAYING:
        _tell_tables(work, school_class, tables, register, running, now)
        _follow_round(work, school_class, tournament, _rows(work, tournament), now)
        if tournament.stage != PLAYING:  # the next round needs everyone again
            save_class(work, school_class, now)
            return
    due = None
    if tournament and running:
        ticking = tournament.stage == PLAYING and not tournament.bell_rung
        due = tournament.bell_at if ticking else tournament.next_at
    due = min(due or inf, follow_tests(work, school_class, register, now))
    school_class.due_at = due if due < inf else None
    work.note_use(school_class)
    school_class.version += 1
    work.announce(school_class.id)


def save_assignments(work: Work, school_class: SchoolClass) -> None:
    """In place of `save_class`, after a change to what is set or to a mark."""
    school_class.revision += 1
    save_class(work, school_class)


def _rows(work: Work, tournament: Tournament) -> list[Table]:
    return [table.row for table in work.tables(tournament.table_ids).values()]


def _tell_tables(
    work: Work,
    school_class: SchoolClass,
    tables: Sequence[Table],
    register: Register,
    running: bool,
    now: float,
) -> None:
    aids, held = school_class.settings.aids, school_class.paused or bool(school_class.waiting_for)
    for row in (row for row in tables if not row.finished):
        seating = seating_of(held, [register.devices.get(each) for seat in row.seats for each in seat.people])
        present = {seat.people[0] for seat in row.seats if register.at_devices.intersection(seat.people)}
        absences = any((s.person_id in present) != (s.away_since is None) for s in row.seats if s.person_id)
        own = replace(aids, explorer=row.aids.explorer)  # a round is scored one way
        if absences or (row.paused_at is None, row.seating, row.aids) != (running, seating, own):
            table = LiveTable.open(work, row.id)
            table.row.seating, table.row.aids = seating, own
            table.note_presence(present, running=running, now=now)


def _resume(tournament: Tournament, halted_for: float, now: float) -> None:
    if tournament.bell_at is not None:
        tournament.bell_at += halted_for
    if tournament.next_at is not None:
        tournament.next_at = max(tournament.next_at + halted_for, now + _BREATHER)


def _follow_round(
    work: Work, school_class: SchoolClass, tournament: Tournament, tables: Sequence[Table], now: float
) -> None:
    arranged = not any(row.moment.endswith("arrange") for row in tables)
    if school_class.halted_at is None and tournament.round_seconds and not tournament.bell_rung:
        if tournament.bell_at is None and arranged:
            tournament.bell_at = now + tournament.round_seconds
        if tournament.bell_at is not None and tournament.bell_at <= now:
            ring(work, tournament)
    for placing in work.store.classes.placings_at(tournament, [row.id for row in tables if row.finished]):
        if placing.table_id and not placing.scores:
            table = LiveTable.open(work, placing.table_id).saved
            match, pins = table.match, table.pins
            placing.pins = [pins.right(0, seat) for seat in range(match.players)] if pins.scored else []
            placing.right_pins, placing.all_pins = pins.right(0, placing.seat), len(pins.of(0, placing.seat))
            steps = [
                move
                for move in match.rounds[0].moves
                if move.seat == placing.seat and match.rules.is_turn_step(move)
            ]
            placing.scores, placing.steps = match.totals, len(steps)
            placing.stand_in_steps = sum(move.by == STAND_IN for move in steps)
    if all(row.finished for row in tables):
        tournament.stage = BETWEEN
        wind_up(work, school_class, tournament)


def wind_up(work: Work, school_class: SchoolClass, tournament: Tournament) -> None:
    """Ends a tournament that has had its last round, or sets when the next one starts by itself."""
    settings = school_class.settings
    if tournament.stage == BETWEEN and (tournament.last or tournament.round >= settings.rounds):
        fix_places(work, tournament)
        tournament.stage, tournament.ended_at = PODIUM, work.now
    automatic = (
        tournament.stage == BETWEEN
        and settings.auto_next
        and school_class.activity in (None, Activity.RESULT)
    )
    tournament.next_at = (
        (school_class.halted_at or work.now) + work.backend.timing.interval if automatic else None
    )


def ring(work: Work, tournament: Tournament) -> None:
    tournament.bell_rung = True
    for table in unfinished_tables(work, tournament):
        if not table.match.position.bell and table.match.position.step != "over":
            table.play(Move(NOBODY, "bell"))
            table.save()


def unfinished_tables(work: Work, tournament: Tournament) -> list[LiveTable]:
    return [LiveTable.open(work, row.id) for row in _rows(work, tournament) if not row.finished]


def teachers_change(
    body: Callable[Concatenate[Work, SchoolClass, P], None],
) -> UseCase[Concatenate[Actor, P], None]:
    """A use case that only the class's teacher may call, and after which the class is saved."""
    checked = strictly(body)

    def change(work: Work, actor: Actor, /, *args: Any, **kwargs: Any) -> None:
        checked(work, school_class := as_teacher(work, actor), *args, **kwargs)
        save_class(work, school_class)

    return use_case(change)
