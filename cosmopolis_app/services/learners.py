"""Who is learning at an address: a pupil, or the browser's own person."""

from typing import NamedTuple

from cosmopolis_app.engine.moves import Refusal
from cosmopolis_app.services.classes.access import as_pupil, find_class
from cosmopolis_app.services.memories import learner_of, move_passport
from cosmopolis_app.services.people import hashed, is_confirmed, known_person, person_for
from cosmopolis_app.services.venue import Work, query, use_case
from cosmopolis_app.store.models import Device, Learner, Pupil, SchoolClass


class Holder(NamedTuple):
    """The pupil whose passport a browser uses, or will once they have said that it is still them."""

    name: str = ""
    class_code: str = ""
    confirmed: bool = False
    cities_left_behind: int = 0  # in the browser's own passport, which they can carry over


def _signed_in(work: Work, cookie: str, address: str) -> tuple[SchoolClass, Device, Pupil] | None:
    """On a class's page, to that class; anywhere else, to the class that the browser said last."""
    store = work.store.classes
    if address.lower().startswith("/c/"):
        school_class = find_class(work, address)
        device = store.device(school_class.id, hashed(cookie))
        pupil = store.pupil(device.pupil_id) if device and device.pupil_id else None
        return (school_class, device, pupil) if device and pupil else None
    found = store.signed_in(hashed(cookie))
    school_class = found and store.get(found[1].class_id)
    return (school_class, *found) if found and school_class else None


def as_learner(work: Work, cookie: str, address: str) -> tuple[Learner, SchoolClass | None]:
    """At /learn, a browser that is signed in as a pupil is that pupil, and on a new day must say so."""
    if address.lower().startswith("/learn") and (found := _signed_in(work, cookie, address)):
        address = f"/c/{found[0].code}"
    if not address.lower().startswith("/c/"):
        return learner_of(work, person_for(work, cookie).id), None
    school_class, pupil = as_pupil(work, cookie, address)
    return learner_of(work, pupil.id), school_class


def _left_behind(work: Work, cookie: str, device: Device) -> int:
    person = known_person(work, cookie)
    own = person and work.store.learning.learner(person.id)
    if not own or own.active_at <= (device.disowned_at or 0):
        return 0
    return len({*own.met, *(row.city for row in work.store.learning.memories(own.id))})


@query
def holder(work: Work, cookie: str, address: str) -> Holder:
    if not (found := _signed_in(work, cookie, address)):
        return Holder()
    school_class, device, pupil = found
    confirmed = is_confirmed(device, work.venue.timing, work.now)
    cities = _left_behind(work, cookie, device) if confirmed else 0
    return Holder(pupil.given or pupil.alias, school_class.code, confirmed, cities)


@use_case
def carry_over(work: Work, cookie: str, code: str, name: str, wanted: bool) -> None:
    """`name` is the pupil to whom the page made the offer: the device may have changed hands since."""
    school_class, pupil = as_pupil(work, cookie, code)
    device = work.store.classes.device(school_class.id, hashed(cookie))
    if device is None or name != (pupil.given or pupil.alias):
        raise Refusal("say_who_first")
    if wanted:
        move_passport(work, person_for(work, cookie).id, pupil.id)
    else:
        device.disowned_at = work.now
