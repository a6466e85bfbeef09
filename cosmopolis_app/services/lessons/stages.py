"""What a class is doing, and what that lets its teacher and its pupils do."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.people.access import as_pupil
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.models import Activity, SchoolClass
from cosmopolis_app.store.people import Pupil
from cosmopolis_app.store.tables import Seat

PLAYING, BETWEEN, PODIUM = "playing", "between", "podium"  # the stages of a tournament


def between_rounds(work: Work, school_class: SchoolClass) -> None:
    """For something that the whole class does. The next round then waits for the teacher."""
    if school_class.activity == Activity.TEST:
        raise Refusal("check_is_open")
    if tournament := work.store.classes.tournament(school_class.tournament_id):
        if tournament.stage == PLAYING:
            raise Refusal("round_running")
        tournament.next_at = None


def seat_now(work: Work, school_class: SchoolClass, pupil: Pupil) -> tuple[LiveTable, Seat] | None:
    """The pupil's seat in the round that is being played."""
    tournament = work.store.classes.tournament(school_class.tournament_id)
    if tournament and tournament.stage == PLAYING:
        placing = work.store.classes.placing(tournament.id, tournament.round, pupil.id)
        if placing and placing.table_id:
            table = LiveTable.open(work, placing.table_id)
            return table, table.row.seats[placing.seat]
    return None


def refuse_if_paused(school_class: SchoolClass) -> None:
    if school_class.paused or school_class.waiting_for:
        raise Refusal("paused" if school_class.paused else "waiting_for_class")


def at_table(work: Work, actor: Actor) -> tuple[LiveTable, Seat]:
    school_class, pupil = as_pupil(work, actor)
    refuse_if_paused(school_class)
    seated = seat_now(work, school_class, pupil)
    if seated is None:
        raise Refusal("not_seated")
    return seated
