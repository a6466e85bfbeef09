"""Who is learning at an address: a pupil, or the browser's own person."""

from typing import NamedTuple

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.answers.passports import copy_passport, empty_passport, learner_of
from cosmopolis_app.services.assignments.own_work import free_pupil
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, query, use_case
from cosmopolis_app.services.lessons.stages import PLAYING
from cosmopolis_app.services.people.access import as_pupil, at_class
from cosmopolis_app.services.people.devices import known_person, person_for
from cosmopolis_app.services.people.names import public_names
from cosmopolis_app.store.asking import Learner
from cosmopolis_app.store.models import Activity, SchoolClass
from cosmopolis_app.store.people import Pupil, SignIn


class OtherPassport(NamedTuple):
    owner_id: str
    name: str  # empty for the browser's own
    cities: int


class Holder(NamedTuple):
    """The pupil whose passport a browser uses, or will once they have said that it is still them."""

    name: str = ""
    class_code: str = ""
    confirmed: bool = False
    checking: bool = False  # their class is sitting a test
    playing: bool = False
    other: OtherPassport | None = None  # which they can carry over
    id: str = ""
    class_id: str = ""
    partner: tuple[str, str] | None = None  # their id and name


def in_their_class(work: Work, actor: Actor) -> Actor:
    """Away from a class's pages, a browser is the pupil who last said that they use it, if there is one."""
    for _, pupil in [] if actor.in_class else work.store.people.pupils_at(actor.browser):
        if school_class := work.store.classes.get(pupil.class_id):
            return Actor(actor.browser, school_class.code, in_class=True)
    return actor


def as_learner(work: Work, actor: Actor) -> tuple[Learner, SchoolClass | None]:
    if not actor.in_class:
        return learner_of(work, person_for(work, actor).id), None
    school_class, pupil = as_pupil(work, actor)
    return learner_of(work, pupil.id), school_class


def free_learner(work: Work, actor: Actor) -> tuple[Learner, SchoolClass | None]:
    """For whatever shows where cities are."""
    if (actor := in_their_class(work, actor)).in_class:
        school_class, pupil = free_pupil(work, actor)
        return learner_of(work, pupil.id), school_class
    return as_learner(work, actor)


def _other_passport(work: Work, actor: Actor, user: SignIn, pupil: Pupil) -> OtherPassport | None:
    """The browser's own, or else that of its pupil in another class, if it has something to add."""
    store, person = work.store, known_person(work, actor)
    owners = [(person.id, "")] if person else []
    owners += [(p.id, p.given or p.name) for _, p in store.people.pupils_at(actor.browser) if p is not pupil]
    for owner_id, name in owners:
        learner = store.people.learner(owner_id)
        if learner and learner.active_at > user.disowned_at:
            cities = _cities(work, owner_id)
            if cities - _cities(work, pupil.id) or (cities and not name):
                return OtherPassport(owner_id, name, len(cities))
    return None


def _cities(work: Work, person_id: str) -> set[str]:
    learner = work.store.people.learner(person_id)
    return {*(learner.met if learner else ()), *(row.city for row in work.store.people.memories(person_id))}


@query
def holder(work: Work, actor: Actor) -> Holder:
    if not (actor := in_their_class(work, actor)).in_class:
        return Holder()
    school_class, device = at_class(work, actor)
    if not device.user or not (pupil := work.store.people.pupil(device.pupil_id)):
        return Holder(class_code=school_class.code, class_id=school_class.id)
    confirmed = work.now < device.until(work.backend.timing)
    tournament = work.store.classes.tournament(school_class.tournament_id)
    names = public_names(work.store.people.pupils(school_class.id)) if device.partner else {}
    return Holder(
        id=pupil.id,
        class_id=school_class.id,
        name=pupil.given or pupil.name,
        class_code=school_class.code,
        confirmed=confirmed,
        checking=school_class.activity == Activity.TEST,
        playing=bool(tournament and tournament.stage == PLAYING) and school_class.halted_at is None,
        other=_other_passport(work, actor, device.user, pupil) if confirmed else None,
        partner=(device.partner_id, names[device.partner_id]) if device.partner else None,
    )


@use_case
def carry_over(work: Work, actor: Actor, pupil_id: str, wanted: bool) -> None:
    """The pupil is the one to whom the page made the offer: the device may have changed hands since.

    The browser's own passport is moved. One in another class is copied, since that class goes on.
    """
    (_, pupil), (_, device) = as_pupil(work, actor), at_class(work, actor)
    if not device.user or pupil_id != pupil.id:
        raise Refusal("say_who_first")
    if not wanted:
        device.user.disowned_at = work.now
    elif other := _other_passport(work, actor, device.user, pupil):
        copy_passport(work, other.owner_id, pupil.id)
        if not other.name:
            empty_passport(work, learner_of(work, other.owner_id))
