"""Who is learning: a pupil on a class's page, and otherwise the browser's own person."""

from cosmopolis_app.services.classes.access import as_pupil
from cosmopolis_app.services.people import person_for
from cosmopolis_app.services.venue import Work
from cosmopolis_app.store.models import Learner, SchoolClass


def learner_of(work: Work, person_id: str) -> Learner:
    learner = work.store.learning.learner(person_id)
    if learner is None:
        work.store.add(learner := Learner(id=person_id))
    return learner


def as_learner(work: Work, cookie: str, address: str) -> tuple[Learner, SchoolClass | None]:
    if not address.lower().startswith("/c/"):
        return learner_of(work, person_for(work, cookie).id), None
    school_class, pupil = as_pupil(work, cookie, address)
    return learner_of(work, pupil.id), school_class
