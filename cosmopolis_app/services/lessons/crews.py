"""Making and changing a class's crews. They last until the teacher makes new ones."""

from collections import defaultdict
from statistics import fmean

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Backend, Work, brief, query
from cosmopolis_app.services.lessons.saving import teachers_change
from cosmopolis_app.services.lessons.scoring import earned_by
from cosmopolis_app.services.people.access import as_teacher, pupil_of
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.tournament.crews import CREWS, FEWEST, split

_TOURNAMENTS = 5  # the latest, which say how well each pupil plays


@query
def _proposed(work: Work, actor: Actor, count: int) -> dict[str, int]:
    """Strength is the share of right answers plus the share at the tables. A newcomer's is middling."""
    school_class, shares = as_teacher(work, actor), defaultdict[str, list[float]](lambda: [0.5])
    if count and not FEWEST <= count <= len(CREWS):
        raise Refusal("no_such_setting")
    for tournament in work.store.classes.tournaments(school_class.id)[-_TOURNAMENTS:]:
        for placing in work.store.classes.placings(tournament_id=tournament.id):
            shares[placing.pupil_id] += [float(earned_by(placing).share)] * bool(placing.scores)
    results = work.store.asking.results_by("person_id", class_id=school_class.id)

    def strength(pupil_id: str) -> float:
        misses, answers = results.get(pupil_id, (0, 0))
        return 1 - (misses + 2) / (answers + 4) + fmean(shares[pupil_id])

    ids = [each.id for each in work.store.people.pupils(school_class.id) if not each.removed]
    strengths = {id: strength(id) for id in work.backend.rng.sample(ids, len(ids))}
    return split(strengths, work.store.people.pupils_here(school_class.id), count) if count else {}


@teachers_change
def _use(work: Work, school_class: SchoolClass, count: int, crews: dict[str, int]) -> None:
    school_class.crews = count
    for pupil in work.store.people.pupils(school_class.id):
        pupil.crew = crews.get(pupil.id)


@brief
def make_crews(backend: Backend, actor: Actor, count: int) -> None:
    """With a count of 0, the class has none."""
    _use(backend, actor, count, _proposed(backend, actor, count))


@teachers_change
def move_to_crew(work: Work, school_class: SchoolClass, pupil_id: str, crew: int) -> None:
    if not 0 <= crew < school_class.crews:
        raise Refusal("no_such_setting")
    pupil_of(work, school_class, pupil_id).crew = crew
