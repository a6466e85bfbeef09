"""What a class is doing, how it moves on from that, and what it lets its teacher and its pupils do."""

from collections.abc import Mapping

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.recording import end
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.people.access import as_pupil
from cosmopolis_app.services.table.live import LiveTable
from cosmopolis_app.store.asking import Attempt, ClassRace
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


def places_in(races: Mapping[str, Attempt]) -> dict[str, int]:
    """Of the racers who have placed a city, the best first: by how many, and then by their time."""
    marks = {racer: (-race.score, race.used) for racer, race in races.items() if race.score}
    in_order = sorted(marks.values())
    return {racer: in_order.index(marks[racer]) + 1 for racer in sorted(marks, key=marks.__getitem__)}


def _end_race(work: Work, race: ClassRace) -> None:
    """Its places stand from now on. One in which nobody has placed a city gets no number."""
    runs = {each.person_id: each for each in work.store.asking.attempts(assignment_id=race.id)}
    removed = {pupil.id for pupil in work.store.people.pupils(race.class_id) if pupil.removed}
    places = places_in({id: run for id, run in runs.items() if id not in removed})
    for id, run in runs.items():
        run.place = places.get(id)
        end(run, run.ended_at or work.now)
    race.number = len(work.store.asking.dates(race.class_id, ClassRace)) + 1 if places else 0
    race.held_at = work.now


def turn_to(work: Work, school_class: SchoolClass, activity: Activity | None, subject: str = "") -> None:
    if race := work.store.asking.assignment(school_class.doing(Activity.RACE), ClassRace):
        _end_race(work, race)
    school_class.activity, school_class.subject, school_class.shown_step = activity, subject, None
    school_class.guessing = None
