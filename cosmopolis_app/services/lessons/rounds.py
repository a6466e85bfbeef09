"""The teacher leads a tournament from round to round.

`moment` is the one that the console showed, so that a second tab's press, or a double tap, does nothing.
"""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Backend, Work, brief, query, use_case
from cosmopolis_app.services.lessons import dealing, saving
from cosmopolis_app.services.lessons.attendance import attending, go_on_with, idle_at
from cosmopolis_app.services.lessons.saving import teachers_change
from cosmopolis_app.services.lessons.stages import BETWEEN, PLAYING, PODIUM
from cosmopolis_app.services.people.access import as_teacher
from cosmopolis_app.services.table import clocks
from cosmopolis_app.store.models import SchoolClass, Seatings, Tournament
from cosmopolis_app.tournament.seating import MOST_PUPILS

EXTRA_SECONDS = 120


def moment_of(tournament: Tournament | None, tournaments: int) -> str:
    return (
        f"{tournament.number}.{tournament.round}.{tournament.stage}" if tournament else f"{tournaments + 1}.0"
    )


def _at(work: Work, school_class: SchoolClass, moment: str) -> Tournament | None:
    """The class's tournament, if it is still at that moment."""
    tournament = work.store.classes.tournament(school_class.tournament_id)
    return tournament if tournament and moment == moment_of(tournament, 0) else None


@query
def _plan_for_teacher(work: Work, actor: Actor) -> Seatings:
    return dealing.plan_ahead(work, as_teacher(work, actor))


@brief
def next_round(backend: Backend, actor: Actor, moment: str) -> None:
    """The first one starts a tournament."""
    _deal(backend, actor, moment, _plan_for_teacher(backend, actor))


@use_case
def _deal(work: Work, actor: Actor, moment: str, plan: Seatings) -> None:
    school_class = as_teacher(work, actor)
    tournament = work.store.classes.tournament(school_class.tournament_id)
    now = moment_of(tournament, len(work.store.classes.tournaments(school_class.id)))
    if moment != now or (tournament and tournament.stage != BETWEEN):
        return
    if school_class.paused:
        raise Refusal("resume_first")
    if tournament is None:
        tournament = dealing.new_tournament(work, school_class)
        work.store.add(tournament)
        school_class.tournament_id = tournament.id
    dealing.deal_round(work, school_class, tournament, plan)
    go_on_with(work, school_class, attending(work, school_class))
    saving.save_class(work, school_class)


def _starts_by_itself(work: Work, school_class: SchoolClass) -> Tournament | None:
    tournament = work.store.classes.tournament(school_class.tournament_id)
    is_time = tournament and tournament.next_at is not None and tournament.next_at <= work.now
    return tournament if is_time and school_class.halted_at is None else None


@query
def _plan_if_due(work: Work, class_id: str) -> Seatings:
    school_class = work.store.classes.get(class_id)
    return dealing.plan_ahead(work, school_class) if school_class else Seatings()


@use_case
def _move_on(work: Work, class_id: str, plan: Seatings | None) -> bool:
    """Returns whether a round is due, for which it needs a plan."""
    school_class = work.store.classes.get(class_id)
    if not school_class or school_class.due_at is None or school_class.due_at > work.now:
        return False
    if plan is None and _starts_by_itself(work, school_class):
        return True
    saving.save_class(work, school_class)  # a device may be due to ask who is using it
    if plan is not None and (tournament := _starts_by_itself(work, school_class)):
        if 0 < len(attending(work, school_class)) <= MOST_PUPILS:
            dealing.deal_round(work, school_class, tournament, plan)
        else:
            saving.wind_up(work, school_class, tournament)
        saving.save_class(work, school_class)
    return False


def move_class_on(backend: Backend, class_id: str) -> None:
    if _move_on(backend, class_id, None):
        backend.scheduler.aside(
            class_id, lambda: _move_on(backend, class_id, _plan_if_due(backend, class_id))
        )


@teachers_change
def pause(work: Work, school_class: SchoolClass, paused: bool) -> None:
    school_class.paused = paused


@use_case
def carry_on(work: Work, actor: Actor) -> None:
    """Without the pupils for whom the class has paused by itself."""
    school_class = as_teacher(work, actor)
    if school_class.waiting_for:
        tournament = work.store.classes.tournament(school_class.tournament_id)
        idle = idle_at(
            table.row for table in work.tables(tournament.table_ids if tournament else ()).values()
        )
        pupils = work.store.people.pupils(school_class.id)
        here = [pupil for pupil in pupils if pupil.away_since is None and pupil.id not in idle]
        if not here:
            raise Refusal("no_pupils")
        go_on_with(work, school_class, here)
        saving.save_class(work, school_class)


@use_case
def add_time(work: Work, actor: Actor, moment: str, seconds_seen: int) -> None:
    school_class = as_teacher(work, actor)
    if not (tournament := _at(work, school_class, moment)) or tournament.stage != PLAYING:
        raise Refusal("no_round")
    if not tournament.round_seconds or tournament.bell_rung:
        raise Refusal("no_round_clock")
    if tournament.round_seconds == seconds_seen:
        tournament.round_seconds += EXTRA_SECONDS
        tournament.bell_at = tournament.bell_at and tournament.bell_at + EXTRA_SECONDS
        saving.save_class(work, school_class)


@use_case
def ring_bell(work: Work, actor: Actor, moment: str) -> None:
    school_class = as_teacher(work, actor)
    if (tournament := _at(work, school_class, moment)) and tournament.stage == PLAYING:
        saving.ring(work, tournament)
        saving.save_class(work, school_class)


@use_case
def finish_now(work: Work, actor: Actor, moment: str, whole_tournament: bool) -> None:
    """Stand-ins play out the last lap, quickly."""
    school_class = as_teacher(work, actor)
    if not (tournament := _at(work, school_class, moment)):
        return
    tournament.last, school_class.paused = tournament.last or whole_tournament, False
    if tournament.stage == PLAYING:
        saving.ring(work, tournament)
        for table in saving.unfinished_tables(work, tournament):
            for seat in (seat for seat in table.row.seats if seat.person_id):
                table.send_stand_in(seat, clocks.TO_THE_END)
            table.save()
    elif whole_tournament:
        saving.wind_up(work, school_class, tournament)
    saving.save_class(work, school_class)


@use_case
def make_last_round(work: Work, actor: Actor, round: int) -> None:
    """Lowers the number of rounds to the one that was dealt last, once the teacher has confirmed it."""
    school_class = as_teacher(work, actor)
    tournament = work.store.classes.tournament(school_class.tournament_id)
    if tournament and tournament.stage != PODIUM:
        if round != tournament.round:
            raise Refusal("rounds_played", played=tournament.round)
        school_class.settings = school_class.settings.model_copy(update={"rounds": round})
        saving.wind_up(work, school_class, tournament)
        saving.save_class(work, school_class)


@use_case
def new_tournament(work: Work, actor: Actor, moment: str) -> None:
    school_class = as_teacher(work, actor)
    if tournament := _at(work, school_class, moment):
        if tournament.stage != PODIUM:
            raise Refusal("tournament_running")
        school_class.tournament_id, school_class.paused = None, False
        saving.save_class(work, school_class)


@teachers_change
def feature(work: Work, school_class: SchoolClass, table_number: int) -> None:
    tournament = work.store.classes.tournament(school_class.tournament_id)
    if not tournament or not 1 <= table_number <= len(tournament.table_ids):
        raise Refusal("no_round")
    school_class.featured = table_number
