"""Moving a class from one activity to the next, which ends its race."""

from collections.abc import Mapping

from cosmopolis_app.services.answers.recording import end
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.asking import Attempt, ClassRace
from cosmopolis_app.store.models import Activity, SchoolClass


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
