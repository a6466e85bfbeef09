"""The clocks and the result of a race for the whole class."""

from collections.abc import Iterable

from cosmopolis_app.learning.race import Race, places_in, stored_race
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.store.models import Learner, RacePlace, RaceResult, SchoolClass


def races_of(school_class: SchoolClass, learners: Iterable[Learner]) -> dict[str, Race]:
    """In the race that is being run, by pupil."""
    races = ((learner.id, stored_race(learner.class_race)) for learner in learners)
    return {id: race for id, race in races if race and race.id == school_class.race.get("id")}


def shift_races(work: Work, school_class: SchoolClass, seconds: float, now: float) -> None:
    """A pause costs no time, and gives none back."""
    learners = work.store.learning.learners(school_class.id)
    for id, race in races_of(school_class, learners.values()).items():
        if race.since is not None:
            learners[id].class_race = race._replace(since=min(race.since + seconds, now))._asdict()


def leave_race(work: Work, school_class: SchoolClass) -> RaceResult | None:
    """Before the class does anything else. Returns the result of a race that this ends, which is kept."""
    store = work.store.classes
    if earlier := store.race_on_show(school_class.id):
        earlier.on_show = False
    if not school_class.race:
        return None
    races, result = races_of(school_class, work.store.learning.learners(school_class.id).values()), None
    removed = {pupil.id for pupil in work.store.people.pupils(school_class.id) if pupil.removed}
    if places := places_in({id: race for id, race in races.items() if id not in removed}):
        first = races[next(iter(places))]
        result = RaceResult(
            id=first.id,
            class_id=school_class.id,
            number=len(store.race_dates(school_class.id)) + 1,
            cities=len(first.placed) + len(first.left),
            ended_at=work.now,
            on_show=False,
            places=[
                RacePlace(pupil_id=id, place=places.get(id, 0), placed=len(race.placed), seconds=race.seconds)
                for id, race in races.items()
                if race.placed
            ],
        )
        work.store.add(result)
    school_class.race = {}
    return result
