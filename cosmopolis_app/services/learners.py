"""Who is learning at an address: a pupil, or the browser's own person."""

from cosmopolis_app.services.classes.access import as_pupil, is_confirmed
from cosmopolis_app.services.memories import learner_of
from cosmopolis_app.services.people import hashed, person_for
from cosmopolis_app.services.venue import Work
from cosmopolis_app.store.models import Learner, SchoolClass


def signed_in_at(work: Work, cookie: str) -> tuple[str, bool]:
    """The code of the class in which the browser last was a pupil, and whether it still counts as them."""
    known = work.store.classes.known_to(hashed(cookie))
    for school_class, device in sorted(known, key=lambda each: -(each[1].confirmed_at or 0)):
        if device.pupil_id and (pupil := work.store.classes.pupil(device.pupil_id)) and not pupil.removed:
            return school_class.code, is_confirmed(device, work.venue.timing, work.now)
    return "", False


def as_learner(work: Work, cookie: str, address: str) -> tuple[Learner, SchoolClass | None]:
    """At /learn, a browser that is signed in as a pupil is that pupil."""
    if address.lower().startswith("/learn"):
        code, confirmed = signed_in_at(work, cookie)
        address = f"/c/{code}" if confirmed else ""
    if not address.lower().startswith("/c/"):
        return learner_of(work, person_for(work, cookie).id), None
    school_class, pupil = as_pupil(work, cookie, address)
    return learner_of(work, pupil.id), school_class
