"""How pupils come in, say who they are, and go."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.rows import MOST_PUPILS
from cosmopolis_app.services.core.codes import PERSONAL_LENGTH, new_code
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.snapshots import public_names
from cosmopolis_app.services.people import access, devices
from cosmopolis_app.services.people.names import friendly_name, hashed, read_name, same_name, unlike
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.badges import BADGES
from cosmopolis_app.store.class_settings import settings_of
from cosmopolis_app.store.models import Device, Person, Pupil, SchoolClass


def add_pupils(work: Work, school_class: SchoolClass, count: int) -> list[Pupil]:
    classmates, rng = work.store.classes.pupils(school_class.id), work.backend.rng
    if len(classmates) + count > MOST_PUPILS:
        raise Refusal("class_full", most=MOST_PUPILS)
    taken, people = [pupil.alias for pupil in classmates], []
    for _ in range(count):
        people.append(Person(id=new_id(), name=unlike(friendly_name(rng, taken), taken), created_at=work.now))
        taken.append(people[-1].name)
    pupils = [
        Pupil(
            id=person.id,
            class_id=school_class.id,
            number=number,
            code=new_code(rng, PERSONAL_LENGTH),
            alias=person.name,
            away_since=0,
        )
        for number, person in enumerate(people, classmates[-1].number + 1 if classmates else 0)
    ]
    work.store.add(*people)
    work.store.add(*pupils)
    return pupils


def see_off(work: Work, school_class: SchoolClass, pupil: Pupil) -> None:
    """Nobody waits for this pupil. If they are still here on another device, saving the class undoes it."""
    pupil.away_since = 0
    if (seated := access.seat_now(work, school_class, pupil)) and not seated[0].row.finished:
        table, seat = seated
        seat.away_since = work.now
        table.send_stand_in(seat, clocks.UNTIL_BACK)
        table.save()


def _is_unused(work: Work, pupil: Pupil) -> bool:
    """A name that was only handed out would clutter the class. Nobody has its code, so nobody can miss it."""
    store, learning = work.store.classes, work.store.learning
    learner, person = learning.learner(pupil.id), work.store.person_with_id(pupil.id)
    return not (
        pupil.code_shown
        or pupil.given
        or pupil.school_id
        or pupil.removed
        or pupil.double_time
        or pupil.apart_from
        or (person and pupil.alias != person.name)
        or (learner and learner.met)
        or learning.memories(pupil.id)
        or any(paper.given for paper in learning.papers_of(pupil.id))
        or pupil.excused_from
        or store.placings_of(pupil.id)
        or any(device.pupil_id == pupil.id for device in store.devices(pupil.class_id))
    )


def _hand_over(work: Work, school_class: SchoolClass, device: Device, to: Pupil | None) -> None:
    """Between the two of a pair, the pair goes on. Otherwise it ends."""
    store, partner_id = work.store.classes, devices.partners(work, school_class.id).get(device.cookie_hash)
    was = store.pupil(device.pupil_id) if device.pupil_id else None
    within_pair = bool(to and was and partner_id and to.id in (partner_id, was.id))
    if not within_pair:
        for row in devices.sharers(work, device):
            row.is_partner = False
        if to:
            devices.leave_pair(work, school_class.id, to.id)
    device.pupil_id, device.confirmed_at = to and to.id, work.now
    if to:
        devices.note_sign_in(work, device, to.id)
    if was is not to:
        device.disowned_at = None
        if was and within_pair:
            devices.note_sign_in(work, device, was.id, is_partner=True)
        elif was and not partner_id and _is_unused(work, was):
            store.delete_people([was.id])
        elif was:
            see_off(work, school_class, was)


def let_in(work: Work, cookie: str, code: str) -> SchoolClass:
    """Safe to repeat. A new device gets a name at once, unless its pupil may well have a personal code."""
    school_class = access.find_class(work, code)
    device = work.store.classes.device(school_class.id, hashed(cookie))
    if (device is None or device.confirmed_at is None) and not school_class.locked:
        pupils = work.store.classes.pupils(school_class.id)
        first_day = not pupils or work.now - school_class.created_at < work.backend.timing.day
        if first_day and len(pupils) < MOST_PUPILS and not any(pupil.given for pupil in pupils):
            device = access.device_for(work, school_class, cookie)
            _hand_over(work, school_class, device, *add_pupils(work, school_class, 1))
    return school_class


@use_case
def join_as_new(work: Work, cookie: str, code: str) -> None:
    school_class = access.find_class(work, code)
    device = access.device_for(work, school_class, cookie)
    if device.pupil_id is None:
        if school_class.locked:
            raise Refusal("class_locked")
        _hand_over(work, school_class, device, *add_pupils(work, school_class, 1))
        save_class(work, school_class)


@use_case
def use_personal_code(work: Work, cookie: str, typed: str) -> str:
    """Returns the code of the pupil's class."""
    pupil = access.pupil_with_code(work, typed)
    school_class = work.store.classes.get(pupil.class_id)
    assert school_class
    if pupil.removed:
        raise Refusal("pupil_removed")
    _hand_over(work, school_class, access.device_for(work, school_class, cookie), pupil)
    save_class(work, school_class)
    return school_class.code


@use_case
def still_me(work: Work, cookie: str, code: str, same: bool) -> None:
    """The answer to "Are you still …?", and to "Not you?"."""
    school_class = access.find_class(work, code)
    device = work.store.classes.device(school_class.id, hashed(cookie))
    if device and device.pupil_id:
        _hand_over(work, school_class, device, work.store.classes.pupil(device.pupil_id) if same else None)
        save_class(work, school_class)


def _sharer(work: Work, device: Device | None, pupil_id: str) -> Pupil:
    known = device and any(each.pupil_id == pupil_id for each in devices.sharers(work, device))
    if not known or not (pupil := work.store.classes.pupil(pupil_id)):
        raise Refusal("type_your_code")
    return pupil


@use_case
def switch_to(work: Work, cookie: str, code: str, pupil_id: str) -> None:
    """Someone who has used this device today."""
    school_class = access.find_class(work, code)
    device = work.store.classes.device(school_class.id, hashed(cookie))
    if not device or device.pupil_id != pupil_id:
        pupil = _sharer(work, device, pupil_id)
        _hand_over(work, school_class, access.device_for(work, school_class, cookie), pupil)
        save_class(work, school_class)


@use_case
def pair_up(work: Work, cookie: str, code: str, pupil_id: str, typed: str | None) -> None:
    """With someone who has used this device today, or else by a personal code, or else with a newcomer."""
    school_class, pupil = access.as_pupil(work, cookie, code)
    device = access.device_for(work, school_class, cookie)
    if device.cookie_hash in devices.partners(work, school_class.id):
        return
    if pupil_id:
        partner = _sharer(work, device, pupil_id)
    elif typed is not None:
        partner = access.pupil_with_code(work, typed)
    elif school_class.locked:
        raise Refusal("class_locked")
    else:
        (partner,) = add_pupils(work, school_class, 1)
    if partner.class_id != school_class.id or partner is pupil:
        raise Refusal("not_a_classmate")
    if partner.removed:
        raise Refusal("pupil_removed")
    for each in (pupil, partner):
        devices.leave_pair(work, school_class.id, each.id)
    devices.note_sign_in(work, device, partner.id, is_partner=True)
    save_class(work, school_class)


@use_case
def stop_sharing(work: Work, cookie: str, code: str) -> None:
    """The device forgets everyone but the pupil who is using it."""
    school_class = access.find_class(work, code)
    if device := work.store.classes.device(school_class.id, hashed(cookie)):
        for row in devices.sharers(work, device):
            work.store.delete(row)
        save_class(work, school_class)


@use_case
def still_here(work: Work, cookie: str, code: str) -> None:
    """From a pupil who let their time run out."""
    school_class, pupil = access.as_pupil(work, cookie, code)
    if seated := access.seat_now(work, school_class, pupil):
        table, seat = seated
        table.hear_from(seat)
        table.save()
        save_class(work, school_class)


@use_case
def type_name(work: Work, cookie: str, code: str, typed: str) -> None:
    school_class, pupil = access.as_pupil(work, cookie, code)
    if pupil.given or not settings_of(school_class).typed_names:
        raise Refusal("no_typed_names")
    name = read_name(typed)
    others = [other for other in work.store.classes.pupils(school_class.id) if other is not pupil]
    if any(same_name(name, taken) for taken in (*public_names(others).values(), *(o.given for o in others))):
        raise Refusal("name_taken")
    pupil.alias = name
    save_class(work, school_class)


@use_case
def own_code(work: Work, cookie: str, code: str) -> str:
    _, pupil = access.as_pupil(work, cookie, code)
    pupil.code_shown = True
    return pupil.code


@use_case
def choose_badge(work: Work, cookie: str, code: str, badge: str) -> None:
    school_class, pupil = access.as_pupil(work, cookie, code)
    if badge not in BADGES:
        raise Refusal("no_such_setting")
    pupil.badge = badge
    save_class(work, school_class)
