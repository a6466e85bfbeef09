"""Who is learning at an address: a pupil, or the browser's own person."""

from collections.abc import Sequence
from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.passports import copy_passport, empty_passport, learner_of
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.lessons.sittings import deadline
from cosmopolis_app.services.lessons.snapshots import public_names
from cosmopolis_app.services.people.access import PLAYING, as_pupil, find_class
from cosmopolis_app.services.people.devices import sharers
from cosmopolis_app.services.people.names import hashed, is_confirmed, known_person, person_for
from cosmopolis_app.store.models import Check, Device, Learner, Paper, Pupil, SchoolClass


class OtherPassport(NamedTuple):
    owner_id: str
    name: str  # empty for the browser's own
    cities: int


class Holder(NamedTuple):
    """The pupil whose passport a browser uses, or will once they have said that it is still them."""

    name: str = ""
    class_code: str = ""
    confirmed: bool = False
    checking: bool = False  # their class
    playing: bool = False
    other: OtherPassport | None = None  # which they can carry over
    sharers: Sequence[tuple[str, str]] = ()  # the ids and names of the others who have used the device today
    partner: str = ""  # the name of one of those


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


def is_checking(school_class: SchoolClass) -> bool:
    """Not if the class has walked away from its check, which may then stay open for a week."""
    return bool(school_class.check_id) and not school_class.waiting_for


def own_sitting(work: Work, school_class: SchoolClass, pupil_id: str) -> tuple[Check, Paper] | None:
    """What the pupil is sitting apart from the class."""
    paper, pupil = work.store.learning.being_sat(pupil_id), work.store.classes.pupil(pupil_id)
    check = paper and work.store.learning.check(paper.check_id)
    if (
        paper
        and pupil
        and check
        and check.id != school_class.check_id
        and work.now < deadline(check, paper, pupil)
    ):
        return check, paper
    return None


def free_learner(work: Work, cookie: str, address: str) -> tuple[Learner, SchoolClass | None]:
    """For whatever shows where cities are, which is closed during a check."""
    learner, school_class = as_learner(work, cookie, address)
    if school_class and is_checking(school_class):
        raise Refusal("check_running")
    if school_class and own_sitting(work, school_class, learner.id):
        raise Refusal("paper_open")
    return learner, school_class


def _other_passport(work: Work, cookie: str, device: Device, pupil: Pupil) -> OtherPassport | None:
    """The browser's own, or else that of its pupil in another class, if it has something to add."""
    store, person = work.store, known_person(work, cookie)
    devices = (other for _, other in store.classes.known_to(hashed(cookie)) if other is not device)
    owners = [(person.id, "")] if person else []
    owners += [
        (p.id, _first_name(p)) for d in devices if d.pupil_id and (p := store.classes.pupil(d.pupil_id))
    ]
    for owner_id, name in owners:
        learner = store.learning.learner(owner_id)
        if learner and learner.active_at > (device.disowned_at or 0):
            cities = _cities(work, owner_id)
            if cities - _cities(work, pupil.id) or (cities and not name):
                return OtherPassport(owner_id, name, len(cities))
    return None


def _cities(work: Work, person_id: str) -> set[str]:
    learner = work.store.learning.learner(person_id)
    return {*(learner.met if learner else ()), *(row.city for row in work.store.learning.memories(person_id))}


def _first_name(pupil: Pupil) -> str:
    return pupil.given or pupil.alias


def _shared(work: Work, school_class: SchoolClass, cookie: str) -> Holder:
    device = work.store.classes.device(school_class.id, hashed(cookie))
    others = sharers(work, device) if device else []
    names = public_names(work.store.classes.pupils(school_class.id)) if others else {}
    return Holder(
        class_code=school_class.code,
        sharers=[(each.pupil_id, names[each.pupil_id]) for each in others],
        partner=next((names[each.pupil_id] for each in others if each.is_partner), ""),
    )


@query
def holder(work: Work, cookie: str, address: str) -> Holder:
    if not (found := _signed_in(work, cookie, address)):
        return (
            _shared(work, find_class(work, address), cookie)
            if address.lower().startswith("/c/")
            else Holder()
        )
    school_class, device, pupil = found
    confirmed = is_confirmed(device, work.backend.timing, work.now)
    tournament = work.store.classes.tournament(school_class.tournament_id)
    return _shared(work, school_class, cookie)._replace(
        name=_first_name(pupil),
        confirmed=confirmed,
        checking=is_checking(school_class),
        playing=bool(tournament and tournament.stage == PLAYING) and school_class.halted_at is None,
        other=_other_passport(work, cookie, device, pupil) if confirmed else None,
    )


@use_case
def carry_over(work: Work, cookie: str, code: str, name: str, wanted: bool) -> None:
    """`name` is the pupil to whom the page made the offer: the device may have changed hands since.

    The browser's own passport is moved. One in another class is copied, since that class goes on.
    """
    school_class, pupil = as_pupil(work, cookie, code)
    device = work.store.classes.device(school_class.id, hashed(cookie))
    if device is None or name != _first_name(pupil):
        raise Refusal("say_who_first")
    if not wanted:
        device.disowned_at = work.now
    elif other := _other_passport(work, cookie, device, pupil):
        copy_passport(work, other.owner_id, pupil.id)
        if not other.name:
            empty_passport(work, learner_of(work, other.owner_id))
