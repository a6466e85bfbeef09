"""How pupils come in, say who they are, and go."""

from cosmopolis_app.refusal import Refusal
from cosmopolis_app.roster.rows import MOST_PUPILS
from cosmopolis_app.services.core import limits
from cosmopolis_app.services.core.actor import Actor
from cosmopolis_app.services.core.work import Work, new_id, use_case
from cosmopolis_app.services.lessons.saving import save_class
from cosmopolis_app.services.lessons.stages import seat_now
from cosmopolis_app.services.people import access, devices
from cosmopolis_app.services.people.access import new_credential, secret_of
from cosmopolis_app.services.people.names import friendly_name, public_names, read_name, same_name, unlike
from cosmopolis_app.services.table import clocks
from cosmopolis_app.services.table.badges import BADGES
from cosmopolis_app.store.models import SchoolClass
from cosmopolis_app.store.people import Person, Pupil, SignIn


def add_pupils(work: Work, school_class: SchoolClass, count: int) -> list[Pupil]:
    classmates, rng = work.store.people.pupils(school_class.id), work.backend.rng
    if len(classmates) + count > MOST_PUPILS:
        raise Refusal("class_full", most=MOST_PUPILS)
    if count and work.store.desks.count_pupils(school_class.desk_id) + count > limits.MOST_PUPILS:
        raise Refusal("too_many_pupils_in_all", most=limits.MOST_PUPILS)
    taken, people = [pupil.name for pupil in classmates], []
    for _ in range(count):
        people.append(Person(id=new_id(), name=unlike(friendly_name(rng, taken), taken), created_at=work.now))
        taken.append(people[-1].name)
    pupils = [
        Pupil(
            id=person.id,
            person_id=person.id,
            class_id=school_class.id,
            number=number,
            name=person.name,
            joined_at=work.now,
            away_since=0,
        )
        for number, person in enumerate(people, classmates[-1].number + 1 if classmates else 0)
    ]
    work.store.add(*people)
    work.store.add(*pupils)
    work.store.add(*(new_credential(work, pupil) for pupil in pupils))
    return pupils


def see_off(work: Work, school_class: SchoolClass, pupil: Pupil) -> None:
    """Nobody waits for this pupil. If they are still here on another device, saving the class undoes it."""
    pupil.away_since = 0
    if (seated := seat_now(work, school_class, pupil)) and not seated[0].row.finished:
        table, seat = seated
        seat.away_since = work.now
        table.send_stand_in(seat, clocks.UNTIL_BACK)
        table.save()


def _is_unused(work: Work, pupil: Pupil) -> bool:
    """A name that was only handed out would clutter the class. Nobody has its code, so nobody can miss it."""
    store = work.store
    learner, person = store.people.learner(pupil.id), store.people.get(pupil.id)
    return not (
        pupil.code_shown
        or pupil.given
        or pupil.school_id
        or pupil.removed
        or pupil.came_from
        or pupil.comment
        or pupil.double_time
        or pupil.apart_from
        or (person and pupil.name != person.name)
        or (learner and learner.met)
        or store.people.memories(pupil.id)
        or any(attempt.answered for attempt in store.asking.attempts(person_id=pupil.id))
        or any(each.excused or each.typed is not None for each in store.asking.handouts(pupil_id=pupil.id))
        or store.classes.placings(pupil_id=pupil.id)
        or store.people.sign_ins(membership_id=pupil.id)
    )


def _hand_over(work: Work, actor: Actor, school_class: SchoolClass, to: Pupil | None) -> None:
    """To someone who has joined or given their code. Unless they are of its pair, it forgets the pair."""
    device = devices.device_at(work, actor.browser, school_class.id)
    if to and to.id == device.partner_id:
        devices.swap(device)
    was, was_paired = work.store.people.pupil(device.pupil_id), bool(device.partner)
    if device.user is None:
        device.user = SignIn(browser=actor.browser, class_id=school_class.id)
        work.store.add(device.user)
    if was is not to:
        devices.end_pair(work, device)
        if to:
            devices.leave_pair(work, school_class.id, to.id)
        device.user.membership_id, device.user.disowned_at = to and to.id, 0
        if was and not was_paired and _is_unused(work, was):
            work.store.people.delete([was.id])
        elif was:
            see_off(work, school_class, was)
    device.user.confirmed_at = device.user.proved_at = work.now


def let_in(work: Work, actor: Actor) -> SchoolClass:
    """Safe to repeat. A new device gets a name at once, unless its pupil may well have a personal code."""
    school_class, device = access.at_class(work, actor)
    if device.user is None and not school_class.locked:
        pupils = work.store.people.pupils(school_class.id)
        first_day = not pupils or work.now - school_class.created_at < work.backend.timing.day
        if first_day and len(pupils) < MOST_PUPILS and not any(pupil.given for pupil in pupils):
            _hand_over(work, actor, school_class, *add_pupils(work, school_class, 1))
    return school_class


@use_case
def join_as_new(work: Work, actor: Actor) -> None:
    school_class, device = access.at_class(work, actor)
    if not device.pupil_id:
        if school_class.locked:
            raise Refusal("class_locked")
        _hand_over(work, actor, school_class, *add_pupils(work, school_class, 1))
        save_class(work, school_class)


@use_case
def use_personal_code(work: Work, actor: Actor, typed: str) -> str:
    """Returns the code of the pupil's class."""
    pupil = access.pupil_with_code(work, typed)
    school_class = work.store.classes.get(pupil.class_id)
    assert school_class
    access.refuse_if_archived(school_class)
    if pupil.removed:
        raise Refusal("pupil_removed")
    _hand_over(work, actor, school_class, pupil)
    save_class(work, school_class)
    return school_class.code


@use_case
def still_me(work: Work, actor: Actor, pupil_id: str) -> None:
    """Says that the device's pupil, or their partner, is at it now. With neither, it forgets them both."""
    school_class, device = access.at_class(work, actor)
    if not device.pupil_id:
        return
    if not pupil_id:
        _hand_over(work, actor, school_class, None)
    elif pupil_id not in (device.pupil_id, device.partner_id):
        raise Refusal("type_your_code")
    else:
        if pupil_id == device.partner_id:
            devices.swap(device)
        for sign_in in filter(None, (device.user, device.partner)):
            sign_in.confirmed_at = work.now
    save_class(work, school_class)


@use_case
def pair_up(work: Work, actor: Actor, typed: str | None) -> None:
    """By the partner's personal code, or else with a newcomer."""
    school_class, pupil = access.as_pupil(work, actor)
    if devices.device_at(work, actor.browser, school_class.id).partner:
        return
    if typed is None and school_class.locked:
        raise Refusal("class_locked")
    partner = add_pupils(work, school_class, 1)[0] if typed is None else access.pupil_with_code(work, typed)
    if partner.class_id != school_class.id or partner is pupil:
        raise Refusal("not_a_classmate")
    if partner.removed:
        raise Refusal("pupil_removed")
    for each in (pupil, partner):
        devices.leave_pair(work, school_class.id, each.id)
    sign_in = SignIn(
        browser=actor.browser, class_id=school_class.id, membership_id=partner.id, beside=pupil.id
    )
    sign_in.confirmed_at = sign_in.proved_at = work.now
    work.store.add(sign_in)
    save_class(work, school_class)


@use_case
def stop_sharing(work: Work, actor: Actor) -> None:
    school_class, device = access.at_class(work, actor)
    if device.partner:
        devices.end_pair(work, device)
        save_class(work, school_class)


@use_case
def still_here(work: Work, actor: Actor) -> None:
    """From a pupil who let their time run out."""
    school_class, pupil = access.as_pupil(work, actor)
    if seated := seat_now(work, school_class, pupil):
        table, seat = seated
        table.hear_from(seat)
        table.save()
        save_class(work, school_class)


@use_case
def type_name(work: Work, actor: Actor, typed: str) -> None:
    school_class, pupil = access.as_pupil(work, actor)
    if pupil.given or not school_class.settings.typed_names:
        raise Refusal("no_typed_names")
    name = read_name(typed)
    others = [other for other in work.store.people.pupils(school_class.id) if other is not pupil]
    if any(same_name(name, taken) for taken in (*public_names(others).values(), *(o.given for o in others))):
        raise Refusal("name_taken")
    pupil.name = name
    save_class(work, school_class)


@use_case
def own_code(work: Work, actor: Actor) -> str:
    _, pupil = access.as_pupil(work, actor)
    if not access.has_proved(work, actor, work.backend.timing.lesson):
        raise Refusal("code_not_shown")
    pupil.code_shown = True
    return secret_of(work, pupil)


@use_case
def choose_badge(work: Work, actor: Actor, badge: str) -> None:
    school_class, pupil = access.as_pupil(work, actor)
    if badge not in BADGES:
        raise Refusal("no_such_setting")
    pupil.badge = badge
    save_class(work, school_class)
