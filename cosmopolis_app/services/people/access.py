"""Finding a class, what the calling browser is to it, and the secrets that open a membership."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.codes import PERSONAL_LENGTH, new_code, read_code
from cosmopolis_app.services.core.work import Work
from cosmopolis_app.services.people.devices import Device, device_at
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Credential, Member, Membership, Pupil

_LENGTHS = {Pupil: PERSONAL_LENGTH, Member: 24}  # letters: 47 and 94 bits


def find_class(work: Work, typed: str) -> SchoolClass:
    code = read_code(typed)
    school_class = work.store.classes.with_code(code)

    def belongs(browser: str) -> object:
        assert school_class
        teaches = work.store.desks.teaching(browser=browser, class_id=school_class.id)
        return teaches or device_at(work, browser, school_class.id) != Device()

    work.backend.limits.note_code(code, right=bool(school_class), belongs=belongs)
    if school_class is None:
        raise Refusal("no_such_class")
    return school_class


def pupil_with_code(work: Work, typed: str) -> Pupil:
    pupil = work.store.people.opened_by(read_code(typed, personal=True), Pupil)
    if pupil is None:
        raise Refusal("no_such_pupil_code")
    return pupil


def refuse_if_archived(school_class: SchoolClass) -> None:
    if school_class.archived_at is not None:
        raise Refusal("class_archived")


def at_class(work: Work, actor: Actor) -> tuple[SchoolClass, Device]:
    refuse_if_archived(school_class := find_class(work, actor.code))
    return school_class, device_at(work, actor.browser, school_class.id)


def taught_from(work: Work, actor: Actor) -> dict[str, bool]:
    """By the id of each class, whether it is as its owner."""
    return {each.class_id: each.is_owner for each in work.store.desks.teaching(browser=actor.browser)}


def owns(work: Work, actor: Actor, class_id: str) -> bool:
    return any(each.is_owner for each in work.store.desks.teaching(browser=actor.browser, class_id=class_id))


def as_teacher(work: Work, actor: Actor, *, archived_too: bool = False) -> SchoolClass:
    """An archived class can be read, but not changed."""
    school_class = find_class(work, actor.code)
    if not work.store.desks.teaching(browser=actor.browser, class_id=school_class.id):
        raise Refusal("teacher_only")
    if school_class.archived_at is not None and not (archived_too or work.is_reading):
        raise Refusal("archived")
    return school_class


def as_owner(work: Work, actor: Actor, *, archived_too: bool = False) -> SchoolClass:
    """For deleting, moving and archiving, which a colleague may not do."""
    if not owns(work, actor, (school_class := as_teacher(work, actor, archived_too=archived_too)).id):
        raise Refusal("owner_only")
    return school_class


def as_pupil(work: Work, actor: Actor) -> tuple[SchoolClass, Pupil]:
    school_class, device = at_class(work, actor)
    pupil = work.store.people.pupil(device.pupil_id)
    if not pupil or work.now >= device.until(work.backend.timing):
        raise Refusal("say_who_first")
    if pupil.removed:
        raise Refusal("pupil_removed")
    return school_class, pupil


def has_proved(work: Work, actor: Actor, seconds: float) -> bool:
    """Whether the pupil joined or typed their personal code at this device, so lately."""
    user = at_class(work, actor)[1].user
    return bool(user and user.proved_at and work.now - user.proved_at < seconds)


def pupil_of(work: Work, school_class: SchoolClass, pupil_id: str) -> Pupil:
    pupil = work.store.people.pupil(pupil_id) if pupil_id.isalnum() else None
    if pupil is None or pupil.class_id != school_class.id:
        raise Refusal("no_such_pupil")
    return pupil


def new_credential(work: Work, membership: Membership) -> Credential:
    return Credential(
        secret=new_code(work.backend.rng, _LENGTHS[type(membership)]), membership_id=membership.id
    )


def secret_of(work: Work, membership: Membership) -> str:
    """A seat's is made when it is first asked for."""
    if not (secret := work.store.people.secrets([membership.id]).get(membership.id)):
        work.store.add(made := new_credential(work, membership))
        return made.secret
    return secret


def revoke(work: Work, membership: Membership) -> None:
    for credential in work.store.people.credentials(membership.id):
        work.store.delete(credential)
