"""What is left of an earlier lesson is put away, so that a console does not open on it."""

from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.lessons.saving import ring, save_class, unfinished_tables, wind_up
from cosmopolis_app.services.lessons.stages import BETWEEN, PLAYING, PODIUM, turn_to
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.timeouts import Cue, think
from cosmopolis_app.store.models import Activity, SchoolClass, Tournament

_WRONG_CLOCK = 3650  # days. A computer with no battery starts in 1970, and is put right in mid-lesson.


def _idle_for(work: Work, school_class: SchoolClass) -> float:
    """A desk begins with the upgrade that made it, so a game from an earlier release is still there."""
    desk = work.store.desks.get(school_class.desk_id)
    return work.now - max(school_class.halted_at or work.now, desk.created_at if desk else 0)


def _play_out(work: Work, school_class: SchoolClass, tournament: Tournament) -> None:
    """As "Finish now" would, but in one go."""
    ring(work, tournament)
    for table in unfinished_tables(work, tournament):
        table.row.held_move = {}
        for seat in (seat for seat in table.row.seats if seat.person_id):
            table.send_stand_in(seat, clocks.TO_THE_END)
        while table.match.position.step != "over":
            for move in think(Cue(table.row, table.match, True), work.backend.rng):
                table.play(move)
        table.save()
    save_class(work, school_class)


def put_away(work: Work, school_class: SchoolClass, *, everything: bool = False) -> None:
    """Yesterday's podium, and after a summer all else. Today's round always stays."""
    tournament, timing = work.store.classes.tournament(school_class.tournament_id), work.backend.timing
    idle = _idle_for(work, school_class)
    everything |= timing.summer < idle < _WRONG_CLOCK * timing.day
    is_stale = idle > timing.day and school_class.guessing and school_class.guessing.is_over
    if is_stale or (everything and school_class.activity != Activity.TEST):
        turn_to(work, school_class, None)
    if not tournament:
        return
    if everything and tournament.stage == PLAYING and idle > timing.day:
        _play_out(work, school_class, tournament)
    if everything and tournament.stage == BETWEEN:
        tournament.last = True
        wind_up(work, school_class, tournament)
    is_old = work.now - (tournament.ended_at or tournament.created_at) > timing.day
    if tournament.stage == PODIUM and (everything or is_old):
        school_class.tournament_id, school_class.paused = None, False
